// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FIND_FACES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FIND_FACES_H

#include <CGAL/Spectral_segmentation/internal/geometry/thinning.h>
#include <CGAL/Spectral_segmentation/internal/graph/Tiers.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Guide.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/Relation_finder.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/points.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/tangents.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/cloud.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/mesh.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/scan.h>

#include <numeric>
#include <optional>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// How far the vertices may be from the true surfaces.
struct Accuracy
{
  double noise;          ///< The lowest deviation, from one vertex to the next.
  double error = noise;  ///< The same with the waves of a scan. Zero for an export, unless the user says otherwise.
  double rounding = 0;   ///< The deviation that the digits of the input add.
  bool is_exact = false; ///< Whether the borders run along edges of the mesh, as in an export.
};

struct Faces
{
  Regions regions; ///< Their cells are the shape's faces or points.
  Accuracy accuracy;
};

inline Noise noise_of(const Shape& shape, bool may_be_mixed, const Surfaces_options& options,
                      const Execution& execution)
{
  return options.tolerance ? Noise(shape, *options.tolerance / shape.unit / deviations_in_tolerance)
                           : Noise(shape, may_be_mixed, execution);
}

/// The final fits, if anyone is to see them. No label may depend on them. `labels` are those of the shape's elements.
inline Regions finish(const Observations& seen, Regions regions, Indices labels, const Surfaces_options& options,
                      const Execution& execution)
{
  if(options.describes_surfaces)
    Relation_finder(Energy(seen, options.types), regions, seen.is_blurred ? Retyping::forbidden : Retyping::allowed,
                    execution)
        .run();
  regions.labels = std::move(labels);
  regions.drop_unused();
  return regions;
}

/// Carries the regions of the `coarse` cells to the faces, and moves their borders on each tier.
inline void place_borders(const Tiers& tiers, const Observations& coarse, double unit, const Blur& blur,
                          Surface_types types, Regions& regions, const Execution& execution)
{
  const auto settle = [&](const Energy& energy, Index tier) {
    settle_tangents(energy, regions, execution);
    // Only the teeth are to go. The losses would draw a border off the line where its surfaces touch.
    if(tier == 0)
      straighten_borders(energy.contacts(), regions, execution, [&](Index cell, Index region) {
        return region == regions.labels[cell] ? 0 : energy.seen()[cell].weight;
      });
    return_strays(energy.contacts(), regions, execution);
    regions.drop_unused();
  };
  settle(Energy(coarse, types), tiers.depth());
  for(Index tier = tiers.depth() - 1; tier >= 0; --tier)
  {
    const Observations seen = observe_scan(tiers[tier], unit, blur, execution);
    const Energy energy(seen, types);
    regions.labels = tiers.to_finer(tier, regions.labels);
    reassign_cells(energy, regions, false, execution);
    settle(energy, tier);
    // Only now may a narrow bridge join two parts of a face.
    Region_merger(energy, regions, Repertoire::planes(), execution).run();
  }
}

/// Searches among cells as wide as the blur, and then places the borders among the facets.
inline Regions faces_of_scan(const Shape& mesh, const Blur& blur, const Surfaces_options& options, const Guide& guide,
                             const Execution& execution)
{
  const Buffer<double> areas = face_areas(mesh, execution);
  const double unit = std::sqrt(std::accumulate(areas.begin(), areas.end(), 0.));
  const Cell_graph graph = face_graph(mesh, execution);
  const Tiers tiers(graph, static_cast<Index>(blur.cells_per_face * graph.size()), execution);
  Observations coarse = observe_scan(tiers.coarsest(), unit, blur, execution);
  const Indices cells = tiers.coarsest_cells();
  Regions regions = guide.search(coarse, cells, options.types, execution);
  if(!guide.has_labels())
    place_borders(tiers, coarse, unit, blur, options.types, regions, execution);
  Indices labels = guide.has_labels() ? guide.labels.of : regions.labels;
  regions.labels.resize(coarse.size());
  for(Index face = 0; face < graph.size(); ++face)
    regions.labels[cells[face]] = labels[face];
  // Sharpening shows the types best, but changes the radii. So does a mean, which lies inside a curve. The final
  // fits see the middle face of each cell as it is.
  if(options.describes_surfaces)
    Relation_finder(Energy(coarse, options.types), regions, Retyping::allowed, execution).run();
  const Rows<Index> members = group_by(cells, coarse.size(), execution);
  execution.for_each(coarse.size(), [&](Index cell) {
    const auto offset = [&](Index face) {
      return (graph.cells[face].center - tiers.coarsest().cells[cell].center).squaredNorm();
    };
    const Index middle = *std::min_element(members[cell].begin(), members[cell].end(),
                                           [&](Index a, Index b) { return offset(a) < offset(b); });
    coarse.points[cell] = unit * graph.cells[middle].center.cast<double>();
  });
  return finish(coarse, std::move(regions), std::move(labels), options, execution);
}

inline Faces faces_of_mesh(Shape& mesh, const Surfaces_options& options, const Guide& guide, const Execution& execution)
{
  orient_as_solid(mesh, execution);
  const Sampling sampling(mesh);
  const Noise noise = noise_of(mesh, sampling.is_bounded, options, execution);
  Labels cells;
  Observations seen = observe_mesh(mesh, noise, options.crease_angle * static_cast<double>(EIGEN_PI) / 180,
                                   guide.labels.of, cells, execution);
  const Origin origin = options.tolerance ? Origin() : find_origin(mesh, sampling, cells, seen, noise, execution);
  execution.report(0.25);
  if(origin.blur)
  {
    seen = {};
    return {faces_of_scan(mesh, *origin.blur, options, guide, execution), {noise.lowest(), origin.blur->waves}};
  }
  if(origin.is_export)
    trust_vertices(seen, execution);
  Regions regions = guide.search(seen, cells.of, options.types, execution);
  Indices labels = compose(std::move(cells.of), regions.labels);
  const bool is_exact = options.tolerance ? is_clean_tessellation(mesh, sampling, execution) : origin.is_export;
  return {finish(seen, std::move(regions), std::move(labels), options, execution),
          {noise.lowest(), origin.is_export ? 0 : noise.lowest(), noise.widest_rounding(), is_exact}};
}

inline Faces faces_of_cloud(Shape& cloud, const Surfaces_options& options, const Execution& execution)
{
  distrust_wrong_normals(cloud, execution);
  const std::optional<Thin_cloud> thin = thin_out(cloud, execution);
  const Noise noise = noise_of(thin ? thin->shape : cloud, false, options, execution);
  const Observations seen = observe_cloud(thin ? thin->shape : cloud, noise, execution);
  execution.report(0.25);
  Regions regions = minimize(seen, options.types, execution);
  join_islands(Energy(seen, options.types), regions, execution);
  share_edge_points(seen, regions, execution);
  Indices labels = !thin ? regions.labels : execution.map<Index>(size_of(cloud.points), [&](Index point) {
    return nearest_label(cloud.points[point], thin->stand_ins[point], seen, regions);
  });
  return {finish(seen, std::move(regions), std::move(labels), options, execution), {noise.lowest()}};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FIND_FACES_H
