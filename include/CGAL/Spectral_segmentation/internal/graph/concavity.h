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

/// The cells' unit normals after diffusion over `crease_width`.
inline Buffer<Eigen::Vector3f> smoothed_normals(const Cell_graph& graph, Index steps, const Execution& execution)
{
  const float time = crease_width * crease_width / static_cast<float>(steps);
  Buffer<Eigen::Vector3f> normals =
      execution.map<Eigen::Vector3f>(graph.size(), [&](Index cell) { return graph.cells[cell].normal; });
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
  Concavity(const Cell_graph& graph, Index smoothing_steps, const Execution& execution)
      : m_normals(smoothed_normals(graph, smoothing_steps, execution))
  {
    const Eigen::Vector2d sums =
        execution.reduce<Eigen::Vector2d>(graph.size(), Eigen::Vector2d::Zero(), [&](Index cell) {
          Eigen::Vector2d sum = Eigen::Vector2d::Zero();
          for(const Link& link : graph.links[cell])
            if(!link.is_constrained())
              sum += link.length * Eigen::Vector2d(std::abs(angle(cell, link)), link.distance);
          return sum;
        });
    // No closed shape of unit area bends less than a sphere; on a flat sheet, rounding must not pass for creases.
    constexpr double least_curvature = 1;
    m_inverse_mean = static_cast<float>(1 / (std::max)(sums[0] / (sums[1] + 1e-30), least_curvature));
  }

  /// The length over which the bend happens: between large faces it is still a narrow crease.
  static float extent(const Link& link) { return (std::min)(link.distance, 2 * crease_width); }

  float operator()(Index cell, const Link& link) const { return m_inverse_mean * angle(cell, link) / extent(link); }
  const Eigen::Vector3f& normal(Index cell) const { return m_normals[cell]; }

private:
  float angle(Index cell, const Link& link) const
  {
    return (m_normals[cell] - m_normals[link.target]).dot(link.direction);
  }

  Buffer<Eigen::Vector3f> m_normals;
  float m_inverse_mean;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CONCAVITY_H
