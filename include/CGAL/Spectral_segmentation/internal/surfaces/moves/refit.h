// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REFIT_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REFIT_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Contest.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>

namespace CGAL::Spectral_segmentation::internal {

/// The model with the least energy for some cells. `known` may be one that fits most of them.
inline Model best_model(const Energy& energy, Span<const Index> cells, const Model* known, const Repertoire& repertoire)
{
  constexpr Index count = 4 * witness_count;
  if(cells.size() == 1)
    return energy.own_plane(cells[0]);
  const Mass mass = energy.mass(cells);
  const double weight = (std::min)(mass.weight, most_weight_per_witness * count);
  return Contest::hold(energy, {energy.witnesses(cells, count, weight, known)}, mass, repertoire).model;
}

/// Gives each connected part of a region a model of its own, fitted anew.
inline void refit_regions(const Energy& energy, Regions& regions, const Repertoire& repertoire,
                          const Execution& execution)
{
  regions.separate(energy.contacts(), execution);
  const Rows<Index> members = regions.members(execution);
  execution.for_each(
      regions.size(),
      [&](Index region) {
        const Span<const Index> cells = members[region];
        Model& model = regions.models[region];
        const auto checksum = std::accumulate(cells.begin(), cells.end(), std::uint64_t(cells.size()) << 40U);
        if(checksum == model.fitted_to && !repertoire.has_free)
          return;
        model = best_model(energy, cells, &model, repertoire);
        model.fitted_to = repertoire.has_curved ? checksum : 0;
      },
      8);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REFIT_H
