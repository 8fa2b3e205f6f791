// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CUT_BAND_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CUT_BAND_H

#include <CGAL/Spectral_segmentation/internal/graph/minimum_cut.h>

#include <array>
#include <map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Chooses a side, 0 or 1, for the ascending cells along the border between two labels, by a minimum cut. It pays
/// `cost(cell, label)` and the borders. `for_each_link(cell, visit)` calls `visit(other, price of a border)`; a
/// negative price keeps the cell where it is.
template <typename Cost, typename For_each_link>
Indices cut_band(Span<const Index> band, const std::array<Index, 2>& sides, const Indices& labels, const Cost& cost,
                 const For_each_link& for_each_link)
{
  constexpr double pinned = 1e9;
  Minimum_cut problem(band.size());
  for(Index i = 0; i < band.size(); ++i)
  {
    problem.attract(i, 0, cost(band[i], sides[1]));
    problem.attract(i, 1, cost(band[i], sides[0]));
    for_each_link(band[i], [&](Index neighbor, double price) {
      const Index label = labels[neighbor], other = position_in(band, neighbor);
      if(label != sides[0] && label != sides[1])
        return;
      if(price < 0)
        problem.attract(i, Index(labels[band[i]] == sides[1]), pinned);
      else if(other == none)
        problem.attract(i, Index(label == sides[1]), price);
      else if(other < i)
        problem.tie(i, other, price);
    });
  }
  return std::move(problem).solve();
}

/// The labels after a cut of each band. No cell is in two.
template <typename Cost, typename For_each_link>
Indices cut_bands(const std::map<std::array<Index, 2>, Indices>& by_sides, const Indices& labels,
                  const Execution& execution, const Cost& cost, const For_each_link& for_each_link)
{
  const std::vector<std::pair<std::array<Index, 2>, Indices>> bands(by_sides.begin(), by_sides.end());
  Indices placed = labels;
  execution.for_each(
      size_of(bands),
      [&](Index i) {
        const auto& [sides, band] = bands[i];
        const Indices chosen = cut_band(span_of(band), sides, labels, cost, for_each_link);
        for(Index j = 0; j < size_of(band); ++j)
          placed[band[j]] = sides[chosen[j]];
      },
      4);
  return placed;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CUT_BAND_H
