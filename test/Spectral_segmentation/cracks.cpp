// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

BOOST_AUTO_TEST_SUITE(cracks)
using namespace test;

/// Divides every `step`-th triangle in three on one of its edges, and leaves the neighbor as it is.
Shape with_t_junctions(const Shape& shape, std::size_t step)
{
  Shape split{shape.points, {}, {}, {}};
  for(std::size_t face = 0; face < shape.triangles.size(); ++face)
  {
    auto [a, b, c] = shape.triangles[face];
    const Eigen::Vector3d start = to_eigen(shape.points[a]), span = to_eigen(shape.points[b]) - start;
    for(int i = 1; face % step == 0 && i < 3; ++i)
    {
      const Eigen::Vector3d point = start + (a < b ? 0.3 : 0.26) * i * span;
      split.triangles.push_back({std::exchange(a, split.points.size()), split.points.size(), c});
      split.points.push_back({point.x(), point.y(), point.z()});
    }
    split.triangles.push_back({a, b, c});
    split.labels.resize(split.triangles.size(), shape.labels[face]);
  }
  return split;
}

Shape sheet(double left, double right, int rows)
{
  Shape shape;
  for(int row = 0; row < rows; ++row)
  {
    const double low = double(row) / rows, high = double(row + 1) / rows;
    shape.add({{left, low, 0}, {right, low, 0}, {right, high, 0}, {left, high, 0}}, 0);
  }
  return shape;
}

BOOST_AUTO_TEST_CASE(hairline_cracks_change_no_method)
{
  for(unsigned seed = 0; seed < 3 * all_methods.size(); ++seed)
  {
    const Method method = all_methods[seed % all_methods.size()];
    const bool is_cad = method == Method::surfaces;
    const Shape clean = is_cad ? shapes::knob(24 + 3 * static_cast<int>(seed)) : shapes::animal(0.12 + 0.005 * seed);
    const int count = is_cad ? 10 : 7;
    BOOST_TEST_CONTEXT("seed " << seed)
    BOOST_CHECK_GT(
        worst_overlap(segment(method, with_noise(unwelded(clean), 2e-6, seed), count), segment(method, clean, count)),
        0.9);
  }
}

BOOST_AUTO_TEST_CASE(t_junctions_are_closed)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    // Vertices added on the chords of a curved face are another matter, so all faces are flat.
    const Shape prism =
        moved(with_t_junctions(can(1, 2, 6, 1 + static_cast<int>(seed % 3)), 1 + seed), random_pose(seed));
    for(const Shape& form : {prism, with_noise(unwelded(prism), 1e-8, seed)})
      BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, form)), 8);
  }
  for(int rows : {2, 7, 50}) // No vertex of one sheet meets one of the other.
  {
    const Shape bricks =
        joined(sheet(0, 1, rows), moved(sheet(1, 2, 3), Eigen::Affine3d(Eigen::Translation3d(0, 0.013, 0))));
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, bricks)), 1);
  }
}

BOOST_AUTO_TEST_CASE(a_gap_is_closed_only_within_the_tolerance)
{
  for(int rows : {1, 4, 10})
  {
    const Shape gapped = joined(sheet(0, 1, rows), sheet(1.01, 2, rows)),
                cracked = joined(sheet(0, 1, rows), sheet(1.00001, 2, rows));
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, gapped)), 2);
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, gapped, params::stitching_tolerance(0.02))), 1);
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, cracked)), 1);
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, cracked, params::stitching_tolerance(0))), 2);
    // A far part does not widen the default.
    BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, joined(gapped, sheet(1e4, 1e4 + 1, 1)))), 3);
  }
  CHECK_COMPLAINS(segment(Method::parts, sheet(0, 1, 1), params::stitching_tolerance(-1)), "stitching tolerance");
}

BOOST_AUTO_TEST_CASE(stitching_collapses_no_detail_and_joins_no_closed_pieces)
{
  for(int rows : {100, 30000})
  {
    const Shape strips = sheet(0, 1, rows);
    const auto soup = SS::polygon_soup(strips.points, strips.triangles);
    for(const auto& graph : {SS::similarity_graph(soup), SS::similarity_graph(soup, params::stitching_tolerance(0.1))})
      BOOST_CHECK_EQUAL(num_edges(graph), 2 * (4 * rows + 1));
  }
  BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, joined(can(1, 2, 24, 1), can(1, 2, 24, 1, 2.000001)))), 6);
}

BOOST_AUTO_TEST_CASE(a_large_face_does_not_make_fine_detail_a_crack)
{
  const Eigen::Affine3d ground = Eigen::Translation3d(0, 0, -1) * Eigen::Scaling(1000.);
  for(int rows : {20, 2000})
  {
    const Shape scene = joined(sheet(0, 0.05, rows), moved(sheet(0, 1, 1), ground));
    BOOST_CHECK_EQUAL(num_edges(SS::similarity_graph(SS::polygon_soup(scene.points, scene.triangles))),
                      2 * (4 * rows + 1 + 5));
  }
}

BOOST_AUTO_TEST_CASE(cracked_bodies_in_contact_stay_apart)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape stack = joined(can(1, 2, 6, 2), can(1, 2, 6, 2, 2));
    for(const Shape& form : {welded(with_t_junctions(stack, 7 + seed)), with_noise(unwelded(stack), 1e-8, seed)})
      BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, form)), 16);
  }
}

BOOST_AUTO_TEST_CASE(a_constrained_border_stays_a_cut_when_it_is_stitched)
{
  auto mesh = shapes::to_mesh<Mesh>(joined(sheet(0, 1, 2), sheet(1.000001, 2, 6)));
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:id").first;
  auto cuts = mesh.add_property_map<Mesh::Edge_index, bool>("e:cut").first;
  BOOST_CHECK_EQUAL(SS::segment_surfaces(mesh, ids, params::edge_is_constrained_map(cuts)), 1);
  for(auto edge : edges(mesh))
    cuts[edge] = mesh.point(source(edge, mesh)).x() == 1 && mesh.point(target(edge, mesh)).x() == 1;
  BOOST_CHECK_EQUAL(SS::segment_surfaces(mesh, ids, params::edge_is_constrained_map(cuts)), 2);
}

BOOST_AUTO_TEST_SUITE_END()
