// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_REVOLUTION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_REVOLUTION_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/Profile.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/primitive_fits.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A smooth curve, turned about an axis. Only the axis is fitted: all normals meet it.
struct Revolution
{
  static constexpr Surface_type type = Surface_type::revolution;
  static constexpr double freedom = 0.8;

  Line axis;
  double sweep = 0; ///< About how far it turns, in radians.

  explicit Revolution(const Line& line)
      : axis(line)
  {}

  /// About an axis that is known exactly, so that rows of vertices can be seen.
  Revolution(const Line& line, const Sample& sample)
      : axis(line)
  {
    constexpr double widest_step = 0.8; // Radians. A wider gap between the points is not swept.
    const Vector x = line.direction.unitOrthogonal(), y = line.direction.cross(x);
    std::vector<double> angles;
    angles.reserve(sample.size());
    for(Index i = 0; i < sample.size(); ++i)
      angles.push_back(std::atan2(y.dot(sample.point(i) - line.origin), x.dot(sample.point(i) - line.origin)));
    if(!std::isfinite(std::accumulate(angles.begin(), angles.end(), 0.)))
      return;
    std::sort(angles.begin(), angles.end());
    for(std::size_t i = 1; i < angles.size(); ++i)
      sweep += angles[i] - angles[i - 1] < widest_step ? angles[i] - angles[i - 1] : 0;
  }

  static double parameters() { return parameters_of(Surface_type::torus) + 1; }

  Misfit misfit(const Probe& probe) const
  {
    Misfit result{0, strictness_of_sweeps *
                         square(probe.normal.dot(axis.direction.cross(probe.center() - axis.origin).normalized()))};
    // An export has its vertices in rows around the axis. Each row adds one point to the profile, and proves no more.
    const Primitive::Feet feet =
        Primitive{Surface_type::cylinder, axis.origin, axis.direction, 0, 0, {1, 0}}.feet(probe.corners);
    for(Index a = 0; a < 3 && sweep > 0; ++a)
      for(Index b = a + 1; b < 3; ++b)
        if(const double step = (probe.corners[a] - probe.corners[b]).norm();
           step > 0 && std::abs(feet.out[a] - feet.out[b]) + std::abs(feet.up[a] - feet.up[b]) <
                           2 * deviations_in_tolerance * probe.noise)
          result.pinning = 2 * step / (feet.out[a] * sweep);
    return result;
  }

  template <typename Contest>
  static void propose(Contest& contest)
  {
    if(contest.is_open_to(type, parameters()))
      contest.enter(Revolution(First_guesses(contest.sample()).axes_of_revolution()[0]));
  }

  Surface_description describe(const Segment& segment) const
  {
    const auto foot = [&](const Vector& point) -> Vector {
      return axis.origin + axis.direction.dot(point - axis.origin) * axis.direction;
    };
    const Vector outward = axis.direction.unitOrthogonal();
    const auto project = [&](const Vector& point) -> Vector {
      return foot(point) + (point - foot(point)).norm() * outward;
    };
    return Profile(segment, project).describe(type, foot(segment.mean()), axis.direction, project);
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_REVOLUTION_H
