// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_FACETS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_FACETS_H

#include <CGAL/Spectral_segmentation/internal/solid/Carrier.h>
#include <CGAL/Spectral_segmentation/internal/solid/shells.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Groups the polygons of a face by their twins for which `joins(corner, polygon, other)`.
template <typename Joins>
std::vector<Indices> joined_polygons(const Shape& shape, const Indices& polygons, const Execution& execution,
                                     const Joins& joins)
{
  Disjoint_sets sets(size_of(polygons));
  for(Index i = 0; i < size_of(polygons); ++i)
  {
    execution.poll(i + 1);
    for_each_twin(shape, polygons[i], [&](Index corner, Index other) {
      if(const Index position = position_in(polygons, other); position != none && joins(corner, polygons[i], other))
        sets.unite(i, position);
    });
  }
  const Labels labels = sets.labels();
  std::vector<Indices> groups(labels.count);
  for(Index i = 0; i < labels.size(); ++i)
    groups[labels[i]].push_back(polygons[i]);
  return groups;
}

/// A face as flat pieces of the mesh. Coplanar polygons stay together, unless it is such a piece already. One without
/// area joins a neighbor.
inline std::vector<Carrier> facets(const Shape& shape, const Carrier& face, const Execution& execution)
{
  const bool may_join = !face.precision.is_rough() && face.kind != Carrier::Kind::facet;
  const auto joins = [&](Index corner, Index polygon, Index other) {
    const Vector normal = area_vector(shape.points, shape.faces[polygon]);
    const double longest = longest_edge(shape, polygon),
                 length = (shape.points[shape.faces.source(corner)] - shape.points[shape.faces.target(corner)]).norm();
    return (length >= longest && normal.norm() < face.precision.resolution() * longest) ||
           (may_join &&
            (normal.normalized() - area_vector(shape.points, shape.faces[other]).normalized()).norm() < 1e-5);
  };
  std::vector<Carrier> all;
  for(Indices& group : joined_polygons(shape, face.polygons, execution, joins))
    all.push_back({Carrier::Kind::facet, face.segment, face.precision, std::move(group)});
  return all;
}

/// The connected parts of a face, all still with its surface.
struct Shedding
{
  std::vector<Carrier> kept, shed;
};

/// Takes off a face its polygons at some vertices, and those next to them that do not lie on it.
inline Shedding shed_polygons(const Shape& shape, const Carrier& face, const Indices& vertices,
                              const Execution& execution)
{
  const auto is_off = [&](Index polygon) {
    constexpr double least_cosine = 0.2, most_share_of_limit = 0.7;
    const Vector normal = area_vector(shape.points, shape.faces[polygon]).normalized();
    return std::any_of(shape.faces[polygon].begin(), shape.faces[polygon].end(), [&](Index vertex) {
      Vector_2 place = face.place_of(vertex);
      const Carrier::Foot foot = face.foot(shape.points[vertex], place);
      return foot.normal.dot(normal) < least_cosine ||
             std::abs(foot.distance) > most_share_of_limit * face.precision.limit();
    });
  };
  std::vector<bool> is_shed(face.polygons.size(), false);
  Indices shed, kept;
  const auto offer = [&](Index polygon, bool is_sure) {
    if(const Index i = position_in(face.polygons, polygon); i != none && !is_shed[i] && (is_sure || is_off(polygon)))
    {
      is_shed[i] = true;
      shed.push_back(polygon);
    }
  };
  for(Index vertex : vertices)
    for(Index corner : shape.corners[vertex])
      offer(shape.faces.face(corner), true);
  for(Index next = 0; next < size_of(shed); ++next)
    for_each_twin(shape, shed[next], [&](Index, Index other) { offer(other, false); });
  std::sort(shed.begin(), shed.end());

  std::set_difference(face.polygons.begin(), face.polygons.end(), shed.begin(), shed.end(), std::back_inserter(kept));
  const auto parts_of = [&](const Indices& polygons) {
    std::vector<Carrier> parts;
    for(Indices& group : joined_polygons(shape, polygons, execution, [](Index, Index, Index) { return true; }))
      parts.push_back(
          {face.kind, face.segment, face.precision, std::move(group), face.primitive, face.deviation, face.patch});
    return parts;
  };
  return {parts_of(kept), parts_of(shed)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_FACETS_H
