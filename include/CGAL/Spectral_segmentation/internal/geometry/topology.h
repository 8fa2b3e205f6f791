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
#include <cstdint>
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

/// Whether the two faces on each edge run along it in opposite directions, and no edge has more than two.
inline bool is_oriented_manifold(const Shape& shape, const Execution& execution)
{
  return 0 == execution.reduce(size_of(shape.mates), Index(0), [&](Index corner) {
    const Index mate = shape.mates[corner];
    return Index(mate != corner &&
                 (shape.mates[mate] != corner || shape.faces.source(mate) == shape.faces.source(corner)));
  });
}

/// Leaves `corners` and `mates` stale.
inline void flip_face(Shape& shape, Index face)
{
  std::reverse(shape.faces[face].begin() + 1, shape.faces[face].end());
}

/// Makes each sheet of faces agree, and face away from its center, whatever the input said.
inline void orient_outward(Shape& shape, const Execution& execution)
{
  const Polygons& faces = shape.faces;
  Buffer<std::int8_t> signs(faces.size(), 0);
  Indices sheet;
  bool any_flip = false;
  for(Index start = 0; start < faces.size(); ++start)
  {
    if(signs[start] != 0)
      continue;
    signs[start] = 1;
    sheet.assign(1, start);
    for(Index i = 0; i < size_of(sheet); ++i)
    {
      execution.poll(i + 1);
      for(Index corner = faces.starts[sheet[i]]; corner < faces.starts[sheet[i] + 1]; ++corner)
      {
        const Index mate = shape.mates[corner], neighbor = faces.face(mate);
        if(signs[neighbor] != 0 || !is_manifold_edge(shape, corner))
          continue;
        signs[neighbor] =
            static_cast<std::int8_t>(faces.source(mate) == faces.source(corner) ? -signs[sheet[i]] : signs[sheet[i]]);
        sheet.push_back(neighbor);
      }
    }
    // Sums of: the signed area vectors, the area-weighted centers, the areas, and the volume about the origin.
    using Sums = Eigen::Matrix<double, 8, 1>;
    const Sums sums = execution.reduce<Sums>(size_of(sheet), Sums::Zero(), [&](Index i) {
      const Vector normal = signs[sheet[i]] * area_vector(shape.points, faces[sheet[i]]);
      const Vector middle = center(shape.points, faces[sheet[i]]);
      return (Sums() << normal, normal.norm() * middle, normal.norm(), normal.dot(middle)).finished();
    });
    const bool inward = sums[7] * sums[6] < sums.head<3>().dot(sums.segment<3>(3));
    for(Index face : sheet)
      if((signs[face] < 0) != inward)
      {
        flip_face(shape, face);
        any_flip = true;
      }
  }
  if(any_flip)
    connect_faces(shape, execution);
}

/// Keeps a consistent orientation, which alone tells a void from a body and a bore from a pin, unless the whole is
/// closed and inside out.
inline void orient_as_solid(Shape& shape, const Execution& execution)
{
  if(!is_oriented_manifold(shape, execution))
    return orient_outward(shape, execution);
  const Index borders = execution.reduce(size_of(shape.mates), Index(0),
                                         [&](Index corner) { return Index(shape.mates[corner] == corner); });
  const double volume = execution.reduce(shape.faces.size(), 0., [&](Index face) {
    const Span<const Index> polygon = std::as_const(shape.faces)[face];
    return area_vector(shape.points, polygon).dot(shape.points[polygon[0]]);
  });
  if(borders > 0 || volume >= 0)
    return;
  execution.for_each(shape.faces.size(), [&](Index face) { flip_face(shape, face); });
  connect_faces(shape, execution);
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
