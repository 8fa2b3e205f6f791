// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_POINT_NEIGHBORS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_POINT_NEIGHBORS_H

#include <CGAL/Spectral_segmentation/internal/geometry/Point_tree.h>
#include <CGAL/Spectral_segmentation/internal/geometry/normals.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>

#include <algorithm>

namespace CGAL::Spectral_segmentation::internal {

CGAL_SPECTRAL_SEGMENTATION_INLINE void connect_points(Shape& shape, const Execution& execution)
{
  const Index count = size_of(shape.points);
  const Point_tree tree(shape.points, identity(count), execution);
  const Rows<Index> nearest = build_rows<Index>(count, execution, [&](Index point, Indices& items) {
    tree.for_each_nearest(shape.points[point], neighbors_per_point + 1, [&](Index found) {
      if(found != point)
        items.push_back(found);
    });
  });

  shape.normals.resize(count, Vector::Zero());
  shape.has_estimated_normals = std::all_of(shape.normals.begin(), shape.normals.end(),
                                            [](const Vector& normal) { return normal.squaredNorm() == 0; });
  execution.for_each(count, [&](Index point) {
    if(shape.normals[point].squaredNorm() == 0)
      shape.normals[point] = plane_normal(shape.points, point, nearest[point]);
  });
  const Rows<Index> nearest_to = collect_rows<Index>(count, [&](const auto& emit) {
    for(Index point = 0; point < count; ++point)
      for(Index neighbor : nearest[point])
        emit(neighbor, point);
  });
  shape.neighbors = build_rows<Index>(count, execution, [&](Index point, Indices& items) {
    const Span<const Index> own = nearest[point];
    items.insert(items.end(), own.begin(), own.end());
    for(Index other : nearest_to[point])
      if(std::count(own.begin(), own.end(), other) == 0)
        items.push_back(other);
  });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_POINT_NEIGHBORS_H
