// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_ORIENTATION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_ORIENTATION_H

#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

// CGAL's `orient_polygon_soup()` follows the first face of each sheet, and so turns voids into bodies, and it cuts a
// shape open at non-manifold places. It also takes 20 times as long on 400,000 faces.

/// The signed volume between `faces` and their own center: negative if they face it. Each counts `sign(face)` times.
template <typename Faces, typename Sign>
double enclosed_volume(const Shape& shape, const Faces& faces, const Execution& execution, const Sign& sign)
{
  if(size_of(faces) == 0)
    return 0;
  // Sums of: the signed area vectors, the area-weighted centers, the areas, and the volume about the first vertex.
  using Sums = Eigen::Matrix<double, 8, 1>;
  const Vector origin = shape.points[shape.faces[faces[0]][0]];
  const Sums sums = execution.reduce<Sums>(size_of(faces), Sums::Zero(), [&](Index i) {
    const Vector normal = sign(faces[i]) * area_vector(shape.points, shape.faces[faces[i]]);
    const Vector middle = center(shape.points, shape.faces[faces[i]]) - origin;
    return (Sums() << normal, normal.norm() * middle, normal.norm(), normal.dot(middle)).finished();
  });
  return sums[6] > 0 ? (sums[7] - sums.head<3>().dot(sums.segment<3>(3) / sums[6])) / 3 : 0;
}

template <typename Faces>
double enclosed_volume(const Shape& shape, const Faces& faces, const Execution& execution)
{
  return enclosed_volume(shape, faces, execution, [](Index) { return 1.; });
}

/// Whether some faces, of either orientation, surround a point. By solid angles (Van Oosterom and Strackee 1983), since
/// `Side_of_triangle_mesh` needs a mesh type and a tree.
inline bool winds_around(const Shape& shape, Span<const Index> faces, const Vector& point, const Execution& execution)
{
  constexpr double most_of_sphere = 0.9 * 4 * EIGEN_PI;
  return std::abs(execution.reduce(faces.size(), 0., [&](Index i) {
           const Span<const Index> polygon = shape.faces[faces[i]];
           const auto ray = [&](Index corner) { return (shape.points[polygon[corner]] - point).normalized(); };
           double angle = 0;
           // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): the loop is in a function of its own.
           for(Index corner = 2; corner < polygon.size(); ++corner)
           {
             const Vector a = ray(0), b = ray(corner - 1), c = ray(corner);
             angle += 2 * std::atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
           }
           return angle;
         })) > most_of_sphere;
}

template <typename Flips>
void flip_faces(Shape& shape, const Execution& execution, const Flips& flips)
{
  if(!execution.any_of(shape.faces.size(), flips))
    return;
  execution.for_each(shape.faces.size(), [&](Index face) {
    if(flips(face))
      std::reverse(shape.faces[face].begin() + 1, shape.faces[face].end());
  });
  connect_faces(shape, execution);
}

/// Whether the only two faces on the edge of a corner run along it in the same direction.
inline bool disagrees(const Shape& shape, Index corner)
{
  return is_manifold_edge(shape, corner) && shape.faces.source(shape.mates[corner]) == shape.faces.source(corner);
}

/// The classes of faces that are joined across manifold edges.
struct Sheets
{
  Rows<Index> faces;
  Buffer<std::int8_t> signs; ///< For each face, -1 if it must be flipped to agree with its sheet, and else 1.

  Sheets(const Shape& shape, const Execution& execution)
      : signs(shape.faces.size(), 0)
  {
    for(Index start = 0, next = 0; start < shape.faces.size(); ++start)
    {
      if(signs[start] != 0)
        continue;
      signs[start] = 1;
      for(faces.items.push_back(start); next < size_of(faces.items); ++next)
      {
        execution.poll(next);
        const Index face = faces.items[next];
        for(Index corner = shape.faces.starts[face]; corner < shape.faces.starts[face + 1]; ++corner)
          if(const Index neighbor = shape.faces.face(shape.mates[corner]);
             signs[neighbor] == 0 && is_manifold_edge(shape, corner))
          {
            signs[neighbor] = static_cast<std::int8_t>(disagrees(shape, corner) ? -signs[face] : signs[face]);
            faces.items.push_back(neighbor);
          }
      }
      faces.close_row();
    }
  }

  bool faces_inward(const Shape& shape, Index sheet, const Execution& execution) const
  {
    return enclosed_volume(shape, faces[sheet], execution, [&](Index face) { return double(signs[face]); }) < 0;
  }

  void turn(Index sheet)
  {
    for(Index face : faces[sheet])
      signs[face] = static_cast<std::int8_t>(-signs[face]);
  }
};

/// Makes the faces of each sheet agree. Only the input's orientation tells a void from a body and a bore from a pin, so
/// a clear majority decides. A sheet without one is turned to face away from its center.
inline void orient_sheets(Shape& shape, const Execution& execution)
{
  if(!execution.any_of(size_of(shape.mates), [&](Index corner) { return disagrees(shape, corner); }))
    return;
  Sheets sheets(shape, execution);
  Indices leads(sheets.faces.size(), 0);
  Index all_leads = 0;
  for(Index sheet = 0; sheet < sheets.faces.size(); ++sheet)
  {
    for(Index face : sheets.faces[sheet])
      leads[sheet] += sheets.signs[face];
    all_leads += std::abs(leads[sheet]);
  }
  const auto is_clear = [](Index lead, Index faces) { return 2 * std::abs(lead) > faces; }; // Over three to one.
  constexpr Index telling_size = 64; // A smaller sheet can agree by chance, in a file that has no orientation.
  for(Index sheet = 0; sheet < sheets.faces.size(); ++sheet)
  {
    const Span<Index> faces = sheets.faces[sheet];
    const bool is_trusted = is_clear(leads[sheet], faces.size()) &&
                            (faces.size() >= telling_size || is_clear(all_leads, shape.faces.size()));
    if(is_trusted ? leads[sheet] < 0 : sheets.faces_inward(shape, sheet, execution))
      sheets.turn(sheet);
  }
  flip_faces(shape, execution, [&](Index face) { return sheets.signs[face] < 0; });
}

/// The same, and then turns the whole if it is a solid that is inside out. An open surface may face either way.
inline void orient_as_solid(Shape& shape, const Execution& execution)
{
  orient_sheets(shape, execution);
  if(enclosed_volume(shape, identity(shape.faces.size()), execution) >= 0)
    return;
  // A fin or a stray face does not make a solid an open surface, so most of the area decides.
  const Sheets sheets(shape, execution);
  const Buffer<double> areas = face_areas(shape, execution);
  double closed_lead = 0;
  for(Index sheet = 0; sheet < sheets.faces.size(); ++sheet)
  {
    double area = 0;
    bool has_border = false;
    for(Index face : sheets.faces[sheet])
    {
      area += areas[face];
      for(Index corner = shape.faces.starts[face]; corner < shape.faces.starts[face + 1]; ++corner)
        has_border = has_border || shape.mates[corner] == corner;
    }
    closed_lead += has_border ? -area : area;
  }
  flip_faces(shape, execution, [&](Index) { return closed_lead > 0; });
}

/// Makes each sheet agree, and face away from its center, whatever the input said.
inline void orient_outward(Shape& shape, const Execution& execution)
{
  Sheets sheets(shape, execution);
  for(Index sheet = 0; sheet < sheets.faces.size(); ++sheet)
    if(sheets.faces_inward(shape, sheet, execution))
      sheets.turn(sheet);
  flip_faces(shape, execution, [&](Index face) { return sheets.signs[face] < 0; });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_ORIENTATION_H
