// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_RECURSIVE_CUTS_H
#define CGAL_SPECTRAL_SEGMENTATION_RECURSIVE_CUTS_H

#include <CGAL/Spectral_segmentation/internal/clustering/two_way_cuts.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_graph.h>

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
 * \param np an optional sequence of the named parameters `edge_weight_map`, `eigensolver`, `concurrency_tag` and
 * `visitor` \returns `number_of_segments` \pre The count is between 1 and the number of vertices, and the weights are
 * finite and not negative. \exception std::invalid_argument if a precondition fails; `label_map` is then unchanged
 */
template <typename Graph, typename LabelMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::size_t recursive_cuts(const Graph& graph, std::size_t number_of_segments, LabelMap label_map,
                           const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  const internal::Graph input = internal::read_graph(graph, np, execution).graph;
  const internal::Index count =
      internal::checked_count(internal::to_count(number_of_segments), input.size(), "vertices");
  return internal::write_labels(
      make_range(vertices(graph)),
      internal::recursive_cuts(input, count, internal::read_options(np).eigensolver, execution), label_map);
}

/*!
 * \ingroup PkgSpectralSegmentationStages
 * returns the Ncut value of a labeling: the sum, over the labels, of the weight that leaves their vertices divided by
 * the degree of those vertices. Lower is better.
 *
 * \tparam Graph a model of `WeightedGraph`
 * \tparam LabelMap a model of `ReadablePropertyMap` from the vertices of the graph to any integers
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param graph the graph
 * \param label_map the labels
 * \param np an optional sequence of the named parameter `edge_weight_map`
 * \exception std::invalid_argument if the graph is empty, or a weight is negative or not finite
 */
template <typename Graph, typename LabelMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
double normalized_cut_value(const Graph& graph, LabelMap label_map,
                            const CGAL_NP_CLASS& np = parameters::default_values())
{
  return internal::normalized_cut_value(internal::read_graph(graph, np, internal::read_execution(np)).graph,
                                        internal::read_labels([&](const auto& add) {
                                          for(const auto& vertex : make_range(vertices(graph)))
                                            add(get(label_map, vertex));
                                        }));
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_RECURSIVE_CUTS_H
