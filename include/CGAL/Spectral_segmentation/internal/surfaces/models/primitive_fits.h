// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PRIMITIVE_FITS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PRIMITIVE_FITS_H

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
};

/// Improves a fit and turns it to face as the facets do. A surface that meets the points but cuts across the facets,
/// as a flat torus can with the two rims of a thin wall, gets an infinite error.
inline Fit refit(Primitive surface, const Sample& sample, Index most_steps, bool keep_axis = false)
{
  constexpr double least_agreement = 0.7;
  constexpr double largest_radius = 250; // In reaches of the sample. Any larger, it is a simpler type and rounding.
  const double error = improve_fit(surface, sample, most_steps, keep_axis);
  double agreement = 0, total = 0;
  for(Index i = 0; i < size_of(sample.facets); i += size_of(sample.facets) / 6 + 1)
  {
    const double cosine = sample.facets[i].normal.dot(surface.normal_at(sample.facets[i].center));
    agreement += sample.facets[i].weight * (sample.is_unoriented ? std::abs(cosine) : cosine);
    total += sample.facets[i].weight;
  }
  if(agreement < 0)
    surface.flip();
  const bool agrees =
      surface.type == Surface_type::plane || (std::abs(agreement) >= least_agreement * total &&
                                              (keep_axis || std::abs(surface.radius) < largest_radius * sample.reach));
  return {surface,
          agrees ? error * sample.size() / (std::max)(sample.size() - parameters_of(surface.type), 1.) : HUGE_VAL};
}

enum class Effort
{
  quick,
  thorough,
  stubborn ///< Also for types that fit far worse than a simpler one.
};

/// Calls `take(fit)` for the primitives of each type that `is_wanted`, simplest first. Those `known` fit a part of the
/// sample.
template <typename Is_wanted, typename Take>
void fit_primitives(const Sample& sample, const std::vector<Primitive>& known, Effort effort,
                    const Is_wanted& is_wanted, const Take& take)
{
  const Index first_steps = effort == Effort::quick ? 2 : 4, most_steps = effort == Effort::quick ? 6 : 20;
  const Fit plane = refit(Primitive(), sample, 0);
  take(plane);
  // The points of a narrow strip do not fix a plane, but its normals do.
  Vector normal = Vector::Zero();
  for(const Sample::Facet& facet : sample.facets)
    normal += (sample.is_unoriented && normal.dot(facet.normal) < 0 ? -facet.weight : facet.weight) * facet.normal;
  if(normal.squaredNorm() > 0)
    take(refit({Surface_type::plane, sample.mean, normal.normalized()}, sample, 0, true));

  std::optional<First_guesses> guesses;
  Primitive simpler, cylinder;
  double least_error = plane.error;
  for(Surface_type type : {Surface_type::cylinder, Surface_type::cone, Surface_type::sphere, Surface_type::torus})
  {
    if(sample.size() <= parameters_of(type) || !is_wanted(type))
      continue;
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
    constexpr double hopeless = 20; // Further steps rarely gain more than this factor on a simpler type.
    if(!(fit.error < (effort == Effort::stubborn ? HUGE_VAL : hopeless * least_error)))
      continue;
    fit = refit(fit.surface, sample, most_steps);
    if(type != Surface_type::sphere)
      simpler = fit.surface;
    if(type == Surface_type::cylinder)
      cylinder = fit.surface;
    least_error = (std::min)(least_error, fit.error);
    if(std::isfinite(fit.error))
      take(fit);
  }
}

/// The primitive that leaves the least error.
inline Fit nearest_primitive(const Sample& sample)
{
  Fit best;
  fit_primitives(
      sample, {}, Effort::quick, [](Surface_type) { return true; },
      [&](const Fit& fit) { best = fit.error < best.error ? fit : best; });
  return best;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PRIMITIVE_FITS_H
