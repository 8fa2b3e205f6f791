// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_THINNING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_THINNING_H

#include <CGAL/Spectral_segmentation/internal/geometry/Point_tree.h>
#include <CGAL/Spectral_segmentation/internal/geometry/normals.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Fewer points that stand for those of a cloud.
struct Thin_cloud
{
  Shape shape;
  Indices stand_ins; ///< For each point of the whole.
};

/// The distance from a point to the farthest of its nearest neighbors, which come first in its row.
inline double neighborhood_radius(const Shape& cloud, Index point)
{
  const Span<const Index> neighbors = cloud.neighbors[point];
  double radius = 0;
  for(Index i = 0; i < (std::min)(neighbors.size(), neighbors_per_point); ++i)
    radius = (std::max)(radius, (cloud.points[neighbors[i]] - cloud.points[point]).norm());
  return radius;
}

/// Whether the neighbors of a point show a surface: not a scan line, nor noise, nor the same place again.
inline bool shows_surface(const Shape& cloud, Index point)
{
  constexpr double least_spread = 0.25, most_thickness = 0.07, least_gap = 0.002; // All are ratios of squares.
  Vector sum = Vector::Zero();
  Eigen::Matrix3d products = Eigen::Matrix3d::Zero();
  double nearest = HUGE_VAL;
  for(Index neighbor : cloud.neighbors[point])
  {
    const Vector offset = cloud.points[neighbor] - cloud.points[point];
    sum += offset;
    products += offset * offset.transpose();
    nearest = (std::min)(nearest, offset.squaredNorm());
  }
  const double count = cloud.neighbors[point].size() + 1;
  const Vector spreads =
      Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>()
          .computeDirect(products / count - sum * sum.transpose() / (count * count), Eigen::EigenvaluesOnly)
          .eigenvalues();
  return spreads[1] > least_spread * spreads[2] && spreads[0] < most_thickness * spreads[1] &&
         nearest > least_gap * spreads[2];
}

inline double share_on_surfaces(const Shape& cloud)
{
  const Indices some = spread(identity(size_of(cloud.points)), survey_size);
  return static_cast<double>(
             std::count_if(some.begin(), some.end(), [&](Index point) { return shows_surface(cloud, point); })) /
         size_of(some);
}

/// The points that stand for themselves in `owners`, which must hold such a point for each.
inline Thin_cloud keep_owners(const Shape& cloud, const Indices& owners, const Execution& execution)
{
  Thin_cloud thin{{}, Indices(owners.size())};
  thin.shape.origin = cloud.origin;
  thin.shape.unit = cloud.unit;
  for(Index point = 0; point < size_of(owners); ++point)
    if(owners[point] == point)
    {
      thin.stand_ins[point] = size_of(thin.shape.points);
      thin.shape.points.push_back(cloud.points[point]);
      thin.shape.normals.push_back(cloud.normals.empty() || cloud.has_estimated_normals ? Vector::Zero()
                                                                                        : cloud.normals[point]);
    }
  thin.stand_ins = compose(owners, thin.stand_ins);
  connect_points(thin.shape, execution);
  return thin;
}

/// Every so-manyth point of a large cloud, which need not be connected. Each other one goes to the nearest of them.
/// Nothing if they no longer show a surface, as between thin walls.
inline std::optional<Thin_cloud> sampled(const Shape& cloud, const Execution& execution)
{
  constexpr Index enough = 16000; // They are then as close as a crease is wide.
  if(size_of(cloud.points) < 3 * enough / 2)
    return std::nullopt;
  const Point_tree tree(cloud.points, spread(identity(size_of(cloud.points)), enough), execution);
  Indices owners = execution.map<Index>(size_of(cloud.points), [&](Index point) {
    Index owner = none;
    tree.for_each_nearest(cloud.points[point], 1, [&](Index found) { owner = found; });
    return owner;
  });
  // One point cannot stand for seeds of two labels.
  std::map<Index, Index> labels(cloud.seeds.begin(), cloud.seeds.end());
  for(const auto& [point, label] : cloud.seeds)
    if(labels.emplace(owners[point], label).first->second != label)
      owners[point] = point;
  Thin_cloud sample = keep_owners(cloud, owners, execution);
  return share_on_surfaces(sample.shape) < 0.5 ? std::nullopt : std::optional(std::move(sample));
}

