// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CONCAVITY_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CONCAVITY_H

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>

#include <algorithm>
#include <cmath>

namespace CGAL::Spectral_segmentation::internal {

/// The length over which normals are averaged, on a shape of unit area. Noise and tessellation live below it.
inline constexpr float crease_width = 0.008F;

/// Unit normals after diffusion over `crease_width`, or over one cell if that is wider.
inline Buffer<Eigen::Vector3f> smoothed_normals(const Cell_graph& graph, Buffer<Eigen::Vector3f> normals, Index steps,
                                                const Execution& execution)
{
  const float time =
      (std::max)(crease_width * crease_width, 1.F / static_cast<float>(graph.size())) / static_cast<float>(steps);
  for(Index step = 0; step < steps; ++step)
    normals = execution.map<Eigen::Vector3f>(graph.size(), [&](Index cell) -> Eigen::Vector3f {
      Eigen::Vector3f sum = Eigen::Vector3f::Zero();
      float total = 0;
      for(const Link& link : graph.links[cell])
      {
        const float weight = time * link.length / link.distance;
        sum += weight * normals[link.target];
        total += weight;
      }
      // A small cell keeps a third of its own normal, or the iteration would oscillate.
      const float own = (std::max)(graph.cells[cell].area, total / 2);
      return (sum + own * normals[cell]) / (total + own);
    });
  execution.for_each(graph.size(), [&](Index cell) { normals[cell].normalize(); });
  return normals;
}

/// How much the surface bends inward across each link, in units of its mean curvature; negative where it is convex.
class Concavity
{
public:
  /// Smooths up to `most_rounds` times, while that takes away much of the bending: of noise and of the steps of voxels
  /// it does, and of the shape itself it does not.
  Concavity(const Cell_graph& graph, Index smoothing_steps, Index most_rounds, const Execution& execution)
      : m_normals(execution.map<Eigen::Vector3f>(graph.size(), [&](Index cell) { return graph.cells[cell].normal; }))
  {
    constexpr double least_loss = 0.15;
    double mean = HUGE_VAL;
    for(Index round = 0; round < most_rounds; ++round)
    {
      Buffer<Eigen::Vector3f> smoother = smoothed_normals(graph, m_normals, smoothing_steps, execution);
      const double left = mean_curvature(graph, smoother, execution);
      if(left > (1 - least_loss) * mean)
        break;
      mean = left;
      m_normals = std::move(smoother);
    }
    // No closed shape of unit area bends less than a sphere; on a flat sheet, rounding must not pass for creases.
    constexpr double least_curvature = 1;
    m_inverse_mean = static_cast<float>(1 / (std::max)(mean, least_curvature));
  }

  /// The length over which the bend happens: between large faces it is still a narrow crease.
  static float extent(const Link& link) { return (std::min)(link.distance, 2 * crease_width); }

  float operator()(Index cell, const Link& link) const
  {
    return m_inverse_mean * angle(m_normals, cell, link) / extent(link);
  }
  const Eigen::Vector3f& normal(Index cell) const { return m_normals[cell]; }

private:
  static float angle(const Buffer<Eigen::Vector3f>& normals, Index cell, const Link& link)
  {
    return (normals[cell] - normals[link.target]).dot(link.direction);
  }

  static double mean_curvature(const Cell_graph& graph, const Buffer<Eigen::Vector3f>& normals,
                               const Execution& execution)
  {
    const Eigen::Vector2d sums =
        execution.reduce<Eigen::Vector2d>(graph.size(), Eigen::Vector2d::Zero(), [&](Index cell) {
          Eigen::Vector2d sum = Eigen::Vector2d::Zero();
          for(const Link& link : graph.links[cell])
            if(!link.is_constrained())
              sum += link.length * Eigen::Vector2d(std::abs(angle(normals, cell, link)), link.distance);
          return sum;
        });
    return sums[0] / (sums[1] + 1e-30);
  }

  Buffer<Eigen::Vector3f> m_normals;
  float m_inverse_mean;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CONCAVITY_H
