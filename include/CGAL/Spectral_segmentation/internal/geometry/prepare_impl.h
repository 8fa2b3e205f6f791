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
#include <CGAL/Spectral_segmentation/internal/geometry/mending.h>
#include <CGAL/Spectral_segmentation/internal/geometry/point_neighbors.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>

#include <algorithm>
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

/// The soup stitched, with its cracks closed, sorted and connected, but still in its own units.
inline Shape clean_shape(Soup soup, std::optional<double> tolerance, const Execution& execution)
{
  validate(soup, execution);
  // Twins stay until the cracks are closed: only then does it show whether they are the walls of two bodies.
  Shape shape = stitch_and_sort(soup, Twins::kept, execution);
  const auto may_have_cracks = [&] {
    return tolerance != 0. &&
           execution.any_of(size_of(shape.mates), [&](Index corner) { return shape.mates[corner] == corner; });
  };
  Indices point_of_input;
  if(may_have_cracks())
    if(const Indices leaders = Crack_finder(shape, tolerance, execution).leaders(); !leaders.empty())
    {
      point_of_input = join_points(soup, shape, leaders);
      shape = stitch_and_sort(soup, Twins::kept, execution);
    }
  if(may_have_cracks())
    if(const Rows<Index> along = Crack_finder(shape, tolerance, execution).vertices_along_edges(); !along.items.empty())
    {
      split_edges(soup, shape, along);
      shape = stitch_and_sort(soup, Twins::kept, execution);
    }
  shape = without_flaws(soup, std::move(shape), execution);
  if(!point_of_input.empty())
    shape.vertex_of_point = compose(std::move(point_of_input), shape.vertex_of_point);
  return shape;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Shape clean(Input input, const Execution& execution)
{
  Shape shape = clean_shape(take_soup(input, execution), input.stitching_tolerance, execution);
  CGAL_postcondition(std::count(shape.face_of_polygon.begin(), shape.face_of_polygon.end(), none) == 0);
  CGAL_postcondition(std::adjacent_find(shape.corners.starts.begin(), shape.corners.starts.end()) ==
                     shape.corners.starts.end());
  execution.for_each(size_of(shape.points),
                     [&](Index i) { shape.points[i] = (shape.points[i] - shape.origin) / shape.unit; });
  for(const auto& [element, label] : input.seeds)
    shape.seeds.emplace_back((shape.is_point_cloud() ? shape.vertex_of_point : shape.face_of_polygon)[element], label);
  execution.report(0.15);
  return shape;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Shape prepare(Input input, const Execution& execution)
{
  Shape shape = clean(std::move(input), execution);
  if(shape.is_point_cloud())
    connect_points(shape, execution);
  return shape;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_IMPL_H
