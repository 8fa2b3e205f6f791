// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_PLACEMENT_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_PLACEMENT_H

#include "Model.h"

#include <Eigen/Geometry>

namespace cli {

/// Where a scene puts a mesh.
using Transform = Eigen::Affine3d;

/// A mirror would turn the faces inside out, so they are turned back.
inline void append_placed(const Model& mesh, const Transform& transform, Model& scene)
{
  const auto first = static_cast<std::int64_t>(scene.points.size());
  for(const Point& point : mesh.points)
  {
    const Eigen::Vector3d placed = transform * Eigen::Vector3d(point.x(), point.y(), point.z());
    scene.points.emplace_back(placed.x(), placed.y(), placed.z());
  }
  const Eigen::Matrix3d for_normals = transform.linear().inverse().transpose();
  for(const Vector& normal : mesh.normals)
  {
    const Eigen::Vector3d placed = (for_normals * Eigen::Vector3d(normal.x(), normal.y(), normal.z())).normalized();
    scene.normals.emplace_back(placed.x(), placed.y(), placed.z());
  }
  const bool mirrors = transform.linear().determinant() < 0;
  for(const Polygon& triangle : mesh.polygons)
    scene.polygons.push_back(
        {first + triangle[0], first + triangle[mirrors ? 2 : 1], first + triangle[mirrors ? 1 : 2]});
}

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_PLACEMENT_H
