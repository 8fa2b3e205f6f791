// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/solver/coarsening.h>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A user's Boost graph, with its vertices in the order of `vertices(graph)`.
struct Scaled_graph
{
  Graph graph;
  double scale; ///< What the weights were divided by.
};

using Weighted_edge = std::tuple<Index, Index, double>;

inline Scaled_graph graph_of_edges(Index size, const std::vector<Weighted_edge>& edges, const Execution& execution)
{
  if(size == 0)
    throw std::invalid_argument("the graph is empty");
  double scale = 0;
  for(const auto& [a, b, weight] : edges)
  {
    if(!(weight >= 0 && std::isfinite(weight)))
      throw std::invalid_argument("the edge between vertices " + std::to_string(a) + " and " + std::to_string(b) +
                                  " has a weight that is negative, NaN or infinite");
    scale = (std::max)(scale, weight);
  }
  const Rows<Arc> repeated = collect_rows<Arc>(size, [&](const auto& emit) {
    for(const auto& [a, b, weight] : edges)
      if(weight > 0)
      {
        const auto scaled = static_cast<float>((std::max)(weight / scale, least_weight));
        emit(a, Arc{b, scaled});
        emit(b, Arc{a, scaled});
      }
  });
  Rows<Arc> arcs = accumulate_arcs(size, execution, [&](Index node, const auto& add) {
    for(const Arc& arc : repeated[node])
      add(arc.target, arc.weight);
  });
  return {with_degree_masses(std::move(arcs), execution), scale > 0 ? scale : 1};
}

/// A directed graph counts as `(W + W^T) / 2`. Parallel edges add up; loops and zero weights are ignored.
template <typename UserGraph, typename NamedParameters>
Scaled_graph read_graph(const UserGraph& graph, [[maybe_unused]] const NamedParameters& np, const Execution& execution)
{

  const auto weights = [&] {
    if constexpr(has_parameter<NamedParameters, internal_np::edge_weight_t>)
      return parameters::get_parameter(np, internal_np::edge_weight_t());
    else
      return get(boost::edge_weight, graph);
  }();
  constexpr double share = boost::is_directed_graph<UserGraph>::value ? 0.5 : 1;
  check_size(num_vertices(graph), "vertices");
  const Vertex_positions<UserGraph> positions(graph);
  std::vector<Weighted_edge> list;
  for(const auto& edge : make_range(edges(graph)))
    list.emplace_back(positions[source(edge, graph)], positions[target(edge, graph)], share * get(weights, edge));
  return graph_of_edges(positions.size(), list, execution);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_GRAPH_H
