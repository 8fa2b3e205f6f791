// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_SIMILARITY_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_SIMILARITY_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/to_boost_graph.h>

#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationStages
/// A weighted graph that holds each edge in both directions. `get(boost::edge_weight, graph)` can be written to.
using Similarity_graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                                            boost::property<boost::edge_weight_t, double>>;

/*!
 * \ingroup PkgSpectralSegmentationStages
 * builds the graph of `normalized_cuts()`. Its vertex `i` is the `i`-th vertex or point that the shape lists.
 * A vertex that is stitched to an earlier one, or that no face uses, hangs by one edge on the vertex that stands for
 * it.
 *
 * \tparam Shape a model of `SegmentableShape`
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh, polygon soup or point cloud
 * \param np an optional sequence of named parameters: `alpha`, `eta` and `similarity` as for `normalized_cuts()`,
 * the \ref Spectral_segmentation_parameters "common ones", and the one below
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{vertex_normal_map}
 *     \cgalParamDescription{the normals of a mesh; for a cloud, the name is `normal_map`}
 *     \cgalParamType{a model of `ReadablePropertyMap` from vertices to a `Vector_3`}
 *     \cgalParamDefault{those of `estimate_normals()`}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \exception std::invalid_argument if the shape is empty, a coordinate is not finite, or a parameter is out of range
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename CGAL_NP_TEMPLATE_PARAMETERS>
Similarity_graph similarity_graph(const Shape& shape, const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  return internal::to_boost_graph<Similarity_graph>(internal::core().similarity_edges(
      internal::read_shape(shape, np, execution), internal::read_similarity(np), execution));
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_SIMILARITY_GRAPH_H
