// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

#include <CGAL/boost/graph/Face_filtered_graph.h>

BOOST_AUTO_TEST_SUITE(surfaces)
using namespace test;
using Type = SS::Surface_type;

struct Expected
{
  Type type;
  double radius, minor_radius;
  std::optional<double> height; ///< Of the center or apex, on the axis.
  bool is_concave;
};

/// From the fields as they are documented.
double distance(const SS::Fitted_surface<Kernel>& surface, const Eigen::Vector3d& point)
{
  const Eigen::Vector3d offset = point - to_eigen(surface.point);
  const double up = offset.dot(to_eigen(surface.axis)), out = (offset - up * to_eigen(surface.axis)).norm();
  if(surface.type == Type::plane)
    return std::abs(up);
  if(surface.type == Type::cone)
    return std::abs(out * std::cos(surface.half_angle) - up * std::sin(surface.half_angle));
  return std::abs(std::hypot(out - surface.radius, surface.type == Type::torus ? up : 0) - surface.minor_radius);
}

void check_knob(const Shape& knob, int sectors, unsigned seed, double least_overlap, double tolerance,
                const std::optional<Shape>& undivided = {})
{
  const double sag = 2 * 20 * (1 - std::cos(shapes::pi / sectors)); // Of the widest chord, in both directions.
  const std::vector<Expected> faces{{Type::plane, 0, 0, {}, false},     {Type::cylinder, 4, 0, {}, true},
                                    {Type::plane, 0, 0, {}, false},     {Type::cone, 0, 0, -17, false},
                                    {Type::cylinder, 20, 0, {}, false}, {Type::torus, 17, 3, 8, false},
                                    {Type::plane, 0, 0, {}, false},     {Type::torus, 10, 4, 15, true},
                                    {Type::cylinder, 6, 0, {}, false},  {Type::sphere, 10, 0, 30, false}};
  const Eigen::Affine3d pose = random_pose(seed);
  Surfaces found;
  const Shape placed = moved(knob, pose);
  const Ids ids = segment(Method::surfaces, placed, params::fitted_surfaces(std::back_inserter(found)));
  BOOST_REQUIRE_EQUAL(found.size(), faces.size());
  BOOST_REQUIRE_GE(worst_overlap(ids, knob.labels), least_overlap);
  BOOST_CHECK_EQUAL(connected_pieces(knob, ids), faces.size());
  // The vertices that a subdivision adds lie on chords.
  const std::vector<shapes::Point>& vertices = (undivided ? *undivided : knob).points;
  const std::set<shapes::Point> on_surfaces(vertices.begin(), vertices.end());
  double farthest = 0;
  for(std::size_t i = 0; i < ids.size(); ++i)
    for(std::size_t corner : placed.triangles[i])
      if(on_surfaces.count(knob.points[corner]) > 0)
        farthest = (std::max)(farthest, distance(found[ids[i]], to_eigen(placed.points[corner])));
  BOOST_CHECK_LE(farthest, 20 * tolerance);
  for(std::size_t face = 0; face < faces.size(); ++face)
    BOOST_TEST_CONTEXT("face " << face)
    {
      const auto members = std::equal_range(knob.labels.begin(), knob.labels.end(), face);
      const auto& surface =
          found[ids[(members.first - knob.labels.begin() + (members.second - knob.labels.begin())) / 2]];
      const Expected& expected = faces[face];
      const Eigen::Vector3d point = pose.inverse() * to_eigen(surface.point),
                            axis = pose.linear().transpose() * to_eigen(surface.axis);
      BOOST_CHECK_EQUAL(to_string(surface.type), to_string(expected.type));
      BOOST_CHECK_EQUAL(surface.is_concave, expected.is_concave);
      BOOST_CHECK_LE(std::abs(surface.radius - expected.radius), tolerance * expected.radius);
      BOOST_CHECK_LE(std::abs(surface.minor_radius - expected.minor_radius), tolerance * expected.minor_radius);
      BOOST_CHECK_LE(axis.head<2>().norm(), tolerance);
      BOOST_CHECK_LE(surface.rms_deviation, surface.maximum_deviation);
      BOOST_CHECK_LE(surface.maximum_deviation, 20 * tolerance + (expected.type == Type::plane ? 0 : sag));
      if(expected.type == Type::plane)
        BOOST_CHECK_CLOSE(axis.z(), face == 6 ? 1 : -1, 0.1);
      else
        BOOST_CHECK_LE((point - Eigen::Vector3d(0, 0, expected.height.value_or(point.z()))).norm(), 20 * tolerance);
      if(expected.type == Type::cone)
        BOOST_CHECK_CLOSE(surface.half_angle * axis.z(), shapes::pi / 4, 100 * tolerance);
    }
}

