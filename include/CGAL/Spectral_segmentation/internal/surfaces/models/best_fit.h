// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_BEST_FIT_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_BEST_FIT_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/first_guesses.h>

#include <algorithm>
#include <cmath>

#include <optional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

struct Fit
{
  Primitive surface;
  double error = HUGE_VAL; ///< An estimate of the mean squared distance, corrected for the degrees of freedom.
  double freedom = 0;      ///< How many parameters were spent.
};

/// Improves a fit and turns it to face as the facets do. A surface that meets the points but cuts across the facets,
/// as a flat torus can with the two rims of a thin wall, gets an infinite error.
inline Fit refit(Primitive surface, const Sample& sample, Index most_steps, bool keep_axis = false)
{
  constexpr double least_agreement = 0.7;
  const double axis_freedom = has_axis(surface) ? 4 : 2;
  const double error = improve_fit(surface, sample, most_steps, keep_axis),
               freedom = complexity(surface.type) - (keep_axis ? axis_freedom : 0);
  double agreement = 0, total = 0;
  for(Index i = 0; i < size_of(sample.facets); i += size_of(sample.facets) / 6 + 1)
  {
    const double cosine = sample.facets[i].normal.dot(surface.normal_at(sample.facets[i].center));
    agreement += sample.facets[i].weight * (sample.is_unoriented ? std::abs(cosine) : cosine);
    total += sample.facets[i].weight * sample.facets[i].normal.norm();
  }
  if(agreement < 0)
    surface.flip();
  // Farther from its axis than this, a surface is lost in rounding.
  constexpr double largest_size = 1e4;
  // A torus that turns by less than half a degree about its axis is a cylinder with rounding errors.
  constexpr double least_turn = 0.004;
  const bool is_straight =
      surface.type == Surface_type::torus && std::sqrt(sample.squared_reach) < least_turn * std::abs(surface.radius);
  const bool agrees =
      surface.type == Surface_type::plane || (!is_straight && std::abs(agreement) >= least_agreement * total &&
                                              surface.origin.norm() + std::abs(surface.radius) < largest_size);
  return {surface, agrees ? error * sample.size() / (std::max)(sample.size() - freedom, 1.) : HUGE_VAL, freedom};
}

/// What is known of the points' errors, as standard deviations.
struct Precision
{
  double noise;      ///< Independent from point to point.
  double resolution; ///< Distances below this say nothing.
};

/// Whether `challenger` gains more in likelihood than its extra parameters cost.
inline bool is_better(const Fit& challenger, const Fit& holder, Index points, const Precision& precision)
{
  // Of a parameter, in nats: the Bayesian criterion, but for no fewer than a few hundred points.
  constexpr Index least_points = 270;
  const double price = std::log((std::max)(points, least_points)) / 2;
  constexpr double independent_errors = 6;
  // What noise does not explain is systematic, and more points do not make a gain in it more believable.
  const double noise = precision.noise * precision.noise;
  const double systematic = (std::max)((std::min)(challenger.error, holder.error) - 2 * noise, 0.) +
                            (std::max)(precision.resolution * precision.resolution - noise, 0.);
  const double variance = noise + systematic * (std::max)(points / independent_errors, 1.);
  const auto squares = [&](const Fit& fit) { return fit.error * (std::max)(points - fit.freedom, 1.); };
  return (squares(holder) - squares(challenger)) / (2 * variance) > price * (challenger.freedom - holder.freedom);
}

/// Whether the points lie on only a few, unevenly spaced circles of a torus. Any three coaxial circles lie on some
/// torus, such as the two of a cylinder and the first of its fillet; a real torus is tessellated in even rows.
inline bool is_coincidence(const Primitive& torus, const Sample& sample)
{
  constexpr Index most_rows = 4;
  constexpr double same_circle = 1e-3, uneven = 1.7;
  std::vector<double> angles;
  for(Index i = 0; i < sample.size(); i += 4)
  {
    const Primitive::Feet feet = torus.feet(sample.quads[i / 4]);
    for(Index j = 0; j < 4; ++j)
      angles.push_back(std::atan2(feet.normal_up[j] * torus.normal.x() - feet.normal_out[j] * torus.normal.y(),
                                  feet.normal_out[j] * torus.normal.x() + feet.normal_up[j] * torus.normal.y()));
  }
  std::sort(angles.begin(), angles.end());
  std::vector<double> rows;
  for(std::size_t i = 1; i < angles.size(); ++i)
    if(angles[i] - angles[i - 1] > same_circle * (angles.back() - angles.front()))
      rows.push_back(angles[i] - angles[i - 1]);
  return !rows.empty() && size_of(rows) <= most_rows &&
         *std::max_element(rows.begin(), rows.end()) > uneven * *std::min_element(rows.begin(), rows.end());
}

enum class Effort
{
  quick,
  thorough
};

/// The simplest primitive that explains the sample, trying also those `known` to fit part of it.
inline Fit best_fit(const Sample& sample, const Precision& precision, const std::vector<Primitive>& known = {},
                    Effort effort = Effort::quick)
{
  const bool quick = effort == Effort::quick;
  const Index first_steps = quick ? 2 : 4, most_steps = quick ? 6 : 20;
  Fit best = refit(Primitive(), sample, 0);
  std::optional<First_guesses> guesses;
  Primitive simpler, cylinder;
  for(Surface_type type : {Surface_type::cylinder, Surface_type::cone, Surface_type::sphere, Surface_type::torus})
  {
    // The best that this type can hope for is to leave only the noise.
    const double hope = quick ? precision.noise * precision.noise : 0;
    if(sample.size() <= complexity(type) || !is_better({{}, hope, complexity(type)}, best, sample.size(), precision))
      break;
    if(!guesses)
      guesses.emplace(sample);
    std::vector<Primitive> starts = (*guesses)(type);
    for(const Primitive& start : known)
      if(start.type == type)
        starts.push_back(start);
      else if(has_axis(start) && type != Surface_type::sphere && type != Surface_type::cylinder)
        starts.push_back(revolved(type, sample, start.origin, start.axis));
    // A cylinder is a cone, and a cone a torus.
    if(simpler.type != Surface_type::plane && type != Surface_type::sphere)
    {
      starts.push_back(simpler);
      starts.back().type = type;
    }
    if(type != Surface_type::sphere && cylinder.type == Surface_type::cylinder)
      starts.push_back(type == Surface_type::cone ? tapered(cylinder, sample) : bent(cylinder, sample));
    Fit fit;
    for(const Primitive& start : starts)
      if(const Fit trial = refit(start, sample, first_steps); trial.error < fit.error)
        fit = trial;
    constexpr double hopeless = 100; // Further steps rarely gain more than this factor on a simpler type.
    if(!(fit.error < hopeless * best.error))
      continue;
    fit = refit(fit.surface, sample, most_steps);
    if(type != Surface_type::sphere)
      simpler = fit.surface;
    if(type == Surface_type::cylinder)
      cylinder = fit.surface;
    if(is_better(fit, best, sample.size(), precision) &&
       !(type == Surface_type::torus && is_coincidence(fit.surface, sample)))
      best = fit;
  }
  return best;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_BEST_FIT_H
