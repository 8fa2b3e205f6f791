// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FLAT_PATCHES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FLAT_PATCHES_H

#include <CGAL/Spectral_segmentation/internal/graph/guidance.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Contest.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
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
};

struct Priced_border
{
  float price;

  Priced_border& operator+=(const Priced_border& other)
  {
    price += other.price;
    return *this;
  }
};

/// The start of the search: merges cells on planes, for which sums tell the change in energy without a fit.
inline Regions flat_patches(const Energy& energy, const Execution& execution)
{
  constexpr double gain = 2.5; // Well below the price of a plane: no later move divides a patch.
  const Observations& seen = energy.seen();
  std::vector<Flat_patch> patches(seen.size());
  execution.for_each(seen.size(), [&](Index cell) {
    const Observation& own = seen[cell];
    patches[cell] = {own.weight / (own.tilt * own.tilt), own.weight / (own.noise * own.noise),
                     seen.probe(cell).center(), own.normal};
  });
  const auto loss_over_gain = [&](const Flat_patch& a, const Flat_patch& b, const Priced_border& border) {
    const Eigen::Vector3f other = seen.are_points && a.normal.dot(b.normal) < 0 ? Eigen::Vector3f(-b.normal) : b.normal;
    const double step = (a.normal + other).cast<double>().dot(a.center - b.center) / 2;
    const double loss = (a.normal - other).squaredNorm() / (1 / a.strength + 1 / b.strength) +
                        step * step / (1 / a.steadiness + 1 / b.steadiness);
    return border.price < 0 ? HUGE_VAL : loss / 2 / (gain + border.price);
  };
  Agglomeration<Flat_patch, Priced_border> agglomeration(std::move(patches));
  for(Index cell = 0; cell < seen.size(); ++cell)
  {
    execution.poll(cell);
    // Pairs that are far from merging are left out, to save the memory.
    for(const Contact& contact : seen.contacts[cell])
      if(contact.target < cell &&
         (contact.is_constrained() ||
          loss_over_gain(agglomeration[cell], agglomeration[contact.target], {contact.price}) < 2))
        agglomeration.connect(cell, contact.target, {contact.price});
  }
  agglomeration.run(1, execution, [&](const Flat_patch& a, const Flat_patch& b, const Priced_border& border) {
    const double ratio = loss_over_gain(a, b, border);
    return ratio < 1 ? ratio : HUGE_VAL;
  });
  Labels labels = agglomeration.labels();
  std::vector<Model> models(labels.count);
  for(Index cell : agglomeration.remaining())
    models[labels[cell]] = {Analytic{
        {Surface_type::plane, agglomeration[cell].center, agglomeration[cell].normal.cast<double>().normalized()}}};
  return {std::move(labels.of), std::move(models)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_FLAT_PATCHES_H
