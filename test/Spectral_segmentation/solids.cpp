// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "cad_shapes.h"

#include <boost/graph/connected_components.hpp>

BOOST_AUTO_TEST_SUITE(solids)
using namespace test;
using Solid = SS::Boundary_representation;

/// Also checks what must hold for any.
Solid represent(const Shape& shape)
{
  Solid solid;
  SS::make_boundary_representation(SS::polygon_soup(shape.points, shape.triangles), solid);
  std::vector<int> uses(solid.edges.size(), 0);
  for(std::size_t face = 0; face < solid.faces.size(); ++face)
    for(const auto& loop : solid.faces[face].loops)
      for(std::size_t i = 0; i < loop.size(); ++i)
      {
        const Solid::Coedge &own = loop[i], &next = loop[(i + 1) % loop.size()];
        const Solid::Edge &edge = solid.edges[own.edge], &after = solid.edges[next.edge];
        BOOST_REQUIRE_EQUAL(own.is_reversed ? edge.right : edge.left, face);
        BOOST_REQUIRE_EQUAL(own.is_reversed ? edge.source : edge.target,
                            next.is_reversed ? after.target : after.source);
        ++uses[own.edge];
        const Solid::Corner& corner = solid.corners[edge.source];
        if(solid.faces[face].spline.u_spans == 0)
          BOOST_REQUIRE_LE(solid.faces[face].surface.distance(corner.point), corner.tolerance + 1e-9);
      }
  for(std::size_t i = 0; i < uses.size(); ++i)
    BOOST_REQUIRE_EQUAL(uses[i], solid.edges[i].right == Solid::none ? 1 : 2);
  BOOST_REQUIRE_EQUAL(solid.face_of_polygon.size(), shape.triangles.size());
  return solid;
}

/// Such as "2 convex circle, 1 tangent line".
std::string edges_of(const Solid& solid)
{
  std::map<std::string, int> counts;
  for(const Solid::Edge& edge : solid.edges)
    ++counts[std::string(to_string(edge.convexity)) + ' ' + to_string(edge.type)];
  std::string text;
  for(const auto& [name, count] : counts)
    text += (text.empty() ? "" : ", ") + std::to_string(count) + ' ' + name;
  return text;
}

/// Calls `check(solid, pose)` for each seed, with a resolution, a pose and the rounding of an STL file.
template <typename Make, typename Check>
void for_each_export(const Make& make, const Check& check)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
    BOOST_TEST_CONTEXT("seed " << seed)
    {
      check(represent(as_stl(make(24 + 12 * static_cast<int>(seed)), seed)), random_pose(seed));
    }
}

constexpr double percent = 0.01;

BOOST_AUTO_TEST_CASE(a_flange_has_its_edges_and_features)
{
  for_each_export(shapes::flange, [](const Solid& solid, const Eigen::Affine3d& pose) {
    BOOST_CHECK_EQUAL(edges_of(solid), "1 concave circle, 6 convex circle, 4 tangent circle");
    BOOST_REQUIRE(solid.holes.size() == 1 && solid.fillets.size() == 2 && solid.chamfers.size() == 1);
    const SS::Hole& hole = solid.holes[0];
    BOOST_CHECK(hole.is_through && hole.countersink_diameter == 0);
    BOOST_CHECK_CLOSE(hole.diameter, 8, percent);
    BOOST_CHECK_CLOSE(hole.depth, 20, percent);
    BOOST_CHECK_CLOSE(hole.counterbore_diameter, 14, percent);
    BOOST_CHECK_CLOSE(hole.counterbore_depth, 5, percent);
    BOOST_CHECK_SMALL((to_eigen(hole.entry) - pose * Eigen::Vector3d(0, 0, 20)).norm(), 1e-4);
    BOOST_CHECK_SMALL((to_eigen(hole.axis) + pose.linear().col(2)).norm(), 1e-5);
    for(const SS::Fillet& fillet : solid.fillets)
      BOOST_CHECK_CLOSE(fillet.radius, fillet.is_concave ? 3 : 1.5, percent);
    BOOST_CHECK_CLOSE(solid.chamfers[0].width, 2, percent);
    BOOST_CHECK_CLOSE(solid.chamfers[0].angle, shapes::pi / 4, percent);
  });
}