BOOST_AUTO_TEST_CASE(clean_shapes_are_right_to_a_millionth)
{
  for(unsigned seed = 0; seed < 4; ++seed)
  {
    const int sectors = 24 + 12 * static_cast<int>(seed);
    check_knob(shapes::knob(sectors), sectors, seed, 1, 1e-6);
  }
  check_knob(shapes::knob(72, 1), 72, 4, 1, 1e-6);
}

BOOST_AUTO_TEST_CASE(subdividing_or_inverting_an_export_changes_nothing)
{
  check_knob(subdivided(shapes::knob(36)), 36, 1, 1, 1e-6, shapes::knob(36));
  check_knob(subdivided(subdivided(shapes::knob(24))), 24, 2, 1, 1e-6, shapes::knob(24));
  check_knob(inverted(shapes::knob(24)), 24, 3, 1, 1e-6);
}

BOOST_AUTO_TEST_CASE(a_void_and_a_bore_alone_are_concave)
{
  const auto concave_sides = [](const Shape& shape) {
    Surfaces found;
    segment(Method::surfaces, shape, params::fitted_surfaces(std::back_inserter(found)));
    std::vector<bool> sides;
    for(const auto& surface : found)
      if(surface.type == Type::cylinder)
        sides.push_back(surface.is_concave);
    return sides;
  };
  BOOST_CHECK(concave_sides(joined(can(3, 6, 24, 1), inverted(can(1, 2, 24, 1, 2)))) == std::vector({false, true}));
  BOOST_CHECK(concave_sides(shapes::Profile(1, 2).line(1, 0, 1).revolve(24)) == std::vector({true}));
}

BOOST_AUTO_TEST_CASE(a_dense_noisy_cloud_gives_the_faces_and_their_borders)
{
  // The noise is a third of the spacing.
  Chance random(1);
  Shape cloud;
  for(std::size_t i = 0; i < 200'000; ++i)
  {
    const double angle = 2 * shapes::pi * random.uniform(), along = random.uniform(),
                 radius = i % 3 == 0 ? std::sqrt(along) : 1;
    cloud.points.push_back({radius * std::cos(angle), radius * std::sin(angle), i % 3 == 0 ? 0 : along});
    cloud.labels.push_back(i % 3 == 0 ? 1 : 0);
  }
  Ids ids(cloud.points.size());
  Surfaces found;
  SS::segment_surfaces(with_noise(cloud, 0.002).points, ids.data(),
                       params::fitted_surfaces(std::back_inserter(found)).geom_traits(Kernel()));
  BOOST_REQUIRE_EQUAL(found.size(), 2);
  BOOST_CHECK_GT(worst_overlap(ids, cloud.labels), 0.98);
  BOOST_CHECK(found[0].type == Type::cylinder && found[1].type == Type::plane);
  BOOST_CHECK_CLOSE(found[0].radius, 1, 0.1);
}

BOOST_AUTO_TEST_CASE(a_scan_with_waves_keeps_its_large_faces_whole)
{
  constexpr double spacing = 0.8;
  Shape scan = with_noise(shapes::knob(100, spacing), 0.01 * spacing);
  for(auto& [x, y, z] : scan.points)
  {
    x += 0.06 * std::sin(1.1 * y + 0.7 * z);
    y += 0.06 * std::sin(0.9 * z + 0.8 * x);
    z += 0.06 * std::sin(1.2 * x + 0.6 * y);
  }
  const Ids ids = segment(Method::surfaces, scan);
  for(std::size_t face : {2, 3, 9}) // The base, its chamfer and the ball.
  {
    const auto indicator = [](Ids labels, std::size_t label) {
      std::transform(labels.begin(), labels.end(), labels.begin(), [&](std::size_t each) { return each == label; });
      return labels;
    };
    const auto middle = std::find(scan.labels.begin(), scan.labels.end(), face) - scan.labels.begin() +
                        std::count(scan.labels.begin(), scan.labels.end(), face) / 2;
    BOOST_CHECK_GT(worst_overlap(indicator(ids, ids[middle]), indicator(scan.labels, face)), 0.85);
  }
  BOOST_CHECK_EQUAL(connected_pieces(scan, segment(Method::surfaces, scan, 6)), 6);
}

BOOST_AUTO_TEST_CASE(noisy_shapes_are_right_to_a_percent)
{
  constexpr double spacing = 0.5;
  const Shape knob = shapes::knob(140, spacing);
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
    BOOST_TEST_CONTEXT("seed " << seed)
    {
      check_knob(with_noise(knob, 0.05 * spacing, seed), 140, seed + 4, 0.7, 0.01);
    }
}

BOOST_AUTO_TEST_CASE(a_prism_is_planes_and_a_coarse_cylinder_is_one_face)
{
  for(int sides : {3, 4, 6, 8})
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, can(1, 2, sides, 1))), sides + 2);
  for(int sides : {9, 12, 500})
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, can(1, 2, sides, 1))), 3);
}

