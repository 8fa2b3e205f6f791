// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_UNREFINE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_UNREFINE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Facets.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Stand_in.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The most that rounding is believed to turn a normal, in radians.
inline constexpr double most_rounding_turn = 0.003;

/// The classes of neighbors that lie in one plane, up to rounding.
inline Labels flat_patches(const Facets& facets, const Execution& execution)
{
  const Cell_graph& graph = facets.graph();
  return components(graph.links, execution, [&](Index facet, const Link& link) {
    constexpr double least_turn = 1e-4;
    const double rounding = least_turn + facets.slack(facet) + facets.slack(link.target);
    return graph.cells[facet].pin == 0 && graph.cells[link.target].pin == 0 &&
           (facets.normal(facet) - facets.normal(link.target)).norm() < (std::min)(rounding, most_rounding_turn);
  });
}

/// Whether the outline of a flat patch can turn at a vertex: three patches meet there, or two and a border.
inline bool is_corner(const Shape& shape, const Labels& patches, Index vertex)
{
  const Index first = patches[shape.faces.face(shape.corners[vertex][0])];
  Index second = first;
  bool has_third = false, has_border = false;
  for(Index corner : shape.corners[vertex])
  {
    const Index patch = patches[shape.faces.face(corner)];
    second = second == first ? patch : second;
    has_third = has_third || (patch != first && patch != second);
    has_border = has_border || shape.mates[corner] == corner;
  }
  return has_third || (has_border && second != first);
}

/// The corners of a patch in their order, if it could be a facet of a tessellation that has gained vertices; else none.
inline Indices old_outline(const Facets& facets, Span<const Index> patch, const Buffer<char>& is_corner)
{
  constexpr Index most_corners = 12; // A patch with more is a true plane.
  const Shape& shape = facets.shape();
  Indices outline;
  Vector normal = Vector::Zero();
  double area = 0;
  bool has_gained = false;
  for(Index face : patch)
  {
    area += facets.graph().cells[face].area;
    normal += facets.graph().cells[face].area * facets.normal(face);
    for(Index vertex : shape.faces[face])
      if(is_corner[vertex] == 0)
        has_gained = true;
      else if(size_of(outline) <= most_corners && std::count(outline.begin(), outline.end(), vertex) == 0)
        outline.push_back(vertex);
  }
  // Steps within rounding can add up to a curve.
  const bool is_flat = normal.norm() > (1 - most_rounding_turn * most_rounding_turn) * area;
  if(!has_gained || !is_flat || patch.size() == 1 || size_of(outline) < 3 || size_of(outline) > most_corners)
    return {};

  const Vector middle = center(shape.points, {outline.data(), outline.data() + outline.size()});
  const Vector x = shape.points[outline[0]] - middle, y = normal.cross(x) / area;
  const auto angle = [&](Index vertex) {
    return std::atan2(y.dot(shape.points[vertex] - middle), x.dot(shape.points[vertex] - middle));
  };
  std::sort(outline.begin(), outline.end(), [&](Index a, Index b) { return angle(a) < angle(b); });
  return outline;
}

/// Subdividing a tessellation adds vertices on its chords, which hide the curved faces and make each old facet an
/// exact plane. If most flat patches have such vertices, this gives the mesh in which each is one facet again.
inline std::optional<Stand_in> unrefine(const Facets& facets, const Execution& execution)
{
  const Shape& shape = facets.shape();
  const Labels patches = flat_patches(facets, execution);
  if(patches.count > patches.size() / 2)
    return std::nullopt;
  const Rows<Index> members = group_by(patches.of, patches.count, execution);
  const auto corners =
      execution.map<char>(size_of(shape.points), [&](Index vertex) { return is_corner(shape, patches, vertex); });
  const Rows<Index> outlines = build_rows<Index>(patches.count, execution, [&](Index patch, Indices& items) {
    const Indices outline = old_outline(facets, members[patch], corners);
    items.insert(items.end(), outline.begin(), outline.end());
  });
  if(execution.reduce(patches.count, Index(0), [&](Index patch) { return Index(outlines[patch].size() > 0); }) <=
     patches.count / 2)
    return std::nullopt;

  Stand_in coarse;
  coarse.shape.origin = shape.origin;
  coarse.shape.unit = shape.unit;
  coarse.groups.of.resize(patches.size());
  coarse.shape.points = shape.points;
  Polygons& faces = coarse.shape.faces;
  for(Index face = 0; face < patches.size(); ++face)
  {
    execution.poll(face);
    const Span<const Index> outline = outlines[patches[face]];
    const Index leader = outline.size() > 0 ? members[patches[face]][0] : face;
    coarse.groups.of[face] = leader == face ? coarse.groups.count++ : coarse.groups[leader];
    if(leader != face)
      continue;
    const Span<const Index> polygon = outline.size() > 0 ? outline : shape.faces[face];
    faces.items.insert(faces.items.end(), polygon.begin(), polygon.end());
    faces.face_of_corner.resize(faces.items.size(), faces.size());
    faces.close_row();
  }
  coarse.graph = contract(facets.graph(), coarse.groups, execution);
  return coarse;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_UNREFINE_H
