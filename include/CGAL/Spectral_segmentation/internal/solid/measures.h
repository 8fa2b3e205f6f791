// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_MEASURES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_MEASURES_H

#include <CGAL/Spectral_segmentation/Boundary_representation.h>
#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

// What features are read from.

using Solid = Boundary_representation;
using Loop = std::vector<Solid::Coedge>;

inline std::size_t face_across(const Solid& solid, const Solid::Coedge& coedge)
{
  return coedge.is_reversed ? solid.edges[coedge.edge].left : solid.edges[coedge.edge].right;
}

/// Of the polygon through its points.
inline double length_of(const Solid::Edge& edge)
{
  double sum = 0;
  for(std::size_t i = 1; i < edge.points.size(); ++i)
    sum += to_vector(edge.points[i] - edge.points[i - 1]).norm();
  return sum;
}

/// How far the worst edge is off its faces, if that is more than an export is allowed; else zero.
inline double unusual_gap(const Solid& solid)
{
  constexpr double usual = 1e-3; // Of the diagonal.
  Eigen::AlignedBox3d box;
  double gap = 0;
  for(const Solid::Edge& edge : solid.edges)
  {
    for(const auto& point : edge.points)
      box.extend(to_vector(point));
    gap = (std::max)(gap, edge.tolerance);
  }
  return gap > usual * box.diagonal().norm() ? gap : 0;
}

/// Calls `visit(point)` along a loop.
template <typename Visit>
void for_each_point(const Solid& solid, const Loop& loop, const Visit& visit)
{
  for(const Solid::Coedge& coedge : loop)
  {
    const auto& points = solid.edges[coedge.edge].points;
    for(std::size_t i = 0; i + 1 < points.size(); ++i)
      visit(to_vector(points[coedge.is_reversed ? points.size() - 1 - i : i]));
  }
}

/// The axis of a cylinder, a cone or a torus.
struct Axis
{
  Vector origin, direction;

  explicit Axis(const Fitted_surface<Solid::Kernel>& surface)
      : origin(to_vector(surface.point))
      , direction(to_vector(surface.axis))
  {}

  double height(const Vector& point) const { return direction.dot(point - origin); }
  Vector radial(const Vector& point) const { return point - origin - height(point) * direction; }

  /// How often a loop goes around it, counterclockwise.
  long winding(const Solid& solid, const Loop& loop) const
  {
    std::vector<Vector> rays;
    for_each_point(solid, loop, [&](const Vector& point) { rays.push_back(radial(point)); });
    double angle = 0;
    for(std::size_t i = 0; i < rays.size(); ++i)
    {
      const Vector& next = rays[(i + 1) % rays.size()];
      angle += std::atan2(direction.dot(rays[i].cross(next)), rays[i].dot(next));
    }
    return std::lround(angle / full_turn);
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_MEASURES_H
