// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_ACCUMULATE_ARCS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_ACCUMULATE_ARCS_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>

#include <algorithm>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Builds `count` rows of arcs to so many `columns`. `generate(node, add)` calls `add(target, weight)`; repeats add up.
/// Loops are kept like any other arc.
template <typename Generate>
Rows<Arc> accumulate_arcs(Index count, Index columns, const Execution& execution, const Generate& generate)
{
  constexpr Index most_chunks = 32, least_grain = 128; // Each chunk has a table of all columns.
  return build_row_ranges<Arc>(
      count, (std::max)(count / most_chunks, least_grain), execution, [&](Index begin, Index end, Rows<Arc>& rows) {
        Buffer<float> sums(columns, 0.F);
        Indices seen_by(columns, none), targets(columns + 1);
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
          rows.items.resize(rows.items.size() + found);
          std::transform(targets.begin(), targets.begin() + found, rows.items.end() - found,
                         [&](Index target) { return Arc{target, std::exchange(sums[target], 0.F)}; });
          rows.close_row();
        }
      });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_ACCUMULATE_ARCS_H
