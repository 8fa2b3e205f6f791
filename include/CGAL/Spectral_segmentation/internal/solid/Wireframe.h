// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_WIREFRAME_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_WIREFRAME_H

#include <CGAL/Spectral_segmentation/internal/solid/Edge_fitter.h>
#include <CGAL/Spectral_segmentation/internal/solid/Outline.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The corners and the edges between some faces.
class Wireframe
{
public:
  /// `holds` are those of the vertices. The facets get their planes.
  Wireframe(const Shape& shape, std::vector<Carrier>& faces, const std::vector<Hold>& holds, const Execution& execution)
      : m_shape(shape)
      , m_faces(faces)
      , m_holds(holds)
      , m_execution(execution)
      , m_labels(labels())
      , m_outline(shape, m_labels, execution)
      , m_points(shape.points)
      , m_leaders(identity(size_of(shape.points)))
      , m_is_dropped(m_outline.chains.size(), false)
      , m_tracks(m_outline.chains.size())
  {
    snap_vertices();
    drop_false_edges();
    for(Carrier& face : faces)
      if(face.kind == Carrier::Kind::facet)
        face.primitive = plane_of(face.polygons);
    execution.for_each(size_of(m_tracks), [&](Index chain) { m_tracks[chain] = fit(chain); }, 16);
  }

  const Outline& outline() const { return m_outline; }
  Index face_of(Index polygon) const { return m_labels[polygon]; }
  /// The edges along a chain. A false one has none.
  const std::vector<Track>& tracks(Index chain) const { return m_tracks[chain]; }
  /// The vertex that stands for the corner at another.
  Index leader(Index vertex) const { return m_leaders[vertex]; }
  /// Where a vertex has been moved.
  const Vector& point(Index vertex) const { return m_points[m_leaders[vertex]]; }

  /// The vertices of a chain between the ends of one of its edges.
  Indices vertices_under(const Track& track, const Outline::Chain& chain) const
  {
    const Indices& all = chain.vertices;
    const auto at = [&](const Knot& knot) { return [&](Index vertex) { return m_leaders[vertex] == knot.vertex; }; };
    const auto first = std::find_if(all.begin(), all.end(), at(track.knots[0])),
               last = std::find_if(first + 1, all.end(), at(track.knots.back()));
    if(last != all.end())
      return {first, last + 1};
    Indices found(first, last);
    found.insert(found.end(), all.begin(), std::find_if(all.begin(), all.end(), at(track.knots.back())) + 1);
    return found;
  }

  Edge_fitter fitter(const Outline::Chain& chain, Hold hold = Hold::surfaces) const
  {
    return {{&m_faces[chain.left], chain.right == none ? nullptr : &m_faces[chain.right]}, hold};
  }

private:
  Indices labels() const
  {
    Indices found(m_shape.faces.size());
    for(Index face = 0; face < size_of(m_faces); ++face)
      for(Index polygon : m_faces[face].polygons)
        found[polygon] = face;
    return found;
  }

  Primitive plane_of(const Indices& polygons) const
  {
    Vector normal = Vector::Zero();
    for(Index polygon : polygons)
      normal += area_vector(m_points, m_shape.faces[polygon]);
    return {Surface_type::plane, center(m_points, m_shape.faces[polygons[0]]),
            normal.squaredNorm() > 0 ? normal.normalized() : Vector::UnitZ()};
  }

  Anchor anchor(Index face, Index vertex) const
  {
    return face == none ? Anchor{nullptr, Vector_2::Zero()} : Anchor{&m_faces[face], m_faces[face].place_of(vertex)};
  }

  /// Where the surfaces at some vertices meet. The mean of those if that is out of reach.
  Vector meeting_point(Span<const Index> vertices) const
  {
    std::vector<std::pair<Index, Index>> around;
    for(Index vertex : vertices)
      for(Index corner : m_shape.corners[vertex])
        around.emplace_back(m_labels[m_shape.faces.face(corner)], vertex);
    std::sort(around.begin(), around.end());
    std::vector<Anchor> anchors;
    for(std::size_t i = 0; i < around.size(); ++i)
      if(i == 0 || around[i].first != around[i - 1].first)
        anchors.push_back(anchor(around[i].first, around[i].second));
    const Precision& precision = m_faces[around[0].first].precision;
    const Vector start = center(m_shape.points, vertices),
                 point = Snapper(precision)(start, anchors, precision.is_rough());
    return (point - start).norm() < precision.reach + precision.limit() ? point : start;
  }

