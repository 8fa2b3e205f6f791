// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_STRAIGHTEN_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_STRAIGHTEN_H

#include <CGAL/Spectral_segmentation/internal/graph/cut_band.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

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
  std::map<std::array<Index, 2>, Indices> by_sides;
  for(Index cell = 0; cell < contacts.size(); ++cell)
    if(sides[cell][0] != none)
      by_sides[sides[cell]].push_back(cell);
  regions.labels = cut_bands(by_sides, labels, execution, cost, [&](Index cell, const auto& visit) {
    for(const Contact& contact : contacts[cell])
      visit(contact.target, contact.price);
  });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_STRAIGHTEN_H
