// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COUNTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COUNTS_H

#include <CGAL/Spectral_segmentation/internal/graph/Tiers.h>
#include <CGAL/Spectral_segmentation/internal/graph/guidance.h>
#include <CGAL/Spectral_segmentation/internal/graph/ward.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A segment while it is merged to reach a count.
struct Face_cluster : Guided_cluster
{
  Face_cluster& operator+=(const Face_cluster& other)
  {
    add(other);
    return *this;
  }
};

/// What two segments share.
struct Seam : Guided_border
{
  double length = 0, turning = 0; ///< The latter is the angle between the two, summed along the length.

  Seam& operator+=(const Seam& other)
  {
    Guided_border::operator+=(other);
    length += other.length;
    turning += other.turning;
    return *this;
  }
};

/// Merges small segments that meet at flat angles first, until `count` are left. They become free forms.
inline void merge_down_to(Index count, const Cell_graph& graph, bool are_points, Regions& faces,
                          const Execution& execution)
{
  constexpr double least_angle = 0.1; // Among tangent neighbors, size decides.
  std::vector<Face_cluster> clusters(faces.size());
  for(Index cell = 0; cell < graph.size(); ++cell)
    clusters[faces.labels[cell]].area += graph.cells[cell].area;
  Agglomeration<Face_cluster, Seam> agglomeration(std::move(clusters));
  connect_clusters(agglomeration, graph, faces.labels, execution, [&](Index cell, const Link& link) {
    const double cosine = graph.cells[cell].normal.dot(graph.cells[link.target].normal);
    return Seam{{link.is_constrained()},
                link.length,
                link.length * std::acos(std::clamp(are_points ? std::abs(cosine) : cosine, -1., 1.))};
  });
  agglomeration.run(count, execution, [](const Face_cluster& a, const Face_cluster& b, const Seam& seam) {
    return seam.constrained ? HUGE_VAL
                            : a.area * b.area / (a.area + b.area) * (least_angle + seam.turning / seam.length);
  });
  gather_smallest(agglomeration, count);
  if(agglomeration.size() > count)
    throw_count_conflict(count, "no fewer than ", agglomeration.size());
  Indices targets = identity(faces.size());
  for(Index face = 0; face < faces.size(); ++face)
    if(targets[face] = agglomeration.current(face); targets[face] != face)
      faces.models[targets[face]] = {Free_form(), true};
  faces.redirect(targets);
}

/// Divides segments into compact patches, until there are `count` and no constrained edge lies inside one.
inline void divide(Index count, const Cell_graph& graph, Regions& faces, const Execution& execution)
{
  const auto is_inside = [&](Index cell) {
    return std::any_of(graph.links[cell].begin(), graph.links[cell].end(), [&](const Link& link) {
      return link.is_constrained() && faces.labels[link.target] == faces.labels[cell];
    });
  };
  if(count <= faces.size() && !execution.any_of(graph.size(), is_inside))
    return;
  constexpr Index atoms_per_segment = 50;
  Merge_sequence sequence(graph.size());
  const Tiers tiers(graph, 3 * survey_size + atoms_per_segment * (std::min)(count, graph.size() / atoms_per_segment),
                    execution);
  add_merges_within(sequence, graph, faces.labels, tiers.coarsest_cells(), execution, [&](Index cell) {
    Lane position = Lane::Zero();
    position.head<3>() = graph.cells[cell].center;
    return position;
  });
  faces.relabel(sequence.cut((std::max)(count, sequence.least_count())), faces.labels);
}

/// Honors the constrained edges, and the count if there is one. The cells of `faces` are the shape's faces or points.
inline void honor_count_and_constraints(std::optional<Index> count, const Shape& shape, Regions& faces,
                                        const Execution& execution)
{
  if(!count && shape.constrained_edges.empty())
    return;
  const Cell_graph graph = shape.is_point_cloud() ? point_graph(shape, execution) : face_graph(shape, execution);
  divide(count.value_or(0), graph, faces, execution);
  if(count && *count < faces.size())
    merge_down_to(*count, graph, shape.is_point_cloud(), faces, execution);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COUNTS_H
