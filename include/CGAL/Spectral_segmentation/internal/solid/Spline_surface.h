// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SPLINE_SURFACE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SPLINE_SURFACE_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>

#include <Eigen/LU>

#include <algorithm>
#include <array>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

using Vector_2 = Eigen::Vector2d;

/// A bicubic B-spline over the unit square, with even knots.
struct Spline_surface
{
  std::array<Index, 2> spans{1, 1};
  std::vector<Vector> poles; ///< Row by row of constant `u`.

  /// The four poles that count along one direction, with their weights and the derivatives of those.
  struct Basis
  {
    Index first;
    Eigen::Array4d weights, slopes;

    Basis(double parameter, Index count)
        : first(std::clamp(static_cast<Index>(parameter * count), 0, count - 1))
    {
      const double t = parameter * count - first, s = 1 - t;
      weights << s * s * s / 6, (t / 2 - 1) * t * t + 2. / 3, (s / 2 - 1) * s * s + 2. / 3, t * t * t / 6;
      slopes << -s * s / 2, (1.5 * t - 2) * t, (2 - 1.5 * s) * s, t * t / 2;
      slopes *= count;
    }
  };

  struct Jet
  {
    Vector point = Vector::Zero(), by_u = Vector::Zero(), by_v = Vector::Zero();

    Vector normal() const { return by_u.cross(by_v).normalized(); }
  };

  Index row_size() const { return spans[1] + 3; }
  Index size() const { return (spans[0] + 3) * row_size(); }

  Jet at(const Vector_2& place) const
  {
    const Basis u(place.x(), spans[0]), v(place.y(), spans[1]);
    Jet jet;
    for(Index i = 0; i < 4; ++i)
    {
      Vector row = Vector::Zero(), slope = Vector::Zero();
      for(Index j = 0; j < 4; ++j)
      {
        const Vector& pole = poles[(u.first + i) * row_size() + v.first + j];
        row += v.weights[j] * pole;
        slope += v.slopes[j] * pole;
      }
      jet.point += u.weights[i] * row;
      jet.by_u += u.slopes[i] * row;
      jet.by_v += u.weights[i] * slope;
    }
    return jet;
  }

  /// Moves `place` to the foot of `point` nearby, by Gauss-Newton steps.
  Jet project(const Vector& point, Vector_2& place) const
  {
    constexpr Index most_steps = 8;
    Jet jet = at(place);
    double share = 1;
    for(Index step = 0; step < most_steps; ++step)
    {
      Eigen::Matrix<double, 3, 2> tangents;
      tangents << jet.by_u, jet.by_v;
      const Vector_2 move =
          share * (tangents.transpose() * tangents).inverse() * (tangents.transpose() * (point - jet.point));
      if(!(move.squaredNorm() > 1e-18) || !move.allFinite())
        break;
      const Vector_2 trial = (place + move).cwiseMax(0).cwiseMin(1);
      if(const Jet there = at(trial); (there.point - point).squaredNorm() < (jet.point - point).squaredNorm())
      {
        place = trial;
        jet = there;
      }
      else
        share /= 3;
    }
    return jet;
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SPLINE_SURFACE_H