  /// Those of an export move so little that it does no harm.
  void snap_vertices()
  {
    Buffer<char> moves(m_points.size(), 0);
    for(const Outline::Chain& chain : m_outline.chains)
      for(Index vertex : chain.vertices)
        moves[vertex] = char(m_holds[vertex] == Hold::surfaces || !m_faces[chain.left].precision.is_rough());
    m_execution.for_each(
        size_of(m_points),
        [&](Index vertex) {
          if(moves[vertex] != 0)
            m_points[vertex] = meeting_point({&vertex, &vertex + 1});
        },
        256);
  }

  /// Under noise, a corner of four faces comes as two of three. Their edge has no length, or runs backward.
  void drop_false_edges()
  {
    Disjoint_sets sets(size_of(m_points));
    Indices edge_counts(m_faces.size(), 0);
    for(const Outline::Loop& loop : m_outline.loops)
      edge_counts[loop.face] += size_of(loop.uses);
    for(Index i = 0; i < size_of(m_outline.chains); ++i)
    {
      const auto& [vertices, left, right, is_ring] = m_outline.chains[i];
      const Index a = vertices[0], b = vertices.back();
      const Vector before = m_shape.points[b] - m_shape.points[a], after = m_points[b] - m_points[a];
      const auto can_spare = [&](Index face) {
        return face != none && m_faces[face].is_primitive() && edge_counts[face] > 3;
      };
      const auto is_near = [&](Index vertex) {
        return m_holds[vertex] == Hold::surfaces && (m_shape.points[vertex] - m_shape.points[a]).norm() <
                                                        2 * m_faces[m_outline.chains[i].left].precision.reach;
      };
      if(can_spare(left) && can_spare(right) && std::all_of(vertices.begin(), vertices.end(), is_near) &&
         (after.dot(before) <= 0 || after.norm() < m_faces[left].deviation + m_faces[right].deviation) &&
         sets.unite(a, b))
      {
        m_is_dropped[i] = true;
        --edge_counts[left];
        --edge_counts[right];
      }
    }
    for(Index vertex = 0; vertex < size_of(m_leaders); ++vertex)
      m_leaders[vertex] = sets.find(vertex);
    const Rows<Index> groups = group_by(m_leaders, size_of(m_leaders), m_execution);
    for(Index leader = 0; leader < groups.size(); ++leader)
      if(groups[leader].size() > 1)
        m_points[leader] = meeting_point(groups[leader]);
  }

  /// What the edge of the mesh between two vertices is held to.
  Hold hold_between(Index a, Index b, const Precision& precision) const
  {
    const auto [firmer, looser] = std::minmax(m_holds[a], m_holds[b]);
    return firmer == Hold::mesh ? firmer : precision.is_rough() ? (std::min)(looser, Hold::border) : Hold::surfaces;
  }

  /// Each stretch with one hold is fitted alone.
  std::vector<Track> fit(Index position) const
  {
    if(m_is_dropped[position])
      return {};
    const Outline::Chain& chain = m_outline.chains[position];
    Indices vertices = chain.vertices;
    const Index last = size_of(vertices) - 1;
    const auto hold_after = [&](Index i) {
      return hold_between(vertices[i], vertices[i + 1], m_faces[chain.left].precision);
    };
    const auto end_of_stretch = [&](Index first) {
      Index end = first + 1;
      while(end < last && hold_after(end) == hold_after(first))
        ++end;
      return end;
    };
    if(const Index start = end_of_stretch(0); chain.is_ring && start < last)
    {
      std::rotate(vertices.begin(), vertices.begin() + start, vertices.end() - 1);
      vertices.back() = vertices[0];
    }
    std::vector<Track> tracks;
    for(Index first = 0, end = 0; first < last; first = end)
    {
      end = end_of_stretch(first);
      std::vector<Knot> knots;
      for(Index i = first; i <= end; ++i)
      {
        knots.push_back({point(vertices[i]),
                         {anchor(chain.left, vertices[i]), anchor(chain.right, vertices[i])},
                         m_leaders[vertices[i]]});
        project(knots.back());
      }
      for(Track& track : fitter(chain, hold_after(first)).run(std::move(knots), chain.is_ring && end - first == last))
        tracks.push_back(std::move(track));
    }
    return tracks;
  }

  const Shape& m_shape;
  const std::vector<Carrier>& m_faces;
  const std::vector<Hold>& m_holds;
  const Execution& m_execution;
  Indices m_labels;
  Outline m_outline;
  Vectors m_points; ///< The vertices, with those on borders moved onto the surfaces.
  Indices m_leaders;
  std::vector<bool> m_is_dropped;
  std::vector<std::vector<Track>> m_tracks;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_WIREFRAME_H
