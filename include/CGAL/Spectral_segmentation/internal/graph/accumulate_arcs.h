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

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_ACCUMULATE_ARCS_H
