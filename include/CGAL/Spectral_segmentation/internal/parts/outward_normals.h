// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_OUTWARD_NORMALS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_OUTWARD_NORMALS_H

#include <CGAL/Spectral_segmentation/internal/geometry/thinning.h>

#include <algorithm>
#include <cmath>
#include <queue>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// How surely the normals of two neighbors point to the same side, from -1 to 1. One is mirrored in the plane halfway
/// between them (Xie and others 2003), which is right on a sphere, at a sharp edge and across a thin wall.
inline double agreement(const Shape& cloud, Index a, Index b)
{
  const Vector along = (cloud.points[b] - cloud.points[a]).normalized();
  const Vector &first = cloud.normals[a], &second = cloud.normals[b];
  return first.dot(second) - 2 * first.dot(along) * second.dot(along);
}

/// For some points, how much more they are seen from the front than from behind, by eyes all around.
inline Buffer<float> visibility_votes(const Shape& cloud, const Indices& voters, const Execution& execution)
{
  constexpr Index axes = 12;
  constexpr double overlap = 0.7;    // Each point is a disk of this share of its neighborhood.
  constexpr double thin_cover = 0.1; // In radii. What lies so little behind the front is half seen.
  const double sparseness = std::sqrt(1. * size_of(cloud.points) / size_of(voters));
  const Buffer<double> radii = execution.map<double>(
      size_of(voters), [&](Index i) { return overlap * sparseness * neighborhood_radius(cloud, voters[i]); });
  Eigen::AlignedBox3d box;
  for(Index point : voters)
    box.extend(cloud.points[point]);
  constexpr double most_pixels = 400;
  const double reach = box.diagonal().norm() / 2 + 1e-300,
               pixel = (std::max)(quantile({radii.begin(), radii.end()}, 0.5), 2 * reach / most_pixels);
  const auto side = static_cast<Index>(2 * reach / pixel) + 2;
  std::vector<Buffer<float>> votes(axes);
  execution.for_each(
      axes,
      [&](Index axis) {
        // A spiral over half of the sphere. Each axis is looked along from both ends.
        const double z = (axis + 0.5) / axes, turn = 2.39996 * axis;
        const Vector eye(std::sqrt(1 - z * z) * std::cos(turn), std::sqrt(1 - z * z) * std::sin(turn), z),
            x = eye.unitOrthogonal();
        Eigen::Matrix3d view;
        view << x, eye.cross(x), eye;
        view.transposeInPlace();
        const auto place = [&](Index i) -> Vector {
          return (view * (cloud.points[voters[i]] - box.center())).array() / pixel + reach / pixel;
        };
        std::vector<std::pair<float, float>> depths(std::size_t(side) * side, {HUGE_VALF, -HUGE_VALF});
        constexpr double least_cosine = 0.3, widest = 12;
        for(Index i = 0; i < size_of(voters); ++i)
        {
          const Vector at = place(i), normal = view * cloud.normals[voters[i]];
          const double radius = (std::min)(radii[i] / pixel, widest);
          if(std::abs(normal.z()) < least_cosine)
            continue;
          for(Index v = (std::max)(Index(at.y() - radius + 1), 0); v <= (std::min)(Index(at.y() + radius), side - 1);
              ++v)
            for(Index u = (std::max)(Index(at.x() - radius + 1), 0); u <= (std::min)(Index(at.x() + radius), side - 1);
                ++u)
            {
              const double right = u - at.x(), up = v - at.y(),
                           rise = -(normal.x() * right + normal.y() * up) / normal.z();
              if(right * right + up * up + rise * rise > radius * radius)
                continue;
              auto& [low, high] = depths[std::size_t(v) * side + u];
              low = (std::min)(low, static_cast<float>(at.z() + rise));
              high = (std::max)(high, static_cast<float>(at.z() + rise));
            }
        }
        votes[axis].assign(voters.size(), 0);
        for(Index i = 0; i < size_of(voters); ++i)
        {
          const Vector at = place(i), normal = view * cloud.normals[voters[i]];
          const auto u = static_cast<Index>(std::lround(at.x())), v = static_cast<Index>(std::lround(at.y()));
          const auto [low, high] = depths[std::size_t(v) * side + u];
          if(std::abs(normal.z()) < least_cosine || low > high)
            continue;
          const double own = at.z() - (normal.x() * (u - at.x()) + normal.y() * (v - at.y())) / normal.z();
          const auto is_in_front = [&](double cover) {
            return 1 / (1 + square((std::max)(cover, 0.) * pixel / radii[i] / thin_cover));
          };
          votes[axis][i] = static_cast<float>(normal.z() * (is_in_front(high - own) - is_in_front(own - low)) / axes);
        }
      },
      1);
  for(Index axis = 1; axis < axes; ++axis)
    for(Index i = 0; i < size_of(voters); ++i)
      votes[0][i] += votes[axis][i];
  return std::move(votes[0]);
}

/// Makes the normals of a cloud unit vectors that point outward, whatever their signs were. What can be seen from
/// outside tells the side, and the rest follows its neighbors. CGAL's `mst_orient_normals()` alone turns a whole limb
/// after one wrong step.
inline void turn_normals_outward(Shape& cloud, const Execution& execution)
{
  constexpr Index most_voters = 30000;
  const Index count = size_of(cloud.points);
  execution.for_each(count, [&](Index point) { cloud.normals[point].normalize(); });
  const Indices voters = spread(identity(count), most_voters);
  const Buffer<float> cast = visibility_votes(cloud, voters, execution);
  Buffer<float> votes(count, 0), agreements(cloud.neighbors.items.size());
  for(Index i = 0; i < size_of(voters); ++i)
    votes[voters[i]] = cast[i];
  const Rows<Index>& neighbors = cloud.neighbors;
  execution.for_each(count, [&](Index point) {
    for(Index i = neighbors.starts[point]; i < neighbors.starts[point + 1]; ++i)
    {
      const double value = agreement(cloud, point, neighbors.items[i]);
      agreements[i] = static_cast<float>(value * value * value);
    }
  });
  Buffer<float> sides = votes;
  const auto belief = [&](Index point) {
    float sum = 0;
    for(Index i = neighbors.starts[point]; i < neighbors.starts[point + 1]; ++i)
      sum += agreements[i] * sides[neighbors.items[i]];
    return votes[point] + sum / static_cast<float>(neighbors[point].size() + 1);
  };
  for(Index step = 0; step < 2; ++step)
    sides = execution.map<float>(count, belief);

  // The surest first.
  std::priority_queue<std::pair<float, Index>> queue;
  constexpr float sure = 0.3F;
  std::vector<bool> is_set(count);
  for(Index point = 0; point < count; ++point)
  {
    is_set[point] = std::abs(sides[point]) > sure;
    if(!is_set[point])
      queue.emplace(std::abs(sides[point]), point);
    else
      sides[point] = std::copysign(1.F, sides[point]);
  }
  for(Index step = 0; !queue.empty(); execution.poll(++step))
  {
    const Index point = queue.top().second;
    queue.pop();
    if(is_set[point])
      continue;
    is_set[point] = true;
    sides[point] = std::copysign(1.F, belief(point));
    for(Index other : neighbors[point])
      if(!is_set[other])
        queue.emplace(std::abs(belief(other)), other);
  }
  execution.for_each(count, [&](Index point) { cloud.normals[point] *= sides[point]; });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_OUTWARD_NORMALS_H
