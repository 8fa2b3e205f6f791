// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_NORMALS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_NORMALS_H

#include <CGAL/Spectral_segmentation/internal/geometry/orientation.h>

#include <Eigen/Eigenvalues>

namespace CGAL::Spectral_segmentation::internal {

/// Eigenvectors by ascending eigenvalue.
inline Eigen::Matrix3d principal_axes(const Eigen::Matrix3d& symmetric)
{
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  return solver.computeDirect(symmetric).eigenvectors();
}

/// The normal of the plane that fits a point and its neighbors best, with an arbitrary sign.
inline Vector plane_normal(const Vectors& points, Index point, Span<const Index> neighbors)
{
  Vector sum = Vector::Zero();
  Eigen::Matrix3d products = Eigen::Matrix3d::Zero();
  for(Index neighbor : neighbors)
  {
    const Vector offset = points[neighbor] - points[point];
    sum += offset;
    products += offset * offset.transpose();
  }
  return principal_axes(products - sum * sum.transpose() / (neighbors.size() + 1)).col(0);
}

/// Unit normals at the vertices: the user's or the cloud's, or else the mean of the unit normals of the faces.
/// CGAL's `compute_vertex_normals()` needs a manifold mesh, weighs the faces otherwise than the paper, and takes 10
/// times as long.
inline Vectors vertex_normals(Shape& shape, const Execution& execution)
{
  if(!shape.normals.empty())
    return shape.normals;
  orient_sheets(shape, execution);
  // Below this area, in a shape one unit long, a normal is rounding noise.
  constexpr double least_area = 1e-18;
  const Polygons& faces = shape.faces;
  const auto of_faces = execution.map<Eigen::Vector3f>(faces.size(), [&](Index face) -> Eigen::Vector3f {
    const Vector normal = area_vector(shape.points, faces[face]);
    return (normal / (normal.norm() + least_area)).cast<float>();
  });
  return execution.map<Vector>(size_of(shape.points), [&](Index vertex) -> Vector {
    Vector sum = Vector::Zero();
    for(Index corner : shape.corners[vertex])
      sum += of_faces[faces.face(corner)].cast<double>();
    return sum.normalized();
  });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_NORMALS_H
