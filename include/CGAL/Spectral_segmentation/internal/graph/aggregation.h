// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_AGGREGATION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_AGGREGATION_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>

#include <algorithm>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Tells which arcs may be contracted without losing a low eigenvector.
class Arc_strength
{
public:
  Arc_strength(const Graph& graph, const Execution& execution)
      : m_lightness(execution.map<float>(graph.size(), [&](Index node) { return 1 / graph.masses[node]; }))
      , m_heaviest(execution.map<float>(graph.size(), [&](Index node) {
        float heaviest = 0;
        for(const Arc& arc : graph.arcs[node])
          heaviest = (std::max)(heaviest, arc.weight);
        return heaviest;
      }))
  {
    constexpr Index samples = 1000;
    constexpr float slow_share = 0.1F; // Of the median node's fastest arc.
    std::vector<float> fastest;
    for(Index node = 0; node < graph.size(); node += graph.size() / samples + 1)
    {
      fastest.push_back(0);
      for(const Arc& arc : graph.arcs[node])
        fastest.back() = (std::max)(fastest.back(), rate(node, arc));
    }
    const auto median = fastest.begin() + size_of(fastest) / 2;
    std::nth_element(fastest.begin(), median, fastest.end());
    m_least_rate = slow_share * *median;
  }

  /// Whether the two ends even out much faster than the level can resolve.
  bool is_fast(Index node, const Arc& arc) const { return arc.weight > 0 && rate(node, arc) >= m_least_rate; }

  /// Whether the arc is fast, and among the heaviest of its end `follower`, whose value then follows the other end.
  bool binds(Index node, const Arc& arc, Index follower) const
  {
    constexpr float heavy_share = 0.25F;
    return arc.weight >= heavy_share * m_heaviest[follower] && is_fast(node, arc);
  }

private:
  /// The eigenvalue of the two nodes taken alone.
  float rate(Index node, const Arc& arc) const { return arc.weight * (m_lightness[node] + m_lightness[arc.target]); }

  Buffer<float> m_lightness, m_heaviest;
  float m_least_rate = 0;
};

/// Groups each node with the neighbors it is bound to (Vanek, Mandel and Brezina 1996). Aggregates are connected.
inline Labels aggregate(const Graph& graph, const Arc_strength& strength, const Execution& execution)
{
  Labels aggregates{Indices(graph.size(), none), 0};
  Indices followers;
  for(Index root = 0; root < graph.size(); ++root)
  {
    execution.poll(root);
    if(aggregates[root] != none)
      continue;
    followers.clear();
    for(const Arc& arc : graph.arcs[root])
      if(strength.binds(root, arc, arc.target))
      {
        if(aggregates[arc.target] != none)
        {
          followers.clear();
          break;
        }
        followers.push_back(arc.target);
      }
    if(followers.empty())
      continue;
    followers.push_back(root);
    for(Index node : followers)
      aggregates.of[node] = aggregates.count;
    ++aggregates.count;
  }

  const auto strongest = [&](Index node, const auto& is_eligible) {
    Arc best{none, 0};
    for(const Arc& arc : graph.arcs[node])
      if(arc.weight > best.weight && is_eligible(arc.target) && strength.binds(node, arc, node))
        best = arc;
    return best.target;
  };
  aggregates.of = execution.map<Index>(graph.size(), [&](Index node) {
    const Index leader =
        aggregates[node] != none ? node : strongest(node, [&](Index other) { return aggregates[other] != none; });
    return leader == none ? none : aggregates[leader];
  });
  for(Index node = 0; node < graph.size(); ++node)
    if(aggregates[node] == none)
    {
      Index leader = strongest(node, [](Index) { return true; });
      leader = leader == none ? node : leader;
      if(aggregates[leader] == none)
        aggregates.of[leader] = aggregates.count++;
      aggregates.of[node] = aggregates[leader];
    }
  CGAL_assertion(is_dense(aggregates));
  // Numbering in order of appearance keeps the locality of the fine level.
  return dense_labels(std::move(aggregates.of), aggregates.count);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_AGGREGATION_H
