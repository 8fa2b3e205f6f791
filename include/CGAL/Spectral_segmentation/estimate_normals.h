// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_ESTIMATE_NORMALS_H
#define CGAL_SPECTRAL_SEGMENTATION_ESTIMATE_NORMALS_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationStages
 * computes the unit normals on which `normalized_cuts()` works. On a mesh each is the mean of the unit normals of the
 * faces around a vertex; in a cloud it is that of the plane through 12 neighbors, and may point either way.
 * Normals that the shape has already are ignored.
 *
 * \tparam Shape a model of `SegmentableShape` other than a polygon soup
 * \tparam NormalMap a model of `WritablePropertyMap` from vertices or points to a `Vector_3`
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or point cloud
 * \param normal_map receives the normals
 * \param np an optional sequence of the \ref Spectral_segmentation_parameters "common named parameters"
 * \exception std::invalid_argument if the shape is empty or a coordinate is not finite
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename NormalMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
void estimate_normals(const Shape& shape, NormalMap normal_map, const CGAL_NP_CLASS& np = parameters::default_values())
{
  static_assert(internal::keyed_element<Shape, NormalMap>() == internal::Element::vertex,
                "Spectral_segmentation: normals need a map keyed by vertices or points");
  using Normal = typename boost::property_traits<NormalMap>::value_type;
  using FT = typename internal::Kernel_of<Normal>::FT;
  const internal::Execution execution = internal::read_execution(np);
  const auto normals = internal::core().estimate_normals(internal::read_shape(shape, np, execution), execution);
  internal::for_each_key<NormalMap>(shape, [&](internal::Index point, const auto& key) {
    put(normal_map, key, Normal(FT(normals[point][0]), FT(normals[point][1]), FT(normals[point][2])));
  });
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_ESTIMATE_NORMALS_H
