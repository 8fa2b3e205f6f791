// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_SEGMENT_PARTS_H
#define CGAL_SPECTRAL_SEGMENTATION_SEGMENT_PARTS_H

#include <CGAL/Spectral_segmentation/Part_structure.h>
#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationMethods
 * segments a shape into parts as a person would: limbs, handles, legs. Boundaries are short and lie in creases.
 * Segments are connected, unless seeds or constrained edges demand otherwise, or the shape has
 * \ref SpectralSegmentationPieces "several pieces". A cloud of 24,000 points or more is cut on about 16,000 of them, if
 * those still show its surface.
 *
 * \tparam Shape a model of `SegmentableShape`
 * \tparam SegmentMap a model of `WritablePropertyMap` with integer values and a key that `SegmentableShape` allows
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh, polygon soup or point cloud
 * \param segment_map receives ids from 0, largest area first
 * \param np an optional sequence of named parameters among those below and the \ref Spectral_segmentation_parameters
 * "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{number_of_segments}
 *     \cgalParamDescription{the number of segments}
 *     \cgalParamType{an integer}
 *     \cgalParamDefault{the number of distinct parts}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{granularity}
 *     \cgalParamDescription{how fine the parts are without `number_of_segments`: 0 gives one, and 1 nearly every bump}
 *     \cgalParamType{a number from 0 to 1}
 *     \cgalParamDefault{0.5}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{part_structure}
 *     \cgalParamDescription{receives the tree above the segments, and their joints}
 *     \cgalParamType{`Part_structure*`}
 *     \cgalParamDefault{none}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{edge_is_constrained_map}
 *     \cgalParamDescription{tells the edges whose two faces must get different ids}
 *     \cgalParamType{a model of `ReadablePropertyMap` from the edges of a mesh to `bool`}
 *     \cgalParamDefault{no edge is constrained}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{face_seed_map}
 *     \cgalParamDescription{faces with the same positive label get the same id, and faces with different positive
 *                           labels different ids; other faces are free}
 *     \cgalParamType{a model of `ReadablePropertyMap` from faces, or the points of a cloud, to `int`}
 *     \cgalParamDefault{all faces are free}
 *     \cgalParamExtra{Labels are not ids: read the id of a seed face from `segment_map`.}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{eigensolver}
 *     \cgalParamDescription{how the eigenvectors are computed}
 *     \cgalParamType{`Eigensolver`}
 *     \cgalParamDefault{`Eigensolver::automatic`}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \returns the number of segments
 * \pre The shape is not empty, its coordinates are within 10<sup>75</sup>, the parameters are in range,
 * `number_of_segments` is between 1 and the number of distinct faces and keys, and the count, the seeds and the
 * constrained edges do not contradict each other.
 * \exception std::invalid_argument if a precondition fails; \p segment_map is then unchanged, as after any exception
 * \exception Not_converged if the solver does not converge
 * \exception Cancelled if the visitor cancels
 * \sa `Part_hierarchy`
 */
template <typename Shape, typename SegmentMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::size_t segment_parts(const Shape& shape, SegmentMap segment_map,
                          const CGAL_NP_CLASS& np = parameters::default_values())
{
  constexpr internal::Element output = internal::keyed_element<Shape, SegmentMap>();
  const internal::Execution execution =
      internal::read_execution<internal_np::edge_is_constrained_t, internal_np::face_seed_map_t,
                               internal_np::part_structure_t>(np);
  const internal::Parts_options options = internal::read_parts_options(np);
  const internal::Part_levels levels =
      internal::core().part_levels(internal::read_shape(shape, np, execution), options, execution);
  Part_structure structure;
  Part_structure* const wanted = internal::parameter_or<internal_np::part_structure_t>(np, nullptr);
  if(wanted != nullptr)
    levels.describe(levels.natural_count, output, structure);
  const std::size_t count = internal::write_ids(shape, levels.ids(levels.natural_count, output), segment_map);
  if(wanted != nullptr)
    *wanted = std::move(structure);
  return count;
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_SEGMENT_PARTS_H
