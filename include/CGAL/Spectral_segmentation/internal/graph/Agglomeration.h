// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_AGGLOMERATION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_AGGLOMERATION_H

#include <CGAL/Spectral_segmentation/internal/support/Execution.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <algorithm>
#include <cmath>
#include <queue>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

struct Merge
{
  Index kept, absorbed;
  double cost;
};

/// Greedy merging of adjacent clusters, so that every cluster stays connected. `Cluster` and `Border` have `+=`.
template <typename Cluster, typename Border>
class Agglomeration
{
public:
  struct Neighbor
  {
    Index cluster;
    Border border;
  };

  /// The usual way to join two clusters.
  struct Sum
  {
    Cluster operator()(Cluster a, const Cluster& b) const { return std::move(a += b); }
  };

  /// The usual sequel to a merge.
  struct No_sequel
  {
    std::pair<Index, Index> operator()(const Cluster&, const Cluster&) const { return {none, none}; }
  };

  explicit Agglomeration(std::vector<Cluster> clusters)
      : m_clusters(std::move(clusters))
      , m_neighbors(m_clusters.size())
      , m_changed(m_clusters.size(), 0)
      , m_sets(size_of(m_clusters))
      , m_count(size_of(m_clusters))
  {}

  /// Adds to the border between two clusters.
  void connect(Index a, Index b, const Border& border)
  {
    add(m_neighbors[a], b, border);
    add(m_neighbors[b], a, border);
  }

  /// Merges the cheapest pair by `cost(a, b, border)` until `least_count` clusters are left or every cost is infinite.
  /// `sequel(a, b)` may name two clusters. They then merge too, at the same cost, if they are neighbors whose own
  /// cost is less than `slack` above it.
  template <typename Cost, typename Join = Sum, typename Sequel = No_sequel>
  std::vector<Merge> run(Index least_count, const Execution& execution, const Cost& cost, const Join& join = {},
                         const Sequel& sequel = {}, double slack = 0)
  {
    // Each cluster queues only its cheapest pair. A pair is offered by whichever of the two changed last.
    std::priority_queue<Offer> queue;
    const auto offer = [&](Index a) {
      Offer best{HUGE_VAL, a, none, m_clock};
      for(const Neighbor& neighbor : m_neighbors[a])
        if(const double value = cost(m_clusters[a], m_clusters[neighbor.cluster], neighbor.border); value < best.cost)
          best = {value, a, neighbor.cluster, m_clock};
      if(best.partner != none)
        queue.push(best);
    };
    for(Index a = 0; a < size_of(m_clusters); ++a)
    {
      execution.poll(a);
      offer(a);
    }
    std::vector<Merge> merges;
    while(m_count > least_count && !queue.empty())
    {
      const Offer best = queue.top();
      queue.pop();
      if(m_changed[best.cluster] > best.time)
        continue;
      if(m_changed[best.partner] > best.time)
        offer(best.cluster);
      else
      {
        execution.poll(m_count);
        const auto make = [&](Index a, Index b) {
          const Index kept = merge(a, b, join);
          merges.push_back({kept, a + b - kept, best.cost});
          offer(kept);
        };
        const auto [a, b] = sequel(m_clusters[best.cluster], m_clusters[best.partner]);
        make(best.cluster, best.partner);
        if(a == none || b == none || m_count <= least_count)
          continue;
        if(const auto other = find(m_neighbors[current(a)], current(b));
           other != m_neighbors[current(a)].end() &&
           cost(m_clusters[current(a)], m_clusters[current(b)], other->border) < best.cost + slack)
          make(current(a), current(b));
      }
    }
    return merges;
  }

  /// Merges two clusters, adjacent or not, and returns the one that goes on.
  template <typename Join = Sum>
  Index merge(Index kept, Index absorbed, const Join& join = {})
  {
    CGAL_precondition(kept != absorbed && current(kept) == kept && current(absorbed) == absorbed);
    if(m_neighbors[kept].size() < m_neighbors[absorbed].size())
      std::swap(kept, absorbed);
    m_clusters[kept] = join(m_clusters[kept], m_clusters[absorbed]);
    for(const Neighbor& neighbor : std::exchange(m_neighbors[absorbed], {}))
    {
      std::vector<Neighbor>& theirs = m_neighbors[neighbor.cluster];
      theirs.erase(find(theirs, absorbed));
      if(neighbor.cluster != kept)
        connect(kept, neighbor.cluster, neighbor.border);
    }
    m_changed[kept] = m_changed[absorbed] = ++m_clock;
    m_sets.attach(kept, absorbed);
    --m_count;
    return kept;
  }

  Index size() const { return m_count; }
  /// The cluster that an initial one has become part of.
  Index current(Index cluster) { return m_sets.find(cluster); }
  const Cluster& operator[](Index cluster) const { return m_clusters[cluster]; }
  const std::vector<Neighbor>& neighbors(Index cluster) const { return m_neighbors[cluster]; }
  Indices remaining()
  {
    Indices clusters = identity(size_of(m_clusters));
    clusters.erase(
        std::remove_if(clusters.begin(), clusters.end(), [&](Index cluster) { return current(cluster) != cluster; }),
        clusters.end());
    return clusters;
  }
  Labels labels() { return m_sets.labels(); }

private:
  struct Offer
  {
    double cost;
    Index cluster, partner, time;
    bool operator<(const Offer& other) const
    {
      return cost != other.cost ? cost > other.cost : cluster > other.cluster;
    }
  };

  static auto find(std::vector<Neighbor>& neighbors, Index cluster)
  {
    return std::find_if(neighbors.begin(), neighbors.end(),
                        [&](const Neighbor& neighbor) { return neighbor.cluster == cluster; });
  }

  static void add(std::vector<Neighbor>& neighbors, Index cluster, const Border& border)
  {
    if(const auto known = find(neighbors, cluster); known != neighbors.end())
      known->border += border;
    else
      neighbors.push_back({cluster, border});
  }

  std::vector<Cluster> m_clusters;
  std::vector<std::vector<Neighbor>> m_neighbors;
  Indices m_changed;
  Disjoint_sets m_sets;
  Index m_count, m_clock = 0;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_AGGLOMERATION_H