/// Each point that is kept swallows those in the inner half of its neighborhood.
inline Indices swallow_neighbors(const Shape& cloud, const Execution& execution)
{
  constexpr double inner_share = 0.55; // Just over half, which reaches the next point of a grid.
  const auto radii =
      execution.map<double>(size_of(cloud.points), [&](Index point) { return neighborhood_radius(cloud, point); });
  Indices owners(radii.size(), none);
  for(Index point = 0; point < size_of(owners); ++point)
  {
    execution.poll(point);
    if(owners[point] != none)
      continue;
    owners[point] = point;
    for(Index other : cloud.neighbors[point])
      if(owners[other] == none &&
         (cloud.points[other] - cloud.points[point]).norm() < inner_share * (std::min)(radii[point], radii[other]))
        owners[other] = point;
  }
  return owners;
}

/// Outliers, which lie far apart and on no surface, go to the nearest other point along the neighbors.
inline Indices swallow_outliers(const Shape& cloud, const Execution& execution)
{
  constexpr double sparse = 2; // Times the usual radius.
  std::vector<double> radii;
  for(Index point : spread(identity(size_of(cloud.points)), survey_size))
    radii.push_back(neighborhood_radius(cloud, point));
  const double most_radius = sparse * quantile(radii, 0.5);
  const auto is_dense = [&](Index point) { return neighborhood_radius(cloud, point) <= most_radius; };
  Indices owners = execution.map<Index>(size_of(cloud.points), [&](Index point) {
    const Span<const Index> around = cloud.neighbors[point];
    // A sparse face is kept with its edges.
    const auto is_on_sparse_face = [&](Index other) { return !is_dense(other) && shows_surface(cloud, other); };
    return is_dense(point) || 3 * std::count_if(around.begin(), around.end(), is_on_sparse_face) > around.size() ? point
                                                                                                                 : none;
  });
  Indices queue;
  for(Index point = 0; point < size_of(owners); ++point)
    if(owners[point] != none)
      queue.push_back(point);
  const bool has_outliers = queue.size() < owners.size();
  for(Index next = 0; has_outliers && next < size_of(queue); ++next)
  {
    execution.poll(next);
    for(Index other : cloud.neighbors[queue[next]])
      if(owners[other] == none)
      {
        owners[other] = owners[queue[next]];
        queue.push_back(other);
      }
  }
  for(Index point = 0; point < size_of(owners); ++point)
    owners[point] = owners[point] == none ? point : owners[point];
  return owners;
}

/// Nothing if there are none.
inline std::optional<Thin_cloud> without_outliers(const Shape& cloud, const Execution& execution)
{
  const Indices owners = swallow_outliers(cloud, execution);
  return owners == identity(size_of(owners)) ? std::nullopt : std::optional(keep_owners(cloud, owners, execution));
}

/// The cloud without outliers, and thinned until the neighbors of most points show a surface. Nothing if it is so.
inline std::optional<Thin_cloud> thin_out(const Shape& cloud, const Execution& execution)
{
  const auto thinner = [&](const std::optional<Thin_cloud>& thin, const auto& swallow) -> std::optional<Thin_cloud> {
    const Shape& points = thin ? thin->shape : cloud;
    const Indices owners = swallow(points, execution);
    if(owners == identity(size_of(owners)))
      return thin;
    Thin_cloud next = keep_owners(points, owners, execution);
    if(thin)
      next.stand_ins = compose(thin->stand_ins, next.stand_ins);
    return next;
  };
  std::optional<Thin_cloud> thin;
  for(Index size = size_of(cloud.points); share_on_surfaces(thin ? thin->shape : cloud) < 0.5;)
  {
    // On a part with thin walls this never ends well, and the whole cloud is better.
    constexpr Index least_points = 600;
    constexpr double stalled = 0.9;
    thin = size < least_points ? std::nullopt : thinner(thin, swallow_neighbors);
    if(!thin || size_of(thin->shape.points) > stalled * size)
      return without_outliers(cloud, execution);
    size = size_of(thin->shape.points);
  }
  return thinner(thin, swallow_outliers);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_THINNING_H
