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
#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>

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

/// For each corner, whether its edge has an odd number of faces: one on a border, or three where a border of one body
/// lies on an edge of another.
inline Buffer<char> open_edges(const Shape& shape, const Execution& execution)
{
  constexpr char unknown = 2;
  Buffer<char> is_open(shape.mates.size(), unknown);
  for(Index first = 0; first < size_of(shape.mates); ++first)
  {
    execution.poll(first);
    if(is_open[first] != unknown)
      continue;
    bool is_odd = true;
    for(Index corner = shape.mates[first]; corner != first; corner = shape.mates[corner])
      is_odd = !is_odd;
    for(Index corner = first; is_open[corner] == unknown; corner = shape.mates[corner])
      is_open[corner] = static_cast<char>(is_odd);
  }
  return is_open;
}

/// Finds the places where open borders nearly meet.
class Crack_finder
{
public:
  /// \pre The shape has a border.
  Crack_finder(const Shape& shape, std::optional<double> tolerance, const Execution& execution)
      : m_shape(shape)
      , m_execution(execution)
      , m_is_open(open_edges(shape, execution))
      , m_is_useless(execution.map<char>(shape.faces.size(), [&](Index face) { return is_useless(shape, face); }))
      , m_hairline(hairline(shape, execution))
      , m_tolerance(tolerance.value_or(m_hairline))
      , m_reaches(execution.map<double>(size_of(shape.points), [&](Index vertex) { return reach(vertex); }))
      , m_on_border(border_vertices())
      , m_tree(shape.points, m_on_border, execution)
  {}

  /// For each vertex, the earlier one near it that it should join, or `none`; empty if no vertex has one. The first
  /// takes the others, so that no chain can form.
  Indices leaders() const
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
    return has_joined ? leaders : Indices();
  }

  /// For each corner, the vertices that lie along its edge, in order. They are the T-junctions.
  Rows<Index> vertices_along_edges() const
  {
    return build_rows<Index>(size_of(m_shape.faces.items), m_execution, [&](Index corner, Indices& items) {
      if(is_border(corner))
        add_vertices_along(corner, items);
    });
  }

private:
  bool is_border(Index corner) const { return m_is_open[corner] != 0; }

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
    // A face that had two equal corners before it cracked has an edge far below its others, and that is no detail.
    constexpr double most_share_of_edge = 1. / 3, negligible_share = 1e-4;
    bool on_border = false;
    for_each_edge(vertex, [&](Index, bool is_open) { on_border = on_border || is_open; });
    const Span<const Index> corners = m_shape.corners[vertex];
    if(!on_border || std::all_of(corners.begin(), corners.end(),
                                 [&](Index corner) { return m_is_useless[m_shape.faces.face(corner)] != 0; }))
      return -1;
    const auto length_to = [&](Index neighbor) { return (m_shape.points[neighbor] - m_shape.points[vertex]).norm(); };
    double most = m_tolerance, longest = 0;
    for_each_edge(vertex, [&](Index neighbor, bool) { longest = (std::max)(longest, length_to(neighbor)); });
    const double negligible = (std::min)(negligible_share * longest, m_hairline / 100);
    for_each_edge(vertex, [&](Index neighbor, bool) {
      most = (std::min)(most, length_to(neighbor) > negligible ? most_share_of_edge * length_to(neighbor) : negligible);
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
    const Index source = m_shape.faces.source(corner), target = m_shape.faces.target(corner);
    const Vector& start = m_shape.points[source];
    const Capsule edge{start, m_shape.points[target] - start, (std::max)(m_reaches[source], m_reaches[target])};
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
  Buffer<char> m_is_open;
  Buffer<char> m_is_useless; ///< Found once for each face: at each corner, a large polygon would take quadratic time.
  double m_hairline, m_tolerance;
  Buffer<double> m_reaches;
  Indices m_on_border;
  Point_tree m_tree;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CRACKS_H
