// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_BLENDS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_BLENDS_H

#include <CGAL/Spectral_segmentation/internal/solid/measures.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The radius of a cylinder, or of the tube of a torus; else infinite.
inline double blend_radius(const Solid::Face& face)
{
  if(face.surface.type == Surface_type::cylinder)
    return face.surface.radius;
  return face.surface.type == Surface_type::torus ? face.surface.minor_radius : HUGE_VAL;
}

/// Whether an edge runs along a blend, and not across it.
inline bool runs_along(const Solid::Edge& edge, const Fitted_surface<Solid::Kernel>& surface)
{
  constexpr double least_cosine = 0.95;
  const std::size_t middle = edge.points.size() / 2;
  const Vector point = to_vector(edge.points[middle]), step = (point - to_vector(edge.points[middle - 1])).normalized();
  const Axis axis(surface);
  const Vector along =
      surface.type == Surface_type::cylinder ? axis.direction : axis.direction.cross(axis.radial(point)).normalized();
  return std::abs(step.dot(along)) > least_cosine;
}

inline bool is_fillet(const Solid& solid, const Solid::Face& face)
{
  if(std::isinf(blend_radius(face)))
    return false;
  // The two sides run opposite ways around the face.
  std::array<bool, 2> has_side{};
  const Axis axis(face.surface);
  for(const Loop& loop : face.loops)
    for(const Solid::Coedge& coedge : loop)
      if(const Solid::Edge& edge = solid.edges[coedge.edge];
         edge.convexity == Convexity::tangent && runs_along(edge, face.surface))
      {
        const Solid::Face& other = solid.faces[face_across(solid, coedge)];
        if(blend_radius(other) < 0.99 * blend_radius(face) && runs_along(edge, other.surface))
          continue;
        const Vector point = to_vector(edge.points[0]), step = to_vector(edge.points[1]) - point;
        const double forward = face.surface.type == Surface_type::cylinder
                                   ? step.dot(axis.direction)
                                   : step.dot(axis.direction.cross(axis.radial(point)));
        has_side[(forward > 0) == coedge.is_reversed ? 0 : 1] = true;
      }
  return has_side[0] && has_side[1];
}

/// A face that may be a chamfer.
struct Strip : Chamfer
{
  std::size_t other; ///< The face across from the reference.
};

/// Measures a face across itself, between two of its sides.
class Chamfer_gauge
{
public:
  Chamfer_gauge(const Solid& solid, std::size_t face)
      : m_solid(solid)
      , m_face(face)
  {}

  std::optional<Strip> run() const
  {
    const Solid::Face& face = m_solid.faces[m_face];
    const bool is_plane = face.surface.type == Surface_type::plane;
    if(face.is_facet || (is_plane ? face.loops.size() != 1 : face.surface.type != Surface_type::cone))
      return std::nullopt;
    std::vector<const Solid::Coedge*> sides;
    for(const Loop& loop : face.loops)
      for(const Solid::Coedge& coedge : loop)
        if(edge(coedge).type == (is_plane ? Curve_type::line : Curve_type::circle) && edge(coedge).right != Solid::none)
          sides.push_back(&coedge);
    // A face with more sides is no strip, and would take long to show it.
    constexpr std::size_t most_sides = 12;
    std::stable_sort(sides.begin(), sides.end(), [&](const auto* a, const auto* b) { return length(*a) > length(*b); });
    sides.resize((std::min)(sides.size(), most_sides));
    for(std::size_t i = 0; i < sides.size(); ++i)
      for(std::size_t j = i + 1; j < sides.size(); ++j)
        if(const std::optional<Strip> strip = beyond(*sides[i]).area < beyond(*sides[j]).area
                                                  ? between(*sides[j], *sides[i])
                                                  : between(*sides[i], *sides[j]))
          return strip;
    return std::nullopt;
  }

private:
  /// The face beyond `main` is the larger. Across a square edge it is enough that one of the two is wider than the
  /// strip, which may then be short too.
  std::optional<Strip> between(const Solid::Coedge& main, const Solid::Coedge& other) const
  {
    constexpr double least_turn = 0.15, most_turn = 1.42, most_turns = 2.4, square_within = 0.02; // Radians.
    constexpr double wider = 1.05, least_share_of_area = 0.5;
    const double across = width(main, other), longest = (std::max)(length(main), length(other));
    if(across == 0 || edge(main).convexity != edge(other).convexity || beyond(main).is_facet ||
       beyond(other).is_facet || least_share_of_area * m_solid.faces[m_face].area > across * longest)
      return std::nullopt;
    const double first = turn(main), second = turn(other);
    const auto [narrow, wide] = std::minmax({extent(main), extent(other)});
    const bool stands_out = std::abs(first + second - full_turn / 4) < square_within
                                ? wide > wider * across
                                : narrow > wider * across && longest > across;
    if(!stands_out || (std::min)(first, second) < least_turn || (std::max)(first, second) > most_turn ||
       first + second > most_turns)
      return std::nullopt;
    return Strip{{m_face, face_across(m_solid, main), across * std::sin(second) / std::sin(first + second), first},
                 face_across(m_solid, other)};
  }

