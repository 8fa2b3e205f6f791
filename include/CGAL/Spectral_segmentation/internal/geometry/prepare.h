// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_H

#include <CGAL/Spectral_segmentation/internal/geometry/spatial_order.h>
#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Squares and products of coordinates must stay finite.
inline constexpr double largest_coordinate = 1e75;

inline void validate(const Input& input, const Execution& execution)
{
  if(input.points.empty())
    throw std::invalid_argument("the input is empty");
  const auto require = [&](Index count, const char* subject, const char* problem, const auto& holds) {
    const Index first = execution.reduce(
        count, count, [&](Index i) { return holds(i) ? count : i; }, [](Index a, Index b) { return (std::min)(a, b); });
    if(first != count)
      throw std::invalid_argument(subject + std::to_string(first) + problem);
  };
  const Index count = size_of(input.points);
  require(count, "point ", " has a coordinate that is NaN, infinite or beyond 1e75",
          [&](Index i) { return (input.points[i].array().abs() <= largest_coordinate).all(); });
  require(size_of(input.normals), "normal ", " has a coordinate that is NaN or infinite",
          [&](Index i) { return input.normals[i].allFinite(); });
  require(input.polygons.size(), "face ", " has no vertex, or a vertex index out of range", [&](Index i) {
    const Span<const Index> polygon = input.polygons[i];
    return polygon.size() > 0 &&
           std::all_of(polygon.begin(), polygon.end(), [&](Index v) { return v >= 0 && v < count; });
  });
}

/// Fills the vertices of `shape` with the distinct points, in spatial order and still in the input's units.
inline void weld_points(const Input& input, Shape& shape, const Execution& execution)
{
  const Frame frame(input.points, execution);
  shape.origin = frame.origin;
  shape.unit = frame.unit;
  const Indices order = spatial_order(input.points, frame, execution);
  shape.points = execution.map<Vector>(size_of(order), [&](Index i) { return input.points[order[i]]; });
  shape.vertex_of_point.resize(order.size());
  Index count = 0;
  for(Index i = 0; i < size_of(order); ++i)
  {
    if(i == 0 || shape.points[i] != shape.points[count - 1])
      shape.points[count++] = shape.points[i];
    shape.vertex_of_point[order[i]] = count - 1;
  }
  shape.points.resize(count);
  if(!input.normals.empty())
  {
    shape.normals.resize(count);
    for(Index point = size_of(order) - 1; point >= 0; --point)
      shape.normals[shape.vertex_of_point[point]] = input.normals[point].normalized();
  }
}

/// Compares polygons that start at their lowest vertex, whichever way each of them turns.
inline int compare_polygons(Span<const Index> a, Span<const Index> b)
{
  if(a.size() != b.size())
    return a.size() - b.size();
  const auto at = [](Span<const Index> p, Index i) { return p[1] < p[p.size() - 1] ? p[i] : p[p.size() - i]; };
  for(Index i = 1; i < a.size(); ++i)
    if(at(a, i) != at(b, i))
      return at(a, i) - at(b, i);
  return 0;
}

/// Fills the faces of `shape` with the distinct polygons of three or more vertices, sorted. The others map to `none`.
inline void sort_faces(const Rows<Index>& polygons, Shape& shape, const Execution& execution)
{
  Indices lowest(polygons.size());
  const Rows<Index> welded = build_rows<Index>(polygons.size(), execution, [&](Index polygon, Indices& items) {
    const Index start = size_of(items);
    for(Index point : polygons[polygon])
      items.push_back(shape.vertex_of_point[point]);
    items.erase(std::unique(items.begin() + start, items.end()), items.end());
    if(size_of(items) > start + 1 && items.back() == items[start])
      items.pop_back();
    std::rotate(items.begin() + start, std::min_element(items.begin() + start, items.end()), items.end());
    lowest[polygon] = size_of(items) - start >= 3 ? items[start] : none;
  });
  const Rows<Index> unsorted = group_by(lowest, size_of(shape.points), execution);
  const Rows<Index> nearby = build_rows<Index>(size_of(unsorted.items), execution, [&](Index i, Indices& items) {
    items.insert(items.end(), welded[unsorted.items[i]].begin(), welded[unsorted.items[i]].end());
  });
  Indices order = identity(nearby.size());

  execution.for_each(unsorted.size(), [&](Index vertex) {
    std::sort(order.begin() + unsorted.starts[vertex], order.begin() + unsorted.starts[vertex + 1],
              [&](Index a, Index b) { return compare_polygons(nearby[a], nearby[b]) < 0; });
  });
  shape.face_of_polygon.assign(polygons.size(), none);
  shape.faces.items.reserve(nearby.items.size());
  shape.faces.starts.reserve(nearby.starts.size());
  for(Index i = 0; i < size_of(order); ++i)
  {
    execution.poll(i);
    const Span<const Index> polygon = nearby[order[i]];
    if(i == 0 || polygon[0] != nearby[order[i - 1]][0] || compare_polygons(polygon, nearby[order[i - 1]]) != 0)
    {
      for(Index vertex : polygon)
        shape.faces.items.push_back(vertex);
      shape.faces.close_row();
    }
    shape.face_of_polygon[unsorted.items[order[i]]] = shape.faces.size() - 1;
  }
}

