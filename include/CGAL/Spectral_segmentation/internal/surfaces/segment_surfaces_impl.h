// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEGMENT_SURFACES_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEGMENT_SURFACES_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/describe.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/final_fits.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/candidates.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/counts.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/debris.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/free_forms.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/merging.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/thinning.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/unrefine.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/waviness.h>

#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

inline Partition find_primitives(Facets& facets, const Execution& execution)
{
  execution.report(0.25);
  Partition partition = select_regions(facets, candidate_regions(facets, execution), execution);
  execution.report(0.5);
  clean_partition(facets, partition, execution);
  absorb_debris(facets, partition, execution);
  execution.report(0.8);
  return partition;
}

inline Described_labels primitives_to_faces(const Facets& facets, Partition partition, std::optional<Index> count,
                                            const Surfaces_options& options, const Execution& execution)
{
  merge_free_forms(facets, partition, execution);
  honor_count_and_constraints(count, facets, partition, execution);
  execution.report(0.9);
  std::vector<Surface_description> surfaces;
  if(options.describes_surfaces)
  {
    choose_types(facets, partition, execution);
    surfaces = describe_surfaces(facets, partition, execution);
  }
  return {{std::move(partition.labels), size_of(partition.models)}, std::move(surfaces)};
}

inline Described_labels surfaces_of_mesh(Shape& mesh, std::optional<Index> count, const Surfaces_options& options,
                                         const Execution& execution)
{
  CGAL_precondition(mesh.seeds.empty());
  orient_as_solid(mesh, execution);
  const Cell_graph graph = face_graph(mesh, execution);
  Facets faces = facets_with_noise(mesh, graph, options.tolerance, execution);
  const std::optional<Stand_in> coarse = unrefine(faces, execution);
  if(!coarse || count > coarse->graph.size())
    return primitives_to_faces(faces, find_primitives(faces, execution), count, options, execution);

  Facets coarse_faces(coarse->shape, coarse->graph, faces.known_noise(), execution);
  Described_labels found =
      primitives_to_faces(coarse_faces, find_primitives(coarse_faces, execution), count, options, execution);
  found.labels.of = compose(coarse->groups.of, found.labels.of);
  return found;
}

inline Described_labels surfaces_of_cloud(const Shape& cloud, std::optional<Index> count,
                                          const Surfaces_options& options, const Execution& execution)
{
  const Cell_graph graph = point_graph(cloud, execution);
  if(graph.size() <= most_searched_points)
  {
    Facets points = facets_with_noise(cloud, graph, options.tolerance, execution);
    return primitives_to_faces(points, find_primitives(points, execution), count, options, execution);
  }

  const Stand_in thin = thin_out(cloud, execution);
  Facets thin_points = facets_with_noise(thin.shape, thin.graph, options.tolerance, execution);
  Facets points(cloud, graph, thin_points.known_noise(), execution);
  Partition partition = carry_back(thin, find_primitives(thin_points, execution), points, execution);
  absorb_debris(points, partition, execution);
  return primitives_to_faces(points, std::move(partition), count, options, execution);
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Described_labels segment_surfaces(Input input, const Surfaces_options& options,
                                                                    Element output, const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  const Element labeled = shape.is_point_cloud() ? Element::vertex : Element::face;
  const std::optional<Index> count = requested_count(options.count, shape, labeled, output);
  Described_labels found = shape.is_point_cloud() ? surfaces_of_cloud(shape, count, options, execution)
                                                  : surfaces_of_mesh(shape, count, options, execution);
  Segmentation segmentation = to_segmentation(shape, std::move(found.labels), labeled, output, execution);
  Described_labels result{std::move(segmentation.ids), {}};
  if(options.describes_surfaces)
    for(Index label : segmentation.label_of_id)
      result.surfaces.push_back(found.surfaces[label]);
  return result;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEGMENT_SURFACES_IMPL_H
