// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

#include <boost/range/irange.hpp>

BOOST_AUTO_TEST_SUITE(clouds)
using namespace test;
using Type = SS::Surface_type;

/// Random points on a box, labeled by their side.
Shape box(std::size_t count, Chance& chance)
{
  Shape cloud;
  for(std::size_t i = 0; i < count; ++i)
  {
    shapes::Point point{5 * chance.uniform(), 4 * chance.uniform(), 3 * chance.uniform()};
    point[i % 3] = i % 2 == 0 ? 0 : static_cast<double>(5 - i % 3);
    cloud.points.push_back(point);
    cloud.labels.push_back(i % 6);
  }
  return cloud;
}

void check_box(const Shape& cloud, const Recovered& found)
{
  BOOST_CHECK_EQUAL(found.census(), "6 plane");
  BOOST_CHECK_GT(worst_overlap(found.ids, cloud.labels), 0.93);
}

BOOST_AUTO_TEST_CASE(repeated_points_count_once)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    Chance chance(seed);
    const Shape once = with_noise(box(2400, chance), 0.005, seed);
    Shape cloud;
    for(unsigned copy = 0; copy < 2 + seed; ++copy)
      cloud = joined(cloud, with_noise(once, 1e-4, 100 + copy));
    check_box(cloud, recover(cloud));
  }
}

BOOST_AUTO_TEST_CASE(outliers_make_no_surface_and_no_deviation)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    Chance chance(seed);
    Shape cloud = with_noise(box(6000 + 600 * seed, chance), 0.005, seed);
    for(int i = 0; i < 150; ++i)
      cloud.points.push_back({7 * chance.uniform() - 1, 6 * chance.uniform() - 1, 5 * chance.uniform() - 1});
    cloud.points.push_back({-4e5, -5e6, 0}); // As the origin does among map coordinates.
    const Recovered found = recover(cloud);
    check_box(cloud, found);
    for(const auto& surface : found.surfaces)
      BOOST_CHECK_LT(surface.maximum_deviation, 0.05);
  }
}

BOOST_AUTO_TEST_CASE(scan_lines_are_joined)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    Shape cloud;
    const int points_per_gap = 4 + 2 * static_cast<int>(seed);
    for(int line = -20; line < 20; ++line)
      for(int i = 0; i < 20 * points_per_gap; ++i)
      {
        cloud.points.push_back({1. * i / points_per_gap, (std::max)(line + 0.5, 0.), (std::max)(-line - 0.5, 0.)});
        cloud.labels.push_back(line < 0 ? 0 : 1);
      }
    const Recovered found = recover(with_noise(cloud, 0.005, seed));
    BOOST_CHECK_EQUAL(found.census(), "2 plane");
    BOOST_CHECK_GT(worst_overlap(found.ids, cloud.labels), 0.99);
  }
}

BOOST_AUTO_TEST_CASE(points_drawn_from_a_tessellation_show_its_faces)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    Chance chance(seed);
    const Shape mesh = can(1, 2, 60 + 10 * static_cast<int>(seed), 1);
    Shape cloud;
    for(int i = 0; i < 6000; ++i)
    {
      const auto [a, b, c] = mesh.triangles[chance.below(mesh.triangles.size())];
      const double reach = std::sqrt(chance.uniform()), side = chance.uniform();
      const Eigen::Vector3d point = (1 - reach) * to_eigen(mesh.points[a]) +
                                    reach * ((1 - side) * to_eigen(mesh.points[b]) + side * to_eigen(mesh.points[c]));
      cloud.points.push_back({point.x(), point.y(), point.z()});
    }
    BOOST_CHECK_EQUAL(recover(cloud).census(), "2 plane, 1 cylinder");
  }
}

BOOST_AUTO_TEST_CASE(colors_given_as_normals_do_no_harm)
{
  Chance chance(1);
  const Shape cloud = with_noise(box(6000, chance), 0.005);
  const std::vector<shapes::Point> red(cloud.points.size(), {1, 0, 0});
  Recovered found{Ids(red.size()), {}};
  SS::segment_surfaces(boost::irange(red.size()), found.ids.data(),
                       params::fitted_surfaces(std::back_inserter(found.surfaces))
                           .point_map(cloud.points.data())
                           .normal_map(red.data()));
  check_box(cloud, found);
}

BOOST_AUTO_TEST_SUITE_END()
