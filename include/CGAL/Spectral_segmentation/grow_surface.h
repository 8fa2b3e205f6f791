// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_GROW_SURFACE_H
#define CGAL_SPECTRAL_SEGMENTATION_GROW_SURFACE_H

#include <CGAL/Spectral_segmentation/internal/interface/read_cad_mesh.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_surfaces.h>

#include <array>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationCorrections
 * finds the surface that one face lies on, such as a user has clicked, and all connected faces that lie on it too. It
 * searches only as far as the creases around the face; a scan has none. So one place can be tried with other
 * `surface_types`, another `crease_angle`, or a larger `maximum_distance`, which lets the surface reach farther.
 *
 * \tparam Shape a model of `SegmentableShape` that has faces
 * \tparam Face its face descriptor, or an integer for a soup
 * \tparam OutputIterator a model of `OutputIterator` that accepts `Face`
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or polygon soup
 * \param seed the face
 * \param out receives the faces on the surface, in the shape's order
 * \param np an optional sequence of named parameters: `geom_traits`, `maximum_distance`, `surface_types` and `crease_angle` as for
 * `segment_surfaces()`, and the \ref Spectral_segmentation_parameters "common ones"
 * \returns the surface
 * \pre The seed is a face of the shape.
 * \exception std::invalid_argument if a precondition fails, or one of `segment_surfaces()`; the output is then unchanged
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename Face, typename OutputIterator, typename CGAL_NP_TEMPLATE_PARAMETERS>
#ifdef DOXYGEN_RUNNING
Fitted_surface<GeomTraits>
#else
auto
#endif
grow_surface(const Shape& shape, Face seed, OutputIterator out, const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  const internal::Described_labels grown = internal::core().grow_surface(
      internal::read_cad_mesh(shape, np, execution), internal::face_positions(shape, std::array{seed})[0],
      internal::read_surfaces_options(np), execution);
  internal::Index position = 0;
  for(const auto& key : internal::face_keys(shape))
    if(grown.labels[position++] == 1)
      *out++ = key;
  return internal::to_fitted_surface<internal::Kernel_for<Shape, CGAL_NP_CLASS>>(grown.surfaces[0]);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_GROW_SURFACE_H
