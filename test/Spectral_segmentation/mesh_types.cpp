// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Point_set_3.h>
#include <CGAL/Polyhedron_3.h>
#include <CGAL/boost/graph/Face_filtered_graph.h>
#include <CGAL/boost/graph/graph_traits_Polyhedron_3.h>

BOOST_AUTO_TEST_SUITE(mesh_types)
using namespace test;

template <typename AnyMesh>
Ids face_ids(Method method, const AnyMesh& mesh)
{
  std::map<typename boost::graph_traits<AnyMesh>::face_descriptor, std::size_t> map;
  call(method, mesh, boost::make_assoc_property_map(map), params::number_of_segments(4));
  Ids ids;
  for(auto face : faces(mesh))
    ids.push_back(map.at(face));
  return ids;
}

BOOST_AUTO_TEST_CASE(every_mesh_type_gives_the_same_ids)
{
  Shape shape = shapes::animal(0.35);
  for(shapes::Point& point : shape.points)
    for(double& coordinate : point)
      coordinate = std::round(coordinate * (1 << 20)) / (1 << 20); // Exact as a float.

  // A can comes first in these, and is then removed or filtered out.
  auto with_garbage = shapes::to_mesh<Mesh>(can(1, 1, 8, 1, 10));
  const std::vector can_faces(faces(with_garbage).begin(), faces(with_garbage).end());
  shapes::append(shape, with_garbage);
  Mesh whole = with_garbage;
  const std::vector animal_faces(faces(whole).begin() + SS::internal::size_of(can_faces), faces(whole).end());
  const CGAL::Face_filtered_graph<Mesh> filtered(whole, animal_faces);
  for(auto face : can_faces)
    CGAL::Euler::remove_face(halfedge(face, with_garbage), with_garbage);
  BOOST_REQUIRE(with_garbage.has_garbage());
  const auto properties = [](const Mesh& mesh) {
    return std::array{mesh.properties<Mesh::Vertex_index>(), mesh.properties<Mesh::Halfedge_index>(),
                      mesh.properties<Mesh::Edge_index>(), mesh.properties<Mesh::Face_index>()};
  };
  const auto before = properties(whole);

  for(Method method : all_methods)
  {
    const Ids expected = segment(method, shape, 4);
    BOOST_CHECK(face_ids(method, with_garbage) == expected);
    BOOST_CHECK(face_ids(method, filtered) == expected);
    BOOST_CHECK(face_ids(method, shapes::to_mesh<CGAL::Polyhedron_3<CGAL::Simple_cartesian<float>>>(shape)) ==
                expected);
    BOOST_CHECK(face_ids(method, shapes::to_mesh<CGAL::Surface_mesh<CGAL::Epeck::Point_3>>(shape)) == expected);
  }
  BOOST_CHECK(properties(with_garbage) == before && properties(whole) == before);
}

BOOST_AUTO_TEST_CASE(vertex_maps_and_another_point_map)
{
  const Shape shape = shapes::animal(0.2);
  auto mesh = shapes::to_mesh<Mesh>(shape);
  auto points = mesh.add_property_map<Mesh::Vertex_index, Kernel::Point_3>("v:true").first;
  for(auto vertex : vertices(mesh))
    points[vertex] = std::exchange(mesh.point(vertex), CGAL::ORIGIN);
  auto ids = mesh.add_property_map<Mesh::Vertex_index, std::size_t>("v:id").first;
  for(Method method : all_methods)
  {
    BOOST_CHECK_EQUAL(call(method, mesh, ids, params::number_of_segments(7).vertex_point_map(points)), 7);
    Ids at_first_corners;
    for(const auto& triangle : shape.triangles)
      at_first_corners.push_back(ids[Mesh::Vertex_index(triangle[0])]);
    BOOST_CHECK_GT(worst_overlap(at_first_corners, segment(method, shape, 7)), method == Method::surfaces ? 0.5 : 0.8);
  }
}

BOOST_AUTO_TEST_CASE(a_point_set_with_normals_and_removed_points)
{
  // The points lie in one plane, so only their own normals tell the two halves apart.
  CGAL::Point_set_3<Kernel::Point_3> points(true);
  for(int y = 0; y < 20; ++y)
    for(int x = 0; x < 30; ++x)
      points.insert(Kernel::Point_3(x, y, 0), x < 9 ? Kernel::Vector_3(1, 0, 0) : Kernel::Vector_3(0, 1, 0));
  points.remove(points.begin() + 5);
  auto ids = points.add_property_map<int>("id", -1).first;
  SS::normalized_cuts(points, ids, params::number_of_segments(2));
  for(const auto& point : points)
    BOOST_CHECK_EQUAL(ids[point], points.point(point).x() < 9 ? 1 : 0);
  BOOST_CHECK_EQUAL(ids[*points.garbage_begin()], -1);

  SS::estimate_normals(points, points.normal_map());
  BOOST_CHECK_CLOSE(std::abs(points.normal(*points.begin()).z()), 1, 1e-6);
}

BOOST_AUTO_TEST_CASE(polygons_of_any_size)
{
  // A prism on an L, whose ends are not convex.
  const std::vector<std::array<double, 2>> outline{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 2}, {0, 2}};
  std::vector<shapes::Point> points;
  std::vector<Ids> polygons{{10, 8, 6, 4, 2, 0}, {1, 3, 5, 7, 9, 11}};
  for(std::size_t i = 0; i < outline.size(); ++i)
  {
    points.insert(points.end(), {{outline[i][0], outline[i][1], 0}, {outline[i][0], outline[i][1], 0.5}});
    polygons.push_back({2 * i, (2 * i + 2) % 12, (2 * i + 3) % 12, 2 * i + 1});
  }
  Ids ids(polygons.size());
  BOOST_CHECK_EQUAL(SS::segment_surfaces(SS::polygon_soup(points, polygons), ids.data()), 8);
  BOOST_CHECK_EQUAL(ids[0] + ids[1], 1);
  BOOST_CHECK_EQUAL(ids[2], 2);
}

BOOST_AUTO_TEST_SUITE_END()
