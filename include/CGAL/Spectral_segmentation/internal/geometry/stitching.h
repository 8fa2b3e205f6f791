// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_STITCHING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_STITCHING_H

#include <CGAL/Spectral_segmentation/internal/geometry/Soup.h>
#include <CGAL/Spectral_segmentation/internal/geometry/spatial_order.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Decides which of several points at one place are one vertex: those on open borders, the two ends of an edge, and the
/// corners of a repeated face.
/// Any other point has a closed fan of its own, and so belongs to another piece that only touches there.
class Stitcher
{
public:
  Stitcher(const Soup& soup, const Frame& frame, const Execution& execution)
      : m_soup(soup)
      , m_frame(frame)
      , m_execution(execution)
      , m_corners(collect_rows<Corner>(size_of(soup.points), [&](const auto& emit) {
        for(Index polygon = 0; polygon < soup.polygons.size(); ++polygon)
        {
          execution.poll(polygon);
          for(Index i = 0; i < soup.polygons[polygon].size(); ++i)
            emit(soup.polygons[polygon][i], Corner{polygon, i});
        }
      }))
  {}

  /// Labels `points`, which ascend, with their vertices. If there is only one, the labels may be left out.
  Labels vertices(Span<const Index> points)
  {
    // Most often, as in a list of separate triangles, no point is shared at all.
    if(std::all_of(points.begin(), points.end(), [&](Index point) { return m_corners[point].size() < 2; }))
      return {Indices(), 1};
    Disjoint_sets sets(points.size());
    Index on_border = none;
    for(Index i = 0; i < points.size(); ++i)
    {
      const Indices neighbors = neighbors_of(points[i]);
      if(has_single(neighbors))
        sets.unite(i, on_border = on_border == none ? i : on_border);
      for(Index neighbor : neighbors)
        if(m_soup.points[neighbor] == m_soup.points[points[i]])
          sets.unite(i, Index(std::lower_bound(points.begin(), points.end(), neighbor) - points.begin()));
    }
    if(sets.labels().count > 1)
      join_repeats(points, sets);
    return in_own_order(points, sets.labels());
  }

private:
  struct Corner
  {
    Index polygon, position;
  };

  /// The points that many steps after and before a corner.
  std::pair<Index, Index> wedge(const Corner& corner, Index steps = 1) const
  {
    const Span<const Index> polygon = m_soup.polygons[corner.polygon];
    return {polygon[(corner.position + steps) % polygon.size()],
            polygon[(corner.position + 2 * polygon.size() - steps) % polygon.size()]};
  }

  /// The other end of each edge at a point, once for each distinct face on that edge, sorted.
  Indices neighbors_of(Index point) const
  {
    // Two faces have the same neighbors also at a point in the middle of their edge, but not the same ones beyond.
    using Pair = std::pair<Index, Index>;
    std::vector<std::pair<Pair, Pair>> wedges;
    const auto sorted = [](const Pair& pair) -> Pair { return std::minmax(pair.first, pair.second); };
    for(const Corner& corner : m_corners[point])
      wedges.emplace_back(sorted(wedge(corner)), sorted(wedge(corner, 2)));
    std::sort(wedges.begin(), wedges.end());
    wedges.erase(std::unique(wedges.begin(), wedges.end()), wedges.end());
    Indices neighbors;
    for(const auto& each : wedges)
      for(Index neighbor : {each.first.first, each.first.second})
        if(neighbor != point)
          neighbors.push_back(neighbor);
    std::sort(neighbors.begin(), neighbors.end());
    return neighbors;
  }

  /// Joins the points at which two faces have the same corner, unless both are in closed pieces.
  void join_repeats(Span<const Index> points, Disjoint_sets& sets)
  {
    std::vector<std::tuple<Coordinates, Coordinates, Index>> wedges;
    for(Index i = 0; i < points.size(); ++i)
      for(const Corner& corner : m_corners[points[i]])
      {
        const auto [next, previous] = wedge(corner);
        const Coordinates a = to_coordinates(m_soup.points[next]), b = to_coordinates(m_soup.points[previous]);
        wedges.emplace_back((std::min)(a, b), (std::max)(a, b), i);
      }
    std::sort(wedges.begin(), wedges.end());
    for(Index k = 1; k < size_of(wedges); ++k)
      if(const auto& [a, b, i] = wedges[k - 1]; a == std::get<0>(wedges[k]) && b == std::get<1>(wedges[k]))
        if(const Index j = std::get<2>(wedges[k]); is_in_open_piece(points[i]) || is_in_open_piece(points[j]))
          sets.unite(i, j);
  }

