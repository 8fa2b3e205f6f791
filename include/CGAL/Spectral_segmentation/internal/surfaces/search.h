// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEARCH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEARCH_H

#include <CGAL/Spectral_segmentation/internal/surfaces/moves/Region_merger.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/cover.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/dissolve.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/flat_patches.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/grow.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/reassign.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/refit.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/straighten.h>

#include <limits>

namespace CGAL::Spectral_segmentation::internal {

/// Planes to start from. The cells of an export are such planes already.
inline Regions first_planes(const Energy& energy, const Execution& execution)
{
  const Index count = energy.seen().size();
  if(energy.seen().is_export)
  {
    Regions regions{identity(count), std::vector<Model>(count)};
    execution.for_each(count, [&](Index cell) { regions.models[cell] = energy.own_plane(cell); });
    return regions;
  }
  Regions regions = flat_patches(energy, execution);
  refit_regions(energy, regions, Repertoire::planes(), execution);
  reassign_cells(energy, regions, false, execution);
  refit_regions(energy, regions, Repertoire::planes(), execution);
  return regions;
}

/// Lowers the energy by one kind of move after the other.
inline Regions minimize(const Observations& seen, Surface_types types, const Execution& execution)
{
  const Energy energy(seen, types);
  constexpr Index any_size = (std::numeric_limits<Index>::max)();
  Regions regions = first_planes(energy, execution);
  execution.report(0.35);
  grow_primitives(energy, regions, Repertoire::tight(), execution);
  execution.report(0.5);
  // Under noise, a loose surface is hardly looser than a tight one.
  if(execution.any_of(seen.size(),
                      [&](Index cell) { return seen[cell].chord > 2 * deviations_in_tolerance * seen[cell].noise; }))
    grow_primitives(energy, regions, Repertoire::loose(), execution);
  reassign_cells(energy, regions, false, execution);
  regions.separate(seen.contacts, execution);
  // What is still in scraps of a few cells would take long to merge pair by pair.
  cover_with_free_forms(energy, regions, seen.is_export ? 4 : 2, execution);
  execution.report(0.6);
  const auto tidy = [&](const Repertoire& repertoire) {
    reassign_cells(energy, regions, true, execution);
    if(!seen.is_export)
      straighten_borders(seen.contacts, regions, execution,
                         [&](Index cell, Index region) { return energy.loss(cell, regions.models[region]); });
    regions.separate(seen.contacts, execution);
    Dissolver(energy, regions, execution).run();
    refit_regions(energy, regions, repertoire, execution);
  };
  // Pieces of one face merge whole, and faster than they dissolve cell by cell.
  if(!seen.is_export)
    Region_merger(energy, regions, Repertoire::planes(), execution).run();
  tidy(Repertoire::primitives());
  Region_merger(energy, regions, Repertoire::primitives(), execution).run();
  tidy(Repertoire::primitives());
  execution.report(0.7);
  if(seen.is_export)
  {
    cover_with_revolutions(energy, regions, execution);
    drop_fading_primitives(energy, regions, execution);
  }
  cover_with_free_forms(energy, regions, any_size, execution);
  Region_merger(energy, regions, Repertoire::all(Effort::quick), execution).run();
  tidy(Repertoire::all(Effort::thorough));
  if(seen.is_export)
    free_wide_chords(energy, regions, execution);
  execution.report(0.8);
  return regions;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEARCH_H
