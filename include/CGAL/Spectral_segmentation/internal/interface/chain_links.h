// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CHAIN_LINKS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CHAIN_LINKS_H

#include <CGAL/Spectral_segmentation/internal/support/Rows.h>

#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Joins pairs of vertices into polylines, which pass only through vertices that have two links and are not `is_end`.
/// CGAL's `split_graph_into_polylines()` would need a copy as a Boost graph, and a visitor.
template <typename Vertex, typename Positions, typename Is_end>
std::vector<std::vector<Vertex>> chain_links(const std::vector<std::pair<Vertex, Vertex>>& links,
                                             const Positions& positions, const Is_end& is_end)
{
  const Rows<Index> links_at = collect_rows<Index>(positions.size(), [&](const auto& emit) {
    for(Index link = 0; link < size_of(links); ++link)
      for(Vertex vertex : {links[link].first, links[link].second})
        emit(positions[vertex], link);
  });
  const auto passes = [&](Vertex vertex) { return links_at[positions[vertex]].size() == 2 && !is_end(vertex); };
  std::vector<bool> used(links.size(), false);
  std::vector<std::vector<Vertex>> polylines;
  for(bool closed : {false, true})
    for(Index first = 0; first < size_of(links); ++first)
      for(Vertex vertex : {links[first].first, links[first].second})
      {
        if(used[first] || passes(vertex) != closed)
          continue;
        polylines.emplace_back(1, vertex);
        for(Index link = first; !used[link];)
        {
          used[link] = true;
          vertex = links[link].first == vertex ? links[link].second : links[link].first;
          polylines.back().push_back(vertex);
          if(passes(vertex))
            link = links_at[positions[vertex]][0] + links_at[positions[vertex]][1] - link;
        }
      }
  return polylines;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CHAIN_LINKS_H
