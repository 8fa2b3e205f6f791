// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_FINE_MESH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_FINE_MESH_H

#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A mesh whose long edges are halved until they are short. A face that runs the length of a part, as CAD programs make
/// them, has no one thickness, and no one place in the embedding.
class Fine_mesh
{
public:
  /// Nothing if the mesh is fine enough. Nor if it has constrained edges, whose two faces could vote alike.
  static std::optional<Fine_mesh> of(const Shape& coarse, const Execution& execution)
  {
    // Edges are measured against the root of the area.
    constexpr double longest_allowed = 0.06, least_share = 0.1;
    constexpr double most_pieces = 20000, growth = 1.6; // A sliver falls into three with each halving.
    if(coarse.is_point_cloud() || !coarse.constrained_edges.empty())
      return std::nullopt;
    const Indices some = spread(identity(coarse.faces.size()), survey_size);
    const double share = 1. * size_of(some) / coarse.faces.size();
    double area = 0, long_area = 0, pieces = 0;
    for(Index face : some)
      area += area_vector(coarse.points, coarse.faces[face]).norm();
    const double limit = longest_allowed * std::sqrt(area / share);
    for(Index face : some)
      if(const double length = longest_edge(coarse, face); length > limit)
      {
        long_area += area_vector(coarse.points, coarse.faces[face]).norm();
        pieces += std::pow(length / limit, growth) / share;
      }
    if(!(long_area > least_share * area))
      return std::nullopt;
    return Fine_mesh(coarse, limit * (std::max)(std::pow(pieces / most_pieces, 1 / growth), 1.), execution);
  }

  Shape shape;
  Indices origins; ///< For each face, the one that it is a piece of; ascending.

  /// For each face of the coarse mesh, a piece with the label that has most of its area.
  Indices typical_pieces(const Indices& labels) const
  {
    Indices pieces;
    for(Index first = 0, end = 0; first < size_of(origins); first = end)
    {
      std::map<Index, double> areas;
      std::pair best(-1., first);
      for(; end < size_of(origins) && origins[end] == origins[first]; ++end)
        best = (std::max)(best, {areas[labels[end]] += area_vector(shape.points, shape.faces[end]).norm(), end});
      pieces.push_back(best.second);
    }
    return pieces;
  }

private:
  Fine_mesh(const Shape& coarse, double limit, const Execution& execution)
      : m_limit(limit)
  {
    shape.points = coarse.points;
    for(Index face = 0; face < coarse.faces.size(); ++face)
    {
      execution.poll(face);
      const Span<const Index> polygon = coarse.faces[face];
      if(polygon.size() == 3 || (polygon.size() == 4 && polygon[0] != polygon[2]))
        for(Index i = 2; i < polygon.size(); ++i)
          add_triangle({polygon[0], polygon[i - 1], polygon[i]});
      else // It may not be convex, and only gets the new corners.
      {
        for(Index i = 0; i < polygon.size(); ++i)
          add_path(polygon[i], polygon[(i + 1) % polygon.size()], shape.faces.items);
        shape.faces.close_row();
      }
      origins.resize(shape.faces.size(), face);
    }
    for(const auto& [face, label] : coarse.seeds)
      for(Index piece = position_in(origins, face); piece < size_of(origins) && origins[piece] == face; ++piece)
        shape.seeds.emplace_back(piece, label);
    connect_faces(shape, execution);
    m_middles.clear();
  }

  double length(Index a, Index b) const { return (shape.points[a] - shape.points[b]).norm(); }

  Index middle(Index a, Index b)
  {
    const auto [entry, is_new] = m_middles.try_emplace(std::minmax(a, b), size_of(shape.points));
    if(is_new)
    {
      const Vector place = (shape.points[a] + shape.points[b]) / 2; // Before the points may move.
      shape.points.push_back(place);
    }
    return entry->second;
  }

  /// The vertices along an edge, without its end.
  void add_path(Index a, Index b, Indices& path)
  {
    if(length(a, b) <= m_limit)
      return path.push_back(a);
    add_path(a, middle(a, b), path);
    add_path(middle(a, b), b, path);
  }

  void add_triangle(std::array<Index, 3> corners)
  {
    auto& [a, b, c] = corners;
    while(length(a, b) < (std::max)(length(b, c), length(c, a)))
      std::rotate(corners.begin(), corners.begin() + 1, corners.end());
    if(length(a, b) > m_limit)
    {
      add_triangle({a, middle(a, b), c});
      add_triangle({middle(a, b), b, c});
      return;
    }
    shape.faces.items.insert(shape.faces.items.end(), corners.begin(), corners.end());
    shape.faces.close_row();
  }

  double m_limit;
  std::map<std::pair<Index, Index>, Index> m_middles;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_FINE_MESH_H
