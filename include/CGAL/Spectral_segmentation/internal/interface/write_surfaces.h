// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_SURFACES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_SURFACES_H

#include <CGAL/Spectral_segmentation/Fitted_surface.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>

#include <algorithm>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Passes the surfaces to the named parameter `fitted_surfaces`, if there is one.
template <typename UserShape, typename NamedParameters>
void write_surfaces([[maybe_unused]] const UserShape& shape,
                    [[maybe_unused]] const std::vector<Surface_description>& surfaces,
                    [[maybe_unused]] const NamedParameters& np)
{
  if constexpr(has_parameter<NamedParameters, internal_np::fitted_surfaces_t>)
  {
    using Point = std::decay_t<typename boost::property_traits<decltype(point_map_of(shape, np))>::value_type>;
    using Kernel = decltype(parameter_or<internal_np::geom_traits_t>(np, Kernel_of<Point>()));
    using FT = typename Kernel::FT;
    auto out = parameters::get_parameter(np, internal_np::fitted_surfaces);
    const auto to_point = [](const Coordinates& p) { return typename Kernel::Point_3(FT(p[0]), FT(p[1]), FT(p[2])); };
    for(const Surface_description& s : surfaces)
    {
      std::vector<typename Kernel::Point_3> profile;
      std::transform(s.profile.begin(), s.profile.end(), std::back_inserter(profile), to_point);
      *out++ = Fitted_surface<Kernel>{s.type,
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
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_SURFACES_H
