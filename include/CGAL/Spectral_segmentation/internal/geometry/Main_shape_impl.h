// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MAIN_SHAPE_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MAIN_SHAPE_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/Main_shape.h>
#include <CGAL/Spectral_segmentation/internal/geometry/Point_tree.h>
#include <CGAL/Spectral_segmentation/internal/geometry/orientation.h>
#include <CGAL/Spectral_segmentation/internal/geometry/thinning.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The connected pieces of a shape, made of its faces or points, and which of them count.
class Loose_pieces
{
public:
  Loose_pieces(const Shape& shape, const Execution& execution)
      : m_shape(shape)
      , m_execution(execution)
      , m_of_vertex(pieces_of_vertices())
  {}

  /// Tells whether any piece does not count.
  bool choose(const Piece_rule& rule)
  {
    if(m_of_vertex.count == 1)
      return false;
    m_pieces = m_of_vertex;
    if(!m_shape.is_point_cloud())
      m_pieces.of =
          m_execution.map<Index>(m_shape.faces.size(), [&](Index face) { return m_of_vertex[m_shape.faces[face][0]]; });
    m_members = group_by(m_pieces.of, m_pieces.count, m_execution);
    const std::vector<double> areas = totals(m_pieces, m_shape.is_point_cloud() ? vertex_areas(m_shape, m_execution)
                                                                                : face_areas(m_shape, m_execution));
    const Indices order = descending_order(areas);

    constexpr double least_share_of_largest = 0.01, least_share_of_segment = 0.1;
    const Index most = rule.always_separates ? rule.count.value_or(m_pieces.count) : m_pieces.count;
    m_roles.assign(m_pieces.count, Role::attached);
    Indices kept;
    double total = 0;
    for(Index piece : order)
    {
      m_execution.poll();
      const bool deserves_segment =
          !rule.always_separates || !rule.count || areas[piece] * *rule.count >= least_share_of_segment * total;
      if(size_of(kept) == most || areas[piece] < least_share_of_largest * areas[order[0]] || !deserves_segment)
        break;
      m_roles[piece] = is_hidden(piece, kept) ? Role::hidden : Role::counts;
      if(m_roles[piece] == Role::counts)
      {
        kept.push_back(piece);
        total += areas[piece];
      }
    }
    for(const auto& [element, label] : m_shape.seeds)
      m_roles[m_pieces[element]] = Role::counts;
    for(const auto& [vertex, other] : m_shape.constrained_edges)
      m_roles[m_of_vertex[vertex]] = Role::counts;
    return std::count(m_roles.begin(), m_roles.end(), Role::counts) < m_pieces.count;
  }

  /// The pieces that count. `faces` and `vertices` receive the stand-ins among those.
  Shape extract(Indices& faces, Indices& vertices) const
  {
    Shape rest;
    rest.origin = m_shape.origin;
    rest.unit = m_shape.unit;
    rest.has_estimated_normals = m_shape.has_estimated_normals;
    Indices kept_vertices, kept_faces;
    vertices = number_kept(m_of_vertex.of, kept_vertices);
    for(Index vertex : kept_vertices)
    {
      rest.points.push_back(m_shape.points[vertex]);
      if(!m_shape.normals.empty())
        rest.normals.push_back(m_shape.normals[vertex]);
    }
    for(const auto& [a, b] : m_shape.constrained_edges)
      rest.constrained_edges.emplace_back(vertices[a], vertices[b]);
    if(m_shape.is_point_cloud())
    {
      rest.neighbors = pick_rows(m_shape.neighbors, kept_vertices, m_execution);
      rest.neighbors.items = compose(std::move(rest.neighbors.items), vertices);
      vertices = compose(leaders(kept_vertices), vertices);
      return rest;
    }
    faces = number_kept(m_pieces.of, kept_faces);
    static_cast<Rows<Index>&>(rest.faces) = pick_rows<Index>(m_shape.faces, kept_faces, m_execution);
    rest.faces.items = compose(std::move(rest.faces.items), vertices);
    connect_faces(rest, m_execution);
    faces = compose(leaders(kept_faces), faces);
    for(Index vertex = 0; vertex < size_of(vertices); ++vertex)
      if(vertices[vertex] == none)
        vertices[vertex] = std::as_const(rest.faces)[faces[m_shape.faces.face(m_shape.corners[vertex][0])]][0];
    return rest;
  }

private:
  enum class Role : char
  {
    counts,
    attached, ///< It goes whole with what it comes nearest to.
    hidden    ///< Each of its faces goes with what is nearest.
  };

  Labels pieces_of_vertices() const
  {
    Disjoint_sets sets(size_of(m_shape.points));
    const Rows<Index>& rows = m_shape.is_point_cloud() ? m_shape.neighbors : m_shape.faces;
    for(Index row = 0; row < rows.size(); ++row)
    {
      m_execution.poll(row);
      const Index first = m_shape.is_point_cloud() ? row : rows[row][0];
      for(Index vertex : rows[row])
        if(vertex != first)
          sets.unite(vertex, first);
    }
    return sets.labels();
  }

