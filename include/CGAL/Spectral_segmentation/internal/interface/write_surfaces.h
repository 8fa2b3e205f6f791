// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_SURFACES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_SURFACES_H

#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/to_fitted_surface.h>

#include <type_traits>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// That of `geom_traits`, or else of the points.
template <typename UserShape, typename NamedParameters>
using Kernel_for = decltype(parameter_or<internal_np::geom_traits_t>(
    std::declval<NamedParameters>(),
    Kernel_of<std::decay_t<typename boost::property_traits<decltype(point_map_of(
        std::declval<const UserShape&>(), std::declval<NamedParameters>()))>::value_type>>()));

/// Passes the surfaces to the named parameter `fitted_surfaces`, if there is one.
template <typename UserShape, typename NamedParameters>
void write_surfaces(const UserShape&, [[maybe_unused]] const std::vector<Surface_description>& surfaces,
                    [[maybe_unused]] const NamedParameters& np)
{
  if constexpr(has_parameter<NamedParameters, internal_np::fitted_surfaces_t>)
  {
    auto out = parameters::get_parameter(np, internal_np::fitted_surfaces);
    for(const Surface_description& surface : surfaces)
      *out++ = to_fitted_surface<Kernel_for<UserShape, NamedParameters>>(surface);
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_SURFACES_H
