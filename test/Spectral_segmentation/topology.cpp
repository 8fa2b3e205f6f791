// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

BOOST_AUTO_TEST_SUITE(topology)
using namespace test;

Shape washer(double z, int sectors)
{
  return shapes::Profile(1, z).line(3, z, 1).line(3, z + 1, 1).line(1, z + 1, 1).line(1, z, 1).revolve(sectors);
}

Shape box(double x, double y, double z)
{
  Shape shape;
  const auto at = [&](int bits) { return shapes::Point{x + (bits & 1), y + (bits >> 1 & 1), z + (bits >> 2)}; };
  for(const auto& [a, b, c, d] : std::vector<std::array<int, 4>>{
          {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}})
    shape.add({at(a), at(b), at(c), at(d)}, shape.labels.size() / 2);
  return shape;
}

/// The bodies as one shape, each with points of its own, and labeled by body.
Shape assembly(const std::vector<Shape>& bodies)
{
  Shape all;
  for(std::size_t i = 0; i < bodies.size(); ++i)
  {
    all = joined(all, bodies[i]);
    std::fill(all.labels.end() - SS::internal::size_of(bodies[i].labels), all.labels.end(), i);
  }
  return all;
}

/// Adds a triangle on an edge that has two already.
Shape with_fin(Shape shape, std::size_t face)
{
  const auto [x, y, z] = shape.points[shape.triangles[face][0]];
  shape.points.push_back({1.1 * x + 0.01, 1.1 * y, z - 0.05});
  shape.triangles.push_back({shape.triangles[face][0], shape.triangles[face][1], shape.points.size() - 1});
  shape.labels.push_back(shape.labels[face]);
  return shape;
}

/// For each cylinder, by rising radius.
std::vector<bool> concave_cylinders(const Shape& shape)
{
  Surfaces found;
  segment(Method::surfaces, shape, params::fitted_surfaces(std::back_inserter(found)));
  std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.radius < b.radius; });
  std::vector<bool> sides;
  for(const auto& surface : found)
    if(surface.type == SS::Surface_type::cylinder)
      sides.push_back(surface.is_concave);
  return sides;
}

BOOST_AUTO_TEST_CASE(a_mesh_keeps_its_closed_pieces)
{
  for(int sectors : {12, 24, 100})
  {
    const Shape stack = assembly({can(1, 2, sectors, 4), can(1, 2, sectors, 4, 2)});
    const auto mesh = shapes::to_mesh<Mesh>(stack);
    Ids ids(stack.triangles.size());
    const auto map = boost::make_iterator_property_map(ids.begin(), get(boost::face_index, mesh));
    BOOST_CHECK_EQUAL(SS::segment_parts(mesh, map), 2);
    BOOST_CHECK(same_partition(ids, stack.labels));
    BOOST_CHECK_EQUAL(SS::segment_surfaces(mesh, map), 6);
  }
}

