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

#include <array>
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
  std::size_t number_of_elements() const { return is_point_cloud() ? points.size() : polygons.size(); }
};

/// An id for each polygon, or for each point of a cloud.
struct Segments
{
  std::vector<std::uint32_t> ids;
  std::size_t count = 0;
};

double area(const Model& model, const Polygon& polygon);

/// Triangles that cover a polygon, convex or not.
boost::container::small_vector<Triangle, 2> triangulate(const Model& model, const Polygon& polygon);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_MODEL_H
