// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_COMPARE_SEGMENTATIONS_H
#define CGAL_SPECTRAL_SEGMENTATION_COMPARE_SEGMENTATIONS_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationResults
 * measures how two segmentations of the same faces differ. Ids may be any integers.
 *
 * \tparam Shape a model of `SegmentableShape` other than a point cloud
 * \tparam FirstMap a model of `ReadablePropertyMap` from faces to integers
 * \tparam SecondMap likewise
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or polygon soup
 * \param first one segmentation
 * \param second the other
 * \param np an optional sequence of the \ref Spectral_segmentation_parameters "common named parameters"
 * \exception std::invalid_argument if the shape is empty or a coordinate is not finite
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename FirstMap, typename SecondMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
Segmentation_difference compare_segmentations(const Shape& shape, FirstMap first, SecondMap second,
                                              const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  return internal::core().compare(internal::read_polygons(shape, np, execution),
                                  internal::read_face_labels(shape, first), internal::read_face_labels(shape, second),
                                  execution);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_COMPARE_SEGMENTATIONS_H
