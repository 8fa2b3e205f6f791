// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_MINIMUM_CUT_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_MINIMUM_CUT_H

#include <CGAL/Spectral_segmentation/internal/support/Buffer.h>

#include <CGAL/boost/graph/Alpha_expansion_MaxFlow_tag.h>
#include <CGAL/boost/graph/alpha_expansion_graphcut.h>

#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A two-label graph cut. One move of CGAL's alpha expansion solves that exactly, so its max-flow is called once,
/// where `alpha_expansion_graphcut()` would call it four times.
class Minimum_cut
{
public:
  explicit Minimum_cut(Index size)
  {
    m_flow.clear_graph();
    for(Index node = 0; node < size; ++node)
      m_nodes.push_back(m_flow.add_vertex());
    m_preferences.assign(size, 0.);
  }

  /// `cost` is paid unless `node` gets `side`.
  void attract(Index node, Index side, double cost) { m_preferences[node] += side == 1 ? cost : -cost; }

  /// `cost` is paid if the two get different sides.
  void tie(Index a, Index b, double cost) { m_flow.add_edge(m_nodes[a], m_nodes[b], cost, cost); }

  /// The side, 0 or 1, of each node.
  Indices solve()
  {
    for(Index node = 0; node < size_of(m_nodes); ++node)
      m_flow.add_tweight(m_nodes[node], (std::max)(-m_preferences[node], 0.), (std::max)(m_preferences[node], 0.));
    m_flow.max_flow();
    std::vector<std::size_t> sides(m_nodes.size(), 0);
    for(std::size_t node = 0; node < m_nodes.size(); ++node)
      m_flow.update(make_property_map(sides), m_nodes, node, node, 1);
    return {sides.begin(), sides.end()};
  }

private:
  Alpha_expansion_MaxFlow_impl m_flow;
  std::vector<Alpha_expansion_MaxFlow_impl::Vertex_descriptor> m_nodes;
  std::vector<double> m_preferences;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_MINIMUM_CUT_H
