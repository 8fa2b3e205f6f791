// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_WRITE_STEP_H
#define CGAL_SPECTRAL_SEGMENTATION_WRITE_STEP_H

#include <CGAL/Spectral_segmentation/Boundary_representation.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_cad_mesh.h>
#include <CGAL/Spectral_segmentation/internal/interface/step_writer.h>

#include <ostream>
#include <string>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationSolids
 * writes the CAD model behind a shape as STEP (AP214), through OpenCASCADE. A program that calls this must link the
 * CMake target `CGAL::Spectral_segmentation_STEP`.
 *
 * Each closed body is a solid with its voids, and each open sheet a shell. OpenCASCADE checks every face before
 * anything is written. One that it refuses is made anew, as splines and at last as facets, and the rest stays as it is.
 * Calls take turns while they write, since OpenCASCADE's settings are global.
 *
 * \tparam Shape a model of `SegmentableShape` that has faces
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param stream receives the text
 * \param shape the mesh or polygon soup
 * \param np an optional sequence of named parameters: those below, `maximum_distance`, `surface_types` and `crease_angle` as for
 * `segment_surfaces()`, and the \ref Spectral_segmentation_parameters "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{face_patch_map}
 *     \cgalParamDescription{the segment of each face, from 0}
 *     \cgalParamType{a model of `ReadablePropertyMap` from the faces to integers}
 *     \cgalParamDefault{those that `segment_surfaces()` finds}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{length_unit}
 *     \cgalParamDescription{what the coordinates are in; the file has the same numbers, and names this unit}
 *     \cgalParamType{`Length_unit`}
 *     \cgalParamDefault{`Length_unit::millimeter`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{product_name}
 *     \cgalParamDescription{the name of the part in the file, in UTF-8; an apostrophe becomes a curly one and a control character `?`, and invalid bytes are dropped}
 *     \cgalParamType{`std::string`}
 *     \cgalParamDefault{`"part"`}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \returns what was written
 * \pre No id is negative.
 * \exception std::invalid_argument if a precondition fails, or one of `segment_surfaces()`; the output is then unchanged
 * \exception Cancelled if the visitor cancels
 * \exception std::runtime_error if not even the facets make a valid solid, or the stream fails
 */
template <typename Shape, typename CGAL_NP_TEMPLATE_PARAMETERS>
Boundary_representation write_STEP(std::ostream& stream, const Shape& shape,
                                   const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  Boundary_representation written;
  internal::cgal_spectral_segmentation_write_step(
      stream, internal::read_solid(shape, np, execution),
      internal::parameter_or<internal_np::length_unit_t>(np, Length_unit::millimeter),
      internal::parameter_or<internal_np::product_name_t>(np, std::string("part")), written, execution);
  return written;
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_WRITE_STEP_H
