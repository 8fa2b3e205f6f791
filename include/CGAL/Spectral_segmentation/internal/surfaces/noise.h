// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_NOISE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_NOISE_H

#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/least_squares.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Standard deviations of the vertices from the true surface.
struct Noise
{
  double roughness; ///< From one vertex to the next; it disturbs the normals.
  double deviation; ///< In all; more than the roughness on a scan, whose errors come in waves.
  bool is_given = false;
};

inline double quantile(std::vector<double> values, double share)
{
  if(values.empty())
    return HUGE_VAL;
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

inline constexpr Index noise_samples = 1500;

/// The noise that would fold the flattest edges as much as they are. It is zero on an export, however coarse.
inline double noise_from_folds(const Shape& shape)
{
  const Polygons& faces = shape.faces;
  std::vector<double> deviations;
  // The stride is not a multiple of three, or only the first corners of triangles would be seen.
  for(Index corner = 0; corner < size_of(shape.mates); corner += 3 * (faces.size() / noise_samples / 3) + 1)
  {
    // Within a polygon, the fold is along a diagonal.
    const bool is_triangle = faces[faces.face(corner)].size() == 3;
    if(is_triangle && !is_manifold_edge(shape, corner))
      continue;
    const Vector &a = shape.points[faces.source(corner)], &b = shape.points[faces.target(corner)];
    const Vector &c = shape.points[faces.source(faces.previous(corner))],
                 &d = shape.points[is_triangle ? faces.source(faces.previous(shape.mates[corner]))
                                               : faces.target(faces.next(corner))];
    // The volume of the four points, over the length of its gradient.
    const Vector by_b = (c - a).cross(d - a), by_c = (d - a).cross(b - a), by_d = (b - a).cross(c - a);
    const double gradient =
        std::sqrt(by_b.squaredNorm() + by_c.squaredNorm() + by_d.squaredNorm() + (by_b + by_c + by_d).squaredNorm());
    if(gradient > 0)
      deviations.push_back(std::abs(by_d.dot(d - a)) / gradient);
  }
  // Near zero the half-normal distribution is flat. A fifth of the edges give a steady estimate, but a part that is
  // curved nearly everywhere shows its exactness in fewer.
  const auto estimate = [&](double share) { return quantile(deviations, share) / (1.253 * share); };
  const double steady = estimate(0.2), keen = estimate(0.04);
  return keen < steady / 4 ? keen : steady;
}

/// The noise around small paraboloids, which curvature does not inflate.
inline double noise_from_paraboloids(const Shape& shape)
{
  constexpr Index size = 16, unknowns = 6;
  std::vector<double> deviations;
  for(Index vertex = 0; vertex < size_of(shape.points); vertex += size_of(shape.points) / noise_samples + 1)
  {
    Indices patch(1, vertex);
    for(Index i = 0; i < size_of(patch) && size_of(patch) < size; ++i)
      for_each_neighbor(shape, patch[i], [&](Index neighbor) {
        if(size_of(patch) < size && std::count(patch.begin(), patch.end(), neighbor) == 0)
          patch.push_back(neighbor);
      });
    if(size_of(patch) < size)
      continue;
    std::vector<Vector> points;
    for(Index member : patch)
      points.push_back(shape.points[member]);
    const Sample sample(std::move(points));
    const Primitive plane = fit_plane(sample);
    const Vector x_axis = plane.axis.unitOrthogonal(), y_axis = plane.axis.cross(x_axis);
    const auto equations =
        Normal_equations::of<unknowns>(sample, [&](const Quad_vector& quad) -> std::array<Quad, unknowns + 1> {
          const Quad x = (quad - plane.origin).dot(x_axis), y = (quad - plane.origin).dot(y_axis);
          return {Quad::Ones(), x, y, x * x, x * y, y * y, plane.distances(quad)};
        });
    const double squares = size * mean_squared_distance(plane, sample);
    if(const double residual = squares - equations.solve().dot(equations.right_side); std::isfinite(residual))
      deviations.push_back(std::sqrt((std::max)(residual, 0.) / (size - unknowns)));
  }
  constexpr double share = 0.2, chi_quantile = 0.786; // With ten degrees of freedom.
  return quantile(deviations, share) / chi_quantile;
}

/// Creases and curvature only raise either estimate.
inline double estimate_roughness(const Shape& shape)
{
  constexpr double single_precision = 2e-7; // Most files round at least that much.
  constexpr Index least_vertices = 100;     // In fewer, noise cannot be told from shape.
  if(size_of(shape.points) < least_vertices)
    return single_precision;
  const double noise = (std::min)(noise_from_folds(shape), noise_from_paraboloids(shape));
  return std::isfinite(noise) ? (std::max)(noise, single_precision) : single_precision;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_NOISE_H
