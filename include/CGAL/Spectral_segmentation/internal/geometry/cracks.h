// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CRACKS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CRACKS_H

#include <CGAL/Spectral_segmentation/internal/geometry/Point_tree.h>
#include <CGAL/Spectral_segmentation/internal/geometry/Soup.h>
#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// The width of a hairline crack. It goes by the area, which neither a second part nor a stray face changes by lying
/// far away. On a part of 100 mm it is about 0.02 mm: above the rounding of files, and below what is made on purpose.
inline double hairline(const Shape& shape, const Execution& execution)
{
  constexpr double share = 1e-4;
  return share * std::sqrt(execution.reduce(shape.faces.size(), 0., [&](Index face) {
           return area_vector(shape.points, shape.faces[face]).norm();
         }));
}

/// A shape with some of its cracks closed. Its polygons are the shape's faces, in their order.
struct Mended
{
  Soup soup;
  Indices point_of_vertex;
};

/// Finds the places where open borders nearly meet.
class Crack_finder
{
public:
  /// \pre The shape has a border.
  Crack_finder(const Shape& shape, std::optional<double> tolerance, const Execution& execution)
      : m_shape(shape)
      , m_execution(execution)
      , m_hairline(hairline(shape, execution))
      , m_tolerance(tolerance.value_or(m_hairline))
      , m_reaches(execution.map<double>(size_of(shape.points), [&](Index vertex) { return reach(vertex); }))
      , m_on_border(border_vertices())
      , m_tree(shape.points, m_on_border, execution)
  {}

  /// Makes one vertex of those that are near each other. The first takes the others, so that no chain can form.
  std::optional<Mended> join_vertices() const
  {
    Indices leaders(m_shape.points.size(), none);
    bool has_joined = false;
    for(Index i = 0; i < size_of(m_on_border); ++i)
    {
      m_execution.poll(i);
      const Index vertex = m_on_border[i];
      const Capsule ball{m_shape.points[vertex], Vector::Zero(), m_reaches[vertex]};
      if(leaders[vertex] == none)
        m_tree.for_each_in(ball, [&](Index other) {
          if(other > vertex && leaders[other] == none && reaches(other, ball))
          {
            leaders[other] = vertex;
            has_joined = true;
          }
        });
    }
    if(!has_joined)
      return std::nullopt;
    Mended mended{{}, Indices(leaders.size())};
    for(Index vertex = 0; vertex < size_of(leaders); ++vertex)
    {
      mended.point_of_vertex[vertex] =
          leaders[vertex] == none ? size_of(mended.soup.points) : mended.point_of_vertex[leaders[vertex]];
      if(leaders[vertex] != none)
        continue;
      mended.soup.points.push_back(m_shape.points[vertex]);
      if(!m_shape.normals.empty())
        mended.soup.normals.push_back(m_shape.normals[vertex]);
    }
    mended.soup.polygons = {m_shape.faces.starts, compose(m_shape.faces.items, mended.point_of_vertex)};
    for(const auto& [a, b] : m_shape.constrained_edges)
      mended.soup.constrained_edges.emplace_back(mended.point_of_vertex[a], mended.point_of_vertex[b]);
    return mended;
  }

  /// Closes T-junctions: a vertex that lies along a border edge becomes a corner of that edge's face too.
  std::optional<Mended> split_edges() const
  {
    const Polygons& faces = m_shape.faces;
    const Rows<Index> added = build_rows<Index>(size_of(faces.items), m_execution, [&](Index corner, Indices& items) {
      if(is_border(corner))
        add_vertices_along(corner, items);
    });
    if(added.items.empty())
      return std::nullopt;
    Mended mended{{m_shape.points, m_shape.normals, {}, m_shape.constrained_edges}, identity(size_of(m_shape.points))};
    Rows<Index>& polygons = mended.soup.polygons;
    for(Index face = 0; face < faces.size(); ++face)
    {
      m_execution.poll(face);
      for(Index corner = faces.starts[face]; corner < faces.starts[face + 1]; ++corner)
      {
        polygons.items.push_back(faces.source(corner));
        const bool is_cut = added[corner].size() > 0 && is_constrained(m_shape, corner);
        for(Index vertex : added[corner])
        {
          if(is_cut)
            mended.soup.constrained_edges.emplace_back(polygons.items.back(), vertex);
          polygons.items.push_back(vertex);
        }
        if(is_cut)
          mended.soup.constrained_edges.emplace_back(polygons.items.back(), faces.target(corner));
      }
      polygons.close_row();
    }
    return mended;
  }

private:
  bool is_border(Index corner) const { return m_shape.mates[corner] == corner; }

