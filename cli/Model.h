// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_MODEL_H
#define SPECTRAL_SEGMENTATION_CLI_MODEL_H

#include <CGAL/Simple_cartesian.h>

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace cli {

using Kernel = CGAL::Simple_cartesian<double>;
using Point = Kernel::Point_3;
using Vector = Kernel::Vector_3;
using Polygon = boost::container::small_vector<std::int64_t, 3>;
using Triangle = std::array<std::int64_t, 3>;

/// A file's content in the file's order. Without polygons it is a point cloud.
struct Model
{
  std::vector<Point> points;
  std::vector<Vector> normals; ///< Of a point cloud; zero where the file has none.
  std::vector<Polygon> polygons;

  bool is_point_cloud() const { return polygons.empty(); }
  bool has_normals() const
  {
    return std::any_of(normals.begin(), normals.end(),
                       [](const Vector& normal) { return normal != CGAL::NULL_VECTOR; });
  }
  std::size_t number_of_elements() const { return is_point_cloud() ? points.size() : polygons.size(); }
};

/// An id for each polygon, or for each point of a cloud.
struct Segments
{
  std::vector<std::uint32_t> ids;
  std::size_t count = 0;
};

/// One segment with points of its own.
struct Piece
{
  static constexpr std::size_t cap = static_cast<std::size_t>(-1);

  Model model;
  std::vector<std::size_t> origins; ///< For each of its elements, that of the whole which it comes from, or `cap`.
};

/// Depth cameras write NaN where they saw nothing.
inline bool is_finite(const Point& point)
{
  return std::isfinite(point.x()) && std::isfinite(point.y()) && std::isfinite(point.z());
}

std::size_t count_invalid_points(const Model& model);

/// Of the valid points of a cloud, or of the corners of a mesh.
CGAL::Bbox_3 bounding_box(const Model& model);

double area(const Model& model, const Polygon& polygon);

/// A position in `polygon`, which has corners.
std::size_t nearest_corner(const Model& model, const Polygon& polygon, const Point& place);

/// The elements of each segment, uncut. Invalid points are left out.
std::vector<Piece> to_pieces(const Model& model, const Segments& segments);

/// Triangles that cover a polygon, convex or not.
boost::container::small_vector<Triangle, 2> triangulate(const Model& model, const Polygon& polygon);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_MODEL_H
