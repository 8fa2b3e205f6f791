// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_BOOST_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_BOOST_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>

#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The graph with a vertex for each input point, and its weights multiplied by `scale`.
template <typename BoostGraph>
BoostGraph to_boost_graph(const Graph& graph, const Indices& node_of_point, double scale)
{
  Indices point_of_node(graph.size());
  for(Index point = size_of(node_of_point) - 1; point >= 0; --point)
    point_of_node[node_of_point[point]] = point;
  std::vector<std::pair<std::size_t, std::size_t>> ends;
  std::vector<double> weights;
  const auto add = [&](Index from, Index to, double weight) {
    ends.emplace_back(from, to);
    weights.push_back(scale * weight);
  };
  for(Index point = 0; point < size_of(node_of_point); ++point)
  {
    const Index node = node_of_point[point], first = point_of_node[node];
    if(point == first)
      for(const Arc& arc : graph.arcs[node])
        add(point, point_of_node[arc.target], arc.weight);
    else
    {
      // Light, so that the vertex follows its stand-in and does not sway it.
      constexpr double share = 1e-3;
      add(point, first, share * graph.masses[node]);
      add(first, point, share * graph.masses[node]);
    }
  }
  return BoostGraph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), weights.begin(),
                    node_of_point.size());
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_BOOST_GRAPH_H
