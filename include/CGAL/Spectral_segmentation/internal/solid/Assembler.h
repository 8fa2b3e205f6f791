// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_ASSEMBLER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_ASSEMBLER_H

#include <CGAL/Spectral_segmentation/internal/solid/Edge_fitter.h>
#include <CGAL/Spectral_segmentation/internal/solid/Outline.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Two vertices, the lower first.
using Vertex_pair = std::pair<Index, Index>;

/// Joins faces into a boundary representation: finds the corners and the edges, and gives all in the input's units.
class Assembler
{
public:
  using Result = Boundary_representation;

  /// `precisions` are those of the faces. A chain that has one of the `chords` stays polygonal.
  Assembler(const Shape& shape, std::vector<Carrier>& faces, std::vector<Precision> precisions,
            const std::set<Vertex_pair>& chords, const Execution& execution)
      : m_shape(shape)
      , m_faces(faces)
      , m_precisions(std::move(precisions))
      , m_chords(chords)
      , m_execution(execution)
      , m_labels(labels())
      , m_outline(shape, m_labels, execution)
      , m_points(shape.points)
      , m_leaders(identity(size_of(shape.points)))
      , m_is_dropped(m_outline.chains.size(), false)
      , m_corner_of(shape.points.size(), none)
  {}

  /// Leaves the faces' segments, shells and fitted surfaces to the caller. The facets get their planes.
  /// `origins` receives an edge of the mesh for each edge.
  Result run(std::vector<Vertex_pair>& origins) &&
  {
    snap_vertices();
    drop_false_edges();
    for(Carrier& face : m_faces)
      if(face.kind == Carrier::Kind::facet)
        face.primitive = plane_of(face.polygons);
    std::vector<std::vector<Track>> tracks(m_outline.chains.size());
    m_execution.for_each(
        size_of(tracks), [&](Index chain) { tracks[chain] = fit(chain); }, 16);
    Indices first_edges;
    for(Index chain = 0; chain < size_of(tracks); ++chain)
    {
      m_execution.poll(chain);
      first_edges.push_back(size_of(m_result.edges));
      for(const Track& track : tracks[chain])
        add_edge(m_outline.chains[chain], track);
      origins.resize(m_result.edges.size(),
                     std::minmax(m_outline.chains[chain].vertices[0], m_outline.chains[chain].vertices[1]));
    }
    m_result.faces.resize(m_faces.size());
    for(const Outline::Loop& loop : m_outline.loops)
    {
      std::vector<Result::Coedge> coedges;
      for(const auto& [chain, is_reversed] : loop.uses)
        for(Index count = size_of(tracks[chain]), i = 0; i < count; ++i)
        {
          const Index piece = is_reversed ? count - 1 - i : i;
          coedges.push_back(
              {std::size_t(first_edges[chain] + piece), is_reversed, trace(tracks[chain][piece], is_reversed)});
        }
      if(!coedges.empty())
        m_result.faces[loop.face].loops.push_back(std::move(coedges));
    }
    for(Index face = 0; face < size_of(m_faces); ++face)
      if(const auto& patch = m_faces[face].patch)
        m_result.faces[face].spline = {std::size_t(patch->spline.spans[0]), std::size_t(patch->spline.spans[1]),
                                       to_input(patch->spline.poles)};
    for(Index polygon : m_shape.face_of_polygon)
      m_result.face_of_polygon.push_back(m_labels[polygon]);
    return std::move(m_result);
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
    const Precision& precision = m_precisions[around[0].first];
    const Vector start = center(m_shape.points, vertices),
                 point = Snapper(precision)(start, anchors, precision.is_rough());
    return (point - start).norm() < precision.reach + precision.limit() ? point : start;
  }

