// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "cad_shapes.h"

BOOST_AUTO_TEST_SUITE(exports)
using namespace test;
using Type = SS::Surface_type;

const std::string knob_census = "3 plane, 3 cylinder, 1 cone, 1 sphere, 2 torus";

BOOST_AUTO_TEST_CASE(the_flat_of_a_shaft_is_a_plane)
{
  for(int sectors : {36, 72, 200})
    for(int left_out : {sectors / 6, sectors / 5, sectors / 3})
      BOOST_CHECK_EQUAL(recover(as_stl(prism(arc(2.5, sectors - left_out, sectors), 20), sectors)).census(),
                        "3 plane, 1 cylinder");
}

BOOST_AUTO_TEST_CASE(so_are_two_flats_side_by_side)
{
  for(int sectors : {48, 72, 200})
  {
    Outline outline = arc(12, 3 * sectors / 4, sectors);
    outline.push_back({12 * std::sqrt(0.5), -12 * std::sqrt(0.5)});
    BOOST_CHECK_EQUAL(recover(as_stl(prism(outline, 5), sectors)).census(), "4 plane, 1 cylinder");
  }
}

BOOST_AUTO_TEST_CASE(chamfers_and_their_cylinder_are_no_torus)
{
  for(int sectors : {16, 36, 100})
    for(double length : {1.5, 4., 30.})
    {
      const Shape dowel = shapes::Profile(0, 0)
                              .line(2.7, 0, 1)
                              .line(3, 1, 1)
                              .line(3, 1 + length, 1)
                              .line(2.7, 2 + length, 1)
                              .line(0, 2 + length, 1)
                              .revolve(sectors);
      BOOST_CHECK_EQUAL(recover(as_stl(dowel, sectors)).census(), "2 plane, 1 cylinder, 2 cone");
    }
}

BOOST_AUTO_TEST_CASE(planes_at_flat_angles_stay_planes)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const double rise = 0.3 * (seed + 1);
    BOOST_CHECK_EQUAL(
        recover(as_stl(prism({{-20, -2}, {20, -2}, {20, 2}, {9, 2 + rise}, {-9, 2 + rise}, {-20, 2}}, 15), seed))
            .census(),
        "8 plane");
  }
}

BOOST_AUTO_TEST_CASE(the_corners_of_a_rounded_box_are_no_noise)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
    for(double radius : {1, 3})
      BOOST_CHECK_EQUAL(recover(as_stl(rounded_box(radius, 4 + static_cast<int>(seed)), seed)).census(),
                        "6 plane, 12 cylinder, 8 sphere");
}

