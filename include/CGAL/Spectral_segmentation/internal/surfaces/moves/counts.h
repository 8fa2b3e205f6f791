// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COUNTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COUNTS_H

#include <CGAL/Spectral_segmentation/internal/graph/Tiers.h>
#include <CGAL/Spectral_segmentation/internal/graph/ward.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Face_cluster.h>

#include <optional>

namespace CGAL::Spectral_segmentation::internal {

/// Merges small segments that meet at flat angles first, until `count` are left.
inline void merge_down_to(Index count, const Facets& facets, Partition& partition, const Execution& execution)
{
  constexpr double least_angle = 0.1; // Among tangent neighbors, size decides.
  Face_agglomeration agglomeration = face_agglomeration(facets, partition, execution);
  agglomeration.run(
      count, execution,
      [](const Face_cluster& a, const Face_cluster& b, const Seam& seam) {
        return seam.constrained ? HUGE_VAL
                                : a.area * b.area / (a.area + b.area) * (least_angle + seam.turning / seam.length);
      },
      join_as_free_form);
  gather_smallest(agglomeration, count, join_as_free_form);
  if(agglomeration.size() > count)
    throw_count_conflict(count, "no fewer than ", agglomeration.size());
  adopt(partition, agglomeration, facets);
}

/// Divides segments into compact patches, until there are `count` and no constrained edge lies inside one.
inline void divide(Index count, const Facets& facets, Partition& partition, const Execution& execution)
{
  const Cell_graph& graph = facets.graph();
  const auto is_inside = [&](Index facet) {
    return std::any_of(graph.links[facet].begin(), graph.links[facet].end(), [&](const Link& link) {
      return link.is_constrained() && partition.labels[link.target] == partition.labels[facet];
    });
  };
  if(count <= size_of(partition.models) && execution.reduce(graph.size(), Index(0), is_inside) == 0)
    return;
  constexpr Index atoms_per_segment = 50, least_atoms = 6000;
  Merge_sequence sequence(graph.size());
  const Tiers tiers(graph, least_atoms + atoms_per_segment * (std::min)(count, graph.size() / atoms_per_segment),
                    execution);
  add_merges_within(sequence, graph, partition.labels, tiers.coarsest_cells(), execution, [&](Index facet) {
    Lane position = Lane::Zero();
    position.head<3>() = graph.cells[facet].center;
    return position;
  });
  relabel(partition, sequence.cut((std::max)(count, sequence.least_count())));
}

/// Honors the constrained edges, and the count if there is one.
inline void honor_count_and_constraints(std::optional<Index> count, const Facets& facets, Partition& partition,
                                        const Execution& execution)
{
  divide(count.value_or(0), facets, partition, execution);
  if(count && *count < size_of(partition.models))
    merge_down_to(*count, facets, partition, execution);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COUNTS_H
