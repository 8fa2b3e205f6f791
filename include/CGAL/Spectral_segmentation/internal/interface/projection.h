// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PROJECTION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PROJECTION_H

#include <CGAL/Spectral_segmentation/types.h>
#include <CGAL/number_utils.h>
#include <Eigen/Geometry>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace CGAL::Spectral_segmentation::internal {

inline constexpr double full_turn = 2 * EIGEN_PI;

template <typename Triple>
Eigen::Vector3d to_vector(const Triple& triple)
{
  return {CGAL::to_double(triple.x()), CGAL::to_double(triple.y()), CGAL::to_double(triple.z())};
}

/// The nearest point of a `Fitted_surface`. Each but the plane is a curve in a half-plane, or across its axis.
template <typename Surface>
Eigen::Vector3d projection(const Surface& surface, const Eigen::Vector3d& point)
{
  using Vector = Eigen::Vector3d;
  const Vector origin = to_vector(surface.point), axis = to_vector(surface.axis);
  const double radius = CGAL::to_double(surface.radius), height = axis.dot(point - origin);
  const auto radial = [&](const Vector& at) -> Vector { return at - origin - axis.dot(at - origin) * axis; };
  // On the axis, any direction will do.
  const auto direction = [](const Vector& along, const Vector& fallback) -> Vector {
    return along.norm() > 0 ? along.normalized() : fallback;
  };
  const Vector outward =
      direction(radial(point), surface.type == Surface_type::sphere ? Vector::UnitX() : axis.unitOrthogonal());
  const auto on_profile = [&](const auto& sweep) {
    Vector nearest = sweep(to_vector(surface.profile.at(0)));
    for(std::size_t i = 1; i < surface.profile.size(); ++i)
    {
      const Vector start = sweep(to_vector(surface.profile[i - 1])),
                   span = sweep(to_vector(surface.profile[i])) - start,
                   foot = start + std::clamp(span.dot(point - start) / (span.squaredNorm() + 1e-300), 0., 1.) * span;
      nearest = (foot - point).norm() < (nearest - point).norm() ? foot : nearest;
    }
    return nearest;
  };
  switch(surface.type)
  {
  case Surface_type::plane:
    return point - height * axis;
  case Surface_type::cylinder:
  case Surface_type::sphere:
    return origin + height * axis + radius * outward;
  case Surface_type::cone: {
    const double angle = CGAL::to_double(surface.half_angle);
    const Vector ruling = std::cos(angle) * axis + std::sin(angle) * outward;
    return origin + (std::max)(ruling.dot(point - origin), 0.) * ruling;
  }
  case Surface_type::torus: {
    const Vector middle = origin + radius * outward;
    return middle + CGAL::to_double(surface.minor_radius) * direction(point - middle, outward);
  }
  case Surface_type::extrusion:
    return on_profile([&](const Vector& at) -> Vector { return origin + radial(at) + height * axis; });
  case Surface_type::revolution:
    return on_profile([&](const Vector& at) -> Vector { return at - radial(at) + radial(at).norm() * outward; });
  default:
    throw std::invalid_argument("a surface of the type other has no geometry to project on");
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PROJECTION_H
