// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CLOSED_PIECES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CLOSED_PIECES_H

#include <CGAL/Spectral_segmentation/internal/geometry/orientation.h>
#include <CGAL/Spectral_segmentation/internal/geometry/sort_faces.h>

#include <CGAL/number_type_config.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Whether the faces at a vertex form one fan, as they do all over a manifold mesh.
inline bool has_one_fan(const Shape& shape, Index vertex)
{
  const Polygons& faces = shape.faces;
  const Span<const Index> corners = shape.corners[vertex];
  if(corners.size() == 0)
    return false;
  Index reached = 1;
  for(Index edge : {corners[0], faces.previous(corners[0])})
    while(reached < corners.size() && is_manifold_edge(shape, edge))
    {
      const Index mate = shape.mates[edge];
      const bool leaves = faces.source(mate) == vertex;
      if((leaves ? mate : faces.next(mate)) == corners[0])
        return false;
      edge = leaves ? faces.previous(mate) : faces.next(mate);
      ++reached;
    }
  return reached == corners.size();
}

/// Orders the corners on one edge so that each pair, the first and second and so on, encloses a wedge of material.
/// Returns false if material and air do not alternate around the edge.
inline bool pair_around_edge(const Shape& shape, bool inside_out, Indices& corners)
{
  // Two walls in contact have air of no thickness between them, wherever rounding puts them within this angle.
  constexpr double contact_angle = 0.01, full_turn = 2 * EIGEN_PI;
  const Polygons& faces = shape.faces;
  const Index start = faces.source(corners[0]);
  const Vector axis = (shape.points[faces.target(corners[0])] - shape.points[start]).normalized(),
               x = axis.unitOrthogonal(), y = axis.cross(x);
  const auto is_forward = [&](Index corner) { return faces.source(corner) == start; };
  // Turning about the axis, the material starts at these faces and ends at the others.
  const auto opens = [&](Index corner) { return is_forward(corner) == inside_out; };
  std::vector<std::pair<double, Index>> around;
  for(Index corner : corners)
  {
    const Vector inward =
        area_vector(shape.points, faces[faces.face(corner)]).cross(is_forward(corner) ? axis : Vector(-axis));
    const double angle = std::atan2(inward.dot(y), inward.dot(x)) + (opens(corner) ? contact_angle : -contact_angle);
    around.emplace_back(std::remainder(angle, full_turn), corner);
  }
  std::sort(around.begin(), around.end());
  std::rotate(around.begin(), around.begin() + Index(!opens(around[0].second)), around.end());
  for(Index i = 0; i < size_of(corners); ++i)
  {
    corners[i] = around[i].second;
    if(opens(corners[i]) != (i % 2 == 0))
      return false;
  }
  return corners.size() % 2 == 0;
}

/// Marks the pieces that are only the front and the back of one surface, each of whose faces was given twice.
inline void mark_double_sided(const Polygons& faces, const Labels& pieces, Buffer<char>& marks)
{
  constexpr Index unseen = -2;
  Indices backs(pieces.count, unseen); // The one piece that holds the twins of all faces.
  for(Index face = 0; face < faces.size(); ++face)
  {
    Index back = none;
    for(Index other : {face - 1, face + 1})
      if(other >= 0 && other < faces.size() && are_twins(faces[face], faces[other]))
        back = pieces[other];
    Index& known = backs[pieces[face]];
    known = known == unseen || known == back ? back : none;
  }
  for(Index piece = 0; piece < pieces.count; ++piece)
    if(backs[piece] != none && backs[backs[piece]] == piece)
      marks[piece] = 1;
}

/// Marks the closed pieces that share a vertex with another closed one.
inline void mark_touching(const Shape& shape, const Labels& pieces, const Buffer<char>& is_open, Buffer<char>& marks)
{
  for(Index vertex = 0; vertex < shape.corners.size(); ++vertex)
  {
    Index first = none;
    for(Index corner : shape.corners[vertex])
      if(const Index piece = pieces[shape.faces.face(corner)]; is_open[piece] == 0)
      {
        first = first == none ? piece : first;
        if(piece != first)
          marks[first] = marks[piece] = 1;
      }
  }
}

/// For each face, the closed piece that it belongs to, or `none`. This tells apart bodies that share vertices, edges or
/// walls, as in an STL file, where only the coordinates say what is joined. A scrap that hangs on a vertex of a body is
/// no reason to take that body out.
inline Indices closed_pieces(const Shape& shape, const Buffer<char>& is_ignored, const Execution& execution)
{
  const Polygons& faces = shape.faces;
  const bool inside_out = enclosed_volume(shape, identity(faces.size()), execution) < 0;
  Disjoint_sets sets(faces.size());
  Buffer<char> is_seen(shape.mates.size(), 0), is_loose = is_ignored;
  Indices corners, in_contact;
  for(Index first = 0; first < size_of(shape.mates); ++first)
  {
    execution.poll(first);
    corners.clear();
    for(Index corner = first; std::exchange(is_seen[corner], 1) == 0; corner = shape.mates[corner])
      if(is_ignored[faces.face(corner)] == 0)
        corners.push_back(corner);
    if(corners.size() == 2)
      sets.unite(faces.face(corners[0]), faces.face(corners[1]));
    else if(corners.size() > 2 && pair_around_edge(shape, inside_out, corners))
      for(Index i = 0; i < size_of(corners); i += 2)
      {
        sets.unite(faces.face(corners[i]), faces.face(corners[i + 1]));
        in_contact.push_back(faces.face(corners[i]));
      }
    else
      for(Index corner : corners)
        is_loose[faces.face(corner)] = 1;
  }
  const Labels pieces = sets.labels();
  Buffer<char> is_open(pieces.count, 0);
  for(Index face = 0; face < faces.size(); ++face)
    if(is_loose[face] != 0)
      is_open[pieces[face]] = 1;
  mark_double_sided(faces, pieces, is_open);
  Buffer<char> touches(pieces.count, 0);
  for(Index face : in_contact)
    touches[pieces[face]] = 1;
  mark_touching(shape, pieces, is_open, touches);
  return execution.map<Index>(faces.size(), [&](Index face) {
    return is_open[pieces[face]] != 0 || touches[pieces[face]] == 0 ? none : pieces[face];
  });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_CLOSED_PIECES_H
