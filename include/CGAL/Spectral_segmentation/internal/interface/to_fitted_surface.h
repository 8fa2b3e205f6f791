// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_FITTED_SURFACE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_FITTED_SURFACE_H

#include <CGAL/Spectral_segmentation/Fitted_surface.h>
#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

template <typename Kernel>
Fitted_surface<Kernel> to_fitted_surface(const Surface_description& s)
{
  using FT = typename Kernel::FT;
  const auto to_point = [](const Coordinates& p) { return typename Kernel::Point_3(FT(p[0]), FT(p[1]), FT(p[2])); };
  std::vector<typename Kernel::Point_3> profile;
  std::transform(s.profile.begin(), s.profile.end(), std::back_inserter(profile), to_point);
  return {s.type,
          to_point(s.point),
          {FT(s.axis[0]), FT(s.axis[1]), FT(s.axis[2])},
          FT(s.radius),
          FT(s.minor_radius),
          FT(s.half_angle),
          s.is_concave,
          FT(s.rms_deviation),
          FT(s.maximum_deviation),
          std::move(profile)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_FITTED_SURFACE_H
