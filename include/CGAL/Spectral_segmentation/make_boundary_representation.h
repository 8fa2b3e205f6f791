// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_MAKE_BOUNDARY_REPRESENTATION_H
#define CGAL_SPECTRAL_SEGMENTATION_MAKE_BOUNDARY_REPRESENTATION_H

#include <CGAL/Spectral_segmentation/Boundary_representation.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_cad_mesh.h>

#include <utility>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationSolids
 * recovers the faces, edges and corners of the CAD model behind a shape, and its holes, fillets and chamfers. Edges and
 * corners lie where the fitted surfaces meet, so a scan gets its sharp edges back. An edge with more than two faces in
 * the mesh is a border of each.
 *
 * \tparam Shape a model of `SegmentableShape` that has faces
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or polygon soup
 * \param result receives the representation
 * \param np an optional sequence of named parameters: that below, `maximum_distance`, `surface_types` and `crease_angle` as for
 * `segment_surfaces()`, and the \ref Spectral_segmentation_parameters "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{face_patch_map}
 *     \cgalParamDescription{the segment of each face, from 0}
 *     \cgalParamType{a model of `ReadablePropertyMap` from the faces to integers}
 *     \cgalParamDefault{those that `segment_surfaces()` finds}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \pre No id is negative.
 * \exception std::invalid_argument if a precondition fails, or one of `segment_surfaces()`; the output is then unchanged
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename CGAL_NP_TEMPLATE_PARAMETERS>
void make_boundary_representation(const Shape& shape, Boundary_representation& result,
                                  const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  Boundary_representation made;
  internal::read_solid(shape, np, execution).build(made, execution);
  execution.report(1);
  result = std::move(made);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_MAKE_BOUNDARY_REPRESENTATION_H
