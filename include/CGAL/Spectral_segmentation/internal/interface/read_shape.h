// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_SHAPE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_SHAPE_H

#include <CGAL/Spectral_segmentation/internal/interface/parameters.h>
#include <CGAL/Spectral_segmentation/internal/interface/shape_traits.h>
#include <CGAL/Spectral_segmentation/internal/support/checks.h>

#include <CGAL/number_utils.h>

#include <cmath>
#include <map>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

template <typename Point>
Coordinates read_coordinates(const Point& point)
{
  return {CGAL::to_double(point[0]), CGAL::to_double(point[1]), CGAL::to_double(point[2])};
}

/// The vectors that `map` gives to the elements of `range`. Sequential, since exact numbers are not thread-safe.
template <typename Range, typename Map>
Buffer<Coordinates> read_vectors(const Range& range, std::size_t count, const Map& map, const Execution& execution)
{
  check_size(count, "points");
  Buffer<Coordinates> vectors;
  vectors.reserve(count);
  for(const auto& element : range)
  {
    execution.poll(size_of(vectors));
    vectors.push_back(read_coordinates(get(map, element)));
  }
  return vectors;
}

/// The map from the vertices or elements of a shape to their points.
template <typename UserShape, typename NamedParameters>
auto point_map_of([[maybe_unused]] const UserShape& shape, const NamedParameters& np)
{
  if constexpr(is_mesh<UserShape> && has_parameter<NamedParameters, internal_np::vertex_point_t>)
    return parameters::get_parameter(np, internal_np::vertex_point);
  else if constexpr(is_mesh<UserShape>)
    return get(CGAL::vertex_point, shape);
  else if constexpr(is_soup<UserShape>)
    return point_map_of(shape.points, np);
  else if constexpr(is_point_set<UserShape>)
    return parameter_or<internal_np::point_t>(np, shape.point_map());
  else
    return parameter_or<internal_np::point_t>(np, Identity_property_map<const Range_value<UserShape>>());
}

template <typename Mesh, typename NamedParameters>
Input read_mesh(const Mesh& mesh, const NamedParameters& np, const Execution& execution)
{
  Input input;
  const Vertex_positions<Mesh> positions(mesh);
  input.points = read_vectors(make_range(vertices(mesh)), positions.size(), point_map_of(mesh, np), execution);
  if constexpr(has_parameter<NamedParameters, internal_np::vertex_normal_map_t>)
    input.normals = read_vectors(make_range(vertices(mesh)), positions.size(),
                                 parameters::get_parameter(np, internal_np::vertex_normal_map), execution);

  std::vector<typename boost::graph_traits<Mesh>::face_descriptor> all_faces;
  all_faces.reserve(num_faces(mesh));
  for(auto face : make_range(faces(mesh)))
    all_faces.push_back(face);
  check_size(all_faces.size(), "faces");
  input.polygons = build_rows<Index>(size_of(all_faces), execution, [&](Index face, Indices& items) {
    const auto first = halfedge(all_faces[face], mesh);
    auto current = first;
    do
      items.push_back(positions[target(current, mesh)]);
    while((current = next(current, mesh)) != first);
  });

  if constexpr(has_parameter<NamedParameters, internal_np::edge_is_constrained_t>)
    for(auto edge : make_range(edges(mesh)))
      if(get(parameters::get_parameter(np, internal_np::edge_is_constrained), edge))
        input.constrained_edges.emplace_back(positions[source(edge, mesh)], positions[target(edge, mesh)]);
  return input;
}

template <typename Soup, typename NamedParameters>
Input read_soup(const Soup& soup, const NamedParameters& np, const Execution& execution)
{
  Input input;
  check_size(soup.polygons.size(), "faces");
  input.points = read_vectors(soup.points, std::size(soup.points), point_map_of(soup, np), execution);
  input.polygons = build_rows<Index>(size_of(soup.polygons), execution, [&](Index polygon, Indices& items) {
    for(const auto point : soup.polygons[polygon])
      items.push_back(static_cast<std::size_t>(point) < input.points.size() ? static_cast<Index>(point) : none);
  });
  return input;
}

template <typename Range, typename NamedParameters>
Input read_cloud(const Range& range, const NamedParameters& np, const Execution& execution)
{
  Input input;
  const auto count = static_cast<std::size_t>(std::distance(std::begin(range), std::end(range)));
  input.points = read_vectors(range, count, point_map_of(range, np), execution);
  if constexpr(has_parameter<NamedParameters, internal_np::normal_t>)
    input.normals = read_vectors(range, count, parameters::get_parameter(np, internal_np::normal_map), execution);
  else if constexpr(is_point_set<Range>)
  {
    if(range.has_normal_map())
      input.normals = read_vectors(range, count, range.normal_map(), execution);
  }
  return input;
}

template <typename UserShape, typename NamedParameters>
Input read_polygons(const UserShape& shape, const NamedParameters& np, const Execution& execution)
{
  Input input;
  if constexpr(is_soup<UserShape>)
    input = read_soup(shape, np, execution);
  else
    input = read_mesh(shape, np, execution);
  if(input.polygons.size() == 0)
    throw std::invalid_argument("the mesh is empty: it has no faces");
  if constexpr(has_parameter<NamedParameters, internal_np::stitching_tolerance_t>)
  {
    const double tolerance = CGAL::to_double(parameters::get_parameter(np, internal_np::stitching_tolerance));
    if(!(tolerance >= 0 && std::isfinite(tolerance)))
      throw std::invalid_argument("the stitching tolerance must be finite and not negative");
    input.stitching_tolerance = tolerance;
  }
  return input;
}

template <typename UserShape, typename NamedParameters>
Input read_shape(const UserShape& shape, const NamedParameters& np, const Execution& execution)
{
  static_assert(is_mesh<UserShape> || !(has_parameter<NamedParameters, internal_np::edge_is_constrained_t> ||
                                        has_parameter<NamedParameters, internal_np::vertex_normal_map_t>),
                "Spectral_segmentation: edge_is_constrained_map and vertex_normal_map need a FaceListGraph");
  Input input;
  if constexpr(is_cloud<UserShape>)
    input = read_cloud(shape, np, execution);
  else
    input = read_polygons(shape, np, execution);
  if constexpr(has_parameter<NamedParameters, internal_np::face_seed_map_t>)
  {
    auto seeds = parameters::get_parameter(np, internal_np::face_seed_map);
    static_assert(keyed_element<UserShape, decltype(seeds)>() == Element::face || is_cloud<UserShape>,
                  "Spectral_segmentation: face_seed_map must be keyed by faces");
    for_each_key<decltype(seeds)>(shape, [&](Index element, const auto& key) {
      if(const auto label = static_cast<Index>(get(seeds, key)); label > 0)
        input.seeds.emplace_back(element, label);
    });
  }
  return input;
}

/// Dense labels for the integers that `generate(add)` passes to `add`.
template <typename Generate>
Labels read_labels(const Generate& generate)
{
  std::map<long long, Index> dense;
  Indices labels;
  generate(
      [&](auto id) { labels.push_back(dense.try_emplace(static_cast<long long>(id), size_of(dense)).first->second); });
  return {std::move(labels), size_of(dense)};
}

template <typename UserShape, typename Map>
Labels read_face_labels(const UserShape& shape, const Map& map)
{
  static_assert(keyed_element<UserShape, Map>() == Element::face,
                "Spectral_segmentation: only maps keyed by faces can be compared");
  return read_labels(
      [&](const auto& add) { for_each_key<Map>(shape, [&](Index, const auto& key) { add(get(map, key)); }); });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_SHAPE_H
