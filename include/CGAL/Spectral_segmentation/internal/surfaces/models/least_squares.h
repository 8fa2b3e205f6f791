// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_LEAST_SQUARES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_LEAST_SQUARES_H

#include <CGAL/Spectral_segmentation/internal/geometry/normals.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Primitive.h>

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

inline double mean_squared_distance(const Primitive& surface, const Sample& sample)
{
  Quad sum = Quad::Zero();
  for(const Quad_vector& quad : sample.quads)
    sum += sample.weights_of(quad) * surface.distances(quad).square();
  return std::isfinite(sum.sum()) ? sum.sum() / sample.size() : HUGE_VAL;
}

/// All small systems are padded to one size, so that one solver serves them.
using Parameters = Eigen::Matrix<double, 7, 1>;

struct Normal_equations
{
  Eigen::Matrix<double, 7, 7> matrix = Eigen::Matrix<double, 7, 7>::Zero();
  Parameters right_side = Parameters::Zero();

  /// Adds up four rows at a time. `row(item)` gives the unknowns' factors, followed by the value.
  template <std::size_t Unknowns, typename Row>
  CGAL_SPECTRAL_SEGMENTATION_FLATTEN static Normal_equations of(const Sample& sample, const Row& row)
  {
    std::array<Quad, Unknowns*(Unknowns + 3) / 2> sums;
    sums.fill(Quad::Zero());
    for(const Quad_vector& quad : sample.quads)
    {
      const std::array<Quad, Unknowns + 1> entries = row(quad);
      for(std::size_t i = 0, k = 0; i < Unknowns; ++i)
      {
        const Quad factor = sample.weights_of(quad) * entries[i];
        for(std::size_t j = i; j <= Unknowns; ++j)
          sums[k++] += factor * entries[j];
      }
    }
    Normal_equations equations;
    for(Index i = 0, k = 0; i < Index(Unknowns); ++i)
    {
      for(Index j = i; j < Index(Unknowns); ++j)
        equations.matrix(j, i) = sums[k++].sum();
      equations.right_side[i] = sums[k++].sum();
    }
    return equations;
  }

  /// Unknowns that no row mentions come out as zero. Eliminates in loops of fixed length: at this size, Eigen's
  /// `LDLT` takes 1.8 times as long, and `LLT` 1.7 times.
  CGAL_SPECTRAL_SEGMENTATION_FLATTEN Parameters solve(double damping = 1e-13) const
  {
    Eigen::Matrix<double, 8, 7> lower; // The right side is its last row.
    lower << matrix, right_side.transpose();
    lower.diagonal() = (1 + damping) * matrix.diagonal().array() + 1e-200;
    Parameters inverse_pivots, solution = Parameters::Zero();
    for(Index i = 0; i < 7; ++i)
    {
      inverse_pivots[i] = lower(i, i) > 0 ? 1 / lower(i, i) : 0;
      for(Index j = i + 1; j < 7; ++j)
        lower.col(j) -= lower(j, i) * inverse_pivots[i] * lower.col(i);
    }
    for(Index i = 6; i >= 0; --i)
    {
      double rest = lower(7, i);
      for(Index j = i + 1; j < 7; ++j)
        rest -= lower(j, i) * solution[j];
      solution[i] = rest * inverse_pivots[i];
    }
    return solution;
  }
};

inline Primitive fit_plane(const Sample& sample)
{
  Primitive plane;
  plane.origin = sample.mean;
  Eigen::Matrix3d covariance = Eigen::Matrix3d::Zero();
  for(Index i = 0; i < sample.size(); ++i)
  {
    const Vector offset = sample.point(i) - plane.origin;
    covariance += sample.weight(i) * offset.lazyProduct(offset.transpose());
  }
  // The closed form is imprecise across a long thin face; one step of regression on its result is not.
  const Eigen::Matrix3d axes = principal_axes(covariance);
  Eigen::Matrix3d local = Eigen::Matrix3d::Zero();
  for(Index i = 0; i < sample.size(); ++i)
  {
    const Vector coordinates = axes.transpose().lazyProduct(sample.point(i) - plane.origin);
    local += sample.weight(i) * coordinates.lazyProduct(coordinates.transpose());
  }
  const double turn = std::atan2(2 * local(0, 1), local(1, 1) - local(0, 0)) / 2;
  plane.axis = std::cos(turn) * axes.col(0) - std::sin(turn) * axes.col(1);
  return plane;
}

