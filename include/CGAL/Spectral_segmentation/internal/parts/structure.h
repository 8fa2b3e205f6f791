// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_STRUCTURE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_STRUCTURE_H

#include <CGAL/Spectral_segmentation/Part_structure.h>
#include <CGAL/Spectral_segmentation/internal/parts/Nested_labels.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The tree above the `labels` of a level. `ids` are theirs in the user's map.
inline void add_parts(const Nested_labels& levels, const Labels& labels, const Indices& ids, Part_structure& structure)
{
  constexpr std::size_t no_id = Part_structure::none;
  const Index roots = levels.above.least_count();
  structure.parts.resize(2 * labels.count - roots);
  structure.part_of_segment.resize(labels.count);
  Indices label_of_leaf(levels.leaves.count), first_elements(labels.count);
  for(Index element = labels.size() - 1; element >= 0; --element)
  {
    label_of_leaf[levels.leaves[element]] = labels[element];
    first_elements[labels[element]] = element;
  }
  std::vector<Part_structure::Part> open;
  for(Index id : ids)
    open.push_back({no_id, {no_id, no_id}, std::size_t(id)});
  const auto number = [&](Index label, std::size_t position) {
    const Part_structure::Part& part = structure.parts[position] = open[label];
    if(part.segment != no_id)
      structure.part_of_segment[part.segment] = position;
    else
      structure.parts[part.children[0]].parent = structure.parts[part.children[1]].parent = position;
  };
  // Of two parts, that with the earlier element comes first, whatever lies below them.
  const auto is_earlier = [&](Index a, Index b) { return first_elements[a] < first_elements[b]; };
  Disjoint_sets sets(labels.count);
  for(Index count = labels.count; count > roots; --count)
  {
    const bool is_above = count <= levels.leaves.count;
    const auto [a, b] = (is_above ? levels.above : levels.within).parted_at(count);
    const auto set_of = [&](Index member) { return sets.find(is_above ? label_of_leaf[member] : labels[member]); };
    const auto [first, second] = std::minmax({set_of(a), set_of(b)}, is_earlier);
    const std::size_t position = 2 * count - roots - 2;
    number(first, position);
    number(second, position + 1);
    open[first] = {no_id, {position, position + 1}, no_id};
    sets.attach(first, second);
  }
  Indices tops;
  for(Index label = 0; label < labels.count; ++label)
    if(sets.find(label) == label)
      tops.push_back(label);
  std::sort(tops.begin(), tops.end(), is_earlier);
  for(Index i = 0; i < roots; ++i)
    number(tops[i], i);
}

/// `ids` are those of the faces, or of the points of a cloud.
inline void add_joints(const Shape& shape, const Eigen::Matrix3d& to_input_axes, const Indices& ids,
                       Part_structure& structure)
{
  struct Sums
  {
    double length = 0;
    Vector center = Vector::Zero(), direction = Vector::Zero();
  };
  std::map<std::pair<Index, Index>, Sums> borders;
  const auto add = [&](Index from, Index to, double length, const Vector& middle, const Vector& across) {
    Sums& sums = borders[{ids[from], ids[to]}];
    sums = {sums.length + length, sums.center + length * middle, sums.direction + length * across.normalized()};
  };
  for(Index point = 0; point < shape.neighbors.size(); ++point)
    for(Index other : shape.neighbors[point])
      if(const Vector &a = shape.points[point], &b = shape.points[other]; ids[point] < ids[other])
        add(point, other, (b - a).norm(), (a + b) / 2, b - a);
  const Polygons& faces = shape.faces;
  for(Index corner = 0; corner < size_of(faces.items); ++corner)
    for_each_mate(shape, corner, [&](Index mate) {
      const Index face = faces.face(corner), other = faces.face(mate);
      if(ids[face] >= ids[other])
        return;
      const Vector &a = shape.points[faces.source(corner)], &b = shape.points[faces.target(corner)];
      add(face, other, (b - a).norm(), (a + b) / 2,
          (b - a).cross(area_vector(shape.points, faces[face]).normalized() +
                        area_vector(shape.points, faces[other]).normalized()));
    });
  for(const auto& [pair, sums] : borders)
  {
    const Vector center = shape.origin + shape.unit * to_input_axes * sums.center / sums.length,
                 direction = sums.direction.squaredNorm() > 0 ? Vector(to_input_axes * sums.direction.normalized())
                                                              : Vector::UnitZ();
    structure.joints.push_back({std::size_t(pair.first),
                                std::size_t(pair.second),
                                {center.x(), center.y(), center.z()},
                                {direction.x(), direction.y(), direction.z()}});
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_STRUCTURE_H
