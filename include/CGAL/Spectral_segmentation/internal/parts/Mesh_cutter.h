// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MESH_CUTTER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MESH_CUTTER_H

#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Moves the borders between labeled faces from the edges of the mesh to smooth curves across its faces. Each vertex
/// of a border goes to the side on which the curve leaves it. Those on creases and junctions stay on the border.
class Mesh_cutter
{
public:
  Mesh_cutter(const Shape& shape, const Indices& labels, const Execution& execution)
      : m_shape(shape)
      , m_labels(labels)
      , m_execution(execution)
      , m_points(shape.points)
      , m_sides(shape.points.size())
      , m_nodes(shape.points.size())
  {}

  /// The points are in the shape's units, and there are no openings yet.
  Cut_mesh run() &&
  {
    m_execution.for_each(size_of(m_points), [&](Index vertex) { look_around(vertex); });
    smooth();
    for(Index face = 0; face < m_shape.faces.size(); ++face)
    {
      m_execution.poll(face);
      cut(face);
      m_result.origins.resize(m_result.labels.size(), face);
    }
    m_result.points =
        m_execution.map<Coordinates>(size_of(m_points), [&](Index i) { return to_coordinates(m_points[i]); });
    return std::move(m_result);
  }

private:
  /// In `m_sides`, for a vertex that the border passes through.
  static constexpr Index on_border = none;

  /// A vertex at which a border may move.
  struct Node
  {
    std::array<Index, 2> neighbors{none, none}; ///< Along the border.
    std::array<Index, 2> labels{};
    Vector across = Vector::Zero(); ///< From the first label to the second.
    Vector smoothed = Vector::Zero();

    bool is_movable() const { return neighbors[1] != none; }
  };

  Vector normal(Index face) const { return area_vector(m_shape.points, m_shape.faces[face]).normalized(); }

  void look_around(Index vertex)
  {
    constexpr double crease_cosine = 0.7;
    const Polygons& faces = m_shape.faces;
    const Span<const Index> corners = m_shape.corners[vertex];
    const Index own = m_labels[faces.face(corners[0])];
    m_sides[vertex] =
        std::all_of(corners.begin(), corners.end(), [&](Index corner) { return m_labels[faces.face(corner)] == own; })
            ? own
            : on_border;
    Node node;
    Index count = 0;
    for(Index corner : corners)
    {
      const Index face = faces.face(corner), other = faces.face(m_shape.mates[corner]);
      if(m_sides[vertex] != on_border || !is_manifold_edge(m_shape, corner))
        return;
      if(m_labels[face] == m_labels[other])
        continue;
      if(count == 2 || normal(face).dot(normal(other)) < crease_cosine)
        return;
      const Vector across =
          (m_shape.points[faces.target(corner)] - m_shape.points[vertex]).cross(normal(face) + normal(other));
      node.across += count == 0 ? across : Vector(-across);
      node.labels[count] = m_labels[face];
      node.neighbors[count++] = faces.target(corner);
    }
    node.smoothed = m_shape.points[vertex];
    m_nodes[vertex] = node;
  }

  /// How far a vertex is past the curve at a node.
  double offset(Index vertex, const Node& node) const
  {
    return node.across.dot(m_shape.points[vertex] - node.smoothed);
  }

  void smooth()
  {
    constexpr Index steps = 10;
    constexpr double negligible = 0.02; // Of the edges along the border. Less would only make slivers.
    Indices movable;
    for(Index vertex = 0; vertex < size_of(m_nodes); ++vertex)
      if(m_nodes[vertex].is_movable())
        movable.push_back(vertex);
    const auto place = [&](Index vertex) {
      return m_nodes[vertex].is_movable() ? m_nodes[vertex].smoothed : m_shape.points[vertex];
    };
    for(Index step = 0; step < steps; ++step)
    {
      const Vectors next = m_execution.map<Vector>(size_of(movable), [&](Index i) -> Vector {
        const Node& node = m_nodes[movable[i]];
        const Vector a = place(node.neighbors[0]) - node.smoothed, b = place(node.neighbors[1]) - node.smoothed;
        return node.smoothed + (b.norm() * a + a.norm() * b) / (2 * (a.norm() + b.norm()) + 1e-300);
      });
      for(Index i = 0; i < size_of(movable); ++i)
        m_nodes[movable[i]].smoothed = next[i];
    }
    for(Index vertex : movable)
    {
      Node& node = m_nodes[vertex];
      const Vector along = place(node.neighbors[1]) - place(node.neighbors[0]);
      node.across = (node.across - node.across.dot(along.normalized()) * along.normalized()).normalized();
      if(std::abs(offset(vertex, node)) > negligible * along.norm())
        m_sides[vertex] = node.labels[offset(vertex, node) > 0 ? 1 : 0];
    }
    // No segment may be smoothed away.
    std::vector<bool> has_inside(*std::max_element(m_labels.begin(), m_labels.end()) + 1, false);
    for(Index vertex = 0; vertex < size_of(m_nodes); ++vertex)
      if(m_sides[vertex] != on_border && !m_nodes[vertex].is_movable())
        has_inside[m_sides[vertex]] = true;
    for(Index vertex : movable)
      if(!has_inside[m_nodes[vertex].labels[0]] || !has_inside[m_nodes[vertex].labels[1]])
        m_sides[vertex] = on_border;
  }

