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
#include <CGAL/Spectral_segmentation/internal/interface/segment.h>
#include <CGAL/Spectral_segmentation/internal/solver/coarsening.h>

#include <boost/graph/compressed_sparse_row_graph.hpp>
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
  execution.report(0);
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

/// Writes labels to the given keys, in order, the label with the most elements first.
template <typename Keys, typename Map>
std::size_t write_labels(const Keys& keys, const Labels& labels, Map map)
{
  check_id_type<Map>(labels.count);
  const Indices ids = inverse(descending_order(totals(labels, Indices(labels.size(), 1))));
  Index position = 0;
  for(const auto& key : keys)
    put(map, key, static_cast<typename boost::property_traits<Map>::value_type>(ids[labels[position++]]));
  return labels.count;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_GRAPH_H
