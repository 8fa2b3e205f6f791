// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_NORMALIZED_CUTS_H
#define CGAL_SPECTRAL_SEGMENTATION_NORMALIZED_CUTS_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationMethods
 * segments a shape with 3D-NCuts \cgalCite{toony2014ncuts}, that is k-means on the lowest eigenvectors of a graph whose
 * weights tell how alike the normals of neighboring vertices are. Segments need not be connected.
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
 *     \cgalParamDefault{the number from 2 to 11 that the spectrum suggests, and at least that of the \ref SpectralSegmentationPieces "pieces that count"}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{alpha}
 *     \cgalParamDescription{how fast the weight `exp(alpha * cos) + eta` falls with the angle between normals}
 *     \cgalParamType{`double`, from 0 to 500}
 *     \cgalParamDefault{15}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{eta}
 *     \cgalParamDescription{the weight that every edge has at least; no weight is below 10<sup>-18</sup> of the largest}
 *     \cgalParamType{`double`, from 0 to 10<sup>6</sup>}
 *     \cgalParamDefault{0.5}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{similarity}
 *     \cgalParamDescription{the formula of the weights}
 *     \cgalParamType{`Similarity`}
 *     \cgalParamDefault{`Similarity::exponential`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{use_recursive_cuts}
 *     \cgalParamDescription{whether to cut in two again and again, as `recursive_cuts()` does, instead of using k-means}
 *     \cgalParamType{`bool`}
 *     \cgalParamDefault{`false`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{vertex_normal_map}
 *     \cgalParamDescription{the normals of a mesh; for a cloud, the name is `normal_map`}
 *     \cgalParamType{a model of `ReadablePropertyMap` from vertices to a `Vector_3`}
 *     \cgalParamDefault{those of `estimate_normals()`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{eigensolver}
 *     \cgalParamDescription{how the eigenvectors are computed. On a large graph the multilevel solver only
 *       interpolates its last level, so a few ids may differ from those of the stages called one by one.}
 *     \cgalParamType{`Eigensolver`}
 *     \cgalParamDefault{`Eigensolver::automatic`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{random_seed}
 *     \cgalParamDescription{the seed of the random starts}
 *     \cgalParamType{`unsigned`}
 *     \cgalParamDefault{0}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \returns the number of segments
 * \pre The shape is not empty, its coordinates are within 10<sup>75</sup>, the parameters are in range, and
 * `number_of_segments` is between 1 and the number of distinct vertices and keys.
 * \exception std::invalid_argument if a precondition fails; \p segment_map is then unchanged, as after any exception
 * \exception Not_converged if the solver does not converge
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename SegmentMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::size_t normalized_cuts(const Shape& shape, SegmentMap segment_map,
                            const CGAL_NP_CLASS& np = parameters::default_values())
{
  constexpr internal::Element output = internal::keyed_element<Shape, SegmentMap>();
  const internal::Execution execution = internal::read_execution(np);
  const internal::Normalized_cuts_options options{
      internal::read_count(np), internal::read_similarity(np), internal::read_eigensolver(np),
      internal::read_flag<internal_np::use_recursive_cuts_t>(np), internal::read_seed(np)};
  return internal::write_ids(
      shape, internal::core().normalized_cuts(internal::read_shape(shape, np, execution), options, output, execution),
      segment_map);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_NORMALIZED_CUTS_H
