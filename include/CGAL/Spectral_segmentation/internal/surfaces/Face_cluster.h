// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FACE_CLUSTER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FACE_CLUSTER_H

#include <CGAL/Spectral_segmentation/internal/graph/guidance.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Partition.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// What two segments share.
struct Seam : Guided_border
{
  double length = 0, creased = 0;
  double turning = 0; ///< The angle between the two models, summed along the length.

  Seam& operator+=(const Seam& other)
  {
    Guided_border::operator+=(other);
    length += other.length;
    creased += other.creased;
    turning += other.turning;
    return *this;
  }

  bool is_smooth(double angle) const { return !constrained && creased < length / 2 && turning < angle * length; }
};

/// A segment while it is being merged.
struct Face_cluster : Guided_cluster
{
  static constexpr Index sample_size = 60;

  Indices facets; ///< An even sample of them.
  Index size = 0;
  Index size_when_changed = 0; ///< Growing by less than a third does not count as a change.
  double width = 0;
  Fit fit;
  bool is_free_form = false;
  double perimeter = 0; ///< Before any merge.

  /// Joins everything but the fit.
  Face_cluster& operator+=(const Face_cluster& other)
  {
    const double share = static_cast<double>(other.size) / (size + other.size);
    // A small part still gets a say, or the fit of the whole would not notice it.
    const auto theirs = static_cast<Index>(std::clamp(share, 0.1, 0.9) * sample_size);
    Indices joined = spread(facets, sample_size - (std::min)(theirs, size_of(other.facets)));
    const Indices added = spread(other.facets, sample_size - size_of(joined));
    joined.insert(joined.end(), added.begin(), added.end());
    facets = std::move(joined);
    width += share * (other.width - width);
    size += other.size;
    if(3 * (size - size_when_changed) >= size_when_changed)
      size_when_changed = size;
    add(other);
    is_free_form = is_free_form || other.is_free_form;
    return *this;
  }
};

inline Face_cluster join_as_free_form(Face_cluster a, const Face_cluster& b)
{
  a += b;
  a.is_free_form = true;
  return a;
}

using Face_agglomeration = Agglomeration<Face_cluster, Seam>;

inline Face_agglomeration face_agglomeration(const Facets& facets, const Partition& partition,
                                             const Execution& execution)
{
  const Rows<Index> members = partition.members(execution);
  std::vector<Face_cluster> clusters(members.size());
  execution.for_each(
      members.size(),
      [&](Index label) {
        Face_cluster& cluster = clusters[label];
        cluster = {{},
                   spread(members[label], Face_cluster::sample_size),
                   members[label].size(),
                   members[label].size(),
                   facets.mean_width(members[label]),
                   {},
                   partition.models[label].is_free_form};
        for(Index facet : members[label])
        {
          cluster.area += facets.graph().cells[facet].area;
          for(const Link& link : facets.graph().links[facet])
            cluster.perimeter += partition.labels[link.target] != label ? link.length : 0;
        }
        const Primitive& surface = partition.models[label].surface;
        cluster.fit = {surface,
                       mean_squared_distance(surface, facets.sample(cluster.facets, Face_cluster::sample_size))};
      },
      16);
  Face_agglomeration agglomeration(std::move(clusters));
  connect_clusters(agglomeration, facets.graph(), partition.labels, execution, [&](Index facet, const Link& link) {
    const Vector place = facets.meeting_point(facet, link.target);
    const auto normal = [&](Index side) { return partition.models[partition.labels[side]].surface.normal_at(place); };
    // Under noise the models know the angle better, and on a wavy scan the facets do.
    const double angle =
        facets.is_wavy() ? facets.angle(facet, link.target) : facets.angle(normal(facet), normal(link.target));
    return Seam{
        {link.is_constrained()}, link.length, facets.is_crease(facet, link) ? link.length : 0, link.length * angle};
  });
  return agglomeration;
}

/// Replaces the partition by the merged one.
inline void adopt(Partition& partition, Face_agglomeration& agglomeration, const Facets& facets)
{
  const Labels merged = agglomeration.labels();
  std::vector<Model> models(merged.count);
  for(Index label = 0; label < merged.size(); ++label)
  {
    const Face_cluster& cluster = agglomeration[agglomeration.current(label)];
    const bool is_unchanged = cluster.size == partition.models[label].fitted_size;
    models[merged[label]] =
        is_unchanged ? partition.models[label] : Tolerances(facets, cluster.width).model(cluster.fit);
    models[merged[label]].is_free_form = cluster.is_free_form;
  }
  partition = {compose(std::move(partition.labels), merged.of), std::move(models)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FACE_CLUSTER_H
