// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_DEBRIS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_DEBRIS_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Partition.h>

namespace CGAL::Spectral_segmentation::internal {

/// Whether the edges are rounded over by triangles that lie on no surface, as in a reconstruction. A CAD model has
/// faces of one triangle too, but they make up little of the boundaries; in a low-polygon model they cover the area.
inline bool has_ragged_edges(const Facets& facets, const Partition& partition, const Rows<Index>& members,
                             const Execution& execution)
{
  constexpr double least_boundary_share = 0.12, most_area_share = 0.3;
  double boundary = 0, lone_boundary = 0, lone_area = 0;
  for(Index facet = 0; facet < facets.size(); ++facet)
  {
    execution.poll(facet);
    const bool is_lone = members[partition.labels[facet]].size() == 1 && facets.vertices(facet).size() == 3;
    lone_area += is_lone ? facets.graph().cells[facet].area : 0;
    for(const Link& link : facets.graph().links[facet])
      if(partition.labels[link.target] != partition.labels[facet])
      {
        boundary += link.length;
        lone_boundary += is_lone ? link.length : 0;
      }
  }

  constexpr Index least_facets = 5000; // A scan has more.
  return facets.size() >= least_facets && lone_boundary > least_boundary_share * boundary &&
         lone_area < most_area_share;
}

/// On scans and point clouds, hands segments too small to be faces to their neighbors, whose fits they must not sway.
inline void absorb_debris(Facets& facets, Partition& partition, const Execution& execution)
{
  constexpr Index least_points = 8, least_triangles = 20;
  const Rows<Index> members = partition.members(execution);
  if(!facets.are_points() && !has_ragged_edges(facets, partition, members, execution))
    return;
  const Index least_size = facets.are_points() ? least_points : least_triangles;
  facets.ignore(execution.map<char>(facets.size(),
                                    [&](Index facet) { return members[partition.labels[facet]].size() < least_size; }));
  dissolve_needless(facets, partition, execution, least_size);
  relabel(partition, dense_labels(partition.labels, size_of(partition.models)));
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_DEBRIS_H
