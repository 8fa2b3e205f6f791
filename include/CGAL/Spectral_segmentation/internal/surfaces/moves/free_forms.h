// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FREE_FORMS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FREE_FORMS_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Face_cluster.h>

#include <algorithm>
#include <cmath>

namespace CGAL::Spectral_segmentation::internal {

/// Whether a cluster lies on its primitive as closely as the data can show.
inline bool is_exact(const Facets& facets, const Face_cluster& cluster)
{
  const Tolerances tolerances(facets, cluster.width);
  return std::sqrt(cluster.fit.error) <= tolerances.least || tolerances.noise >= tolerances.chord;
}

/// Whether all facets share one vertex.
inline bool is_fan(const Facets& facets, const Indices& members)
{
  const Span<const Index> first = facets.vertices(members[0]);
  return std::any_of(first.begin(), first.end(), [&](Index hub) {
    return std::all_of(members.begin(), members.end(), [&](Index facet) {
      return std::count(facets.vertices(facet).begin(), facets.vertices(facet).end(), hub) > 0;
    });
  });
}

/// Whether a cluster's primitive fits only loosely, or could fit by coincidence.
inline bool is_doubtful(const Facets& facets, const Face_cluster& cluster)
{
  const Surface_type type = cluster.fit.surface.type;
  // Waviness is what patches of a certain size leave over, so such patches fit by construction.
  const bool is_wave = facets.is_wavy() && cluster.size < 2 * waviness_patch_size;
  // A few facets can be exact by chance, and a few more can be close.
  constexpr double proof_if_exact = 2, proof_if_close = 4; // Facets for each that would fix the surface.
  const bool is_small =
      cluster.size <= (is_exact(facets, cluster) ? proof_if_exact : proof_if_close) * (complexity(type) - 2);
  // Any ellipse and a point beside it lie on a cone.
  return cluster.is_free_form || is_wave || is_small || !Tolerances(facets, cluster.width).is_convincing(cluster.fit) ||
         (type == Surface_type::cone && is_fan(facets, cluster.facets));
}

/// A free-form face comes as many doubtful primitives that meet smoothly. Merges those.
inline void merge_free_forms(const Facets& facets, Partition& partition, const Execution& execution)
{
  // Here and there, a primitive fits a free-form face closely. A true face is rarely enclosed by one.
  const auto is_island = [&](const Face_cluster& cluster, const Face_cluster& around, const Seam& seam) {
    return around.is_free_form && seam.length > cluster.perimeter / 2 &&
           (!is_exact(facets, cluster) || is_doubtful(facets, cluster));
  };
  Face_agglomeration agglomeration = face_agglomeration(facets, partition, execution);
  agglomeration.run(
      1, execution,
      [&](const Face_cluster& a, const Face_cluster& b, const Seam& seam) {
        // One face bends by at most ten degrees at a seam, and is tessellated about evenly.
        constexpr double most_angle = 0.18, most_ratio = 4.5;
        if(!seam.is_smooth(most_angle))
          return HUGE_VAL;
        const bool alike = a.width < most_ratio * b.width && b.width < most_ratio * a.width;
        const bool merges = (alike && is_doubtful(facets, a) && is_doubtful(facets, b)) || is_island(a, b, seam) ||
                            is_island(b, a, seam);
        return merges ? seam.turning / seam.length : HUGE_VAL;
      },
      join_as_free_form);
  adopt(partition, agglomeration, facets);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FREE_FORMS_H
