// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SORT_FACES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SORT_FACES_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>

#include <algorithm>

namespace CGAL::Spectral_segmentation::internal {

/// Tells apart the two ways to turn of a polygon that starts at its lowest vertex.
inline bool turns_up(Span<const Index> polygon) { return polygon[1] < polygon[polygon.size() - 1]; }

/// Compares polygons that start at their lowest vertex, whichever way each of them turns.
inline int compare_polygons(Span<const Index> a, Span<const Index> b)
{
  if(a.size() != b.size())
    return a.size() - b.size();
  const auto at = [](Span<const Index> p, Index i) { return turns_up(p) ? p[i] : p[p.size() - i]; };
  for(Index i = 1; i < a.size(); ++i)
    if(at(a, i) != at(b, i))
      return at(a, i) - at(b, i);
  return 0;
}

/// Whether two polygons that start at their lowest vertex are the same but for the way they turn.
inline bool are_twins(Span<const Index> a, Span<const Index> b) { return a[0] == b[0] && compare_polygons(a, b) == 0; }

/// What becomes of two faces that lie back to back. They are the walls of two bodies that touch, or one face given
/// twice.
enum class Twins
{
  kept,
  merged
};

/// Fills the faces of `shape` with the distinct polygons of three or more vertices, sorted. The others map to `none`.
inline void sort_faces(const Rows<Index>& polygons, Twins twins, Shape& shape, const Execution& execution)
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
  const Rows<Index> nearby = pick_rows(welded, unsorted.items, execution);
  Indices order = identity(nearby.size());

  execution.for_each(unsorted.size(), [&](Index vertex) {
    std::sort(order.begin() + unsorted.starts[vertex], order.begin() + unsorted.starts[vertex + 1],
              [&](Index a, Index b) {
                const int difference = compare_polygons(nearby[a], nearby[b]);
                return difference != 0 ? difference < 0 : turns_up(nearby[a]) && !turns_up(nearby[b]);
              });
  });
  const auto is_new = execution.map<char>(size_of(order), [&](Index i) {
    const Span<const Index> polygon = nearby[order[i]], last = nearby[order[(std::max)(i - 1, 0)]];
    return i == 0 || !are_twins(polygon, last) || (twins == Twins::kept && turns_up(polygon) != turns_up(last));
  });
  shape.face_of_polygon.assign(polygons.size(), none);
  Index count = 0;
  for(Index i = 0; i < size_of(order); ++i)
  {
    execution.poll(i);
    count += is_new[i];
    shape.face_of_polygon[unsorted.items[order[i]]] = count - 1;
    order[count - 1] = is_new[i] != 0 ? order[i] : order[count - 1];
  }
  order.resize(count);
  shape.faces = {pick_rows(nearby, order, execution), {}};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SORT_FACES_H
