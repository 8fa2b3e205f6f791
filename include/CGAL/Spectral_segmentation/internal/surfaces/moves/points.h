// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_POINTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_POINTS_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

// The moves that only a point cloud needs.

/// In a corner, a few points may have all their neighbors on other faces. Joins them to their own, two steps away.
inline void join_islands(const Energy& energy, Regions& regions, const Execution& execution)
{
  const Rows<Index> members = regions.members(execution);
  regions.redirect(execution.map<Index>(regions.size(), [&](Index region) {
    const Witnesses all{members[region], members[region].size()};
    if(all.count > witness_count)
      return region;
    Indices around;
    for(Index point : all.cells)
      for(const Contact& first : energy.contacts()[point])
        for(const Contact& second : energy.contacts()[first.target])
          if(const Index other = regions.labels[second.target];
             members[other].size() > witness_count && std::count(around.begin(), around.end(), other) == 0)
            around.push_back(other);
    const double own =
        energy.loss(all, regions.models[region]).total + energy.price(regions.models[region], energy.mass(all.cells));
    const auto found = std::find_if(around.begin(), around.end(),
                                    [&](Index other) { return energy.loss(all, regions.models[other]).total < own; });
    return found != around.end() ? *found : region;
  }));
}

/// A point on an edge lies on two faces. It goes to the one with fewer points, which it does more to outline.
inline void share_edge_points(const Observations& seen, Regions& regions, const Execution& execution)
{
  const std::vector<double> sizes = totals({regions.labels, regions.size()}, Indices(seen.size(), 1));
  regions.labels = execution.map<Index>(seen.size(), [&](Index point) {
    // Under more noise than this, no point can be told to be on the edge.
    const double reach =
        (std::min)(deviations_in_tolerance * seen[point].noise, coarsest_rounding * std::sqrt(seen[point].area));
    Index best = regions.labels[point];
    for(const Contact& contact : seen.contacts[point])
      if(const Index label = regions.labels[contact.target]; sizes[label] < sizes[best])
        if(const Primitive* surface = regions.models[label].primitive();
           surface != nullptr && std::abs(surface->distance(seen.points[point])) < reach)
          best = label;
    return best;
  });
}

/// The label, of those at and around its stand-in, whose primitive is nearest to a point.
inline Index nearest_label(const Vector& point, Index stand_in, const Observations& seen, const Regions& regions)
{
  Index best = regions.labels[stand_in];
  const auto distance = [&](Index label) {
    const Primitive* surface = regions.models[label].primitive();
    return surface != nullptr ? std::abs(surface->distance(point)) : seen[stand_in].chord;
  };
  // Where two are tangent, noise must not decide.
  double least = distance(best) - seen[stand_in].noise / 2;
  for(const Contact& contact : seen.contacts[stand_in])
    if(const Index label = regions.labels[contact.target]; label != best && distance(label) < least)
    {
      least = distance(label);
      best = label;
    }
  return best;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_POINTS_H
