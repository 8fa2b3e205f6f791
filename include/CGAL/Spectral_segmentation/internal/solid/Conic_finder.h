// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CONIC_FINDER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CONIC_FINDER_H

#include <CGAL/Spectral_segmentation/Boundary_representation.h>
#include <CGAL/Spectral_segmentation/internal/interface/projection.h>
#include <CGAL/Spectral_segmentation/internal/solid/Carrier.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/first_guesses.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A line, a circle or an ellipse, between two parameters.
struct Conic
{
  Curve_type type;
  Vector center, x, y; ///< A line starts at the center, and runs along `x`.
  double major = 1, minor = 1, first = 0, last = 0;

  Vector at(double t) const
  {
    return type == Curve_type::line ? Vector(center + t * x)
                                    : center + major * std::cos(t) * x + minor * std::sin(t) * y;
  }

  double parameter(const Vector& point) const
  {
    return type == Curve_type::line ? std::clamp(x.dot(point - center), first, last)
                                    : std::atan2(y.dot(point - center) / minor, x.dot(point - center) / major);
  }

  double distance(const Vector& point) const { return (at(parameter(point)) - point).norm(); }
};

/// Finds the conic, if any, along which two surfaces meet near some points. It tries those that each surface has of
/// its own, so that it needs no rule for each pair of types, and takes tangent surfaces too.
class Conic_finder
{
public:
  /// A side is null on a border. A ring repeats its first point, which is no corner.
  Conic_finder(std::vector<Vector> points, bool is_ring, bool is_chord, const std::array<const Carrier*, 2>& sides,
               const Precision& precision)
      : m_points(std::move(points))
      , m_is_ring(is_ring)
      , m_is_chord(is_chord)
      , m_reach(precision.reach)
      , m_rounding(precision.rounding())
      , m_allowed(precision.rounding())
  {
    for(const Carrier* side : sides)
      if(side != nullptr && side->is_primitive() && !is_chord)
      {
        m_surfaces.push_back(side->primitive);
        m_allowed += (precision.is_rough() ? 1 : 4) * side->deviation;
      }
    // Only two surfaces tell an edge better than its points do.
    m_reach = m_surfaces.size() == 2 ? m_reach : 0;
  }

  std::optional<Conic> run() &&
  {
    if(const Vector span = m_points.back() - m_points[0]; span.norm() > 0)
      judge({Curve_type::line, m_points[0], span.normalized(), Vector::Zero(), 1, 1, 0, span.norm()});
    if(m_is_chord || m_least < m_rounding)
      return m_best;
    std::vector<Sample::Point> points;
    for(Index i = Index(m_is_ring); i < size_of(m_points); ++i)
      points.push_back({m_points[i]});
    const Sample sample(points);
    for(const Primitive& surface : m_surfaces)
      if(has_axis(surface))
        try_own_circles(surface, sample.mean);
    const Primitive plane = given_plane() != nullptr ? *given_plane() : fit_plane(sample);
    for(const Primitive& surface : m_surfaces)
      try_section(surface, plane);
    constexpr Index telling_size = 5;
    if(sample.size() >= telling_size)
    {
      const Primitive round = cylinder_along(plane.axis, sample);
      try_circle(round.origin + plane.axis.dot(plane.origin - round.origin) * plane.axis, plane.axis, round.radius);
    }
    return m_best;
  }

private:
  const Primitive* given_plane() const
  {
    const auto found = std::find_if(m_surfaces.begin(), m_surfaces.end(),
                                    [](const Primitive& surface) { return surface.type == Surface_type::plane; });
    return found != m_surfaces.end() ? &*found : nullptr;
  }

  void try_circle(Vector center, Vector axis, double radius)
  {
    // One that is tilted in its plane, however slightly, is an ellipse to a CAD kernel.
    if(const Primitive* plane = given_plane())
    {
      axis = plane->axis;
      center -= axis.dot(center - plane->origin) * axis;
    }
    // All circles about one axis start on the same side, where a seam can then join them.
    const Vector x = axis.cross(Vector(0.31, 0.57, 0.76).cross(axis)).normalized();
    try_arc({Curve_type::circle, center, x, axis.cross(x), radius, radius});
  }

