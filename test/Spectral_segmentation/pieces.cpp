// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

BOOST_AUTO_TEST_SUITE(pieces)
using namespace test;

const std::vector<Method> part_methods{Method::parts, Method::ncuts, Method::pic};

Shape ball(double radius, const Eigen::Vector3d& center, int sectors = 12)
{
  return moved(shapes::Profile(0, -radius).arc(0, 0, shapes::pi, sectors / 2).revolve(sectors),
               Eigen::Affine3d(Eigen::Translation3d(center)));
}

BOOST_AUTO_TEST_CASE(specks_change_nothing_and_follow_what_is_nearest)
{
  const Shape animal = shapes::animal(0.13);
  for(Method method : part_methods)
  {
    const Ids clean = segment(method, animal, 7);
    const std::size_t chosen = count_of(segment(method, animal));
    for(unsigned seed = 0; seed < number_of_seeds; ++seed)
    {
      Chance chance(seed);
      Shape dirty = animal;
      Ids sources;
      for(int speck = 0; speck < 20; ++speck)
      {
        sources.push_back(static_cast<std::size_t>(1e4 * std::abs(chance.normal())) % clean.size());
        for(std::size_t point : animal.triangles[sources.back()])
          dirty.points.push_back(
              {animal.points[point][0] + 0.001 * (1 + speck), animal.points[point][1], animal.points[point][2]});
        dirty.triangles.push_back({dirty.points.size() - 3, dirty.points.size() - 2, dirty.points.size() - 1});
      }
      Ids ids = segment(method, dirty, 7);
      std::size_t followers = 0;
      for(std::size_t speck = 0; speck < sources.size(); ++speck)
        followers += ids[clean.size() + speck] == ids[sources[speck]] ? 1 : 0;
      BOOST_CHECK_GE(followers, 18); // One may lie on a border.
      ids.resize(clean.size());
      BOOST_CHECK_GT(worst_overlap(ids, clean), 0.9);
      BOOST_CHECK_EQUAL(count_of(segment(method, dirty)), chosen);
    }
  }
}

BOOST_AUTO_TEST_CASE(small_pieces_go_whole_with_the_part_that_they_sit_on)
{
  for(double spacing : {0.13, 0.09})
  {
    const Shape animal = shapes::animal(spacing);
    Shape toothed = animal;
    for(int tooth = 0; tooth < 44; ++tooth)
      toothed = joined(toothed,
                       ball(0.03, {2 + 0.52 * std::cos(0.05 * tooth - 1), 0.52 * std::sin(0.05 * tooth - 1), 0.7}, 6));
    const std::size_t head = std::find(animal.labels.begin(), animal.labels.end(), 1) - animal.labels.begin();
    Ids ids = segment(Method::parts, toothed, 7), truth = animal.labels;
    truth.resize(ids.size(), truth[head]);
    BOOST_CHECK_GT(worst_overlap(ids, truth), 0.85);
    BOOST_CHECK_EQUAL(count_of({ids.begin() + static_cast<long>(animal.triangles.size()), ids.end()}), 1);
  }
}

BOOST_AUTO_TEST_CASE(a_cavity_is_no_segment)
{
  for(int sectors : {24, 48})
  {
    const Shape hollow = joined(ball(1, {0, 0, 0}, sectors), inverted(ball(0.8, {0, 0, 0}, sectors)));
    BOOST_CHECK_EQUAL(count_of(segment(Method::parts, hollow)), 1);
    for(Method method : part_methods)
    {
      const Ids ids = segment(method, hollow, 2);
      BOOST_CHECK_EQUAL(count_of({ids.begin(), ids.begin() + static_cast<long>(ids.size() / 2)}), 2);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_large_cut_comes_before_a_minor_piece_and_after_a_major_one)
{
  const Shape animal = shapes::animal(0.11);
  const auto is_apart = [&](double radius, int count) {
    const Ids ids = segment(Method::parts, joined(animal, ball(radius, {0, 0, 0.8 + radius}, 24)), count);
    return std::find(ids.begin(), ids.end(), ids.back()) - ids.begin() == static_cast<long>(animal.triangles.size());
  };
  BOOST_CHECK(is_apart(1, 2));
  BOOST_CHECK(!is_apart(0.2, 4));
  BOOST_CHECK(is_apart(0.2, 8));
}

BOOST_AUTO_TEST_CASE(outliers_in_a_cloud_take_no_segment)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape animal = shapes::animal(0.09 + 0.004 * seed);
    Shape cloud = centers_of(animal);
    const std::size_t size = cloud.points.size();
    Chance chance(seed);
    for(std::size_t outlier = 0; outlier < size / 100; ++outlier)
      cloud.points.push_back({2 * chance.normal(), 2 * chance.normal(), 2 * chance.normal()});
    for(Method method : part_methods)
    {
      Ids ids = segment(method, cloud, 7);
      ids.resize(size);
      BOOST_CHECK_GT(std::count(ids.begin(), ids.end(), 6), ids.size() / 100);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
