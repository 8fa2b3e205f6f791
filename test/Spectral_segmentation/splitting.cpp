// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

BOOST_AUTO_TEST_SUITE(splitting)
using namespace test;

template <typename Points, typename Triangles>
double volume(const Points& points, const Triangles& triangles)
{
  double sum = 0;
  for(const auto& corners : triangles)
    sum += to_eigen(points[corners[0]]).cross(to_eigen(points[corners[1]])).dot(to_eigen(points[corners[2]])) / 6;
  return sum;
}

/// The length of the edges that are not used once in each direction.
double open_length(const SS::Segment_soup& soup)
{
  std::map<std::pair<std::size_t, std::size_t>, std::pair<int, int>> uses;
  for(const Ids& polygon : soup.polygons)
    for(std::size_t i = 0; i < polygon.size(); ++i)
    {
      const std::size_t a = polygon[i], b = polygon[(i + 1) % polygon.size()];
      auto& [up, down] = uses[std::minmax(a, b)];
      ++(a < b ? up : down);
    }
  double length = 0;
  for(const auto& [edge, counts] : uses)
    length +=
        counts != std::pair(1, 1) ? (to_eigen(soup.points[edge.first]) - to_eigen(soup.points[edge.second])).norm() : 0;
  return length;
}

std::vector<SS::Segment_soup> split(const Shape& shape, const Ids& ids, bool closed)
{
  return SS::split_segments(SS::polygon_soup(shape.points, shape.triangles), ids.data(),
                            params::close_segments(closed));
}

BOOST_AUTO_TEST_CASE(closed_parts_are_solids_that_add_up)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape animal = moved(shapes::animal(0.1 + 0.005 * seed), random_pose(seed));
    for(int count : {7, 25}) // The latter has junctions.
    {
      double sum = 0;
      for(const SS::Segment_soup& part : split(animal, segment(Method::parts, animal, count), true))
      {
        BOOST_CHECK_EQUAL(open_length(part), 0);
        BOOST_CHECK(count > 7 || volume(part.points, part.polygons) > 0.02);
        sum += volume(part.points, part.polygons);
      }
      BOOST_CHECK_CLOSE(sum, volume(animal.points, animal.triangles), 1e-6);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_staircase_becomes_a_smooth_cut)
{
  for(int sectors : {32, 64, 100})
  {
    const Shape rod = can(1, 6, sectors, sectors), centers = centers_of(rod);
    Ids ids;
    for(const auto& [x, y, z] : centers.points)
      ids.push_back(z > 3 + 0.5 * x ? 1 : 0);
    const double ellipse = 6.66;
    BOOST_CHECK_GT(border_length(rod, ids), 1.1 * ellipse);
    BOOST_CHECK_CLOSE(open_length(split(rod, ids, false)[0]), ellipse, 1.5);
  }
}

BOOST_AUTO_TEST_CASE(a_cut_along_a_crease_stays_on_it_and_gets_a_flat_cap)
{
  for(int sectors : {16, 32, 90})
  {
    const Shape bolt = shapes::Profile(0, 0)
                           .line(1, 0, 1)
                           .line(1, 8, 1)
                           .line(2.5, 8, 1)
                           .line(2.5, 10, 1)
                           .line(0, 10, 1)
                           .revolve(sectors);
    const auto parts = split(bolt, segment(Method::parts, bolt), true);
    BOOST_REQUIRE_EQUAL(parts.size(), 2);
    const double disk = sectors / 2. * std::sin(2 * shapes::pi / sectors);
    BOOST_CHECK_CLOSE(volume(parts[1].points, parts[1].polygons), 8 * disk, 1e-9);
    BOOST_CHECK_EQUAL(parts[1].points.size(), 2 * sectors + 1);
  }
}

BOOST_AUTO_TEST_CASE(a_cut_through_a_pipe_gets_one_cap_with_a_hole)
{
  for(int sectors : {16, 40, 100})
    for(double slope : {0., 0.3})
    {
      const Shape pipe =
          shapes::Profile(1, 0).line(2, 0, 1).line(2, 6, sectors).line(1, 6, 1).line(1, 0, sectors).revolve(sectors);
      Ids ids;
      for(const auto& [x, y, z] : centers_of(pipe).points)
        ids.push_back(z > 3 + slope * x ? 1 : 0);
      for(const SS::Segment_soup& part : split(moved(pipe, random_pose(sectors)), ids, true))
      {
        double cap_area = 0;
        for(std::size_t i = 0; i < part.polygons.size(); ++i)
        {
          const auto corner = [&](std::size_t j) { return to_eigen(part.points[part.polygons[i][j]]); };
          cap_area += part.origins[i] == SS::Segment_soup::cap
                          ? (corner(1) - corner(0)).cross(corner(2) - corner(0)).norm() / 2
                          : 0;
        }
        BOOST_CHECK_EQUAL(open_length(part), 0);
        BOOST_CHECK_CLOSE(cap_area, 3 * shapes::pi * std::hypot(1, slope), 10); // Two disks would have 5 pi.
      }
    }
}

BOOST_AUTO_TEST_CASE(each_piece_of_a_face_knows_that_face)
{
  const Shape animal = shapes::animal(0.15);
  std::vector<Eigen::Vector3d> rests;
  const auto twice_area = [](const auto& points, const auto& corners) -> Eigen::Vector3d {
    const Eigen::Vector3d first = to_eigen(points[corners[0]]);
    return (to_eigen(points[corners[1]]) - first).cross(to_eigen(points[corners[2]]) - first);
  };
  rests.reserve(animal.triangles.size());
  for(const auto& triangle : animal.triangles)
    rests.push_back(twice_area(animal.points, triangle));
  for(const SS::Segment_soup& part : split(animal, animal.labels, false))
    for(std::size_t i = 0; i < part.polygons.size(); ++i)
      rests.at(part.origins.at(i)) -= twice_area(part.points, part.polygons[i]);
  BOOST_CHECK(std::all_of(rests.begin(), rests.end(), [](const Eigen::Vector3d& rest) { return rest.norm() < 1e-12; }));
}

BOOST_AUTO_TEST_CASE(any_soup_with_any_ids_gives_valid_polygons)
{
  for(unsigned seed = 0; seed < 200; ++seed)
  {
    std::mt19937 random(seed);
    std::vector<shapes::Point> points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    std::vector<Ids> polygons{{0, 1, 2}};
    for(std::size_t count = random() % 30; count > 0; --count)
      points.push_back({1. * static_cast<double>(random() % 9), 1. * static_cast<double>(random() % 9),
                        1. * static_cast<double>(random() % 9)});
    Ids ids{3};
    for(std::size_t count = random() % 60; count > 0; --count)
    {
      std::generate_n(std::back_inserter(polygons.emplace_back()), 3 + random() % 9 / 4,
                      [&] { return random() % points.size(); });
      ids.push_back(random() % 4);
    }
    const auto parts =
        SS::split_segments(SS::polygon_soup(points, polygons), ids.data(), params::close_segments(seed % 2 == 0));
    BOOST_REQUIRE_EQUAL(parts.size(), 4);
    for(const SS::Segment_soup& part : parts)
      for(const Ids& polygon : part.polygons)
        BOOST_REQUIRE(polygon.size() >= 3 && std::all_of(polygon.begin(), polygon.end(), [&](std::size_t point) {
                        return to_eigen(part.points.at(point)).allFinite();
                      }));
  }
}

BOOST_AUTO_TEST_SUITE_END()
