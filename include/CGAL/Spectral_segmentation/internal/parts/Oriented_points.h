// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_ORIENTED_POINTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_ORIENTED_POINTS_H

#include <CGAL/Spectral_segmentation/internal/graph/Tiers.h>
#include <CGAL/Spectral_segmentation/internal/support/Lane.h>

#include <array>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Points with unit normals, a lane at a time, for questions that ask every pair.
class Oriented_points
{
public:
  Oriented_points() = default;
  /// Repeats points to fill the last lane. `cell_at(i)` has a center and a unit normal.
  template <typename Cell_at>
  Oriented_points(Index count, const Cell_at& cell_at)
      : m_lanes(Execution::number_of_chunks(count, lane_width))
  {
    for(Index i = 0; i < size_of(m_lanes) * lane_width; ++i)
    {
      const Cell& cell = cell_at(i % count);
      for(Index axis = 0; axis < 3; ++axis)
      {
        m_lanes[i / lane_width].center[axis][i % lane_width] = cell.center[axis];
        m_lanes[i / lane_width].normal[axis][i % lane_width] = cell.normal[axis];
      }
    }
  }

  /// The curvature of the largest ball that touches the surface from inside at `center` and holds no point of a wall
  /// that faces the other way.
  float inscribed_curvature(const Eigen::Vector3f& center, const Eigen::Vector3f& normal) const
  {
    constexpr float facing_away = -0.3F, least_square = 1e-5F;
    constexpr float step = 1e6F; // Turns a comparison into arithmetic, which Eigen vectorizes.
    Lane largest = Lane::Zero();
    for(const Points& others : m_lanes)
    {
      const Triple offset = others.from(center);
      const Lane curvature = -2 * dot(offset, normal) / (dot(offset, offset) + least_square);
      largest = largest.cwiseMax(curvature.cwiseMin(step * (facing_away - dot(others.normal, normal))));
    }
    return largest.maxCoeff();
  }

  /// The share of pairs in which each point lies behind the other's tangent plane, as all pairs of a convex body do.
  float mutual_sight(const Oriented_points& other) const
  {
    constexpr float step = 1e9F;
    Lane count = Lane::Zero();
    for(const Points& own : m_lanes)
      for(Index i = 0; i < lane_width; ++i)
      {
        const Eigen::Vector3f center(own.center[0][i], own.center[1][i], own.center[2][i]),
            normal(own.normal[0][i], own.normal[1][i], own.normal[2][i]);
        for(const Points& others : other.m_lanes)
        {
          const Triple offset = others.from(center);
          // On a flat face the sign is rounding, so a little in front still counts.
          const Lane depth = (-dot(offset, normal)).cwiseMin(dot(offset, others.normal)) + 1e-5F;
          count += (step * depth).cwiseMax(0.F).cwiseMin(1.F);
        }
      }
    return count.mean() / static_cast<float>(m_lanes.size() * other.m_lanes.size() * lane_width);
  }

private:
  using Triple = std::array<Lane, 3>;

  struct Points
  {
    Triple center, normal;
    Triple from(const Eigen::Vector3f& point) const
    {
      return {center[0] - point[0], center[1] - point[1], center[2] - point[2]};
    }
  };

  template <typename Other>
  static Lane dot(const Triple& a, const Other& b)
  {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }

  std::vector<Points> m_lanes;
};

/// The logarithm of the radius of the ball inscribed at each cell: a shape diameter that needs no rays.
inline Buffer<float> log_thickness(const Cell_graph& graph, const Execution& execution)
{
  constexpr Index probes = 6000, walls = 1500;
  constexpr float least_curvature = 2; // A sphere of unit area has 3.5; an open sheet has no wall behind it.
  const Tiers tiers(graph, probes, execution);
  const Cell_graph& coarse = tiers.coarsest();
  const auto normal = [&](Index cell) -> Eigen::Vector3f { return coarse.cells[cell].normal.normalized(); };
  const Indices some = spread(identity(coarse.size()), walls);
  const Oriented_points points(size_of(some),
                               [&](Index i) { return Cell{coarse.cells[some[i]].center, normal(some[i]), 0, 0}; });
  const Buffer<float> values = execution.map<float>(coarse.size(), [&](Index cell) {
    return -std::log((std::max)(points.inscribed_curvature(coarse.cells[cell].center, normal(cell)), least_curvature));
  });
  const Indices cells = tiers.coarsest_cells();
  return execution.map<float>(graph.size(), [&](Index cell) { return values[cells[cell]]; });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_ORIENTED_POINTS_H
