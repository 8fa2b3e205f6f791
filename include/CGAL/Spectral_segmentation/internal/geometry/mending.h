// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MENDING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MENDING_H

#include <CGAL/Spectral_segmentation/internal/geometry/Soup.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <utility>

namespace CGAL::Spectral_segmentation::internal {

// Both steps change a soup whose polygons are the input's, given the `shape` that it makes as it is.

/// Moves the points of each vertex to its leader, and returns the new number of each.
inline Indices join_points(Soup& soup, const Shape& shape, const Indices& leaders)
{
  Soup joined{{}, {}, std::move(soup.polygons), std::move(soup.constrained_edges)};
  Indices point_of_vertex(leaders.size());
  for(Index vertex = 0; vertex < size_of(leaders); ++vertex)
  {
    point_of_vertex[vertex] = leaders[vertex] == none ? size_of(joined.points) : point_of_vertex[leaders[vertex]];
    if(leaders[vertex] != none)
      continue;
    joined.points.push_back(shape.points[vertex]);
    if(!shape.normals.empty())
      joined.normals.push_back(shape.normals[vertex]);
  }
  Indices renamed = compose(shape.vertex_of_point, point_of_vertex);
  joined.polygons.items = compose(std::move(joined.polygons.items), renamed);
  for(auto& [a, b] : joined.constrained_edges)
  {
    a = renamed[a];
    b = renamed[b];
  }
  soup = std::move(joined);
  return renamed;
}

/// Makes the vertices that lie `along` an edge corners of its polygon too.
inline void split_edges(Soup& soup, const Shape& shape, const Rows<Index>& along)
{
  const Polygons& faces = shape.faces;
  Indices point_of_vertex(shape.points.size());
  for(Index point = 0; point < size_of(soup.points); ++point)
    point_of_vertex[shape.vertex_of_point[point]] = point;
  Rows<Index> polygons;
  for(Index polygon = 0; polygon < soup.polygons.size(); ++polygon)
  {
    const Index face = shape.face_of_polygon[polygon];
    if(face == none || along.starts[faces.starts[face]] == along.starts[faces.starts[face + 1]])
      polygons.items.insert(polygons.items.end(), soup.polygons[polygon].begin(), soup.polygons[polygon].end());
    else
      for(Index corner = faces.starts[face]; corner < faces.starts[face + 1]; ++corner)
      {
        const Index first = size_of(polygons.items);
        polygons.items.push_back(point_of_vertex[faces.source(corner)]);
        for(Index vertex : along[corner])
          polygons.items.push_back(point_of_vertex[vertex]);
        for(Index i = first; i < size_of(polygons.items) && is_constrained(shape, corner); ++i)
          soup.constrained_edges.emplace_back(polygons.items[i], i + 1 < size_of(polygons.items)
                                                                     ? polygons.items[i + 1]
                                                                     : point_of_vertex[faces.target(corner)]);
      }
    polygons.close_row();
  }
  soup.polygons = std::move(polygons);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MENDING_H
