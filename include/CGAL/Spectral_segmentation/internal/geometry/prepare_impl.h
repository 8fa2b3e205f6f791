// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/cleaning.h>
#include <CGAL/Spectral_segmentation/internal/geometry/cracks.h>
#include <CGAL/Spectral_segmentation/internal/geometry/point_neighbors.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Frees the input's points, which would else stay in memory while the method runs.
inline Soup take_soup(Input& input, const Execution& execution)
{
  const auto take = [&](Buffer<Coordinates> vectors) {
    return execution.map<Vector>(size_of(vectors), [&](Index i) { return Vector(vectors[i].data()); });
  };
  return {take(std::move(input.points)), take(std::move(input.normals)), std::move(input.polygons),
          std::move(input.constrained_edges)};
}

inline void close_cracks(Shape& shape, std::optional<double> tolerance, const Execution& execution)
{
  const auto adopt = [&](const Mended& mended) {
    Shape closed = clean_shape(mended.soup, execution);
    closed.vertex_of_point = compose(compose(shape.vertex_of_point, mended.point_of_vertex), closed.vertex_of_point);
    closed.face_of_polygon = compose(shape.face_of_polygon, closed.face_of_polygon);
    shape = std::move(closed);
  };
  std::optional<Crack_finder> finder;
  for(const auto mend : {&Crack_finder::join_vertices, &Crack_finder::split_edges})
  {
    if(tolerance == 0. ||
       !execution.any_of(size_of(shape.mates), [&](Index corner) { return shape.mates[corner] == corner; }))
      return;
    if(!finder)
      finder.emplace(shape, tolerance, execution);
    if(const std::optional<Mended> mended = std::invoke(mend, *finder))
    {
      finder.reset();
      adopt(*mended);
    }
  }
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Shape prepare(Input input, const Execution& execution)
{
  Shape shape = clean_shape(take_soup(input, execution), execution);
  close_cracks(shape, input.stitching_tolerance, execution);
  CGAL_postcondition(std::count(shape.face_of_polygon.begin(), shape.face_of_polygon.end(), none) == 0);
  CGAL_postcondition(std::adjacent_find(shape.corners.starts.begin(), shape.corners.starts.end()) ==
                     shape.corners.starts.end());
  execution.for_each(size_of(shape.points),
                     [&](Index i) { shape.points[i] = (shape.points[i] - shape.origin) / shape.unit; });
  for(const auto& [polygon, label] : input.seeds)
    shape.seeds.emplace_back(shape.face_of_polygon[polygon], label);
  execution.report(0.15);
  if(shape.is_point_cloud())
    connect_points(shape, execution);
  return shape;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_IMPL_H
