// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_FREE_FORM_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_FREE_FORM_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/Segment.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/primitive_fits.h>

#include <cmath>

namespace CGAL::Spectral_segmentation::internal {

/// Any smooth surface.
struct Free_form
{
  static constexpr Surface_type type = Surface_type::other;
  static constexpr double freedom = 1;

  /// It costs as much as the dearest primitive.
  static double parameters() { return parameters_of(Surface_type::torus); }
  static Misfit misfit(const Probe&) { return {}; }

  template <typename Contest>
  static void propose(Contest& contest)
  {
    if(contest.is_open_to(type, parameters()))
      contest.enter(Free_form());
  }

  static Surface_description describe(const Segment& segment)
  {
    const Primitive nearest = nearest_primitive(segment.sample(survey_size / 16)).surface;
    return segment.measured({type}, [&](const Quad_vector& points) { return nearest.distances(points); });
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_FREE_FORM_H
