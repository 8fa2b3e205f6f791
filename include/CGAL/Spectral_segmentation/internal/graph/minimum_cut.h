// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_MINIMUM_CUT_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_MINIMUM_CUT_H

#include <CGAL/Spectral_segmentation/internal/graph/Adjacency.h>

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>

#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A two-label graph cut, by Boost's maximum flow of Boykov and Kolmogorov.
class Minimum_cut
{
public:
  explicit Minimum_cut(Index size)
      : m_preferences(size, 0.)
  {}

  /// `cost` is paid unless `node` gets `side`.
  void attract(Index node, Index side, double cost)
  {
    CGAL_precondition((side == 0 || side == 1) && cost >= 0);
    m_preferences[node] += side == 1 ? cost : -cost;
  }

  /// `cost` is paid if the two get different sides.
  void tie(Index a, Index b, double cost)
  {
    CGAL_precondition(a != b && cost >= 0);
    m_ties.push_back({a, b, cost, cost});
  }

  /// The side, 0 or 1, of each node. Where it does not matter, it is 0.
  Indices solve() &&
  {
    const Index size = size_of(m_preferences), source = size, sink = size + 1;
    for(Index node = 0; node < size; ++node)
      if(m_preferences[node] > 0)
        m_ties.push_back({source, node, m_preferences[node], 0});
      else if(m_preferences[node] < 0)
        m_ties.push_back({node, sink, -m_preferences[node], 0});
    Network network = to_network(size + 2);

    using Edge = Network::edge_descriptor;
    std::vector<Edge> parents(network.size());
    std::vector<boost::default_color_type> trees(network.size());
    Indices depths(network.size(), 0);
    boost::boykov_kolmogorov_max_flow(
        network, edge_map(network, [&](const Edge& edge) { return network.arc(edge).residual; }),
        edge_map(network, [&](const Edge& edge) -> double& { return network.items[edge.position].residual; }),
        edge_map(network, [&](const Edge& edge) { return Edge{network.arc(edge).target, network.arc(edge).reverse}; }),
        vertex_map(parents), vertex_map(trees), vertex_map(depths), Vertex_index_map(), source, sink);
    Indices sides(size);
    for(Index node = 0; node < size; ++node)
      sides[node] = Index(trees[node] == trees[source]);
    return sides;
  }

private:
  struct Tie
  {
    Index from, to;
    double forward, backward;
  };

  struct Pipe
  {
    Index target, reverse;
    double residual; ///< The capacity, until the flow starts.
  };
  using Network = Adjacency<Pipe>;

  Network to_network(Index size) const
  {
    // `reverse` first numbers the pipes, two for each tie.
    Network network = collect_rows<Pipe>(size, [&](const auto& emit) {
      for(Index i = 0; i < size_of(m_ties); ++i)
      {
        emit(m_ties[i].from, Pipe{m_ties[i].to, 2 * i, m_ties[i].forward});
        emit(m_ties[i].to, Pipe{m_ties[i].from, 2 * i + 1, m_ties[i].backward});
      }
    });
    Indices positions(network.items.size());
    for(Index i = 0; i < size_of(positions); ++i)
      positions[network.items[i].reverse] = i;
    for(Pipe& pipe : network.items)
      pipe.reverse = positions[pipe.reverse ^ 1];
    return network;
  }

  std::vector<double> m_preferences;
  std::vector<Tie> m_ties;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_MINIMUM_CUT_H
