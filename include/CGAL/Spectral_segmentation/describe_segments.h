// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_DESCRIBE_SEGMENTS_H
#define CGAL_SPECTRAL_SEGMENTATION_DESCRIBE_SEGMENTS_H

#include <CGAL/Spectral_segmentation/internal/interface/read_cad_mesh.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_surfaces.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationCorrections
 * fits a surface to each of the user's own segments, as `segment_surfaces()` does to those that it finds. To merge two
 * segments, give them one id and call this. A segment need not be connected.
 *
 * \tparam Shape a model of `SegmentableShape` that has faces
 * \tparam SegmentMap a model of `ReadablePropertyMap` from the faces to integers
 * \tparam OutputIterator a model of `OutputIterator` that accepts `Fitted_surface<GeomTraits>`
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or polygon soup
 * \param segment_map the id of each face
 * \param out receives a surface for each id from 0 to the largest; for an id that no face has, of the type `other`
 * \param np an optional sequence of named parameters: `geom_traits`, `maximum_distance`, `surface_types` and `crease_angle` as for
 * `segment_surfaces()`, and the \ref Spectral_segmentation_parameters "common ones"
 * \returns the iterator past the last surface
 * \pre No id is negative.
 * \exception std::invalid_argument if a precondition fails, or one of `segment_surfaces()`; the output is then unchanged
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename SegmentMap, typename OutputIterator, typename CGAL_NP_TEMPLATE_PARAMETERS>
OutputIterator describe_segments(const Shape& shape, SegmentMap segment_map, OutputIterator out,
                                 const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  for(const internal::Surface_description& surface : internal::core().describe_segments(
          internal::read_cad_mesh(shape, np, execution), internal::read_ids(shape, segment_map),
          internal::read_surfaces_options(np), execution))
    *out++ = internal::to_fitted_surface<internal::Kernel_for<Shape, CGAL_NP_CLASS>>(surface);
  return out;
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_DESCRIBE_SEGMENTS_H
