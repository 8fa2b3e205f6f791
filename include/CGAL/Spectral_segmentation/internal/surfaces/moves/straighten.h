// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_STRAIGHTEN_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_STRAIGHTEN_H

#include <CGAL/Spectral_segmentation/internal/graph/minimum_cut.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <array>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Chooses between two regions for the cells along their border, by a minimum cut. `cost(cell, region)` is added to the
/// prices of the borders.
template <typename Cost>
Indices cut_band(Span<const Index> band, const std::array<Index, 2>& sides, const Rows<Contact>& contacts,
                 const Indices& labels, const Cost& cost)
{
  constexpr double pinned = 1e9;
  Minimum_cut problem(band.size());
  for(Index i = 0; i < band.size(); ++i)
  {
    problem.attract(i, 0, cost(band[i], sides[1]));
    problem.attract(i, 1, cost(band[i], sides[0]));
    for(const Contact& contact : contacts[band[i]])
    {
      const Index label = labels[contact.target], other = position_in(band, contact.target);
      if(label != sides[0] && label != sides[1])
        continue;
      if(contact.is_constrained())
        problem.attract(i, Index(labels[band[i]] == sides[1]), pinned);
      else if(other == none)
        problem.attract(i, Index(label == sides[1]), contact.price);
      else if(other < i)
        problem.tie(i, other, contact.price);
    }
  }
  return std::move(problem).solve();
}

/// Gives each smooth border its cheapest course among the cells that touch it. Moves of single cells cannot take the
/// teeth out of one. `cost(cell, region)` may read the labels, which change only at the end.
template <typename Cost>
void straighten_borders(const Rows<Contact>& contacts, Regions& regions, const Execution& execution, const Cost& cost)
{
  const Indices& labels = regions.labels;
  // A cell on several borders is in the band of the dearest.
  const auto sides = execution.map<std::array<Index, 2>>(contacts.size(), [&](Index cell) {
    std::pair dearest(0.F, none);
    for(const Contact& contact : contacts[cell])
      if(labels[contact.target] != labels[cell] && contact.is_smooth())
        dearest = (std::max)(dearest, {contact.price, labels[contact.target]});
    return std::array{(std::min)(labels[cell], dearest.second), (std::max)(labels[cell], dearest.second)};
  });
  const Labels bands = components(
      contacts, execution, [&](Index cell, const Contact& contact) { return sides[cell] == sides[contact.target]; });
  const Rows<Index> members = group_by(bands.of, bands.count, execution);
  Indices straight = labels;
  execution.for_each(
      bands.count,
      [&](Index band) {
        const Span<const Index> cells = members[band];
        if(sides[cells[0]][0] == none)
          return;
        const Indices chosen = cut_band(cells, sides[cells[0]], contacts, labels, cost);
        for(Index i = 0; i < cells.size(); ++i)
          straight[cells[i]] = sides[cells[0]][chosen[i]];
      },
      64);
  regions.labels = std::move(straight);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_STRAIGHTEN_H
