// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CLEANING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CLEANING_H

#include <CGAL/Spectral_segmentation/internal/geometry/closed_pieces.h>
#include <CGAL/Spectral_segmentation/internal/geometry/stitching.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Squares and products of coordinates must stay finite.
inline constexpr double largest_coordinate = 1e75;

inline void validate(const Soup& input, const Execution& execution)
{
  if(input.points.empty())
    throw std::invalid_argument("the input is empty");
  const auto require = [&](Index count, const char* subject, const std::string& problem, const auto& holds) {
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
  require(input.polygons.size(), "face ",
          " has no vertex, or a vertex index out of range: there are " + std::to_string(count) + " points",
          [&](Index i) {
            const Span<const Index> polygon = input.polygons[i];
            return polygon.size() > 0 &&
                   std::all_of(polygon.begin(), polygon.end(), [&](Index v) { return v >= 0 && v < count; });
          });
}

inline Shape stitch_and_sort(const Soup& soup, Twins twins, const Execution& execution)
{
  Shape shape;
  stitch_points(soup, shape, execution);
  if(soup.polygons.size() > 0)
  {
    sort_faces(soup.polygons, twins, shape, execution);
    connect_faces(shape, execution);
  }
  for(const auto& [a, b] : soup.constrained_edges)
    shape.constrained_edges.emplace_back(std::minmax(shape.vertex_of_point[a], shape.vertex_of_point[b]));
  std::sort(shape.constrained_edges.begin(), shape.constrained_edges.end());
  return shape;
}

/// Replaces `none` by the nearest earlier entry, or by the first entry there is.
inline void fill_gaps(Indices& values)
{
  Index last = *std::find_if(values.begin(), values.end(), [](Index value) { return value != none; });
  for(Index& value : values)
    last = value = value == none ? last : value;
}

/// Copies vertices of a shape to a soup, once for each piece that asks for them.
class Vertex_copies
{
public:
  Vertex_copies(const Shape& shape, Soup& soup)
      : m_shape(shape)
      , m_soup(soup)
      , m_first(shape.points.size(), none)
      , m_piece_of_first(shape.points.size())
  {}

  Index operator()(Index vertex, Index piece)
  {
    if(m_first[vertex] == none)
      m_piece_of_first[vertex] = piece;
    Index& point = m_piece_of_first[vertex] == piece ? m_first[vertex]
                                                     : m_further.try_emplace({vertex, piece}, none).first->second;
    if(point == none)
    {
      point = size_of(m_soup.points);
      m_soup.points.push_back(m_shape.points[vertex]);
      if(!m_shape.normals.empty())
        m_soup.normals.push_back(m_shape.normals[vertex]);
    }
    return point;
  }

  /// For each vertex, one of its copies, or `none`.
  const Indices& first() const { return m_first; }
  bool has_split_any() const { return !m_further.empty(); }

private:
  const Shape& m_shape;
  Soup& m_soup;
  Indices m_first, m_piece_of_first;
  std::map<std::pair<Index, Index>, Index> m_further;
};

/// Sorts again what is worth keeping of `dirty`, with vertices of its own for each of the `pieces`, so that it gives
/// exactly the shape that a clean file gives.
inline Shape repaired(const Soup& input, const Shape& dirty, const Buffer<char>& useless, const Indices& pieces,
                      const Execution& execution)
{
  Soup clean;
  Vertex_copies copy(dirty, clean);
  Indices polygon_of_face(dirty.faces.size(), none);
  for(Index vertex = 0; input.polygons.size() == 0 && vertex < size_of(dirty.points); ++vertex)
    copy(vertex, none);
  for(Index face = 0; face < dirty.faces.size(); ++face)
  {
    execution.poll(face);
    if(useless[face] != 0)
      continue;
    polygon_of_face[face] = clean.polygons.size();
    for(Index corner = dirty.faces.starts[face]; corner < dirty.faces.starts[face + 1]; ++corner)
    {
      clean.polygons.items.push_back(copy(dirty.faces.source(corner), pieces[face]));
      if(is_constrained(dirty, corner))
        clean.constrained_edges.emplace_back(clean.polygons.items.back(),
                                             copy(dirty.faces.target(corner), pieces[face]));
    }
    clean.polygons.close_row();
  }
  if(clean.points.empty())
    throw std::invalid_argument("no face has an area");

  // What was left out follows a neighbor: a vertex the one before it on the curve, a face one at its vertices.
  const auto is_kept = [&](Index polygon) {
    return dirty.face_of_polygon[polygon] != none && useless[dirty.face_of_polygon[polygon]] == 0;
  };
  Indices stand_in = copy.first();
  fill_gaps(stand_in);
  Indices clean_point = compose(dirty.vertex_of_point, stand_in);
  for(Index polygon = 0; copy.has_split_any() && polygon < input.polygons.size(); ++polygon)
    if(is_kept(polygon))
      for(Index point : input.polygons[polygon])
        clean_point[point] = copy(dirty.vertex_of_point[point], pieces[dirty.face_of_polygon[polygon]]);
  Shape shape = stitch_and_sort(clean, Twins::merged, execution);
  shape.vertex_of_point = compose(std::move(clean_point), shape.vertex_of_point);
  shape.face_of_polygon = execution.map<Index>(input.polygons.size(), [&](Index polygon) {
    if(is_kept(polygon))
      return shape.face_of_polygon[polygon_of_face[dirty.face_of_polygon[polygon]]];
    Index anchor = input.polygons[polygon][0];
    for(Index point : input.polygons[polygon])
      if(copy.first()[dirty.vertex_of_point[point]] != none)
        anchor = point;
    return shape.faces.face(shape.corners[shape.vertex_of_point[anchor]][0]);
  });
  for(Index polygon = 0; polygon < input.polygons.size(); ++polygon)
    shape.stand_ins.push_back(!is_kept(polygon));
  return shape;
}

/// Takes apart the closed pieces that touch, and leaves out what is repeated or useless. `shape` is `input`, sorted.
inline Shape without_flaws(const Soup& input, Shape shape, const Execution& execution)
{
  const Polygons& faces = shape.faces;
  const auto useless = execution.map<char>(faces.size(), [&](Index face) { return is_useless(shape, face); });
  const bool may_touch =
      execution.any_of(shape.corners.size(), [&](Index vertex) { return !has_one_fan(shape, vertex); }) ||
      execution.any_of(faces.size(), [&](Index face) { return face > 0 && are_twins(faces[face - 1], faces[face]); });
  if(may_touch)
    return repaired(input, shape, useless, closed_pieces(shape, useless, execution), execution);
  if(shape.points.size() != input.points.size() || faces.size() != input.polygons.size() ||
     std::count(useless.begin(), useless.end(), 1) > 0)
    return repaired(input, shape, useless, Indices(faces.size(), none), execution);
  return shape;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CLEANING_H
