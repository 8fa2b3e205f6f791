// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_TOPOLOGY_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_TOPOLOGY_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <algorithm>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Fills `face_of_corner`, `corners` and `mates` from the faces.
inline void connect_faces(Shape& shape, const Execution& execution)
{
  Polygons& faces = shape.faces;
  faces.face_of_corner.resize(size_of(faces.items) == 3 * faces.size() ? 0 : faces.items.size());
  if(!faces.face_of_corner.empty())
    execution.for_each(faces.size(), [&](Index face) {
      std::fill_n(faces.face_of_corner.begin() + faces.starts[face], faces[face].size(), face);
    });
  shape.corners = group_by(faces.items, size_of(shape.points), execution);
  shape.mates.resize(faces.items.size());

  // Each edge is handled at its lower vertex, where its corners are chained through a table of the upper vertices.
  execution.for_chunks(size_of(shape.points), Execution::default_grain, [&](Index, Index begin, Index end) {
    std::vector<std::pair<Index, Index>> edges;
    for(Index vertex = begin; vertex < end; ++vertex)
    {
      edges.resize((std::max)(edges.size(), 2 * std::size_t(shape.corners[vertex].size())));
      Index count = 0;
      for(Index corner : shape.corners[vertex])
      {
        const Index incoming = faces.previous(corner);
        edges[count] = {faces.target(corner), corner};
        count += Index(edges[count].first > vertex);
        edges[count] = {faces.source(incoming), incoming};
        count += Index(edges[count].first > vertex);
      }
      // Searching backwards is fastest at usual valences; at the hub of a fan, sorting makes each search one step.
      constexpr Index usual_count = 32;
      const bool sorted = count > usual_count;
      if(sorted)
        std::sort(edges.begin(), edges.begin() + count);
      for(Index i = 0; i < count; ++i)
      {
        const Index corner = edges[i].second;
        Index earlier = corner;
        for(Index j = sorted ? (std::max)(i - 1, 0) : 0; j < i; ++j)
          earlier = edges[j].first == edges[i].first ? edges[j].second : earlier;
        shape.mates[corner] = corner;
        std::swap(shape.mates[corner], shape.mates[earlier]);
      }
    }
  });
}

/// Whether exactly two faces share the edge of this corner.
inline bool is_manifold_edge(const Shape& shape, Index corner)
{
  return shape.mates[corner] != corner && shape.mates[shape.mates[corner]] == corner;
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

/// Calls `visit(neighbor)` once for each vertex that shares an edge with `vertex`, or is its neighbor in a cloud.
template <typename Visit>
void for_each_neighbor(const Shape& shape, Index vertex, const Visit& visit)
{
  if(shape.is_point_cloud())
  {
    for(Index neighbor : shape.neighbors[vertex])
      visit(neighbor);
    return;
  }
  // An edge is visited through one of its corners: the lowest of those that leave the vertex, or else the lowest.
  const auto is_chosen = [&](Index corner, bool leaves) {
    for(Index mate = shape.mates[corner]; mate != corner; mate = shape.mates[mate])
      if((shape.faces.source(mate) == vertex) == leaves ? mate < corner : !leaves)
        return false;
    return true;
  };
  for(Index corner : shape.corners[vertex])
  {
    if(is_chosen(corner, true))
      visit(shape.faces.target(corner));
    if(const Index incoming = shape.faces.previous(corner); is_chosen(incoming, false))
      visit(shape.faces.source(incoming));
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_TOPOLOGY_H