  void snap_vertices()
  {
    Buffer<char> is_on_border(m_points.size(), 0);
    for(const Outline::Chain& chain : m_outline.chains)
      for(Index vertex : chain.vertices)
        is_on_border[vertex] = 1;
    m_execution.for_each(
        size_of(m_points),
        [&](Index vertex) {
          if(is_on_border[vertex] != 0)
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
        return (m_shape.points[vertex] - m_shape.points[a]).norm() < 2 * m_precisions[m_outline.chains[i].left].reach;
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

  Edge_fitter fitter(const Outline::Chain& chain, bool is_polygonal = false) const
  {
    return {{&m_faces[chain.left], chain.right == none ? nullptr : &m_faces[chain.right]},
            is_polygonal,
            m_precisions[chain.left]};
  }

  std::vector<Track> fit(Index position) const
  {
    if(m_is_dropped[position])
      return {};
    const Outline::Chain& chain = m_outline.chains[position];
    std::vector<Knot> knots;
    for(Index vertex : chain.vertices)
    {
      knots.push_back(
          {m_points[m_leaders[vertex]], {anchor(chain.left, vertex), anchor(chain.right, vertex)}, m_leaders[vertex]});
      project(knots.back());
    }
    const auto is_chord = [&](Index a, Index b) { return m_chords.count(std::minmax(a, b)) > 0; };
    return fitter(chain,
                  std::adjacent_find(chain.vertices.begin(), chain.vertices.end(), is_chord) != chain.vertices.end())
        .run(std::move(knots), chain.is_ring);
  }

  Result::Kernel::Point_3 to_input(const Vector& point) const
  {
    const Vector place = m_shape.origin + m_shape.unit * point;
    return {place.x(), place.y(), place.z()};
  }

  std::vector<Result::Kernel::Point_3> to_input(const std::vector<Vector>& points) const
  {
    std::vector<Result::Kernel::Point_3> all;
    all.reserve(points.size());
    for(const Vector& point : points)
      all.push_back(to_input(point));
    return all;
  }

  /// A corner between chains is where the surfaces meet. One within a chain is where the first edge says.
  std::size_t add_corner(const Knot& end, bool ends_chain, double tolerance)
  {
    Index& position = m_corner_of[end.vertex];
    if(position == none)
    {
      position = size_of(m_result.corners);
      m_result.corners.push_back({to_input(ends_chain ? m_points[end.vertex] : end.point), 0});
    }
    Result::Corner& corner = m_result.corners[position];
    corner.tolerance =
        (std::max)(corner.tolerance, tolerance + std::sqrt((corner.point - to_input(end.point)).squared_length()));
    return position;
  }

  void add_edge(const Outline::Chain& chain, const Track& track)
  {
    const auto corner = [&](const Knot& end) {
      const bool ends_chain =
          end.vertex == m_leaders[chain.vertices[0]] || end.vertex == m_leaders[chain.vertices.back()];
      return add_corner(end, ends_chain && !chain.is_ring, m_shape.unit * track.tolerance);
    };
    Result::Edge edge{corner(track.knots[0]),
                      corner(track.knots.back()),
                      std::size_t(chain.left),
                      chain.right == none ? Result::none : std::size_t(chain.right),
                      track.conic ? track.conic->type : Curve_type::spline,
                      fitter(chain).convexity(track),
                      {},
                      {},
                      {},
                      ORIGIN,
                      NULL_VECTOR,
                      NULL_VECTOR,
                      0,
                      0,
                      m_shape.unit * track.tolerance};
    const bool is_round = edge.type == Curve_type::circle || edge.type == Curve_type::ellipse;
    for(const Knot& knot : track.knots)
    {
      edge.parameters.push_back((is_round ? 1 : m_shape.unit) * knot.parameter);
      edge.points.push_back(to_input(knot.point));
    }
    if(!track.conic)
      edge.poles = to_input(track.poles([](const Knot& knot) { return knot.point; }));
    else if(is_round)
    {
      const Vector &x = track.conic->x, axis = x.cross(track.conic->y);
      edge.center = to_input(track.conic->center);
      edge.axis = {axis.x(), axis.y(), axis.z()};
      edge.major_axis = {x.x(), x.y(), x.z()};
      edge.radius = m_shape.unit * track.conic->major;
      edge.minor_radius = m_shape.unit * track.conic->minor;
    }
    m_result.edges.push_back(std::move(edge));
  }

  static std::vector<Result::Kernel::Point_2> trace(const Track& track, bool on_right)
  {
    std::vector<Result::Kernel::Point_2> poles;
    const std::size_t side = on_right ? 1 : 0;
    if(track.knots[0].anchors[side].carrier->patch)
      for(const Vector_2& pole : track.poles([&](const Knot& knot) { return knot.anchors[side].place; }))
        poles.emplace_back(pole.x(), pole.y());
    return poles;
  }

  const Shape& m_shape;
  std::vector<Carrier>& m_faces;
  std::vector<Precision> m_precisions;
  const std::set<Vertex_pair>& m_chords;
  const Execution& m_execution;
  Indices m_labels;
  Outline m_outline;
  Vectors m_points;  ///< The vertices, with those on borders moved onto the surfaces.
  Indices m_leaders; ///< For each vertex, the one that stands for its corner.
  std::vector<bool> m_is_dropped;
  Indices m_corner_of;
  Result m_result;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_ASSEMBLER_H
