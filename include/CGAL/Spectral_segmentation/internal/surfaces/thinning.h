// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_THINNING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_THINNING_H

#include <CGAL/Spectral_segmentation/internal/geometry/normals.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Partition.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Stand_in.h>

#include <algorithm>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Surfaces are searched among at most this many points. More would show noise and tessellation rather than faces.
inline constexpr Index most_searched_points = 150'000;

/// An even share of a cloud's points, each of which stands for the connected group of points around it.
inline Stand_in thin_out(const Shape& cloud, const Execution& execution)
{
  Stand_in thin;
  Shape& shape = thin.shape;
  Labels& groups = thin.groups;
  groups.of.assign(cloud.points.size(), none);
  Indices queue;
  const auto start_group = [&](Index point) {
    groups.of[point] = groups.count++;
    queue.push_back(point);
    shape.points.push_back(cloud.points[point]);
    shape.normals.push_back(cloud.normals[point]);
  };
  for(Index point : spread(identity(groups.size()), most_searched_points))
    start_group(point);
  for(Index next = 0, unreached = 0; next < groups.size(); ++next)
  {
    execution.poll(next);
    for(; next == size_of(queue); ++unreached)
      if(groups[unreached] == none)
        start_group(unreached);
    for(Index neighbor : cloud.neighbors[queue[next]])
      if(groups[neighbor] == none)
      {
        groups.of[neighbor] = groups[queue[next]];
        queue.push_back(neighbor);
      }
  }

  const Rows<Index> members = group_by(groups.of, groups.count, execution);
  shape.neighbors = build_rows<Index>(groups.count, execution, [&](Index group, Indices& items) {
    const Index start = size_of(items);
    for(Index member : members[group])
      for(Index neighbor : cloud.neighbors[member])
        if(const Index other = groups[neighbor];
           other != group && std::count(items.begin() + start, items.end(), other) == 0)
          items.push_back(other);
  });
  // Over the wider spacing, noise turns a normal less.
  if(cloud.has_estimated_normals)
    execution.for_each(groups.count, [&](Index point) {
      shape.normals[point] = plane_normal(shape.points, point, std::as_const(shape.neighbors)[point]);
    });
  shape.unit = cloud.unit;
  thin.graph = point_graph(shape, execution);
  return thin;
}

/// The partition of all `points` that follows one of the `thin` cloud, with its borders moved to where they belong.
inline Partition carry_back(const Stand_in& thin, const Partition& partition, const Facets& points,
                            const Execution& execution)
{
  Partition whole{compose(thin.groups.of, partition.labels), partition.models};
  compete(points, whole, execution);
  relabel(whole, connected_parts(points, whole, execution));
  return whole;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_THINNING_H
