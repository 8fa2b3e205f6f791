// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_EMBEDDING_H
#define CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_EMBEDDING_H

#include <CGAL/Spectral_segmentation/internal/interface/embed.h>
#include <CGAL/Spectral_segmentation/internal/solver/power_iteration.h>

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
 * \param np an optional sequence of the named parameters `edge_weight_map`, `random_seed`, `concurrency_tag` and
 * `visitor` \pre The same as for `spectral_embedding()`. \exception std::invalid_argument if a precondition fails
 */
template <typename Graph, typename CGAL_NP_TEMPLATE_PARAMETERS>
Embedding power_iteration_embedding(const Graph& graph, std::size_t dimension,
                                    const CGAL_NP_CLASS& np = parameters::default_values())
{
  return internal::embed(graph, dimension, np,
                         [](const auto& piece, auto count, const auto& options, const auto& execution) {
                           return internal::power_iteration(piece, count, options.seed, execution);
                         });
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_POWER_ITERATION_EMBEDDING_H
