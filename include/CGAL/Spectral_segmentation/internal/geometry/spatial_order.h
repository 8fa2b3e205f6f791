// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SPATIAL_ORDER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SPATIAL_ORDER_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <tuple>

namespace CGAL::Spectral_segmentation::internal {

inline bool lexicographically_less(const Vector& a, const Vector& b)
{
  return std::tie(a.x(), a.y(), a.z()) < std::tie(b.x(), b.y(), b.z());
}

/// The point with the largest `distance`. Near ties go by coordinates, so that neither rounding nor order decides.
template <typename Distance>
Vector farthest_point(const Vectors& points, const Execution& execution, const Distance& distance)
{
  constexpr double tie = 1 - 1e-7;
  const double largest = execution.reduce(
      size_of(points), 0., [&](Index i) { return distance(points[i]); },
      [](double a, double b) { return (std::max)(a, b); });
  return points[execution.reduce(
      size_of(points), none, [&](Index i) { return distance(points[i]) >= tie * largest ? i : none; },
      [&](Index a, Index b) {
        return a == none || (b != none && lexicographically_less(points[b], points[a])) ? b : a;
      })];
}

/// Axes spanned by three extreme points. They move with the shape, and exist also where principal axes do not.
struct Frame
{
  Vector origin;
  Eigen::Matrix3d axes = Eigen::Matrix3d::Identity(); ///< As rows.
  double unit = 1;                                    ///< No point is much farther from the origin.

  Frame(const Vectors& points, const Execution& execution)
  {
    // The mean of the points, by their squared distances from the plain mean. Any asymmetry moves it, even that of two
    // holes of different sizes in the same places.
    const auto weighted_mean = [&](const auto& weight) -> Vector {
      const Eigen::Vector4d sum =
          execution.reduce<Eigen::Vector4d>(size_of(points), Eigen::Vector4d::Zero(), [&](Index i) -> Eigen::Vector4d {
            return weight(points[i]) * (points[i] - points[0]).homogeneous();
          });
      return points[0] + sum.head<3>() / (sum[3] + 1e-300);
    };
    const Vector plain = weighted_mean([](const Vector&) { return 1.; }),
                 mean = weighted_mean([&](const Vector& p) { return (p - plain).squaredNorm(); });
    origin = farthest_point(points, execution, [&](const Vector& p) { return (p - mean).squaredNorm(); });
    // The corners of a box are equally far. What else the shape has then tells them apart.
    const auto farthest = [&](const auto& distance) {
      constexpr double nudge = 1e-3;
      return farthest_point(points, execution, [&](const Vector& p) {
        return distance(p) * (1 + nudge * (p - mean).squaredNorm() / (origin - mean).squaredNorm());
      });
    };
    if((origin - mean).squaredNorm() == 0)
      return;
    const Vector span = farthest([&](const Vector& p) { return (p - origin).squaredNorm(); }) - origin;
    if(span.squaredNorm() == 0)
      return;
    unit = span.norm();
    const Vector x = span / unit;
    const Vector side = x.cross(farthest([&](const Vector& p) { return x.cross(p - origin).squaredNorm(); }) - origin);
    const Vector z = side.squaredNorm() > 0 ? Vector(side.normalized()) : Vector(x.unitOrthogonal());
    axes << x.transpose(), z.cross(x).transpose(), z.transpose();
  }
};

/// The position along Morton's curve, in 63 bits.
inline std::uint64_t morton_code(const Frame& frame, const Vector& point)
{
  // The odd offset and scale keep planes of symmetry off the walls of the cells, where rounding would decide.
  constexpr double offset = 1.0471975511, cells_per_unit = 0.4712388980 * (1 << 21);
  const Vector cell = ((frame.axes * (point - frame.origin) / frame.unit).array() + offset) * cells_per_unit;
  std::uint64_t code = 0;
  for(int axis = 0; axis < 3; ++axis)
  {
    auto bits = static_cast<std::uint64_t>(static_cast<std::int32_t>(cell[axis]));
    bits = (bits | bits << 32) & 0x001f00000000ffffU;
    bits = (bits | bits << 16) & 0x001f0000ff0000ffU;
    bits = (bits | bits << 8) & 0x100f00f00f00f00fU;
    bits = (bits | bits << 4) & 0x10c30c30c30c30c3U;
    bits = (bits | bits << 2) & 0x1249249249249249U;
    code |= bits << axis;
  }
  return code;
}

/// The points' indices along the curve. Equal points are consecutive, and ascend.
inline Indices spatial_order(const Vectors& points, const Frame& frame, const Execution& execution)
{
  struct Entry
  {
    std::uint64_t code;
    Index point;
  };
  const auto codes =
      execution.map<std::uint64_t>(size_of(points), [&](Index i) { return morton_code(frame, points[i]); });
  // About two buckets a point leave the comparison sort little to do.
  const int bucket_bits = (std::min)(std::ilogb(static_cast<double>(points.size())) + 2, 21);
  Rows<Entry> buckets = collect_rows<Entry>(Index(1) << bucket_bits, [&](const auto& emit) {
    for(Index i = 0; i < size_of(points); ++i)
      emit(static_cast<Index>(codes[i] >> (63 - bucket_bits)), Entry{codes[i], i});
  });
  execution.for_each(buckets.size(), [&](Index bucket) {
    std::sort(buckets[bucket].begin(), buckets[bucket].end(), [&](const Entry& a, const Entry& b) {
      if(a.code != b.code)
        return a.code < b.code;
      return points[a.point] != points[b.point] ? lexicographically_less(points[a.point], points[b.point])
                                                : a.point < b.point;
    });
  });
  return execution.map<Index>(size_of(points), [&](Index i) { return buckets.items[i].point; });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SPATIAL_ORDER_H
