// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FLAT_PATCHES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FLAT_PATCHES_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Cells that are taken for flat. The mean center and normal give their plane.
struct Flat_patch
{
  float strength;   ///< The weight over the variance of the normal.
  float steadiness; ///< The weight over the variance of the place.
  Vector center;
  Eigen::Vector3f normal;

  Flat_patch& operator+=(const Flat_patch& other)
  {
    strength += other.strength;
    steadiness += other.steadiness;
    center += other.steadiness / steadiness * (other.center - center);
    normal += other.strength / strength * ((normal.dot(other.normal) < 0 ? -1.F : 1.F) * other.normal - normal);
    return *this;
  }

  /// What it would cost to lie on one plane with another.
  double loss_with(const Flat_patch& other, bool is_unoriented) const
  {
    const Eigen::Vector3f theirs = (is_unoriented && normal.dot(other.normal) < 0 ? -1.F : 1.F) * other.normal;
    const double step = (normal + theirs).cast<double>().dot(center - other.center) / 2;
    return ((normal - theirs).squaredNorm() / (1 / strength + 1 / other.strength) +
            step * step / (1 / steadiness + 1 / other.steadiness)) /
           2;
  }
};

/// One round of merging. A patch joins its best partner if the choice is mutual, or if it would hardly change that one.
inline Labels pair_patches(const Buffer<Flat_patch>& patches, const Rows<Contact>& borders, bool are_points,
                           const Execution& execution)
{
  constexpr double gain = 2.5; // Well below the price of a plane: no later move divides a patch.
  const Indices partners = execution.map<Index>(borders.size(), [&](Index patch) {
    std::pair best(1., none);
    for(const Contact& border : borders[patch])
      if(!border.is_constrained())
        best = (std::min)(best, {patches[patch].loss_with(patches[border.target], are_points) / (gain + border.price),
                                 border.target});
    return best.second;
  });
  Disjoint_sets sets(borders.size());
  for(Index patch = 0; patch < borders.size(); ++patch)
  {
    execution.poll(patch);
    if(const Index partner = partners[patch];
       partner != none &&
       (partners[partner] == patch || patches[partner].strength > dominance * patches[patch].strength))
      sets.unite(patch, partner);
  }
  return sets.labels();
}

/// The start of the search: merges cells on planes, for which sums tell the change in energy without a fit.
/// In rounds, since `Agglomeration` would take three times as long, and on one thread.
inline Regions flat_patches(const Energy& energy, const Execution& execution)
{
  const Observations& seen = energy.seen();
  auto patches = execution.map<Flat_patch>(seen.size(), [&](Index cell) {
    const Observation& own = seen[cell];
    return Flat_patch{own.weight / (own.tilt * own.tilt), own.weight / (own.noise * own.noise),
                      seen.probe(cell).center(), own.normal};
  });
  Regions regions{identity(seen.size()), {}};
  Rows<Contact> merged_borders;
  for(const Rows<Contact>* borders = &seen.contacts;; borders = &merged_borders)
  {
    const Labels groups = pair_patches(patches, *borders, seen.are_points, execution);
    // The last few merges would take many rounds, and later moves make them too.
    if(groups.count >= borders->size() - borders->size() / 100)
      break;
    const Rows<Index> members = group_by(groups.of, groups.count, execution);
    patches = execution.map<Flat_patch>(groups.count, [&](Index group) {
      Flat_patch sum = patches[members[group][0]];
      for(Index i = 1; i < members[group].size(); ++i)
        sum += patches[members[group][i]];
      return sum;
    });
    merged_borders = build_rows<Contact>(groups.count, execution, [&](Index group, Buffer<Contact>& items) {
      const std::size_t first = items.size();
      for(Index patch : members[group])
        for(const Contact& border : (*borders)[patch])
          if(groups[border.target] != group)
            items.push_back({groups[border.target], border.price});
      add_up_by_target(items, first);
    });
    regions.labels = compose(std::move(regions.labels), groups.of);
  }
  regions.models.resize(patches.size());
  execution.for_each(size_of(patches), [&](Index i) {
    regions.models[i] = {
        Analytic{{Surface_type::plane, patches[i].center, patches[i].normal.cast<double>().normalized()}}};
  });
  return regions;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FLAT_PATCHES_H