/// The surface after a shift along `x` and `y`, turns about them through `pivot`, and a change in the profile's
/// offset, angle and curvature. With the pivot on the surface, steps that nearly cancel there do so also when large.
CGAL_SPECTRAL_SEGMENTATION_FLATTEN inline Primitive moved(Primitive surface, const Parameters& step,
                                                          const Vector& pivot, const Vector& x, const Vector& y)
{
  const Vector half_turn_vector = (step[2] * x + step[3] * y) / 2;
  const Eigen::Quaterniond turn =
      Eigen::Quaterniond(1, half_turn_vector.x(), half_turn_vector.y(), half_turn_vector.z()).normalized();
  surface.origin = pivot + turn * Vector(surface.origin - pivot + step[0] * x + step[1] * y);
  surface.axis = (turn * surface.axis).normalized();
  surface.origin += step[4] * surface.normal.y() * surface.axis;
  surface.radius += step[4] * surface.normal.x();
  const double tangent = step[5] / 2;
  surface.normal = ((1 - tangent * tangent) * surface.normal +
                    2 * tangent * Eigen::Vector2d(-surface.normal.y(), surface.normal.x()))
                       .normalized();
  surface.curvature += step[6];
  return surface;
}

/// Levenberg-Marquardt on the true distances. Returns their mean square.
inline double improve_fit(Primitive& surface, const Sample& sample, Index most_steps, bool keep_axis = false)
{
  if(surface.type == Surface_type::plane)
  {
    surface = keep_axis ? Primitive{surface.type, sample.mean, surface.axis} : fit_plane(sample);
    return mean_squared_distance(surface, sample);
  }
  const bool sphere = surface.type == Surface_type::sphere, torus = surface.type == Surface_type::torus;
  const double shifts = !keep_axis && !sphere, turns = !keep_axis, leans = torus || surface.type == Surface_type::cone,
               bends = torus || sphere;
  constexpr double settled = 0.01;
  constexpr Index most_retries = 4;
  double error = mean_squared_distance(surface, sample), damping = 1e-9;
  for(Index step = 0; step < most_steps; ++step)
  {
    const Vector pivot = surface.rebase(sample.middle), x = surface.axis.unitOrthogonal(), y = surface.axis.cross(x);
    const auto equations = Normal_equations::of<7>(sample, [&](const Quad_vector& points) -> std::array<Quad, 8> {
      const Primitive::Feet feet = surface.feet(points);
      const Quad_vector arm = points - pivot;
      const Quad along_x = feet.normal.dot(x), along_y = feet.normal.dot(y), arm_up = arm.dot(surface.axis);
      return {shifts * along_x,
              shifts * along_y,
              turns * (arm.dot(y) * feet.normal_up - arm_up * along_y),
              turns * (arm_up * along_x - arm.dot(x) * feet.normal_up),
              feet.normal_out * surface.normal.x() + feet.normal_up * surface.normal.y(),
              leans * (feet.out * feet.normal_up - feet.up * feet.normal_out),
              bends / 2 * (feet.distance.square() - feet.out.square() - feet.up.square()) / feet.stretch,
              feet.distance};
    });
    const double previous = error;
    for(Index retry = 0; retry < most_retries && error == previous; ++retry)
    {
      const Primitive trial = moved(surface, equations.solve(damping), pivot, x, y);
      const double trial_error = mean_squared_distance(trial, sample);
      damping *= trial_error < error ? 0.01 : 300;
      if(trial_error < error)
      {
        surface = trial;
        error = trial_error;
      }
    }
    if(!(error < (1 - settled) * previous))
      break;
  }
  return error;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_LEAST_SQUARES_H
