// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SHAPE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SHAPE_H

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

using Vector = Eigen::Vector3d;
using Vectors = Buffer<Vector>;

inline Coordinates to_coordinates(const Vector& vector) { return {vector.x(), vector.y(), vector.z()}; }

/// Polygons as rows of vertices. A corner is a position in `items`, and stands for the edge that leaves it.
struct Polygons : Rows<Index>
{
  Indices face_of_corner; ///< Empty when all polygons are triangles.

  Index face(Index corner) const { return face_of_corner.empty() ? corner / 3 : face_of_corner[corner]; }

  Index next(Index corner) const
  {
    if(face_of_corner.empty())
      return corner + (corner % 3 == 2 ? -2 : 1);
    return corner + 1 == starts[face(corner) + 1] ? starts[face(corner)] : corner + 1;
  }

  Index previous(Index corner) const
  {
    if(face_of_corner.empty())
      return corner + (corner % 3 == 0 ? 2 : -1);
    return (corner == starts[face(corner)] ? starts[face(corner) + 1] : corner) - 1;
  }

  Index source(Index corner) const { return items[corner]; }
  Index target(Index corner) const { return items[next(corner)]; }
};

/// The input as the methods see it: stitched, without useless faces, about one unit long, and sorted along a
/// space-filling curve that moves with the shape. Only the members from `origin` on remember the input.
struct Shape
{
  Vectors points;
  Vectors normals;       ///< At the vertices; empty on a mesh unless the user gave them.
  Polygons faces;        ///< Empty for a point cloud.
  Rows<Index> corners;   ///< The corners at each vertex.
  Indices mates;         ///< For each corner, the next one on the same edge, in a cycle; itself on a border.
  Rows<Index> neighbors; ///< Point clouds only; symmetric.
  bool has_estimated_normals = false; ///< Whether a cloud came without any.

  Vector origin = Vector::Zero(); ///< An input point is `origin + unit * point`, until `turn_into_own_axes()`.
  double unit = 1;
  Eigen::Matrix3d axes = Eigen::Matrix3d::Identity(); ///< As rows: those of the curve, which move with the shape.
  Indices vertex_of_point;
  Indices face_of_polygon;
  std::vector<bool> stand_ins; ///< Whether a polygon was left out, and so maps to a face nearby; or empty.
  std::vector<std::pair<Index, Index>> constrained_edges; ///< Pairs of vertices, lower first, sorted.
  std::vector<std::pair<Index, Index>> seeds;             ///< A face, or a point of a cloud, and its label.

  bool is_point_cloud() const { return faces.size() == 0; }
};

inline Index number_of(Element element, const Shape& shape)
{
  return element == Element::face ? shape.faces.size() : size_of(shape.points);
}

inline bool is_constrained(const Shape& shape, Index corner)
{
  const Index a = shape.faces.source(corner), b = shape.faces.target(corner);
  return std::binary_search(shape.constrained_edges.begin(), shape.constrained_edges.end(),
                            std::pair<Index, Index>(std::minmax(a, b)));
}

/// The normal of a polygon times its area.
inline Vector area_vector(const Vectors& points, Span<const Index> polygon)
{
  Vector sum = Vector::Zero();
  for(Index i = 2; i < polygon.size(); ++i)
    sum += (points[polygon[i - 1]] - points[polygon[0]]).cross(points[polygon[i]] - points[polygon[0]]);
  return sum / 2;
}

/// The mean of a polygon's vertices.
inline Vector center(const Vectors& points, Span<const Index> polygon)
{
  Vector sum = Vector::Zero();
  for(Index vertex : polygon)
    sum += points[vertex];
  return sum / polygon.size();
}

inline double longest_edge(const Shape& shape, Index face)
{
  const Polygons& faces = shape.faces;
  double longest = 0;
  for(Index corner = faces.starts[face]; corner < faces.starts[face + 1]; ++corner)
    longest =
        (std::max)(longest, (shape.points[faces.target(corner)] - shape.points[faces.source(corner)]).squaredNorm());
  return std::sqrt(longest);
}

inline Buffer<double> face_areas(const Shape& shape, const Execution& execution)
{
  return execution.map<double>(shape.faces.size(),
                               [&](Index face) { return area_vector(shape.points, shape.faces[face]).norm(); });
}

/// Each face's area shared among its vertices. Every point of a cloud counts as one.
inline Buffer<double> vertex_areas(const Shape& shape, const Execution& execution)
{
  Buffer<double> areas(shape.points.size(), shape.is_point_cloud() ? 1. : 0.);
  const Buffer<double> of_faces = face_areas(shape, execution);
  for(Index face = 0; face < shape.faces.size(); ++face)
    for(Index vertex : shape.faces[face])
      areas[vertex] += of_faces[face] / shape.faces[face].size();
  return areas;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SHAPE_H
