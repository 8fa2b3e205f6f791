// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_CLUSTERING_H
#define CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_CLUSTERING_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationMethods
 * segments a shape with 3D-PIC \cgalCite{toony2013pic}, that is k-means on vectors that power iteration has smoothed over
 * the graph of `normalized_cuts()`. Segments need not be connected.
 *
 * The paper's own change to power iteration was not available to us. The default, several vectors iterated from
 * coarse to fine, is ours.
 *
 * \tparam Shape a model of `SegmentableShape`
 * \tparam SegmentMap a model of `WritablePropertyMap` with integer values and a key that `SegmentableShape` allows
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh, polygon soup or point cloud
 * \param segment_map receives ids from 0, largest area first
 * \param np an optional sequence of named parameters: `number_of_segments`, `alpha`, `eta`, `similarity` and
 * `vertex_normal_map` as for `normalized_cuts()`, the \ref Spectral_segmentation_parameters "common ones", and those below
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{use_single_vector}
 *     \cgalParamDescription{whether to use the one vector of \cgalCite{lin2010pic}, which cannot tell many segments apart}
 *     \cgalParamType{`bool`}
 *     \cgalParamDefault{`false`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{random_seed}
 *     \cgalParamDescription{the seed of the random starts}
 *     \cgalParamType{`unsigned`}
 *     \cgalParamDefault{0}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \returns the number of segments
 * \pre The same as for `normalized_cuts()`.
 * \exception std::invalid_argument if a precondition fails; \p segment_map is then unchanged, as after any exception
 * \exception Not_converged if the solver does not converge
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename SegmentMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::size_t power_iteration_clustering(const Shape& shape, SegmentMap segment_map,
                                       const CGAL_NP_CLASS& np = parameters::default_values())
{
  constexpr internal::Element output = internal::keyed_element<Shape, SegmentMap>();
  const internal::Execution execution = internal::read_execution(np);
  const internal::Power_iteration_options options{internal::read_count(np), internal::read_similarity(np),
                                                  internal::read_flag<internal_np::use_single_vector_t>(np),
                                                  internal::read_seed(np)};
  return internal::write_ids(shape,
                             internal::core().power_iteration_clustering(internal::read_shape(shape, np, execution),
                                                                         options, output, execution),
                             segment_map);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_CLUSTERING_H