BOOST_AUTO_TEST_CASE(blind_holes_end_at_their_floor)
{
  for(double tip : {5., 3.5}) // Flat, and as a drill leaves it.
    for_each_export(
        [&](int sectors) {
          return shapes::Profile(0, 0)
              .line(12, 0, 1)
              .line(12, 15, 1)
              .line(5, 15, 1)
              .line(2.5, 12.5, 1)
              .line(2.5, 5, 1)
              .line(0, tip, 1)
              .revolve(sectors);
        },
        [](const Solid& solid, const Eigen::Affine3d& pose) {
          BOOST_REQUIRE(solid.holes.size() == 1 && solid.fillets.empty() && solid.chamfers.empty());
          const SS::Hole& hole = solid.holes[0];
          BOOST_CHECK(!hole.is_through && hole.counterbore_diameter == 0);
          BOOST_CHECK_CLOSE(hole.diameter, 5, percent);
          BOOST_CHECK_CLOSE(hole.depth, 10, percent);
          BOOST_CHECK_CLOSE(hole.countersink_diameter, 10, percent);
          BOOST_CHECK_CLOSE(hole.countersink_angle, shapes::pi / 2, percent);
          BOOST_CHECK_SMALL((to_eigen(hole.entry) - pose * Eigen::Vector3d(0, 0, 15)).norm(), 1e-4);
        });
}

/// A disk, 30 wide and 10 high, around a bore with these radii and heights, from the top down.
Shape bored_disk(const Outline& bore, int sectors)
{
  shapes::Profile profile = shapes::Profile(bore.back()[0], 0).line(15, 0, 1).line(15, 10, 1);
  for(const auto& [radius, height] : bore)
    profile.line(radius, height, 1);
  return profile.revolve(sectors);
}

BOOST_AUTO_TEST_CASE(a_stepped_bore_is_one_hole)
{
  const auto has_one_hole = [](const Outline& bore, double counterbore, double depth_of_counterbore) {
    for_each_export([&](int sectors) { return bored_disk(bore, sectors); },
                    [&](const Solid& solid, const Eigen::Affine3d&) {
                      BOOST_REQUIRE_EQUAL(solid.holes.size(), 1);
                      BOOST_CHECK(solid.holes[0].is_through);
                      BOOST_CHECK_CLOSE(solid.holes[0].diameter, 4, percent);
                      BOOST_CHECK_CLOSE(solid.holes[0].depth, 10, percent);
                      BOOST_CHECK_CLOSE(solid.holes[0].counterbore_diameter, counterbore, percent);
                      BOOST_CHECK_CLOSE(solid.holes[0].counterbore_depth, depth_of_counterbore, percent);
                    });
  };
  has_one_hole({{2, 10}, {2, 6}, {3, 6}, {3, 4}, {2, 4}, {2, 0}}, 0, 0);  // A groove for a seal.
  has_one_hole({{5, 10}, {5, 7}, {2, 7}, {2, 2}, {4, 2}, {4, 0}}, 10, 3); // Counterbored from both sides.
  has_one_hole({{6, 10}, {6, 8}, {4, 8}, {4, 4}, {2, 4}, {2, 0}}, 8, 6);  // Twice from one.
}

BOOST_AUTO_TEST_CASE(a_ring_groove_is_no_hole_and_the_bore_of_a_bead_goes_through)
{
  for_each_export([](int sectors) { return bored_disk({{9, 10}, {9, 7}, {6, 7}, {6, 10}, {0, 10}, {0, 0}}, sectors); },
                  [](const Solid& solid, const Eigen::Affine3d&) { BOOST_CHECK(solid.holes.empty()); });
  for_each_export(
      [](int sectors) {
        return shapes::Profile(3, -4).arc(0, 0, 2 * std::atan2(4, 3), sectors / 3).line(3, -4, 1).revolve(sectors);
      },
      [](const Solid& solid, const Eigen::Affine3d&) {
        BOOST_REQUIRE(solid.holes.size() == 1 && solid.holes[0].is_through);
        BOOST_CHECK_CLOSE(solid.holes[0].depth, 8, percent);
      });
}

BOOST_AUTO_TEST_CASE(the_wall_between_two_chamfers_is_none)
{
  const Outline sheet{{-20, -1.5}, {19, -1.5}, {20, -0.5}, {20, 0.5}, {19, 1.5}, {-20, 1.5}},
      corner{{-20, -10}, {20, -10}, {20, 9}, {19, 10}, {-20, 10}};
  for(const auto& [shape, count] : {std::pair(prism(sheet, 30), 2), std::pair(prism(corner, 0.4), 1)})
    for_each_export([&, &shape = shape](int) { return shape; },
                    [count = count](const Solid& solid, const Eigen::Affine3d&) {
                      BOOST_CHECK_EQUAL(solid.chamfers.size(), count);
                      for(const SS::Chamfer& chamfer : solid.chamfers)
                        BOOST_CHECK_CLOSE(chamfer.width, 1, percent);
                    });
}