/// Whether a face has no area and is not needed to hold a surface together, as one that closes a T-junction is.
inline bool is_useless(const Shape& shape, Index face)
{
  bool enclosed = true;
  for(Index corner = shape.faces.starts[face]; corner < shape.faces.starts[face + 1]; ++corner)
    enclosed = enclosed && is_manifold_edge(shape, corner);
  if(enclosed)
    return false;
  constexpr double rounding = 1e-14;
  const Span<const Index> polygon = shape.faces[face];
  const double length = (shape.points[polygon[1]] - shape.points[polygon[0]]).norm() +
                        (shape.points[polygon[2]] - shape.points[polygon[0]]).norm();
  return area_vector(shape.points, polygon).norm() <= rounding * (shape.points[polygon[0]].norm() + length) * length;
}

inline Shape weld_and_sort(const Input& input, const Execution& execution)
{
  Shape shape;
  weld_points(input, shape, execution);
  if(input.polygons.size() > 0)
  {
    sort_faces(input.polygons, shape, execution);
    connect_faces(shape, execution);
  }
  return shape;
}

/// Replaces `none` by the nearest earlier entry, or by the first entry there is.
inline void fill_gaps(Indices& values)
{
  Index last = *std::find_if(values.begin(), values.end(), [](Index value) { return value != none; });
  for(Index& value : values)
    last = value = value == none ? last : value;
}

/// Sorts again what is worth keeping of `dirty`, so that it gives exactly the shape that a clean file gives.
inline Shape without_debris(const Input& input, const Shape& dirty, const Buffer<char>& useless,
                            const Execution& execution)
{
  Input clean;
  Indices point_of_vertex(dirty.points.size(), none), polygon_of_face(dirty.faces.size(), none);
  const auto keep = [&](Index vertex) {
    if(point_of_vertex[vertex] == none)
    {
      point_of_vertex[vertex] = size_of(clean.points);
      clean.points.push_back(dirty.points[vertex]);
      if(!dirty.normals.empty())
        clean.normals.push_back(dirty.normals[vertex]);
    }
    return point_of_vertex[vertex];
  };
  for(Index vertex = 0; input.polygons.size() == 0 && vertex < size_of(dirty.points); ++vertex)
    keep(vertex);
  for(Index face = 0; face < dirty.faces.size(); ++face)
  {
    execution.poll(face);
    if(useless[face] != 0)
      continue;
    polygon_of_face[face] = clean.polygons.size();
    for(Index vertex : dirty.faces[face])
      clean.polygons.items.push_back(keep(vertex));
    clean.polygons.close_row();
  }
  if(clean.points.empty())
    throw std::invalid_argument("no face has an area");

  // What was left out follows a neighbor: a vertex the one before it on the curve, a face one at its vertices.
  Shape shape = weld_and_sort(clean, execution);
  Indices stand_in = point_of_vertex;
  fill_gaps(stand_in);
  shape.vertex_of_point = compose(compose(dirty.vertex_of_point, stand_in), shape.vertex_of_point);
  shape.face_of_polygon = execution.map<Index>(input.polygons.size(), [&](Index polygon) {
    if(const Index face = dirty.face_of_polygon[polygon]; face != none && useless[face] == 0)
      return shape.face_of_polygon[polygon_of_face[face]];
    Index anchor = input.polygons[polygon][0];
    for(Index point : input.polygons[polygon])
      if(point_of_vertex[dirty.vertex_of_point[point]] != none)
        anchor = point;
    return shape.faces.face(shape.corners[shape.vertex_of_point[anchor]][0]);
  });
  return shape;
}

/// Turns the input into the form that all methods work on. Throws if it is empty or malformed.
inline Shape prepare(const Input& input, const Execution& execution)
{
  validate(input, execution);
  Shape shape = weld_and_sort(input, execution);
  const auto useless = execution.map<char>(shape.faces.size(), [&](Index face) { return is_useless(shape, face); });
  const Indices& starts = shape.corners.starts;
  if(shape.points.size() != input.points.size() || shape.faces.size() != input.polygons.size() ||
     std::count(useless.begin(), useless.end(), 1) > 0 ||
     std::adjacent_find(starts.begin(), starts.end()) != starts.end())
    shape = without_debris(input, shape, useless, execution);
  execution.for_each(size_of(shape.points),
                     [&](Index i) { shape.points[i] = (shape.points[i] - shape.origin) / shape.unit; });

  for(const auto& [a, b] : input.constrained_edges)
    shape.constrained_edges.emplace_back(std::minmax(shape.vertex_of_point[a], shape.vertex_of_point[b]));
  std::sort(shape.constrained_edges.begin(), shape.constrained_edges.end());
  for(const auto& [polygon, label] : input.seeds)
    shape.seeds.emplace_back(shape.face_of_polygon[polygon], label);
  execution.report(0.15);
  return shape;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_H
