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

private:
  /// By solid angles (Van Oosterom and Strackee 1983), since `Side_of_triangle_mesh` needs a mesh type and a tree.
  static bool winds_around(const Shape& shape, Span<const Index> faces, const Vector& point, const Execution& execution)
  {
    return execution.reduce(faces.size(), 0., [&](Index i) {
      const Span<const Index> polygon = shape.faces[faces[i]];
      const auto ray = [&](Index corner) { return (shape.points[polygon[corner]] - point).normalized(); };
      double angle = 0;
      for(Index corner = 2; corner < polygon.size(); ++corner)
      {
        const Vector a = ray(0), b = ray(corner - 1), c = ray(corner);
        angle += 2 * std::atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
      }
      return angle;
    }) > 2 * EIGEN_PI;
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SHELLS_H