  Vector place(Index element) const
  {
    return m_shape.is_point_cloud() ? m_shape.points[element] : center(m_shape.points, m_shape.faces[element]);
  }

  const Eigen::AlignedBox3d& box(Index piece)
  {
    m_boxes.resize(m_pieces.count);
    if(m_boxes[piece].isEmpty())
      for(Index face : m_members[piece])
        for(Index vertex : m_shape.faces[face])
          m_boxes[piece].extend(m_shape.points[vertex]);
    return m_boxes[piece];
  }

  /// Whether a piece lies wholly inside one of the largest.
  bool is_hidden(Index piece, const Indices& larger)
  {
    constexpr Index most_hosts = 16;
    if(m_shape.is_point_cloud())
      return false;
    return std::any_of(larger.begin(), larger.begin() + (std::min)(size_of(larger), most_hosts), [&](Index host) {
      if(!box(host).contains(box(piece)))
        return false;
      // If anything of it sticks out, then most likely one of its six extremes.
      for(Index side = 0; side < 6; ++side)
      {
        const Span<Index> faces = m_members[piece];
        const auto reach = [&](Index face) { return (side < 3 ? 1 : -1) * place(face)[side % 3]; };
        const Index extreme =
            *std::max_element(faces.begin(), faces.end(), [&](Index a, Index b) { return reach(a) < reach(b); });
        if(!winds_around(m_shape, std::as_const(m_members)[host], place(extreme), m_execution))
          return false;
      }
      return true;
    });
  }

  /// The position of each element among those `kept`, or `none`.
  Indices number_kept(const Indices& pieces, Indices& kept) const
  {
    Indices numbers(pieces.size(), none);
    for(Index i = 0; i < size_of(pieces); ++i)
      if(m_roles[pieces[i]] == Role::counts)
      {
        numbers[i] = size_of(kept);
        kept.push_back(i);
      }
    return numbers;
  }

  /// For each face or point, the one of those `kept` that it follows.
  Indices leaders(const Indices& kept) const
  {
    constexpr Index most_targets = 50000, most_feelers = 32;
    const Indices targets = spread(kept, most_targets);
    const Vectors places = m_execution.map<Vector>(size_of(targets), [&](Index i) { return place(targets[i]); });
    const Point_tree tree(places, identity(size_of(places)), m_execution);
    const auto nearest = [&](Index element) {
      std::pair<double, Index> found;
      tree.for_each_nearest(place(element), 1,
                            [&](Index i) { found = {(places[i] - place(element)).norm(), targets[i]}; });
      return found;
    };
    const Indices anchors = m_execution.map<Index>(m_pieces.count, [&](Index piece) {
      std::pair best(HUGE_VAL, none);
      for(Index element : spread(m_members[piece], m_roles[piece] == Role::attached ? most_feelers : 0))
        best = (std::min)(best, nearest(element));
      return best.second;
    });
    return m_execution.map<Index>(m_pieces.size(), [&](Index element) {
      const Role role = m_roles[m_pieces[element]];
      return role == Role::counts   ? element
             : role == Role::hidden ? nearest(element).second
                                    : anchors[m_pieces[element]];
    });
  }

  const Shape& m_shape;
  const Execution& m_execution;
  Labels m_of_vertex, m_pieces;
  Rows<Index> m_members;
  std::vector<Role> m_roles;
  std::vector<Eigen::AlignedBox3d> m_boxes;
};

CGAL_SPECTRAL_SEGMENTATION_INLINE Main_shape::Main_shape(Shape whole, const Piece_rule& rule,
                                                         const Execution& execution)
    : m_whole(std::move(whole))
{
  const auto adopt = [&](Shape smaller, Indices faces, Indices vertices) {
    const Index elements = size_of(smaller.points),
                least = smaller.is_point_cloud() ? elements : (std::min)(elements, smaller.faces.size());
    if(least < rule.count.value_or(1))
      return;
    for(const auto& [element, label] : rest().seeds)
      smaller.seeds.emplace_back((smaller.is_point_cloud() ? vertices : faces)[element], label);
    m_faces = std::move(faces);
    m_vertices = m_rest ? compose(std::move(m_vertices), vertices) : std::move(vertices);
    m_rest = std::move(smaller);
  };
  const auto adopt_cloud = [&](std::optional<Thin_cloud> thin) {
    if(thin)
      adopt(std::move(thin->shape), {}, std::move(thin->stand_ins));
  };
  if(m_whole.is_point_cloud())
  {
    if(rule.thins)
      adopt_cloud(sampled(m_whole, execution));
    if(!m_rest)
      connect_points(m_whole, execution);
    adopt_cloud(rule.thins ? thin_out(rest(), execution) : without_outliers(rest(), execution));
  }
  if(Loose_pieces pieces(rest(), execution); pieces.choose(rule))
  {
    Indices faces, vertices;
    Shape smaller = pieces.extract(faces, vertices);
    adopt(std::move(smaller), std::move(faces), std::move(vertices));
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MAIN_SHAPE_IMPL_H
