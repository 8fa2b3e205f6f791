// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_NORMALIZED_CUT_VALUE_H
#define CGAL_SPECTRAL_SEGMENTATION_NORMALIZED_CUT_VALUE_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_graph.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>

namespace CGAL::Spectral_segmentation {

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
 * \param np an optional sequence of the named parameter below
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{edge_weight_map}
 *     \cgalParamDescription{the weights of the edges}
 *     \cgalParamType{a model of `ReadablePropertyMap` from the edges of the graph to numbers}
 *     \cgalParamDefault{`get(boost::edge_weight, graph)`}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \exception std::invalid_argument if the graph is empty, or a weight is negative or not finite
 */
template <typename Graph, typename LabelMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
double normalized_cut_value(const Graph& graph, LabelMap label_map,
                            const CGAL_NP_CLASS& np = parameters::default_values())
{
  internal::refuse_all_but<CGAL_NP_CLASS>();
  const internal::Labels labels = internal::read_labels([&](const auto& add) {
    for(const auto& vertex : make_range(vertices(graph)))
      add(get(label_map, vertex));
  });
  return internal::core().cut_value(internal::read_graph(graph, np), labels);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_NORMALIZED_CUT_VALUE_H
