// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_FIT_SURFACE_H
#define CGAL_SPECTRAL_SEGMENTATION_FIT_SURFACE_H

#include <CGAL/Spectral_segmentation/internal/interface/read_cad_mesh.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_surfaces.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationCorrections
 * fits one surface to some faces: the simplest that the noise allows. With `surface_types`, if the faces lie on none of
 * those, it is the nearest primitive among them, however far that is; its deviations tell.
 *
 * \tparam Shape a model of `SegmentableShape` that has faces
 * \tparam FaceRange a range of face descriptors, or of positions in a soup
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or polygon soup
 * \param face_range the faces
 * \param np an optional sequence of named parameters: `geom_traits`, `maximum_distance`, `surface_types` and `crease_angle` as for
 * `segment_surfaces()`, and the \ref Spectral_segmentation_parameters "common ones"
 * \returns the surface; of the type `other` if no primitive that is allowed can be fitted at all
 * \pre The range is not empty, and holds faces of the shape.
 * \exception std::invalid_argument if a precondition fails, or one of `segment_surfaces()`; the output is then unchanged
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename FaceRange, typename CGAL_NP_TEMPLATE_PARAMETERS>
#ifdef DOXYGEN_RUNNING
Fitted_surface<GeomTraits>
#else
auto
#endif
fit_surface(const Shape& shape, const FaceRange& face_range, const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  return internal::to_fitted_surface<internal::Kernel_for<Shape, CGAL_NP_CLASS>>(internal::core().fit_surface(
      internal::read_cad_mesh(shape, np, execution), internal::face_positions(shape, face_range),
      internal::read_surfaces_options(np), execution));
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_FIT_SURFACE_H
