// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_EXTRUSION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_EXTRUSION_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/Profile.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/primitive_fits.h>

#include <cmath>

namespace CGAL::Spectral_segmentation::internal {

/// A smooth curve, moved along a line. Only the direction is fitted: all normals are at right angles to it.
struct Extrusion
{
  static constexpr Surface_type type = Surface_type::extrusion;
  static constexpr double freedom = 0.8;

  Vector direction;

  static double parameters() { return parameters_of(Surface_type::torus); }
  Misfit misfit(const Probe& probe) const { return {0, strictness_of_sweeps * square(probe.normal.dot(direction))}; }

  template <typename Contest>
  static void propose(Contest& contest)
  {
    if(contest.is_open_to(type, parameters()))
      contest.enter(Extrusion{First_guesses(contest.sample()).direction_of_extrusion()});
  }

  Surface_description describe(const Segment& segment) const
  {
    const Vector middle = segment.mean();
    const auto project = [&](const Vector& point) -> Vector {
      return point - direction.dot(point - middle) * direction;
    };
    return Profile(segment, project).describe(type, middle, direction, project);
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_EXTRUSION_H