BOOST_AUTO_TEST_CASE(a_plate_with_a_thousand_holes)
{
  std::vector<double> diameters(1000);
  for(std::size_t i = 0; i < diameters.size(); ++i)
    diameters[i] = 3 + static_cast<double>(i % 13);
  const Shape plate = shapes::plate(diameters);
  BOOST_CHECK(same_partition(segment(Method::surfaces, plate), plate.labels));
}

BOOST_AUTO_TEST_CASE(a_free_form_face_stays_whole)
{
  Shape egg = shapes::Profile(0, 0).line(1, 0, 1).arc(0, 0, shapes::pi / 2, 20).revolve(60);
  for(auto& [x, y, z] : egg.points)
    x = 1.7 * x + 0.3 * z * z;
  Surfaces found;
  BOOST_CHECK_GT(
      worst_overlap(segment(Method::surfaces, egg, params::fitted_surfaces(std::back_inserter(found))), egg.labels),
      0.99);
  BOOST_REQUIRE_EQUAL(found.size(), 2);
  BOOST_CHECK(found[0].type == Type::other && found[1].type == Type::plane);
}

BOOST_AUTO_TEST_CASE(a_tolerance_decides_what_is_one_face)
{
  const Shape kinked = shapes::Profile(0, 0).line(5, 0, 2).line(10, 0.1, 2).revolve(40);
  BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, kinked)), 2);
  BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, kinked, params::maximum_distance(0.3))), 1);
  CHECK_COMPLAINS(segment(Method::surfaces, kinked, params::maximum_distance(0.)), "positive");
}

BOOST_AUTO_TEST_CASE(boundaries_and_filtered_graphs)
{
  auto mesh = shapes::to_mesh<Mesh>(shapes::plate({8}));
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:id").first;
  BOOST_CHECK_EQUAL(SS::segment_surfaces(mesh, ids), 7);
  const auto polylines = SS::segment_boundaries(mesh, ids);
  BOOST_CHECK_EQUAL(polylines.size(), 12 + 2);
  BOOST_CHECK_EQUAL(std::count_if(polylines.begin(), polylines.end(),
                                  [](const auto& line) { return line.front() == line.back() && line.size() == 33; }),
                    2);
  const CGAL::Face_filtered_graph<Mesh> largest(mesh, std::size_t(0), ids);
  BOOST_CHECK_EQUAL(largest.number_of_faces(), 64);
}

BOOST_AUTO_TEST_SUITE_END()
