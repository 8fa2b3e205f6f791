// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_BENDING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_BENDING_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Observations.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Noise rarely turns a normal by more than this many of its deviations.
inline constexpr float slack_in_tilts = 2.5F;
/// CAD programs place vertices only to within a tolerance: this share of a cell's size, or on some faces ten times it.
inline constexpr double least_noise_share = 3e-5, sloppy_noise_share = 10 * least_noise_share;
/// Steps of diffusion over which a cell's surroundings are judged: about the reach of a scanner's blur.
inline constexpr Index diffusion_steps = 2;

/// What noise does not explain of the angle between two cells.
inline float excess(float angle, const Observation& a, const Observation& b)
{
  return (std::max)(angle - slack_in_tilts * std::sqrt(a.tilt * a.tilt + b.tilt * b.tilt), 0.F);
}

inline float excess_angle(const Observations& seen, Index a, Index b)
{
  return excess(seen.angle(a, b), seen[a], seen[b]);
}

/// The two largest of the angles at a cell.
struct Bends
{
  float largest = 0, second = 0;

  void add(float angle)
  {
    second = std::clamp(angle, second, largest);
    largest = (std::max)(largest, angle);
  }

  /// The largest, leaving out one of them.
  float other_than(float angle) const { return angle < 0.9999F * largest ? largest : second; }
};

/// Replaces each value, `steps` times, by the mean over its cell and the smoothly joined neighbors, by `weight(cell)`.
template <typename Value, typename Weight>
Buffer<Value> diffused(Buffer<Value> values, const Rows<Contact>& contacts, Index steps, const Execution& execution,
                       const Weight& weight)
{
  for(Index step = 0; step < steps; ++step)
    values = execution.map<Value>(contacts.size(), [&](Index cell) -> Value {
      float total = weight(cell);
      Value sum = total * values[cell];
      for(const Contact& contact : contacts[cell])
        if(contact.is_smooth())
        {
          sum += weight(contact.target) * values[contact.target];
          total += weight(contact.target);
        }
      return sum / total;
    });
  return values;
}

/// In an export no vertex lies on a chord, so what is only near a primitive is a free form.
inline void trust_vertices(Observations& seen, const Execution& execution)
{
  // Errors of this kind are not independent, so a free form is not as dear as its uncertainty says.
  constexpr double discount = 0.75;
  seen.is_export = true;
  execution.for_each(seen.size(), [&](Index cell) {
    Observation& own = seen.cells[cell];
    const double weight = discount * (std::min)(own.weight, 1.F);
    // Neighbors predict a vertex of a smooth surface to the third order.
    const double unpredicted = (own.chord - own.noise) * (std::min)(own.turn, 1.F);
    own.free_loss = static_cast<float>(weight * std::log1p(square(unpredicted / own.noise)) / 2);
    own.chord = (std::max)(own.noise, static_cast<float>(sloppy_noise_share * std::sqrt(own.area)));
    own.loose_loss = static_cast<float>(weight * std::log(own.chord / own.noise));
  });
}

/// Fills in what follows from how the surface turns between cells. `extents(cell, i)` gives the cell's extent across
/// the contact at that position in the rows, and the lesser of that and its neighbor's.
template <typename Extents>
void measure_bending(Observations& seen, const Execution& execution, const Extents& extents)
{
  constexpr float sharpest_chord = 1.2F; // Radians. A coarse fillet turns by more than a crease.
  constexpr float chord_in_sags = 3;     // A vertex on a chord is about this far off the surface.
  constexpr float overlong = 3;          // Times as long as its neighbors, a cell is no part of a free form.
  constexpr float straightness = 6;      // Times the squared logarithm of how much less it bends than they do.
  const Buffer<Bends> bends = execution.map<Bends>(seen.size(), [&](Index cell) {
    Bends found;
    for(const Contact& contact : seen.contacts[cell])
      if(contact.is_smooth() && !seen.are_points)
        found.add(excess_angle(seen, cell, contact.target));
    return found;
  });
  // The mean squares of the angle and of the sag.
  Buffer<Eigen::Array2f> squares = execution.map<Eigen::Array2f>(seen.size(), [&](Index cell) -> Eigen::Array2f {
    Observation& own = seen.cells[cell];
    Eigen::Array2f sum = Eigen::Array2f::Zero();
    float count = 0, smooth_sag = 0, own_sag = 0, too_straight = HUGE_VALF;
    for(Index i = seen.contacts.starts[cell]; i < seen.contacts.starts[cell + 1]; ++i)
    {
      const Contact& contact = seen.contacts.items[i];
      const float whole = seen.angle(cell, contact.target), angle = excess(whole, own, seen[contact.target]);
      const auto [extent, lesser] = extents(cell, i);
      const float sag = angle * lesser / 8;
      if(contact.is_smooth() || (angle < sharpest_chord && std::isfinite(lesser)))
        own.sag = (std::max)(own.sag, sag);
      if(!contact.is_smooth())
        continue;
      sum += Eigen::Array2f(angle, sag).square();
      // A long cell stands out even if each angle could be noise, but a sliver's angle says nothing.
      const float seeming = own.tilt + seen[contact.target].tilt < useless_tilt ? whole : angle;
      smooth_sag = (std::max)(smooth_sag, seeming * lesser / 8);
      own_sag = (std::max)(own_sag, seeming * extent / 8);
      // The angle that there would be if the neighbor's curve went on, over the one that there is.
      too_straight = (std::min)(too_straight, bends[contact.target].other_than(angle) * (extent + lesser) /
                                                  (2 * lesser * (whole + own.tilt + seen[contact.target].tilt)));
      ++count;
    }
    const float excess = own_sag / (own.noise + overlong * smooth_sag);
    own.rough_loss = own.weight * overlong * std::log1p(excess * excess);
    if(own.is_quadrangle() && count > 0 && too_straight > 1)
      own.rough_loss += straightness * std::log(too_straight) * std::log(too_straight);
    return sum / (std::max)(count, 1.F);
  });
  squares = diffused(std::move(squares), seen.contacts, diffusion_steps, execution, [](Index) { return 1.F; });
  execution.for_each(seen.size(), [&](Index cell) {
    Observation& own = seen.cells[cell];
    // The normal of a point comes from its neighbors, which may lie on two faces. It is good only to about a radian.
    own.turn = std::sqrt(2 * own.tilt * own.tilt + squares[cell][0] + (seen.are_points ? 1.F : 0.F));
    // A triangle may happen to lie flat with its neighbors, on a surface that does not.
    if(!own.is_quadrangle())
      own.sag = (std::max)(own.sag, std::sqrt(squares[cell][1]));
    own.chord = std::sqrt(own.noise * own.noise + chord_in_sags * chord_in_sags * squares[cell][1]);
    own.loose_loss = own.free_loss = (std::min)(own.weight, 1.F) * std::log(own.chord / own.noise);
  });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_BENDING_H
