// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_RECURSIVE_CUTS_H
#define CGAL_SPECTRAL_SEGMENTATION_RECURSIVE_CUTS_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_graph.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationStages
 * partitions a graph by two-way normalized cuts \cgalCite{shi2000normalized}. Each cut splits the second eigenvector
 * of a segment at the point with the lowest Ncut value, and the segment with the lowest value is cut next.
 *
 * \tparam Graph a model of `WeightedGraph`
 * \tparam LabelMap a model of `WritablePropertyMap` from the vertices of the graph to integers
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param graph the graph
 * \param number_of_segments the count
 * \param label_map receives labels from 0, the segment with the most vertices first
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
 * \returns `number_of_segments`
 * \pre The count is between 1 and the number of vertices, and the weights are finite and not negative.
 * \exception std::invalid_argument if a precondition fails; \p label_map is then unchanged, as after any exception
 * \exception Not_converged if the solver does not converge
 * \exception Cancelled if the visitor cancels
 */
template <typename Graph, typename LabelMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::size_t recursive_cuts(const Graph& graph, std::size_t number_of_segments, LabelMap label_map,
                           const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  const internal::Labels labels =
      internal::core().cut_recursively(internal::read_graph(graph, np), internal::to_count(number_of_segments),
                                       internal::read_eigensolver(np), execution);
  return internal::write_labels(make_range(vertices(graph)), labels, label_map, execution);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_RECURSIVE_CUTS_H