BOOST_AUTO_TEST_CASE(a_cylinder_with_polygons_for_caps)
{
  for(std::size_t sides : {12, 32, 80'000})
  {
    std::vector<shapes::Point> points;
    std::vector<Ids> polygons(2);
    for(const auto& [x, y] : arc(1, int(sides) - 1, int(sides)))
    {
      const std::size_t i = points.size(), next = (i + 2) % (2 * sides);
      points.insert(points.end(), {{x, y, 0}, {x, y, 3}});
      polygons[0].push_back(2 * sides - 2 - i);
      polygons[1].push_back(i + 1);
      polygons.push_back({i, next, next + 1, i + 1});
    }
    Recovered found{Ids(polygons.size()), {}};
    SS::segment_surfaces(SS::polygon_soup(points, polygons), found.ids.data(),
                         params::fitted_surfaces(std::back_inserter(found.surfaces)));
    BOOST_CHECK_EQUAL(found.census(), "2 plane, 1 cylinder");
  }
}

BOOST_AUTO_TEST_CASE(asking_for_the_surfaces_changes_no_id)
{
  for(const Shape& shape : {shapes::knob(24), with_noise(shapes::knob(60, 1.2), 0.05), shapes::animal(0.2)})
    BOOST_CHECK(recover(shape).ids == segment(Method::surfaces, shape));
}

BOOST_AUTO_TEST_CASE(what_lies_far_away_changes_nothing)
{
  for(int sectors : {24, 48, 96})
  {
    const Shape knob = shapes::knob(sectors);
    Shape stray;
    stray.add({{1e4, 0, 0}, {1e4, 1, 0}, {1e4, 0, 1}}, 10);
    BOOST_CHECK_EQUAL(recover(as_stl(joined(knob, stray), sectors)).census(),
                      "4 plane, 3 cylinder, 1 cone, 1 sphere, 2 torus");
    const Shape two = joined(knob, moved(knob, Eigen::Affine3d(Eigen::Translation3d(3000, 0, 0))));
    BOOST_CHECK_EQUAL(recover(as_stl(two, sectors)).census(), "6 plane, 6 cylinder, 2 cone, 2 sphere, 4 torus");
  }
}

BOOST_AUTO_TEST_CASE(few_digits_change_nothing)
{
  for(int sectors : {24, 48})
  {
    const Shape knob = moved(shapes::knob(sectors), random_pose(sectors));
    BOOST_CHECK_EQUAL(recover(rounded(knob, [](double x) { return std::round(100 * x) / 100; })).census(), knob_census);
    BOOST_CHECK_EQUAL(recover(rounded(knob, [](double x) { return std::round(1000 * x) / 1000; })).census(),
                      knob_census);
  }
}

BOOST_AUTO_TEST_CASE(an_export_that_was_rounded_and_then_moved_is_no_scan)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape plate =
        rounded(moved(shapes::plate(), random_pose(seed)), [](double x) { return std::round(20 * x) / 20; });
    BOOST_CHECK_EQUAL(recover(moved(plate, random_pose(seed + 100))).census(), "6 plane, 3 cylinder");
  }
}

BOOST_AUTO_TEST_CASE(numbers_that_are_round_by_design_are_exact)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    // Long treads with steps of one unit, and sometimes a ramp.
    constexpr int treads = 30;
    Chance chance(seed);
    Outline outline{{0, 0}};
    for(int i = 0; i < treads; ++i)
      for(const double x :
          {outline.back()[0] + (seed % 2 == 1 && i == 9 ? 2 : 0), outline.back()[0] - 9 - double(chance.below(80))})
        outline.push_back({x, 60. + i});
    outline.push_back({outline.back()[0], 0});
    Shape stairs = prism(outline, 80);
    // Only the walls: no point sees all of this outline.
    stairs.triangles.erase(std::remove_if(stairs.triangles.begin(), stairs.triangles.end(),
                                          [&](const auto& corners) {
                                            const auto z = [&](int i) { return stairs.points[corners[i]][2]; };
                                            return z(0) == z(1) && z(1) == z(2);
                                          }),
                           stairs.triangles.end());
    BOOST_CHECK_EQUAL(recover(stairs).census(), std::to_string(outline.size()) + " plane");
    BOOST_CHECK_EQUAL(recover(moved(stairs, random_pose(seed))).census(), std::to_string(outline.size()) + " plane");
  }
}

BOOST_AUTO_TEST_CASE(deviations_are_the_sag_of_the_chords)
{
  for(int sectors : {12, 50})
  {
    const Recovered found = recover(moved(can(2, 5, sectors, 1), random_pose(sectors)));
    const double sag = 2 * (1 - std::cos(shapes::pi / sectors));
    BOOST_REQUIRE_EQUAL(found.census(), "2 plane, 1 cylinder");
    BOOST_CHECK_CLOSE(found.surfaces[0].maximum_deviation, sag, 1e-3);
    BOOST_CHECK(0.6 * sag < found.surfaces[0].rms_deviation && found.surfaces[0].rms_deviation < 0.9 * sag);
    BOOST_CHECK_SMALL(found.surfaces[1].maximum_deviation, 1e-6);
  }
}

