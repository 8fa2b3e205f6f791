// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_WARD_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_WARD_H

#include <CGAL/Spectral_segmentation/internal/clustering/Agglomeration.h>
#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/solver/Block.h>

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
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

struct Ward_cluster : Guided_cluster
{
  Lane mean = Lane::Zero();

  Ward_cluster& operator+=(const Ward_cluster& other)
  {
    add(other);
    mean += static_cast<float>(other.area / area) * (other.mean - mean);
    return *this;
  }
};

/// How much merging raises the variance of the coordinates.
inline double ward_cost(const Ward_cluster& a, const Ward_cluster& b, const Guided_border& border)
{
  return may_merge(a, b, border) ? a.area * b.area / (a.area + b.area) * (a.mean - b.mean).square().sum() : HUGE_VAL;
}

/// Starts Ward's method from groups of cells at `position(cell)`. Only cells that `belong_together` become neighbors.
template <typename Position, typename Together>
Agglomeration<Ward_cluster, Guided_border> ward_agglomeration(const Cell_graph& graph, const Labels& groups,
                                                              const Execution& execution, const Position& position,
                                                              const Together& belong_together)
{
  std::vector<Ward_cluster> clusters(groups.count);
  for(Index cell = 0; cell < graph.size(); ++cell)
    clusters[groups[cell]] += {{graph.cells[cell].area, (std::max)(graph.cells[cell].pin, 0)}, position(cell)};
  Agglomeration<Ward_cluster, Guided_border> agglomeration(std::move(clusters));
  connect_clusters(agglomeration, graph, groups.of, execution, [&](Index cell, const Link& link) {
    return belong_together(cell, link.target) ? std::optional(Guided_border{link.is_constrained()}) : std::nullopt;
  });
  return agglomeration;
}

/// Merges that each join two classes of elements. Its prefixes are nested partitions, one for each count.
class Merge_sequence
{
public:
  explicit Merge_sequence(Index elements = 0)
      : m_elements(elements)
      , m_sets(elements)
  {}

  /// Does nothing if the two are joined already.
  void add(Index a, Index b)
  {
    if(m_sets.unite(a, b))
      m_pairs.emplace_back(a, b);
  }

  /// Joins all elements that have the same label, other than `none`.
  void add_classes(const Indices& labels)
  {
    std::map<Index, Index> first;
    for(Index element = 0; element < size_of(labels); ++element)
      if(labels[element] != none)
        add(first.emplace(labels[element], element).first->second, element);
  }

  Index least_count() const { return m_elements - size_of(m_pairs); }

  Labels cut(Index count) const
  {
    Disjoint_sets sets(m_elements);
    for(Index i = 0; i < m_elements - count; ++i)
      sets.unite(m_pairs[i].first, m_pairs[i].second);
    return sets.labels();
  }

private:
  Index m_elements;
  Disjoint_sets m_sets;
  std::vector<std::pair<Index, Index>> m_pairs;
};

/// Adds the merges that build each segment from its cells: first within `atoms`, then by Ward's method on the atoms.
/// The two sides of a constrained edge stay apart.
template <typename Position>
void add_merges_within(Merge_sequence& sequence, const Cell_graph& graph, const Indices& segments, const Indices& atoms,
                       const Execution& execution, const Position& position)
{
  const auto same_segment = [&](Index a, Index b) { return segments[a] == segments[b]; };
  const Labels groups = components(graph.links, execution, [&](Index cell, const Link& link) {
    const bool joins = same_segment(cell, link.target) && atoms[cell] == atoms[link.target];
    if(joins)
      sequence.add(cell, link.target);
    return joins;
  });
  Indices member(groups.count);
  for(Index cell = 0; cell < graph.size(); ++cell)
    member[groups[cell]] = cell;
  for(const Merge& merge :
      ward_agglomeration(graph, groups, execution, position, same_segment).run(1, execution, ward_cost))
    sequence.add(member[merge.kept], member[merge.absorbed]);
}

[[noreturn]] inline void throw_count_conflict(Index count, const char* bound, Index limit)
{
  throw std::invalid_argument("the number of segments is " + std::to_string(count) +
                              ", but the constrained edges and seeds allow " + bound + std::to_string(limit));
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_WARD_H
