// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_TEST_CAD_SHAPES_H
#define SPECTRAL_SEGMENTATION_TEST_CAD_SHAPES_H

#include "helpers.h"

namespace test {

using Outline = std::vector<std::array<double, 2>>;

/// A counterclockwise outline, moved along z. Its caps are fans around `hub`, which must see all of it.
inline Shape prism(const Outline& outline, double height, std::array<double, 2> hub = {0, 0})
{
  Shape shape;
  for(std::size_t i = 0; i < outline.size(); ++i)
  {
    const auto [x, y] = outline[i];
    const auto [u, v] = outline[(i + 1) % outline.size()];
    shape.add({{x, y, 0}, {u, v, 0}, {u, v, height}, {x, y, height}}, 0);
    shape.add({{hub[0], hub[1], 0}, {u, v, 0}, {x, y, 0}}, 1);
    shape.add({{hub[0], hub[1], height}, {x, y, height}, {u, v, height}}, 2);
  }
  return shape;
}

inline Outline arc(double radius, int steps, int steps_in_circle)
{
  Outline outline;
  for(int i = 0; i <= steps; ++i)
    outline.push_back({radius * std::cos(2 * shapes::pi * i / steps_in_circle),
                       radius * std::sin(2 * shapes::pi * i / steps_in_circle)});
  return outline;
}

inline Shape rounded(Shape shape, double (*round)(double))
{
  for(shapes::Point& point : shape.points)
    std::transform(point.begin(), point.end(), point.begin(), round);
  return shape;
}

inline Shape as_stl(const Shape& shape, unsigned seed)
{
  return rounded(moved(shape, random_pose(seed)), [](double x) {
    const volatile auto single = static_cast<float>(x); // GCC 12's vectorizer drops a cast there and back.
    return static_cast<double>(single);
  });
}

/// A box of 40 by 30 by 10 with all edges rounded, tessellated as a CAD program does: nearly all its vertices are in
/// the corners.
inline Shape rounded_box(double radius, int steps)
{
  // Each vertex of a sphere, with those on its three great circles doubled, moves to its own corner.
  const auto at = [&](int row, int column) -> shapes::Point {
    const int quadrant = column / (steps + 1) % 4, half = row / (steps + 1);
    const double down = shapes::pi / 2 * (row - half) / steps,
                 around = shapes::pi / 2 * (column % (4 * steps + 4) - quadrant) / steps,
                 out = row == 0 || row == 2 * steps + 1 ? 0 : radius * std::sin(down);
    return {(quadrant % 3 == 0 ? 1 : -1) * (20 - radius) + out * std::cos(around),
            (quadrant < 2 ? 1 : -1) * (15 - radius) + out * std::sin(around),
            (half == 0 ? 1 : -1) * (5 - radius) + radius * std::cos(down)};
  };
  Shape box;
  for(int row = 0; row <= 2 * steps; ++row)
    for(int column = 0; column < 4 * steps + 4; ++column)
      box.add({at(row, column), at(row + 1, column), at(row + 1, column + 1), at(row, column + 1)}, 0);
  const int quarter = steps + 1, bottom = 2 * steps + 1;
  box.add({at(0, 0), at(0, quarter), at(0, 2 * quarter), at(0, 3 * quarter)}, 0);
  box.add({at(bottom, 3 * quarter), at(bottom, 2 * quarter), at(bottom, quarter), at(bottom, 0)}, 0);
  return box;
}

/// A block with a wedge on top that tapers to nothing, so that a scan loses its sides on the way.
inline Shape scanned_block(double spacing, unsigned seed)
{
  const Eigen::Affine3d pose = random_pose(seed, 1, 0);
  const auto nearest = [&](const shapes::Point& point) {
    const Eigen::Vector3d p = pose.linear().transpose() * to_eigen(point);
    const double top = 3 + std::clamp(0.5 - std::abs(p.y()) + 3, 0., 1.) * (p.x() + 10) / 12;
    return std::pair((std::max)({std::abs(p.x()) - 10, std::abs(p.y()) - 7, -4 - p.z(), p.z() - top}), std::size_t(0));
  };
  return with_noise(shapes::contour(nearest, {-14, -14, -14}, {28, 28, 28}, spacing), 0.002 * spacing, seed);
}

/// A ring with three holes, as marching tetrahedra give it: 0 and 1 flat, 2 outside, 3 bore, 4 to 6 holes. Its edges
/// are rounded by `blur`, and its noise comes in waves.
inline Shape scanned_ring(double spacing, double blur, double noise, unsigned seed)
{
  const Eigen::Affine3d pose = random_pose(seed, 1, 0);
  Chance chance(seed);
  std::vector<Eigen::Vector4d> waves(12);
  for(Eigen::Vector4d& wave : waves)
    wave = Eigen::Vector4d::NullaryExpr([&] { return chance.normal(); });
  const auto nearest = [&](const shapes::Point& point) {
    const Eigen::Vector3d p = pose.linear().transpose() * to_eigen(point);
    std::array<double, 7> distances{-2.5 - p.z(), p.z() - 2.5, p.head<2>().norm() - 12, 3.5 - p.head<2>().norm()};
    for(int hole = 0; hole < 3; ++hole)
      distances[4 + hole] = 2 - std::hypot(p.x() - 7.7 * std::cos(2.1 * hole), p.y() - 7.7 * std::sin(2.1 * hole));
    const auto farthest = std::max_element(distances.begin(), distances.end());
    double distance = *farthest;
    if(std::abs(distance) < 3 * spacing)
    {
      double sum = 0;
      for(double each : distances)
        sum += std::exp((each - distance) / blur);
      distance += blur * std::log(sum);
      for(const Eigen::Vector4d& wave : waves)
        distance += noise / std::sqrt(6) * std::sin(wave.head<3>().dot(p) / spacing + 9 * wave[3]);
    }
    return std::pair(distance, static_cast<std::size_t>(farthest - distances.begin()));
  };
  Shape ring = shapes::contour(nearest, {-13, -13, -13}, {26, 26, 26}, spacing);
  // A triangle belongs to the face that is nearest to its center, not to its first corner.
  for(std::size_t i = 0; i < ring.triangles.size(); ++i)
  {
    const auto [a, b, c] = ring.triangles[i];
    const Eigen::Vector3d center = (to_eigen(ring.points[a]) + to_eigen(ring.points[b]) + to_eigen(ring.points[c])) / 3;
    ring.labels[i] = nearest({center.x(), center.y(), center.z()}).second;
  }
  return ring;
}

} // namespace test

#endif // SPECTRAL_SEGMENTATION_TEST_CAD_SHAPES_H
