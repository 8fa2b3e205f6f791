// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLVER_COARSENING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLVER_COARSENING_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>

#include <algorithm>
#include <utility>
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
  // Numbering in order of appearance keeps the locality of the fine level.
  return dense_labels(std::move(aggregates.of), aggregates.count);
}

/// Interpolates from the aggregates: their indicator functions after one damped Jacobi step. Rows sum to one.
inline Rows<Arc> smoothed_prolongation(const Graph& graph, const Labels& aggregates, const Arc_strength& strength,
                                       const Execution& execution)
{
  constexpr float damping = 2.F / 3;
  constexpr Index most_entries = 4; // More would fill the coarse graphs for little gain.
  return build_rows<Arc>(graph.size(), execution, [&](Index node, Buffer<Arc>& row) {
    const Index start = size_of(row);
    row.push_back({aggregates[node], 0});
    float degree = 0;
    for(const Arc& arc : graph.arcs[node])
      if(strength.is_fast(node, arc))
      {
        degree += arc.weight;
        Index entry = start;
        while(entry < size_of(row) && row[entry].target != aggregates[arc.target])
          ++entry;
        if(entry == size_of(row))
          row.push_back({aggregates[arc.target], 0});
        row[entry].weight += arc.weight;
      }
    if(size_of(row) > start + most_entries)
    {
      std::partial_sort(row.begin() + start + 1, row.begin() + start + most_entries, row.end(),
                        [](const Arc& a, const Arc& b) { return a.weight > b.weight; });
      row.resize(start + most_entries);
    }
    row[start].weight = 1;
    for(Index entry = start + 1; entry < size_of(row); ++entry)
      row[start].weight -= row[entry].weight *= damping / degree;
  });
}

inline Rows<Arc> transposed(const Rows<Arc>& matrix, Index columns, const Execution& execution)
{
  return collect_rows<Arc>(columns, [&](const auto& emit) {
    for(Index row = 0; row < matrix.size(); ++row)
    {
      execution.poll(row);
      for(const Arc& arc : matrix[row])
        emit(arc.target, Arc{row, arc.weight});
    }
  });
}

/// Builds the arcs of `count` nodes. `generate(node, add)` calls `add(target, weight)`; repeats add up, loops vanish.
template <typename Generate>
Rows<Arc> accumulate_arcs(Index count, const Execution& execution, const Generate& generate)
{
  constexpr Index most_chunks = 32, least_grain = 128; // Each chunk has a table as long as the graph.
  return build_row_ranges<Arc>(count, (std::max)(count / most_chunks, least_grain), execution,
                               [&](Index begin, Index end, Rows<Arc>& rows) {
                                 Buffer<float> sums(count, 0.F);
                                 Indices seen_by(count, none), targets(count + 1);
                                 for(Index node = begin; node < end; ++node)
                                 {
                                   execution.poll(node);
                                   Index found = 0;
                                   generate(node, [&](Index target, float weight) {
                                     targets[found] = target;
                                     found += Index(seen_by[target] != node);
                                     seen_by[target] = node;
                                     sums[target] += weight;
                                   });
                                   for(Index i = 0; i < found; ++i)
                                     if(const float sum = std::exchange(sums[targets[i]], 0.F); targets[i] != node)
                                       rows.items.push_back({targets[i], sum});
                                   rows.close_row();
                                 }
                               });
}

/// The graph of `P^T L P`, with the lumped masses `P^T m`. A few of its weights are negative.
inline Graph galerkin_graph(const Graph& graph, const Rows<Arc>& prolongation, const Rows<Arc>& restriction,
                            const Execution& execution)
{
  Buffer<float> masses(restriction.size(), 0.F);
  Rows<Arc> arcs = accumulate_arcs(restriction.size(), execution, [&](Index coarse, const auto& add) {
    for(const Arc& member : restriction[coarse])
    {
      masses[coarse] += member.weight * graph.masses[member.target];
      float degree = 0;
      for(const Arc& arc : graph.arcs[member.target])
      {
        degree += arc.weight;
        for(const Arc& entry : prolongation[arc.target])
          add(entry.target, member.weight * arc.weight * entry.weight);
      }
      for(const Arc& entry : prolongation[member.target])
        add(entry.target, -member.weight * degree * entry.weight);
    }
  });
  return {std::move(arcs), std::move(masses)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLVER_COARSENING_H