  const Solid::Edge& edge(const Solid::Coedge& coedge) const { return m_solid.edges[coedge.edge]; }
  const Solid::Face& beyond(const Solid::Coedge& coedge) const { return m_solid.faces[face_across(m_solid, coedge)]; }

  double length(const Solid::Coedge& coedge) const
  {
    const Solid::Edge& own = edge(coedge);
    return (own.parameters.back() - own.parameters[0]) * (own.type == Curve_type::line ? 1 : own.radius);
  }

  /// The direction of the loop at the first point of an edge.
  Vector direction(const Solid::Coedge& coedge) const
  {
    const Solid::Edge& own = edge(coedge);
    return (coedge.is_reversed ? -1 : 1) * to_vector(own.type == Curve_type::line
                                                         ? own.points.back() - own.points[0]
                                                         : cross_product(own.axis, own.points[0] - own.center))
                                               .normalized();
  }

  /// Between two edges that run side by side, the opposite way; else zero.
  double width(const Solid::Coedge& a, const Solid::Coedge& b) const
  {
    constexpr double least_cosine = 0.9995;
    const Solid::Edge &first = edge(a), &second = edge(b);
    if(first.type == Curve_type::line)
      return direction(a).dot(direction(b)) < -least_cosine
                 ? direction(a).cross(to_vector(second.points[0] - first.points[0])).norm()
                 : 0;
    return (a.is_reversed == b.is_reversed ? 1 : -1) * (first.axis * second.axis) < -least_cosine
               ? std::hypot(first.radius - second.radius, first.axis * (second.center - first.center))
               : 0;
  }

  /// Of a plane, a cylinder or a cone, outward; else zero.
  static Vector normal(const Fitted_surface<Solid::Kernel>& surface, const Vector& point)
  {
    const Axis axis(surface);
    if(surface.type == Surface_type::plane)
      return axis.direction;
    if(surface.type != Surface_type::cylinder && surface.type != Surface_type::cone)
      return Vector::Zero();
    return (surface.is_concave ? -1 : 1) * (std::cos(surface.half_angle) * axis.radial(point).normalized() -
                                            std::sin(surface.half_angle) * axis.direction);
  }

  /// The angle at a side.
  double turn(const Solid::Coedge& side) const
  {
    const Vector point = to_vector(edge(side).points[0]), own = normal(m_solid.faces[m_face].surface, point),
                 other = normal(beyond(side).surface, point);
    return std::atan2(own.cross(other).norm(), own.dot(other));
  }

  /// How far the face beyond a side reaches from it.
  double extent(const Solid::Coedge& side) const
  {
    const Vector point = to_vector(edge(side).points[0]),
                 away = direction(side).cross(normal(beyond(side).surface, point));
    double found = 0;
    for(const Loop& loop : beyond(side).loops)
      for_each_point(m_solid, loop, [&](const Vector& each) { found = (std::max)(found, away.dot(each - point)); });
    return found;
  }

  const Solid& m_solid;
  std::size_t m_face;
};

/// Adds the fillets and the chamfers, among the faces that are not `taken`.
inline void find_blends(Solid& solid, const std::vector<bool>& taken)
{
  std::vector<Strip> strips;
  for(std::size_t i = 0; i < solid.faces.size(); ++i)
    if(const Solid::Face& face = solid.faces[i]; is_fillet(solid, face))
      solid.fillets.push_back({i, blend_radius(face), face.surface.is_concave});
    else if(const std::optional<Strip> strip = taken[i] ? std::nullopt : Chamfer_gauge(solid, i).run())
      strips.push_back(*strip);

  // The wall between two chamfers looks like one itself. Those along the largest faces come first.
  const auto rank = [&](const Strip& strip) {
    return solid.faces[strip.reference].area / solid.faces[strip.face].area;
  };
  std::stable_sort(strips.begin(), strips.end(), [&](const Strip& a, const Strip& b) { return rank(a) > rank(b); });
  std::vector<bool> is_chamfer(solid.faces.size(), false), is_chamfered(solid.faces.size(), false);
  for(const Strip& strip : strips)
    if(!is_chamfered[strip.face] && !is_chamfer[strip.reference] && !is_chamfer[strip.other])
    {
      is_chamfer[strip.face] = is_chamfered[strip.reference] = is_chamfered[strip.other] = true;
      solid.chamfers.push_back(static_cast<const Chamfer&>(strip));
    }
  std::sort(solid.chamfers.begin(), solid.chamfers.end(),
            [](const Chamfer& a, const Chamfer& b) { return a.face < b.face; });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_BLENDS_H
