// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_SPECTRAL_EMBEDDING_H
#define CGAL_SPECTRAL_SEGMENTATION_SPECTRAL_EMBEDDING_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_graph.h>
#include <CGAL/Spectral_segmentation/internal/interface/to_embedding.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationStages
 * solves `(D - W) y = lambda D y` for the lowest eigenvalues, where `W` holds the weights and `D` their row sums.
 * The vectors satisfy `y^T D y = 1`. The first ones, with eigenvalue 0, are each constant on one connected piece.
 * They have single precision with either solver. A vertex without edges counts as having the largest weight as its
 * degree.
 *
 * \tparam Graph a model of `WeightedGraph`
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param graph the graph
 * \param dimension the number of eigenvectors
 * \param np an optional sequence of named parameters among those below and the
 * \ref Spectral_segmentation_parameters "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{edge_weight_map}
 *     \cgalParamDescription{the weights of the edges}
 *     \cgalParamType{a model of `ReadablePropertyMap` from the edges of the graph to numbers}
 *     \cgalParamDefault{`get(boost::edge_weight, graph)`}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{eigensolver}
 *     \cgalParamDescription{how the eigenvectors are computed}
 *     \cgalParamType{`Eigensolver`}
 *     \cgalParamDefault{`Eigensolver::automatic`}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \pre `dimension` is between 1 and the number of vertices, and the weights are finite and not negative.
 * \exception std::invalid_argument if a precondition fails
 * \exception Not_converged if the solver does not converge
 * \exception Cancelled if the visitor cancels
 */
template <typename Graph, typename CGAL_NP_TEMPLATE_PARAMETERS>
Embedding spectral_embedding(const Graph& graph, std::size_t dimension,
                             const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  return internal::to_embedding(internal::core().spectral_embedding(
      internal::read_graph(graph, np), internal::to_count(dimension), internal::read_eigensolver(np), execution));
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_SPECTRAL_EMBEDDING_H
