// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_TIERS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_TIERS_H

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/graph/aggregation.h>

#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Small connected groups of cells that are strongly tied in `weights` and have the same pin.
inline Labels group_cells(const Cell_graph& graph, const Graph& weights, const Execution& execution)
{
  Labels groups = aggregate(weights, Arc_strength(weights, execution), execution);
  if(std::all_of(graph.cells.begin(), graph.cells.end(), [](const Cell& cell) { return cell.pin == 0; }))
    return groups;
  return components(weights.arcs, execution, [&](Index cell, const Arc& arc) {
    return groups[cell] == groups[arc.target] && graph.cells[cell].pin == graph.cells[arc.target].pin;
  });
}

/// Groups that are round and do not reach over sharp edges.
inline Labels group_cells(const Cell_graph& graph, const Execution& execution)
{
  return group_cells(
      graph,
      weighted_graph(graph, execution,
                     [&](Index cell, const Link& link) {
                       constexpr float sharpness = 4; // Halves the weight at about 30 degrees.
                       return link.length / link.distance /
                              (1 +
                               sharpness * (graph.cells[cell].normal - graph.cells[link.target].normal).squaredNorm());
                     }),
      execution);
}

/// A graph of cells and ever coarser versions of it, down to a given size if pieces and pins allow.
class Tiers
{
public:
  Tiers(const Cell_graph& finest, Index size, const Execution& execution)
      : m_finest(finest)
  {
    constexpr double stalled = 0.8;
    while(coarsest().size() > size)
    {
      Labels groups = group_cells(coarsest(), execution);
      if(groups.count > stalled * coarsest().size())
        break;
      m_graphs.push_back(contract(coarsest(), groups, execution));
      m_groups.push_back(std::move(groups));
    }
  }

  Index depth() const { return size_of(m_graphs); }
  const Cell_graph& operator[](Index tier) const { return tier == 0 ? m_finest : m_graphs[tier - 1]; }
  const Cell_graph& coarsest() const { return (*this)[depth()]; }

  /// Carries values from the cells of `tier + 1` to those of `tier`.
  Indices to_finer(Index tier, const Indices& values) const { return compose(m_groups[tier].of, values); }

  /// For each of the finest cells, the coarsest cell that holds it.
  Indices coarsest_cells() const
  {
    Indices cells = identity(coarsest().size());
    for(Index tier = depth() - 1; tier >= 0; --tier)
      cells = to_finer(tier, cells);
    return cells;
  }

private:
  const Cell_graph& m_finest;
  std::vector<Cell_graph> m_graphs;
  std::vector<Labels> m_groups;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_TIERS_H