  void try_own_circles(const Primitive& surface, const Vector& mean)
  {
    double height = 0, radius = 0;
    for(const Vector& point : m_points)
    {
      height += surface.axis.dot(point - surface.origin) / size_of(m_points);
      radius += surface.axis.cross(point - surface.origin).norm() / size_of(m_points);
    }
    try_circle(surface.origin + height * surface.axis, surface.axis, radius);
    if(surface.type != Surface_type::torus)
      return;
    const Vector around = surface.axis.cross(mean - surface.origin).normalized();
    const Vector_2 tube = Vector_2(surface.radius, 0) - surface.normal / surface.curvature;
    try_circle(surface.origin + tube.x() * around.cross(surface.axis) + tube.y() * surface.axis, around,
               1 / std::abs(surface.curvature));
  }

  void try_section(const Primitive& surface, const Primitive& plane)
  {
    if(surface.type == Surface_type::sphere)
    {
      const Vector center = surface.origin - surface.normal.y() / surface.curvature * surface.axis;
      const double height = plane.axis.dot(plane.origin - center);
      try_circle(center + height * plane.axis, plane.axis,
                 std::sqrt(std::pow(surface.curvature, -2) - height * height));
    }
    if(surface.type != Surface_type::cylinder && surface.type != Surface_type::cone)
      return;
    // With s along x and t along y from where the axis pierces the plane: s^2 (1 - c^2) + t^2 = (r + k c s)^2.
    const Vector y = plane.axis.cross(surface.axis).normalized(), x = y.cross(plane.axis);
    const double height = plane.axis.dot(plane.origin - surface.origin) / plane.axis.dot(surface.axis),
                 k = -surface.normal.y() / surface.normal.x(), r = surface.radius + k * height, c = x.dot(surface.axis),
                 factor = 1 - c * c - k * k * c * c, shift = r * k * c / factor,
                 minor = std::sqrt(r * r + factor * shift * shift);
    constexpr double flattest = 1e-4;
    if(!(factor > flattest))
      return;
    const Vector center = surface.origin + height * surface.axis + shift * x;
    // A round ellipse would start anywhere, far from the seam of its faces.
    if(const double major = minor / std::sqrt(factor); major - minor < m_rounding)
      try_circle(center, plane.axis, (major + minor) / 2);
    else
      try_arc({Curve_type::ellipse, center, x, y, major, minor});
  }

  /// Turns it to run with the points, and trims it to them.
  void try_arc(Conic conic)
  {
    double sweep = 0;
    for(Index i = 1; i < size_of(m_points); ++i)
      sweep += std::remainder(conic.parameter(m_points[i]) - conic.parameter(m_points[i - 1]), full_turn);
    if(sweep < 0)
      conic.y = -conic.y;
    conic.first = m_is_ring && m_surfaces.size() == 2 ? 0 : conic.parameter(m_points[0]);
    conic.last = conic.first + (std::min)(std::abs(sweep), full_turn);
    if(std::abs(sweep) > (m_is_ring ? 1 : 0) && conic.minor > m_rounding)
      judge(conic);
  }

  /// Later ones are less simple, and must be clearly better.
  void judge(const Conic& conic)
  {
    constexpr Index probes = 12;
    constexpr double clearly = 3;
    const double bound = (std::min)(m_allowed, (m_least - m_rounding) / clearly);
    double error = 0;
    const auto holds = [&](double distance) { return (error = (std::max)(std::abs(distance), error)) <= bound; };
    for(Index i = 0; i < size_of(m_points); ++i)
    {
      const bool is_corner = !m_is_ring && (i == 0 || i + 1 == size_of(m_points));
      if(const double distance = conic.distance(m_points[i]); !((!is_corner && distance < m_reach) || holds(distance)))
        return;
    }
    for(const Primitive& surface : m_surfaces)
      for(Index i = 0; i <= probes; ++i)
        if(!holds(surface.distance(conic.at(conic.first + (conic.last - conic.first) * i / probes))))
          return;
    m_best = conic;
    m_least = error;
  }

  std::vector<Vector> m_points;
  bool m_is_ring;
  bool m_is_chord; ///< Whether it must be straight, wherever the surfaces are.
  double m_reach, m_rounding, m_allowed, m_least = HUGE_VAL;
  std::vector<Primitive> m_surfaces;
  std::optional<Conic> m_best;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CONIC_FINDER_H