  /// By the input's own indices. Few inputs ever ask.
  bool is_in_open_piece(Index point)
  {
    if(m_pieces.count == 0)
    {
      Disjoint_sets sets(size_of(m_soup.points));
      for(Index polygon = 0; polygon < m_soup.polygons.size(); ++polygon)
        for(Index corner : m_soup.polygons[polygon])
          sets.unite(corner, m_soup.polygons[polygon][0]);
      m_pieces = sets.labels();
      const auto on_border =
          m_execution.map<char>(m_pieces.size(), [&](Index each) { return has_single(neighbors_of(each)); });
      m_borders = totals(m_pieces, on_border);
    }
    return m_borders[m_pieces[point]] > 0;
  }

  static bool has_single(const Indices& sorted)
  {
    for(Index i = 0; i < size_of(sorted); ++i)
      if((i == 0 || sorted[i - 1] != sorted[i]) && (i + 1 == size_of(sorted) || sorted[i + 1] != sorted[i]))
        return true;
    return false;
  }

  /// Orders the vertices by their normals, so that the order of the input does not decide.
  Labels in_own_order(Span<const Index> points, const Labels& vertices) const
  {
    const Vector oblique = m_frame.axes.transpose() * Vector(0.31, 0.57, 0.76);
    std::vector<double> heights(vertices.count, 0.);
    for(Index i = 0; vertices.count > 1 && i < points.size(); ++i)
      for(const Corner& corner : m_corners[points[i]])
      {
        const auto [next, previous] = wedge(corner);
        const Vector& place = m_soup.points[points[i]];
        heights[vertices[i]] += (m_soup.points[next] - place).cross(m_soup.points[previous] - place).dot(oblique);
      }
    return {compose(vertices.of, inverse(descending_order(heights))), vertices.count};
  }

  const Soup& m_soup;
  const Frame& m_frame;
  const Execution& m_execution;
  Rows<Corner> m_corners;
  Labels m_pieces;
  std::vector<double> m_borders; ///< For each piece, its number of points on a border.
};

/// Fills the vertices of `shape`, in spatial order and still in the input's units.
/// CGAL's `merge_duplicate_points_in_polygon_soup()` would weld closed pieces too.
inline void stitch_points(const Soup& soup, Shape& shape, const Execution& execution)
{
  const Frame frame(soup.points, execution);
  shape.origin = frame.origin;
  shape.unit = frame.unit;
  shape.axes = frame.axes;
  const Indices order = spatial_order(soup.points, frame, execution);
  shape.points = execution.map<Vector>(size_of(order), [&](Index i) { return soup.points[order[i]]; });
  shape.vertex_of_point.resize(order.size());
  std::optional<Stitcher> stitcher;
  Index count = 0;
  for(Index first = 0, last = 0; first < size_of(order); first = last)
  {
    const Vector place = shape.points[first];
    do
      execution.poll(last++);
    while(last < size_of(order) && shape.points[last] == place);
    if(last == first + 1)
    {
      shape.vertex_of_point[order[first]] = count;
      shape.points[count++] = place;
      continue;
    }
    if(!stitcher)
      stitcher.emplace(soup, frame, execution);
    const Labels vertices = stitcher->vertices({order.data() + first, order.data() + last});
    for(Index i = first; i < last; ++i)
      shape.vertex_of_point[order[i]] = count + (vertices.count > 1 ? vertices[i - first] : 0);
    std::fill_n(shape.points.begin() + count, vertices.count, place);
    count += vertices.count;
  }
  shape.points.resize(count);
  if(!soup.normals.empty())
  {
    shape.normals.resize(count);
    for(Index point = size_of(order) - 1; point >= 0; --point)
      shape.normals[shape.vertex_of_point[point]] = soup.normals[point].normalized();
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_STITCHING_H