  /// The point at which the border crosses the edge between two vertices on different sides.
  Index crossing(Index a, Index b)
  {
    const auto [entry, is_new] = m_crossings.try_emplace(std::minmax(a, b), size_of(m_points));
    if(is_new)
    {
      constexpr double least_share = 0.03;
      const auto distance = [&](Index vertex, Index other) {
        return std::abs(offset(vertex, m_nodes[m_nodes[vertex].is_movable() ? vertex : other])) + 1e-300;
      };
      const double share = std::clamp(distance(a, b) / (distance(a, b) + distance(b, a)), least_share, 1 - least_share);
      m_points.emplace_back((1 - share) * m_shape.points[a] + share * m_shape.points[b]);
    }
    return entry->second;
  }

  void add(Span<const Index> polygon, Index label)
  {
    m_result.polygons.items.insert(m_result.polygons.items.end(), polygon.begin(), polygon.end());
    m_result.polygons.close_row();
    m_result.labels.push_back(label);
  }

  void cut(Index face)
  {
    const Span<const Index> polygon = m_shape.faces[face];
    const auto has_side = [&](Index vertex) { return m_sides[vertex] != on_border; };
    const Index* const sided = std::find_if(polygon.begin(), polygon.end(), has_side);
    const Index label = sided == polygon.end() ? m_labels[face] : m_sides[*sided];
    if(std::all_of(polygon.begin(), polygon.end(),
                   [&](Index vertex) { return !has_side(vertex) || m_sides[vertex] == label; }))
      return add(polygon, label);

    // Around the face, the points at which each side begins and ends.
    std::vector<std::pair<Index, Indices>> runs;
    for(Index first = static_cast<Index>(sided - polygon.begin()), i = 0; i <= polygon.size(); ++i)
    {
      const Index vertex = polygon[(first + i) % polygon.size()];
      if(runs.empty())
        runs.emplace_back(label, Indices());
      else if(const Index last = runs.back().second.back(); has_side(vertex) && m_sides[vertex] != runs.back().first)
      {
        if(has_side(last))
          runs.back().second.push_back(crossing(last, vertex));
        runs.emplace_back(m_sides[vertex], Indices(1, runs.back().second.back()));
      }
      runs.back().second.push_back(vertex);
    }
    runs[0].second.insert(runs[0].second.begin(), runs.back().second.begin(), runs.back().second.end() - 1);
    runs.pop_back();
    if(runs.size() > 2)
    {
      Indices ends;
      for(auto& [side, points] : runs)
      {
        ends.push_back(points[0]);
        points.insert(points.begin(), size_of(m_points));
      }
      m_points.push_back(center(m_points, span_of(ends)));
    }
    for(const auto& [side, points] : runs)
      for(std::size_t i = 2; i < points.size(); ++i)
      {
        const std::array triangle{points[0], points[i - 1], points[i]};
        if(triangle[0] != triangle[1] && triangle[0] != triangle[2]) // A polygon may touch itself.
          add({triangle.data(), triangle.data() + 3}, side);
      }
  }

  const Shape& m_shape;
  const Indices& m_labels;
  const Execution& m_execution;
  Vectors m_points;
  Indices m_sides;
  std::vector<Node> m_nodes;
  std::map<std::pair<Index, Index>, Index> m_crossings;
  Cut_mesh m_result;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MESH_CUTTER_H
