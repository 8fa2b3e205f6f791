// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_GUIDANCE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_GUIDANCE_H

#include <CGAL/Spectral_segmentation/internal/graph/Agglomeration.h>
#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// What every kind of cluster knows of the user's guidance, and its area.
struct Guided_cluster
{
  double area = 0;
  Index seed = 0; ///< The seed label, if positive.

  void add(const Guided_cluster& other)
  {
    area += other.area;
    seed = (std::max)(seed, other.seed);
  }
  void add(const Cell& cell) { add(Guided_cluster{cell.area, cell.pin}); }
};

struct Guided_border
{
  bool constrained = false;

  Guided_border& operator+=(const Guided_border& other)
  {
    constrained = constrained || other.constrained;
    return *this;
  }
};

inline bool may_merge(const Guided_cluster& a, const Guided_cluster& b, const Guided_border& border)
{
  return !border.constrained && (a.seed == 0 || b.seed == 0 || a.seed == b.seed);
}

/// Connects the clusters of cells that are linked, with `border(cell, link)` for each link.
template <typename Cluster, typename Border, typename Make_border>
void connect_clusters(Agglomeration<Cluster, Border>& agglomeration, const Cell_graph& graph, const Indices& cluster_of,
                      const Execution& execution, const Make_border& border)
{
  for(Index cell = 0; cell < graph.size(); ++cell)
  {
    execution.poll(cell);
    for(const Link& link : graph.links[cell])
      if(cluster_of[link.target] < cluster_of[cell])
        if(const std::optional<Border> made = border(cell, link))
          agglomeration.connect(cluster_of[cell], cluster_of[link.target], *made);
  }
}

/// Once no neighbors can merge: gathers the smallest clusters in one, as far as the guidance allows.
template <typename Cluster, typename Border, typename Join = typename Agglomeration<Cluster, Border>::Sum>
std::vector<Merge> gather_smallest(Agglomeration<Cluster, Border>& agglomeration, Index least_count,
                                   const Join& join = {})
{
  Indices clusters = agglomeration.remaining();
  std::stable_sort(clusters.begin(), clusters.end(),
                   [&](Index a, Index b) { return agglomeration[a].area < agglomeration[b].area; });
  std::vector<Merge> merges;
  Index gathered = clusters[0];
  for(Index i = 1; i < size_of(clusters) && agglomeration.size() > least_count; ++i)
  {
    const Index cluster = clusters[i];
    const auto& neighbors = agglomeration.neighbors(cluster);
    if(!may_merge(agglomeration[gathered], agglomeration[cluster], {}) ||
       std::any_of(neighbors.begin(), neighbors.end(),
                   [&](const auto& neighbor) { return neighbor.cluster == gathered && neighbor.border.constrained; }))
      continue;
    const Index kept = agglomeration.merge(gathered, cluster, join);
    merges.push_back({kept, gathered + cluster - kept, HUGE_VAL});
    gathered = kept;
  }
  return merges;
}

[[noreturn]] inline void throw_count_conflict(Index count, const char* bound, Index limit)
{
  throw std::invalid_argument("the number of segments is " + std::to_string(count) +
                              ", but the constrained edges and seeds allow " + bound + std::to_string(limit));
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_GUIDANCE_H