BOOST_AUTO_TEST_CASE(few_digits_or_a_tolerance_leave_the_edges_exact)
{
  for(int steps : {4, 6, 9})
  {
    const Shape box = rounded_box(2, steps);
    Solid tolerant;
    SS::make_boundary_representation(SS::polygon_soup(box.points, box.triangles), tolerant,
                                     params::maximum_distance(0.001));
    BOOST_CHECK_EQUAL(edges_of(tolerant), "24 tangent circle, 24 tangent line");
    const Solid solid = represent(rounded(moved(shapes::flange(8 * steps), random_pose(steps)),
                                          [](double x) { return std::round(1000 * x) / 1000; }));
    BOOST_CHECK_EQUAL(edges_of(solid), "1 concave circle, 6 convex circle, 4 tangent circle");
  }
}

BOOST_AUTO_TEST_CASE(straight_fillets_and_chamfers)
{
  const auto bar = [](int sectors) {
    Outline outline{{-20, -10}, {16, -10}, {20, -7}};
    for(const auto& [x, y] : arc(4, sectors / 4, sectors))
      outline.push_back({16 + x, 6 + y});
    outline.push_back({-20, 10});
    return prism(outline, 30);
  };
  for_each_export(bar, [](const Solid& solid, const Eigen::Affine3d&) {
    BOOST_CHECK_EQUAL(edges_of(solid), "2 convex circle, 14 convex line, 2 tangent line");
    BOOST_CHECK_EQUAL(solid.corners.size(), 12);
    BOOST_REQUIRE(solid.holes.empty() && solid.fillets.size() == 1 && solid.chamfers.size() == 1);
    BOOST_CHECK_CLOSE(solid.fillets[0].radius, 4, percent);
    BOOST_CHECK_CLOSE(solid.chamfers[0].width, 4, percent);
    BOOST_CHECK_CLOSE(solid.chamfers[0].angle, std::atan2(3, 4), percent);
  });
  BOOST_CHECK(represent(can(5, 20, 8, 1)).chamfers.empty());
}

BOOST_AUTO_TEST_CASE(a_slanted_cut_is_an_ellipse_and_a_wavy_one_a_spline)
{
  const auto cut = [](double (*height)(double)) {
    return [=](int sectors) {
      Shape tube = shapes::Profile(4, 0).line(4, 9, 1).revolve(sectors);
      for(auto& [x, y, z] : tube.points)
        z += z > 0 ? height(x) : 0;
      return tube;
    };
  };
  for_each_export(cut([](double x) { return 0.75 * x; }), [](const Solid& solid, const Eigen::Affine3d&) {
    BOOST_REQUIRE_EQUAL(edges_of(solid), "1 border circle, 1 border ellipse");
    BOOST_CHECK_CLOSE((std::max)(solid.edges[0].radius, solid.edges[1].radius), 5, percent);
    BOOST_CHECK(!solid.shells.at(0).is_closed);
  });
  for_each_export(cut([](double x) { return x * x / 10; }), [](const Solid& solid, const Eigen::Affine3d&) {
    BOOST_CHECK_EQUAL(edges_of(solid), "1 border circle, 1 border spline");
    for(const Solid::Edge& edge : solid.edges)
      BOOST_CHECK_LT(edge.tolerance, 1e-3);
  });
}

BOOST_AUTO_TEST_CASE(a_scan_gets_its_sharp_edges_back)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const double spacing = 0.5 + 0.03 * seed;
    const Solid solid = represent(scanned_ring(spacing, spacing / 4, 0.03 * spacing, seed));
    BOOST_CHECK_EQUAL(edges_of(solid), "10 convex circle");
    BOOST_REQUIRE_EQUAL(solid.holes.size(), 4);
    BOOST_CHECK_EQUAL(solid.holes[0].diameter, solid.holes[2].diameter);
    for(const SS::Hole& hole : solid.holes)
      BOOST_CHECK_CLOSE(hole.depth, 5, 2);
  }
}

BOOST_AUTO_TEST_CASE(bodies_voids_and_their_graph)
{
  const Shape hollow = joined(can(3, 6, 24, 1), inverted(can(1, 2, 24, 1, 2)));
  const Solid solid = represent(joined(hollow, inverted(can(1, 2, 24, 1, 9))));
  BOOST_REQUIRE_EQUAL(solid.shells.size(), 3);
  const auto shell_of = [&](std::size_t polygon) { return solid.faces[solid.face_of_polygon[polygon]].shell; };
  BOOST_CHECK_EQUAL(solid.shells[shell_of(hollow.triangles.size() - 1)].around, shell_of(0));
  BOOST_CHECK(solid.shells[shell_of(hollow.triangles.size())].around == Solid::none);
  BOOST_CHECK_EQUAL(edges_of(solid), "2 concave circle, 4 convex circle");
  BOOST_CHECK(solid.holes.empty());
  Ids pieces(solid.faces.size());
  BOOST_CHECK_EQUAL(boost::connected_components(SS::face_adjacency_graph(solid), pieces.data()), 3);
}

BOOST_AUTO_TEST_SUITE_END()
