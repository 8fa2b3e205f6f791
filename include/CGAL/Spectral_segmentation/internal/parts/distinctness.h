// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_DISTINCTNESS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_DISTINCTNESS_H

#include <CGAL/Spectral_segmentation/internal/graph/concavity.h>
#include <CGAL/Spectral_segmentation/internal/graph/guidance.h>
#include <CGAL/Spectral_segmentation/internal/parts/Oriented_points.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A union of patches that may be a part.
struct Part : Guided_cluster
{
  static constexpr Index sample_size = 4 * lane_width;

  double thickness = 0;            ///< Logarithmic, summed over the area.
  Vector opening = Vector::Zero(); ///< The sum of the area vectors: as large as a cap that would close it.
  double flux = 0;                 ///< Of the position through it: three times its volume with the origin.
  double count = 0;                ///< Of all its cells.
  Index nearest_seed = 0;          ///< The label of the seed that is nearest to most of it.
  Index twin = none;               ///< A patch in its mirror image.
  std::vector<Cell> cells;         ///< A sample, with the area that each stands for.
  Oriented_points points;          ///< Fewer of them, evenly by area.
  double convexity = 0;            ///< The mutual sight of those.

  /// So many of the cells, evenly by area; large ones repeat.
  std::vector<Cell> sample() const
  {
    std::vector<Cell> chosen;
    double reached = 0;
    for(const Cell& cell : cells)
      for(reached += cell.area;
          size_of(chosen) < sample_size && (size_of(chosen) + 0.5) * area / sample_size <= reached;)
        chosen.push_back({cell.center, cell.normal, static_cast<float>(area / sample_size), 0});
    return chosen;
  }

  /// After the cells have changed. Keeps only a sample if there are more than `most_cells`.
  void look(Index most_cells)
  {
    std::vector<Cell> some = sample();
    points = Oriented_points(size_of(some), [&](Index i) { return some[i]; });
    convexity = points.mutual_sight(points);
    if(size_of(cells) > most_cells)
      cells = std::move(some);
  }

  Part& operator+=(const Part& other)
  {
    nearest_seed = area < other.area ? other.nearest_seed : nearest_seed;
    twin = twin == none || (area < other.area && other.twin != none) ? other.twin : twin;
    add(other);
    thickness += other.thickness;
    opening += other.opening;
    count += other.count;
    flux += other.flux;
    cells.insert(cells.end(), other.cells.begin(), other.cells.end());
    look(16 * sample_size);
    return *this;
  }
};

/// Sums along a border between parts.
struct Part_border : Guided_border
{
  double length = 0, crease = 0, stretch = 0, thickness = 0;
  Vector center = Vector::Zero();

  Part_border& operator+=(const Part_border& other)
  {
    Guided_border::operator+=(other);
    length += other.length;
    crease += other.crease;
    stretch += other.stretch;
    thickness += other.thickness;
    center += other.center;
    return *this;
  }
};

/// Tuned on the Princeton benchmark; the measurements tell how well they carry over to other meshes.
struct Evidence_weights
{
  static constexpr double crease = 5.85;         ///< The border is concave,
  static constexpr double stretch = 0.83;        ///< is a bottleneck of the embedding,
  static constexpr double length = 0.96;         ///< is short for what it cuts off,
  static constexpr double winding = 0.24;        ///< and is short for the thickness there.
  static constexpr double thickness = 2.1;       ///< The two sides differ in thickness,
  static constexpr double joint_convexity = 3.4; ///< and are not convex together.
  static constexpr double own_convexity = 1.9;   ///< The smaller is convex alone,
  static constexpr double openness = 1.4;        ///< is nearly closed,
  static constexpr double volume = 1;            ///< and holds the volume that its thickness promises.
  static constexpr double doubt = 0.325;         ///< Evidence saturates, or any sharp detail would outrank a limb.
  static constexpr double size = 0.25;
};

/// The logarithm of the odds that a border runs between two parts.
inline double evidence(const Part& smaller, const Part& larger, const Part_border& border, double size)
{
  using Weights = Evidence_weights;
  const double thickness = smaller.thickness / smaller.area, length = border.length,
               fullness =
                   (smaller.flux - smaller.opening.dot(border.center / length)) / smaller.area / std::exp(thickness);
  return Weights::crease * border.crease / length + Weights::stretch * border.stretch / length -
         Weights::length * length / std::sqrt(size) -
         Weights::winding * (std::log(length) - border.thickness / length) +
         Weights::thickness * std::abs(thickness - larger.thickness / larger.area) -
         Weights::joint_convexity * smaller.points.mutual_sight(larger.points) +
         Weights::own_convexity * smaller.convexity - Weights::openness * smaller.opening.norm() / smaller.area +
         Weights::volume * std::tanh(fullness);
}

/// How much two neighbors deserve to stay apart, on a logarithmic scale: the evidence for their border, plus their
/// size.
inline double distinctness(const Part& a, const Part& b, const Part_border& border)
{
  if(!may_merge(a, b, border))
    return HUGE_VAL;
  const Part &smaller = a.area < b.area ? a : b, &larger = a.area < b.area ? b : a;
  // What is about this small is texture, whatever the evidence. So is a strip that lies within a crease.
  constexpr double speck_in_area = 0.0012, speck_in_cells = 30;
  const double size = a.area * b.area / (a.area + b.area),
               speck = (std::max)({speck_in_area, speck_in_cells * (a.area + b.area) / (a.count + b.count),
                                   crease_width * border.length}),
               by_size = Evidence_weights::size * std::log(size) - speck / size;
  if(border.length == 0) // They are separate pieces, and there is no better evidence.
    return by_size - std::log(Evidence_weights::doubt);
  // What is flat, such as the floor of a cup, has no volume and is no part.
  constexpr double nearly_flat = 0.95, price_of_flat = 2;
  const double flatness = (std::max)(smaller.opening.norm() / smaller.area - nearly_flat, 0.) / (1 - nearly_flat);
  return by_size - price_of_flat * flatness -
         std::log(Evidence_weights::doubt + std::exp(-evidence(smaller, larger, border, size)));
}

/// Merges less distinct than this are made when no count is given.
inline constexpr double least_distinctness = -0.84;

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_DISTINCTNESS_H
