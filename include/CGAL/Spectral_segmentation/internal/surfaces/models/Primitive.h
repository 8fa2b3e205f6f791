// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PRIMITIVE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PRIMITIVE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/Sample.h>
#include <CGAL/Spectral_segmentation/types.h>

#include <cmath>

namespace CGAL::Spectral_segmentation::internal {

/// A plane, cylinder, cone, sphere or torus, all as a circle or line turned about an axis. In the half-plane
/// (distance from the axis, height), the profile passes through `(radius, 0)` with the given normal and curvature.
/// No parameter becomes infinite as a torus straightens into a cone or a cone into a cylinder.
struct Primitive
{
  Surface_type type = Surface_type::plane;
  Vector origin = Vector::Zero(), axis = Vector::UnitZ();
  double radius = 0, curvature = 0;
  Eigen::Vector2d normal{0, 1};

  /// Four points, as the surface sees them.
  struct Feet
  {
    Quad distance;              ///< Signed, along the normal.
    Quad out, up;               ///< In the half-plane, from `(radius, 0)`.
    Quad normal_out, normal_up; ///< Of the surface, in the half-plane.
    Quad stretch;               ///< `1 + curvature * distance`
    Quad_vector normal;
  };

  EIGEN_ALWAYS_INLINE Feet feet(const Quad_vector& points) const
  {
    constexpr double tiny = 1e-150;
    const Quad_vector offset = points - origin;
    const Quad up = offset.dot(axis);
    const Quad_vector radial{offset.x - up * axis.x(), offset.y - up * axis.y(), offset.z - up * axis.z()};
    const Quad from_axis = (radial.x.square() + radial.y.square() + radial.z.square()).sqrt(), out = from_axis - radius;
    const Quad slope_out = normal.x() + curvature * out, slope_up = normal.y() + curvature * up;
    const Quad stretch = (slope_out.square() + slope_up.square()).sqrt() + tiny;
    const Quad normal_out = slope_out / stretch, normal_up = slope_up / stretch,
               share = normal_out / (from_axis + tiny);
    return {(out * (normal.x() + slope_out) + up * (normal.y() + slope_up)) / (1 + stretch),
            out,
            up,
            normal_out,
            normal_up,
            stretch,
            {share * radial.x + normal_up * axis.x(), share * radial.y + normal_up * axis.y(),
             share * radial.z + normal_up * axis.z()}};
  }

  CGAL_SPECTRAL_SEGMENTATION_FLATTEN Quad distances(const Quad_vector& points) const
  {
    return type == Surface_type::plane ? Quad(normal.y() * (points - origin).dot(axis)) : feet(points).distance;
  }

  CGAL_SPECTRAL_SEGMENTATION_FLATTEN Misfit misfit(const Probe& probe) const
  {
    const auto cosine = [&](const Vector& own) {
      return probe.is_unoriented ? std::abs(own.dot(probe.normal)) : own.dot(probe.normal);
    };
    if(type == Surface_type::plane)
      return {(probe.shares * distances(probe.corners).square()).sum(), 2 * (1 - cosine(normal.y() * axis))};
    Feet found = feet(probe.corners);
    // A cone has no normal at its apex.
    if(Eigen::Index apex = 0;
       type == Surface_type::cone && found.out.minCoeff(&apex) + radius < (found.out.maxCoeff() + radius) / 64)
      found.normal.set(Index(apex), probe.normal);
    const Vector mean = found.normal.sum(probe.shares);
    // Exact for a paraboloid, and cheaper than a fifth point.
    double sag = (probe.shares * (found.normal - mean).dot(probe.corners - probe.center()).abs()).sum() / 2;
    // A flat cap has its corners and its normal in common with the torus that rounds its edge.
    if(type == Surface_type::torus && probe.shares[3] > 0)
      sag = (std::max)(sag, std::abs(distance(probe.center()) - found.distance.mean()));
    return {(probe.shares * found.distance.square()).sum(), 2 * (1 - cosine(mean.normalized())), sag};
  }

  double distance(const Vector& point) const { return distances(Quad_vector::of(point))[0]; }
  Vector normal_at(const Vector& point) const { return feet(Quad_vector::of(point)).normal[0]; }

  /// Moves the base of the profile, but not the surface, to the foot of `point`, and returns that foot.
  Vector rebase(const Vector& point)
  {
    const Feet foot = feet(Quad_vector::of(point));
    if(type == Surface_type::sphere)
    {
      axis = foot.normal[0];
      normal = {0, 1};
      return origin = point - foot.distance[0] * axis;
    }
    normal = {foot.normal_out[0], foot.normal_up[0]};
    origin += (foot.up[0] - foot.distance[0] * normal.y()) * axis;
    radius += foot.out[0] - foot.distance[0] * normal.x();
    return point - foot.distance[0] * foot.normal[0];
  }

  void flip()
  {
    normal = -normal;
    curvature = -curvature;
  }
};

inline bool has_axis(const Primitive& surface)
{
  return surface.type != Surface_type::plane && surface.type != Surface_type::sphere;
}

/// The degrees of freedom. A sphere has four, but counts as more than a cone: any two coaxial circles lie on one,
/// and two circles are all that an export has of a cylinder or a cone.
inline double parameters_of(Surface_type type)
{
  switch(type)
  {
  case Surface_type::plane:
    return 3;
  case Surface_type::cylinder:
    return 5;
  case Surface_type::cone:
    return 6;
  case Surface_type::sphere:
    return 6.2;
  default:
    return 7;
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PRIMITIVE_H