BOOST_AUTO_TEST_CASE(a_wall_along_a_curve_is_an_extrusion)
{
  for(int steps : {40, 90, 200})
  {
    Outline outline;
    for(const auto& [x, y] : arc(1, steps - 1, steps))
      outline.push_back({(10 + 2 * y + 3 * x * y) * x, (7 + 2 * x * x + x) * y});
    const Eigen::Affine3d pose = random_pose(steps);
    const Recovered found = recover(moved(prism(outline, 4), pose));
    BOOST_REQUIRE_EQUAL(found.census(), "2 plane, 1 extrusion");
    const auto wall = found.of_type(Type::extrusion)[0];
    BOOST_CHECK_CLOSE(std::abs(to_eigen(wall.axis).dot(pose.linear().col(2))), 1, 1e-6);
    BOOST_CHECK_EQUAL(wall.profile.size(), steps + 1);
    BOOST_CHECK(wall.profile.front() == wall.profile.back());
    BOOST_CHECK_SMALL(wall.maximum_deviation, 1e-5);
  }
}

BOOST_AUTO_TEST_CASE(the_stems_of_a_letter_are_planes)
{
  for(int steps : {12, 20, 40})
  {
    // A U whose bow is no conic.
    Outline outline{{-3, -2}, {3, -2}};
    for(const auto& [x, y] : arc(1, steps, 2 * steps))
      outline.push_back({3 * x * (1 + 0.2 * y * y * y * y), 2 + 2 * y});
    BOOST_CHECK_EQUAL(recover(as_stl(prism(outline, 1), steps)).census(), "5 plane, 1 extrusion");
  }
}

BOOST_AUTO_TEST_CASE(a_vertex_on_a_chord_makes_no_face)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const int sectors = 30 + 6 * static_cast<int>(seed);
    Shape drum = can(5, 12, sectors, 12);
    shapes::Point& point = *std::find_if(drum.points.begin(), drum.points.end(),
                                         [&](const shapes::Point& each) { return each[2] == 1 + seed; });
    point[0] *= std::cos(shapes::pi / sectors);
    point[1] *= std::cos(shapes::pi / sectors);
    BOOST_CHECK_EQUAL(recover(as_stl(drum, seed)).census(), "2 plane, 1 cylinder");
  }
}

BOOST_AUTO_TEST_CASE(a_vase_is_a_revolution)
{
  for(const auto& [rows, sectors] : {std::pair(16, 24), std::pair(30, 60), std::pair(60, 100)})
  {
    const auto radius = [](double z) { return 8 + 3 * std::sin(z / 4) + z / 10; };
    shapes::Profile profile(0, 0);
    for(int row = 0; row <= rows; ++row)
      profile.line(radius(30. * row / rows), 30. * row / rows, 1);
    const Eigen::Affine3d pose = random_pose(rows);
    const Recovered found = recover(moved(profile.line(0, 30, 1).revolve(sectors), pose));
    BOOST_REQUIRE_EQUAL(found.census(), "2 plane, 1 revolution");
    BOOST_CHECK_EQUAL(found.surfaces[0].profile.size(), rows + 1);
    for(const auto& point : found.surfaces[0].profile)
    {
      const Eigen::Vector3d local = pose.inverse() * to_eigen(point);
      BOOST_CHECK_CLOSE(local.head<2>().norm(), radius(local.z()), 1e-3);
    }
  }
}

BOOST_AUTO_TEST_CASE(only_the_allowed_types_are_fitted)
{
  const auto census = [](const std::vector<Type>& types) {
    Recovered found;
    segment(Method::surfaces, can(1, 2, 24, 1),
            params::surface_types(types).fitted_surfaces(std::back_inserter(found.surfaces)));
    return found.census();
  };
  BOOST_CHECK_EQUAL(census({Type::plane}), "2 plane, 1 other");
  BOOST_CHECK_EQUAL(census({Type::cylinder}), "1 cylinder, 2 other");
  BOOST_CHECK_EQUAL(census({Type::plane, Type::extrusion}), "2 plane, 1 extrusion");
}

BOOST_AUTO_TEST_CASE(the_crease_angle_decides_what_a_prism_is)
{
  BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, can(1.5, 5, 5, 1), params::crease_angle(75))), 3);
  BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, can(1.5, 5, 12, 1), params::crease_angle(20))), 14);
  CHECK_COMPLAINS(segment(Method::surfaces, can(1, 2, 12, 1), params::crease_angle(0)), "crease angle");
}

BOOST_AUTO_TEST_SUITE_END()
