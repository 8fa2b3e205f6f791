// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_ASSEMBLER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_ASSEMBLER_H

#include <CGAL/Spectral_segmentation/internal/solid/Wireframe.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Writes faces and their wireframe down as a boundary representation, in the input's units.
class Assembler
{
public:
  using Result = Boundary_representation;

  Assembler(const Shape& shape, const std::vector<Carrier>& faces, const Wireframe& frame, const Execution& execution)
      : m_shape(shape)
      , m_faces(faces)
      , m_frame(frame)
      , m_execution(execution)
      , m_corner_of(shape.points.size(), none)
  {}

  /// Leaves the faces' segments, shells and fitted surfaces to the caller.
  Result run() &&
  {
    const Outline& outline = m_frame.outline();
    Indices first_edges;
    for(Index chain = 0; chain < size_of(outline.chains); ++chain)
    {
      m_execution.poll(chain);
      first_edges.push_back(size_of(m_result.edges));
      for(const Track& track : m_frame.tracks(chain))
        add_edge(outline.chains[chain], track);
    }
    m_result.faces.resize(m_faces.size());
    for(const Outline::Loop& loop : outline.loops)
    {
      std::vector<Result::Coedge> coedges;
      for(const auto& [chain, is_reversed] : loop.uses)
        for(Index count = size_of(m_frame.tracks(chain)), i = 0; i < count; ++i)
        {
          const Index piece = is_reversed ? count - 1 - i : i;
          coedges.push_back(
              {std::size_t(first_edges[chain] + piece), is_reversed, trace(m_frame.tracks(chain)[piece], is_reversed)});
        }
      if(!coedges.empty())
        m_result.faces[loop.face].loops.push_back(std::move(coedges));
    }
    for(Index face = 0; face < size_of(m_faces); ++face)
      if(const auto& patch = m_faces[face].patch)
        m_result.faces[face].spline = {std::size_t(patch->spline.spans[0]), std::size_t(patch->spline.spans[1]),
                                       to_input(patch->spline.poles)};
    for(Index polygon : m_shape.face_of_polygon)
      m_result.face_of_polygon.push_back(m_frame.face_of(polygon));
    return std::move(m_result);
  }

private:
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
      m_result.corners.push_back({to_input(ends_chain ? m_frame.point(end.vertex) : end.point), 0});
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
          end.vertex == m_frame.leader(chain.vertices[0]) || end.vertex == m_frame.leader(chain.vertices.back());
      return add_corner(end, ends_chain && !chain.is_ring, m_shape.unit * track.tolerance);
    };
    Result::Edge edge{corner(track.knots[0]),
                      corner(track.knots.back()),
                      std::size_t(chain.left),
                      chain.right == none ? Result::none : std::size_t(chain.right),
                      track.conic ? track.conic->type : Curve_type::spline,
                      m_frame.fitter(chain).convexity(track),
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
  const std::vector<Carrier>& m_faces;
  const Wireframe& m_frame;
  const Execution& m_execution;
  Indices m_corner_of;
  Result m_result;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_ASSEMBLER_H
