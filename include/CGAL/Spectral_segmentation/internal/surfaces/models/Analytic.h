// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_ANALYTIC_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_ANALYTIC_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/Segment.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/primitive_fits.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Whether the points lie on only a few, unevenly spaced rulings or circles. Any three lie on some cylinder, cone or
/// torus, and so do the four of anything symmetric, such as a disk with two equal chamfers. A tessellator steps evenly.
inline bool is_coincidence(const Primitive& surface, const Sample& sample)
{
  constexpr Index most_steps = 3;
  constexpr double same_place = 1e-3, uneven = 1.2;
  if(!has_axis(surface))
    return false;
  // The normals, in the plane in which they turn.
  std::vector<Vector> places;
  const double turn = sample.reach *
                      std::abs(surface.type == Surface_type::torus ? surface.curvature : 1 / surface.radius),
               gap = same_place * (std::min)(turn, 1.);
  for(const Quad_vector& quad : sample.quads)
  {
    const Primitive::Feet feet = surface.feet(quad);
    for(Index i = 0; i < 4; ++i)
    {
      const Vector place =
          surface.type == Surface_type::torus ? Vector(feet.normal_out[i], feet.normal_up[i], 0) : feet.normal[i];
      if(std::none_of(places.begin(), places.end(), [&](const Vector& known) { return (known - place).norm() < gap; }))
        places.push_back(place);
      if(size_of(places) > most_steps + 1)
        return false;
    }
  }
  std::vector<double> steps;
  for(std::size_t i = 0; i < places.size(); ++i)
    for(std::size_t j = 0; j < i; ++j)
      steps.push_back((places[i] - places[j]).norm());
  std::sort(steps.begin(), steps.end());
  return places.size() > 2 && steps[places.size() - 2] > uneven * steps[0];
}

/// The kind of surface that a `Primitive` is.
struct Analytic : Primitive
{
  static constexpr double freedom = 0;

  double parameters() const { return parameters_of(type); }

  template <typename Contest>
  static void propose(Contest& contest)
  {
    // Once a type passes through all points, more parameters can prove nothing.
    double enough = HUGE_VAL;
    const auto enter = [&](const Primitive& surface) {
      if(parameters_of(surface.type) <= enough && !is_coincidence(surface, contest.sample()))
        contest.enter(Analytic{surface});
    };
    fit_primitives(
        contest.sample(), contest.known_primitives(), contest.effort(),
        [&](Surface_type type) {
          return parameters_of(type) <= enough && contest.is_open_to(type, parameters_of(type));
        },
        [&](const Fit& fit) {
          enter(fit.surface);
          if(fit.error < square(contest.noise() / 2) && fit.surface.type != Surface_type::plane)
            enough = parameters_of(fit.surface.type);
        });
    for(const Primitive& surface : contest.known_primitives())
      enter(surface);
  }

  Surface_description describe(const Segment& segment) const
  {
    Surface_description result{type};
    const double out = normal.x(), up = normal.y(), unit = segment.shape().unit;
    Vector point = origin, direction = with_usual_sign(axis);
    if(type == Surface_type::plane)
    {
      direction = up * axis;
      point = segment.mean();
      point -= axis.dot(point - origin) * axis;
    }
    else if(type == Surface_type::cylinder)
    {
      point += axis.dot(segment.mean() - origin) * axis;
      result.radius = unit * radius;
      result.is_concave = out < 0;
    }
    else if(type == Surface_type::cone)
    {
      point += radius * out / up * axis;
      direction = out * up > 0 ? Vector(-axis) : axis;
      result.half_angle = std::atan2(std::abs(up), std::abs(out));
      result.is_concave = out < 0;
    }
    else
    {
      const bool is_sphere = type == Surface_type::sphere;
      point -= up / curvature * axis;
      direction *= is_sphere ? 0 : 1;
      result.radius = unit * (is_sphere ? 1 / std::abs(curvature) : radius - out / curvature);
      result.minor_radius = is_sphere ? 0 : unit / std::abs(curvature);
      result.is_concave = curvature < 0;
    }
    result.point = segment.to_input(point);
    result.axis = to_coordinates(direction);
    return segment.measured(std::move(result), [&](const Quad_vector& points) { return distances(points); });
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_ANALYTIC_H