  /// Calls `visit(neighbor, whether their edge is a border)` for both edges of each corner at a vertex.
  template <typename Visit>
  void for_each_edge(Index vertex, const Visit& visit) const
  {
    for(Index corner : m_shape.corners[vertex])
    {
      const Index incoming = m_shape.faces.previous(corner);
      visit(m_shape.faces.target(corner), is_border(corner));
      visit(m_shape.faces.source(incoming), is_border(incoming));
    }
  }

  /// How far a vertex may move; negative away from borders. Fine detail keeps its edges, however wide the tolerance.
  double reach(Index vertex) const
  {
    // A face that had two equal corners before it cracked has an edge far below the tolerance, and that is no detail.
    constexpr double most_share_of_edge = 1. / 3, negligible = 0.01;
    bool on_border = false;
    for_each_edge(vertex, [&](Index, bool is_open) { on_border = on_border || is_open; });
    if(!on_border)
      return -1;
    double most = m_tolerance;
    for_each_edge(vertex, [&](Index neighbor, bool) {
      if(const double length = (m_shape.points[neighbor] - m_shape.points[vertex]).norm();
         length > negligible * m_hairline)
        most = (std::min)(most, most_share_of_edge * length);
    });
    return most;
  }

  Indices border_vertices() const
  {
    Indices vertices;
    for(Index vertex = 0; vertex < size_of(m_reaches); ++vertex)
      if(m_reaches[vertex] >= 0)
        vertices.push_back(vertex);
    return vertices;
  }

  bool reaches(Index vertex, const Capsule& place) const
  {
    return place.distance(m_shape.points[vertex]) <= m_reaches[vertex];
  }

  bool is_in_face(Index vertex, Index face) const
  {
    const Span<const Index> corners = m_shape.corners[vertex];
    const auto first = std::lower_bound(corners.begin(), corners.end(), m_shape.faces.starts[face]);
    return first != corners.end() && *first < m_shape.faces.starts[face + 1];
  }

  /// Appends, in order, the vertices at which another border runs along the edge of `corner`, and not only touches it.
  void add_vertices_along(Index corner, Indices& vertices) const
  {
    const Vector& start = m_shape.points[m_shape.faces.source(corner)];
    const Capsule edge{start, m_shape.points[m_shape.faces.target(corner)] - start, m_tolerance};
    const Vector direction = edge.span.normalized();
    const auto position = [&](Index vertex) { return edge.position(m_shape.points[vertex]); };
    const Index first = size_of(vertices);
    m_tree.for_each_in(edge, [&](Index vertex) {
      if(position(vertex) == 0 || position(vertex) == 1 || !reaches(vertex, edge) ||
         is_in_face(vertex, m_shape.faces.face(corner)))
        return;
      bool runs_along = false;
      for_each_edge(vertex, [&](Index neighbor, bool is_open) {
        runs_along =
            runs_along || (is_open && direction.cross(m_shape.points[neighbor] - start).norm() <= m_reaches[vertex]);
      });
      if(runs_along)
        vertices.push_back(vertex);
    });
    std::sort(vertices.begin() + first, vertices.end(),
              [&](Index a, Index b) { return std::pair(position(a), a) < std::pair(position(b), b); });
  }

  const Shape& m_shape;
  const Execution& m_execution;
  double m_hairline, m_tolerance;
  Buffer<double> m_reaches;
  Indices m_on_border;
  Point_tree m_tree;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CRACKS_H
