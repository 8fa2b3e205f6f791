// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_FACE_LABELS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_FACE_LABELS_H

#include <CGAL/Spectral_segmentation/internal/geometry/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/graph/cut_band.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The faces that may change sides, for each two labels: those whose vertices have both, and their neighbors.
inline std::map<std::array<Index, 2>, Indices> border_bands(const Shape& shape, const Labels& of_vertices,
                                                            const Labels& of_faces, const Execution& execution)
{
  const Polygons& faces = shape.faces;
  Indices rivals = execution.map<Index>(faces.size(), [&](Index face) {
    const auto* const other = std::find_if(faces[face].begin(), faces[face].end(),
                                           [&](Index vertex) { return of_vertices[vertex] != of_faces[face]; });
    return other != faces[face].end() ? of_vertices[*other] : none;
  });
  std::map<std::array<Index, 2>, Indices> bands;
  const auto add = [&](Index face) {
    bands[{(std::min)(of_faces[face], rivals[face]), (std::max)(of_faces[face], rivals[face])}].push_back(face);
  };
  Indices mixed;
  for(Index face = 0; face < faces.size(); ++face)
    if(rivals[face] != none)
      mixed.push_back(face);
  for(Index face : mixed)
  {
    add(face);
    for(Index corner = faces.starts[face]; corner < faces.starts[face + 1]; ++corner)
      if(const Index other = faces.face(shape.mates[corner]); rivals[other] == none)
      {
        rivals[other] = of_faces[other] == of_faces[face] ? rivals[face] : of_faces[face];
        add(other);
      }
  }
  for(auto& [sides, band] : bands)
    std::sort(band.begin(), band.end());
  return bands;
}

/// Carries labels from the vertices to the faces. Those along a crease fall to either side, so a vote would leave a
/// saw there. Within a face or two of it, the border takes the shortest course, and prefers creases.
inline Labels face_labels(const Shape& shape, const Labels& of_vertices, const Execution& execution)
{
  constexpr double sharpness = 15, least_price = 0.05; // A crease of 30 degrees costs a fifth.
  constexpr double loyalty = 0.1; // What a face costs on the side of none of its vertices, over its size.
  const Polygons& faces = shape.faces;
  const Labels voted = transfer(shape, of_vertices, Element::vertex, Element::face, execution);
  const auto normal = [&](Index face) { return area_vector(shape.points, faces[face]); };
  const auto cost = [&](Index face, Index label) {
    return loyalty * std::sqrt(normal(face).norm()) / faces[face].size() *
           std::count_if(faces[face].begin(), faces[face].end(),
                         [&](Index vertex) { return of_vertices[vertex] != label; });
  };
  const auto for_each_link = [&](Index face, const auto& visit) {
    const Vector own = normal(face).normalized();
    for(Index corner = faces.starts[face]; corner < faces.starts[face + 1]; ++corner)
      for_each_mate(shape, corner, [&](Index mate) {
        visit(faces.face(mate),
              (shape.points[faces.source(corner)] - shape.points[faces.target(corner)]).norm() *
                  (least_price + std::exp(sharpness * (own.dot(normal(faces.face(mate)).normalized()) - 1))));
      });
  };
  Labels placed{cut_bands(border_bands(shape, of_vertices, voted, execution), voted.of, execution, cost, for_each_link),
                voted.count};

  // A segment that is all border would shrink to nothing. The vote then stands.
  const Indices ones(faces.size(), 1);
  const std::vector<double> before = totals(voted, ones), after = totals(placed, ones);
  const auto has_shrunk = [&](Index label) { return 2 * after[label] < before[label]; };
  for(Index face = 0; face < faces.size(); ++face)
    if(has_shrunk(voted[face]))
      placed.of[face] = voted[face];
  return is_dense(placed) ? placed : voted;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_FACE_LABELS_H
