// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_WARD_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_WARD_H

#include <CGAL/Spectral_segmentation/internal/graph/Merge_sequence.h>
#include <CGAL/Spectral_segmentation/internal/graph/guidance.h>
#include <CGAL/Spectral_segmentation/internal/support/Lane.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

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

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_WARD_H
