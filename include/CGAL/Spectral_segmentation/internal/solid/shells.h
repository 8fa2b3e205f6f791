// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SHELLS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SHELLS_H

#include <CGAL/Spectral_segmentation/internal/geometry/orientation.h>
#include <CGAL/Spectral_segmentation/internal/solid/Carrier.h>

#include <Eigen/Geometry>

#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The corner that runs the other way along the same edge, if just these two are on it; else `none`.
inline Index twin(const Shape& shape, Index corner)
{
  return is_manifold_edge(shape, corner) && !disagrees(shape, corner) ? shape.mates[corner] : none;
}

/// Where a solid touches itself along an edge, pairs the faces there that have material between them.
inline void split_pinched_edges(Shape& shape, const Execution& execution)
{
  const Polygons& faces = shape.faces;
  std::vector<bool> is_seen(faces.items.size(), false);
  std::vector<std::pair<double, Index>> fan;
  for(Index first = 0; first < size_of(faces.items); ++first)
  {
    execution.poll(first);
    if(is_seen[first] || shape.mates[shape.mates[first]] == first)
      continue;
    const auto runs_forward = [&](Index corner) { return faces.source(corner) == faces.source(first); };
    const Vector along = (shape.points[faces.target(first)] - shape.points[faces.source(first)]).normalized(),
                 x = along.unitOrthogonal(), y = along.cross(x);
    fan.clear();
    for(Index corner = first; !is_seen[corner]; corner = shape.mates[corner])
    {
      is_seen[corner] = true;
      const Vector inward =
          area_vector(shape.points, faces[faces.face(corner)]).cross(runs_forward(corner) ? along : -along);
      fan.emplace_back(std::atan2(inward.dot(y), inward.dot(x)), corner);
    }
    // Counterclockwise about the edge, material begins at a face that runs backward.
    std::sort(fan.begin(), fan.end());
    std::rotate(fan.begin(), fan.begin() + Index(runs_forward(fan[0].second)), fan.end());
    bool alternates = fan.size() % 2 == 0;
    for(std::size_t i = 0; i < fan.size(); ++i)
      alternates = alternates && runs_forward(fan[i].second) == (i % 2 == 1);
    for(std::size_t i = 0; i < fan.size() && alternates; ++i)
      shape.mates[fan[i].second] = fan[i ^ 1U].second;
  }
}

/// Calls `visit(corner, other face)` for each edge of a face that has a twin.
template <typename Visit>
void for_each_twin(const Shape& shape, Index face, const Visit& visit)
{
  for(Index corner = shape.faces.starts[face]; corner < shape.faces.starts[face + 1]; ++corner)
    if(const Index other = twin(shape, corner); other != none)
      visit(corner, shape.faces.face(other));
}

/// The classes of faces that are joined by twins for which `joins(face, other)`.
template <typename Joins>
Labels joined_faces(const Shape& shape, const Execution& execution, const Joins& joins)
{
  Disjoint_sets sets(shape.faces.size());
  for(Index face = 0; face < shape.faces.size(); ++face)
  {
    execution.poll(face);
    for_each_twin(shape, face, [&](Index, Index other) {
      if(other < face && joins(face, other))
        sets.unite(face, other);
    });
  }
  return sets.labels();
}

/// The bodies, voids and open sheets of a shape.
struct Shells
{
  struct Shell
  {
    Eigen::AlignedBox3d box;
    double volume = 0;
    bool is_closed = true;
    Index around = none; ///< The body of a void.
  };

  Labels of_face;
  std::vector<Shell> all;

  /// Orients the shape, and turns a closed shell that faces inward but lies in no body.
  Shells(Shape& shape, const Execution& execution)
  {
    orient_as_solid(shape, execution);
    split_pinched_edges(shape, execution);
    of_face = joined_faces(shape, execution, [](Index, Index) { return true; });
    const Rows<Index> members = group_by(of_face.of, of_face.count, execution);
    all.resize(members.size());
    for(Index shell = 0; shell < members.size(); ++shell)
    {
      all[shell].volume = enclosed_volume(shape, members[shell], execution);
      for(Index face : members[shell])
        for(Index corner = shape.faces.starts[face]; corner < shape.faces.starts[face + 1]; ++corner)
        {
          all[shell].box.extend(shape.points[shape.faces.source(corner)]);
          all[shell].is_closed = all[shell].is_closed && twin(shape, corner) != none;
        }
    }
    const auto faces_inward = [&](const Shell& shell) { return shell.is_closed && shell.volume < 0; };
    for(Index shell = 0; shell < members.size(); ++shell)
      for(Index body = 0; body < members.size() && faces_inward(all[shell]); ++body)
        if(Shell& own = all[shell];
           all[body].is_closed && all[body].volume > -own.volume && all[body].box.contains(own.box) &&
           (own.around == none || all[body].volume < all[own.around].volume) &&
           winds_around(shape, members[body], center(shape.points, std::as_const(shape.faces)[members[shell][0]]),
                        execution))
          own.around = body;
    flip_faces(shape, execution,
               [&](Index face) { return faces_inward(all[of_face[face]]) && all[of_face[face]].around == none; });
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SHELLS_H
