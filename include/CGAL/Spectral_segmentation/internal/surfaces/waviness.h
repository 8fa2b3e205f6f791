// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_WAVINESS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_WAVINESS_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Facets.h>

#include <optional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// What the best primitives leave over on the smoothest patches; zero if hardly any patch is free of creases.
inline double waviness(const Facets& facets, const Execution& execution)
{
  constexpr Index patches = 128, sample_size = 64;
  constexpr double share = 0.08; // On a part with many small faces, few patches lie on one.
  const Indices starts = spread(identity(facets.size()), patches);
  std::vector<double> deviations(starts.size(), HUGE_VAL);
  execution.for_each(
      size_of(starts),
      [&](Index i) {
        Indices patch(1, starts[i]);
        for(Index next = 0; next < size_of(patch) && size_of(patch) < waviness_patch_size; ++next)
          for(const Link& link : facets.graph().links[patch[next]])
            if(!facets.is_crease(patch[next], link) && std::count(patch.begin(), patch.end(), link.target) == 0)
              patch.push_back(link.target);
        if(size_of(patch) >= waviness_patch_size)
          deviations[i] =
              std::sqrt(best_fit(facets.sample(patch, sample_size), {facets.noise(), facets.noise()}).error);
      },
      8);
  const double deviation = quantile(deviations, share);
  return std::isfinite(deviation) ? deviation : 0;
}

/// The facets of a shape, with its noise estimated. `tolerance` is the user's largest distance, in the input's units.
inline Facets facets_with_noise(const Shape& shape, const Cell_graph& graph, std::optional<double> tolerance,
                                const Execution& execution)
{
  const double roughness = estimate_roughness(shape);
  Facets facets(shape, graph,
                {roughness, tolerance ? *tolerance / shape.unit / outlier : roughness, tolerance.has_value()},
                execution);
  const double width = facets.mean_width(identity(facets.size()));
  // A CAD program's own output is exact up to rounding, and its free-form faces are not waves.
  constexpr double exact_share = 0.002;
  if(tolerance || roughness < exact_share * width)
    return facets;

  // Waves must stand out from the roughness. Typical ones are higher than the lowest, yet well below a facet's size.
  constexpr double least_ratio = 2, typical_ratio = 1.5, most_share = 0.3;
  if(const double found = waviness(facets, execution); found > least_ratio * roughness)
    facets.raise_noise((std::min)(typical_ratio * found, most_share * width));
  return facets;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_WAVINESS_H
