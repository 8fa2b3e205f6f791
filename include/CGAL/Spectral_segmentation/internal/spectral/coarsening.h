// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_COARSENING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_COARSENING_H

#include <CGAL/Spectral_segmentation/internal/graph/accumulate_arcs.h>
#include <CGAL/Spectral_segmentation/internal/graph/aggregation.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Interpolates from the aggregates: their indicator functions after one damped Jacobi step. Rows sum to one.
inline Rows<Arc> smoothed_prolongation(const Graph& graph, const Labels& aggregates, const Arc_strength& strength,
                                       const Execution& execution)
{
  constexpr float damping = 2.F / 3;
  constexpr Index most_entries = 4; // More would fill the coarse graphs for little gain.
  return build_rows<Arc>(graph.size(), execution, [&](Index node, Buffer<Arc>& row) {
    const Index start = size_of(row);
    append(row, {aggregates[node], 0});
    float degree = 0;
    for(const Arc& arc : graph.arcs[node])
      if(strength.is_fast(node, arc))
      {
        degree += arc.weight;
        Index entry = start;
        while(entry < size_of(row) && row[entry].target != aggregates[arc.target])
          ++entry;
        if(entry == size_of(row))
          append(row, {aggregates[arc.target], 0});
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

/// The graph of `P^T L P`, with the lumped masses `P^T m`. A few of its weights are negative.
inline Graph galerkin_graph(const Graph& graph, const Rows<Arc>& prolongation, const Rows<Arc>& restriction,
                            const Execution& execution)
{
  const Index count = restriction.size();
  // The rows of `-L P` come first, since each serves several coarse nodes.
  const Rows<Arc> flows = accumulate_arcs(graph.size(), count, execution, [&](Index node, const auto& add) {
    float degree = 0;
    for(const Arc& arc : graph.arcs[node])
    {
      degree += arc.weight;
      for(const Arc& entry : prolongation[arc.target])
        add(entry.target, arc.weight * entry.weight);
    }
    for(const Arc& entry : prolongation[node])
      add(entry.target, -degree * entry.weight);
  });
  Buffer<float> masses(count, 0.F);
  Rows<Arc> arcs = accumulate_arcs(count, count, execution, [&](Index coarse, const auto& add) {
    for(const Arc& member : restriction[coarse])
    {
      masses[coarse] += member.weight * graph.masses[member.target];
      for(const Arc& flow : flows[member.target])
        if(flow.target != coarse)
          add(flow.target, member.weight * flow.weight);
    }
  });
  return {std::move(arcs), std::move(masses)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_COARSENING_H