BOOST_AUTO_TEST_CASE(bodies_in_contact_stay_apart_however_a_soup_shares_its_points)
{
  std::vector<Shape> block(27);
  for(int i = 0; i < 27; ++i)
    block[i] = box(i % 3, i / 3 % 3, std::floor(i / 9.));
  const std::vector<std::pair<Shape, std::size_t>> cases{{assembly({can(1, 2, 24, 4), can(1, 3, 24, 4, 2)}), 6},
                                                         {assembly({washer(0, 16), washer(1, 16), washer(2, 16)}), 12},
                                                         {assembly({box(0, 0, 0), box(1, 1, 0)}), 12}, // On an edge.
                                                         {assembly({box(0, 0, 0), box(1, 1, 1)}), 12}, // At a corner.
                                                         {assembly(block), 6 * 27}};
  for(const auto& [bodies, faces] : cases)
    for(unsigned seed = 0; seed < number_of_seeds; ++seed)
    {
      const Eigen::Affine3d pose = random_pose(seed);
      const Method method = all_methods[seed % all_methods.size()];
      const int count = static_cast<int>(count_of(bodies.labels));
      for(const Shape& form : {bodies, welded(bodies), unwelded(bodies), inverted(welded(bodies))})
        BOOST_TEST_CONTEXT("seed " << seed << ", " << form.points.size() << " points, " << faces << " faces")
        {
          BOOST_CHECK(same_partition(segment(method, moved(form, pose), count), bodies.labels));
          BOOST_CHECK_EQUAL(count_of(segment(Method::surfaces, moved(form, pose))), faces);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_form_of_a_stack_changes_no_id)
{
  const Shape stack = moved(assembly({can(1, 2, 24, 8), can(1, 3, 24, 8, 2)}), random_pose(1)),
              reordered = moved(assembly({can(1, 3, 24, 8, 2), can(1, 2, 24, 8)}), random_pose(1));
  for(Method method : all_methods)
  {
    Ids expected = segment(method, stack, 9);
    BOOST_CHECK(segment(method, welded(stack), 9) == expected);
    std::rotate(expected.begin(), expected.begin() + SS::internal::size_of(expected) / 2, expected.end());
    BOOST_CHECK(segment(method, reordered, 9) == expected);
  }
}

BOOST_AUTO_TEST_CASE(open_borders_are_stitched_in_a_mesh_too)
{
  const Shape lower = shapes::Profile(0, 0).line(1, 0, 1).line(1, 1, 2).revolve(24),
              upper = shapes::Profile(1, 1).line(1, 2, 2).line(0, 2, 1).revolve(24);
  auto mesh = shapes::to_mesh<Mesh>(joined(lower, upper));
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:id").first;
  BOOST_CHECK_EQUAL(SS::segment_surfaces(mesh, ids), 3);
}

BOOST_AUTO_TEST_CASE(a_double_sided_surface_is_one)
{
  for(const Shape& shape : {can(1, 2, 24, 2), shapes::Profile(0, 0).line(1, 0, 2).line(1, 1, 2).revolve(24)})
  {
    Ids expected = shape.labels;
    expected.insert(expected.end(), shape.labels.begin(), shape.labels.end());
    BOOST_CHECK(same_partition(segment(Method::surfaces, welded(joined(shape, inverted(shape)))), expected));
  }
}

BOOST_AUTO_TEST_CASE(a_repeat_with_points_of_its_own_gets_the_id_of_its_twin)
{
  const Shape cup = shapes::Profile(0, 0).line(1, 0, 2).line(1, 1, 2).revolve(24), closed = can(1, 2, 24, 2);
  Shape one_face = unwelded(closed);
  one_face.triangles.resize(1);
  one_face.labels.resize(1);
  for(const Shape& shape : {joined(cup, cup), joined(cup, inverted(cup)), joined(closed, one_face)})
    BOOST_CHECK(same_partition(segment(Method::surfaces, shape), shape.labels));
}

BOOST_AUTO_TEST_CASE(constraints_and_vertex_ids_follow_bodies_that_are_taken_apart)
{
  const Shape stack = assembly({can(1, 2, 12, 2), can(1, 2, 12, 2, 2)});
  auto mesh = shapes::to_mesh<Mesh>(unwelded(stack));
  auto vertex_ids = mesh.add_property_map<Mesh::Vertex_index, std::size_t>("v:id").first;
  SS::normalized_cuts(mesh, vertex_ids, params::number_of_segments(2));
  Ids bodies;
  for(std::size_t label : stack.labels)
    bodies.insert(bodies.end(), 3, label);
  BOOST_CHECK(same_partition({vertex_ids.begin(), vertex_ids.end()}, bodies));

  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:id").first;
  auto cuts = mesh.add_property_map<Mesh::Edge_index, bool>("e:cut").first;
  for(auto edge : edges(mesh))
    cuts[edge] = mesh.point(source(edge, mesh)).z() == 1 && mesh.point(target(edge, mesh)).z() == 1;
  BOOST_CHECK_EQUAL(SS::segment_surfaces(mesh, ids, params::edge_is_constrained_map(cuts)), 7);

  const Shape glued = welded(stack);
  const SS::Similarity_graph graph = SS::similarity_graph(SS::polygon_soup(glued.points, glued.triangles));
  BOOST_CHECK_EQUAL(num_vertices(graph), glued.points.size());
  BOOST_CHECK_EQUAL(num_edges(graph), 3 * glued.triangles.size());
}

BOOST_AUTO_TEST_CASE(a_flaw_elsewhere_does_not_turn_a_void)
{
  for(int sectors : {12, 24, 100})
  {
    const Shape hollow = joined(can(3, 6, sectors, 1), inverted(can(1, 2, sectors, 1, 2)));
    Shape flipped = hollow;
    for(std::size_t face : {std::size_t(3), hollow.triangles.size() - 3})
      std::swap(flipped.triangles[face][0], flipped.triangles[face][1]);
    for(const Shape& shape : {with_fin(hollow, 0), inverted(with_fin(hollow, 0)), flipped})
      BOOST_CHECK(concave_cylinders(shape) == std::vector({true, false}));
  }
}

BOOST_AUTO_TEST_CASE(the_bores_of_stacked_washers_are_concave)
{
  for(int sectors : {12, 24, 100})
  {
    const Shape stack = welded(assembly({washer(0, sectors), washer(1, sectors), washer(2, sectors)}));
    BOOST_CHECK(concave_cylinders(stack) == std::vector({true, true, true, false, false, false}));

    // With one wall between two washers, they are no bodies of their own.
    Shape shared = stack;
    const auto is_inner_bottom = [&](const auto& triangle) {
      const auto [a, b, c] = triangle;
      const Eigen::Vector3d first = to_eigen(stack.points[a]);
      return first.z() > 0 && (to_eigen(stack.points[b]) - first).cross(to_eigen(stack.points[c]) - first).z() < -1e-9;
    };
    shared.triangles.erase(std::remove_if(shared.triangles.begin(), shared.triangles.end(), is_inner_bottom),
                           shared.triangles.end());
    BOOST_CHECK(concave_cylinders(shared) == std::vector({true, false}));
  }
}

BOOST_AUTO_TEST_CASE(tiny_segments_are_ordered_by_area_too)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
    for(const Method method : all_methods)
    {
      Ids ranks{1, 2, 3, 4, 5, 6, 7, 8};
      Chance(seed).shuffle(ranks);
      // Specks count only if they have a seed, or if the rest has too few vertices for the count.
      Shape shape = can(1000, 1000, method == Method::ncuts || method == Method::pic ? 3 : 12, 1, -2000);
      Ids expected(shape.triangles.size(), 0);
      for(std::size_t rank : ranks)
      {
        const double size = 0.1 / static_cast<double>(rank);
        shape = joined(shape, can(size, size, 12, 1, static_cast<double>(expected.size())));
        expected.resize(shape.triangles.size(), rank);
      }
      std::vector<int> seeds(expected.size());
      std::transform(expected.begin(), expected.end(), seeds.begin(),
                     [](std::size_t rank) { return 1 + rank * 2 % 9; });
      BOOST_CHECK((method == Method::parts
                       ? segment(method, shape, params::face_seed_map(seeds.data()).number_of_segments(9))
                       : segment(method, shape, 9)) == expected);
    }
}

BOOST_AUTO_TEST_SUITE_END()
