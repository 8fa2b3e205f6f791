// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_EMBEDDING_H
#define CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_EMBEDDING_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_graph.h>
#include <CGAL/Spectral_segmentation/internal/interface/to_embedding.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationStages
 * approximates `spectral_embedding()` by power iteration, from coarse to fine. The eigenvalues are Rayleigh quotients.
 *
 * \tparam Graph a model of `WeightedGraph`
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param graph the graph
 * \param dimension the number of vectors
 * \param np an optional sequence of named parameters among those below and the
 * \ref Spectral_segmentation_parameters "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{edge_weight_map}
 *     \cgalParamDescription{the weights of the edges}
 *     \cgalParamType{a model of `ReadablePropertyMap` from the edges of the graph to numbers}
 *     \cgalParamDefault{`get(boost::edge_weight, graph)`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{random_seed}
 *     \cgalParamDescription{the seed of the random starts}
 *     \cgalParamType{`unsigned`}
 *     \cgalParamDefault{0}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \pre The same as for `spectral_embedding()`.
 * \exception std::invalid_argument if a precondition fails
 * \exception Not_converged if the solver does not converge
 * \exception Cancelled if the visitor cancels
 */
template <typename Graph, typename CGAL_NP_TEMPLATE_PARAMETERS>
Embedding power_iteration_embedding(const Graph& graph, std::size_t dimension,
                                    const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  return internal::to_embedding(internal::core().power_iteration_embedding(
      internal::read_graph(graph, np), internal::to_count(dimension), internal::read_seed(np), execution));
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_EMBEDDING_H
