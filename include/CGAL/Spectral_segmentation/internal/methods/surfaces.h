// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_SURFACES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_SURFACES_H

#include <CGAL/Spectral_segmentation/internal/methods/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/candidates.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/counts.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/debris.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/describe.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/final_fits.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/waviness.h>

#include <stdexcept>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Also fills `descriptions`, by id, unless it is null.
inline Segmentation segment_surfaces(Shape shape, const Options& options, Element output, const Execution& execution,
                                     std::vector<Surface_description>* descriptions)
{
  if(options.tolerance && !(*options.tolerance > 0 && std::isfinite(*options.tolerance)))
    throw std::invalid_argument("the maximum distance must be positive and finite");
  const Element labeled = shape.is_point_cloud() ? Element::vertex : Element::face;
  const std::optional<Index> count = requested_count(options, shape, labeled, output);
  orient_outward(shape, execution);
  const Cell_graph graph = shape.is_point_cloud() ? point_graph(shape, execution) : face_graph(shape, execution);
  Facets facets(shape, graph, estimate_noise(shape, graph, options.tolerance, execution), execution);
  execution.report(0.25);

  Partition partition = select_regions(facets, candidate_regions(facets, execution), execution);
  execution.report(0.6);
  settle(facets, partition, execution);
  absorb_debris(facets, partition, execution);
  merge_free_forms(facets, partition, execution);
  meet_demands(count, facets, partition, execution);
  execution.report(0.85);

  std::vector<Surface_description> of_labels;
  if(descriptions != nullptr)
  {
    fit_finally(facets, partition, execution);
    of_labels = describe_surfaces(shape, facets, partition, execution);
  }
  Segmentation segmentation =
      to_segmentation(shape, {std::move(partition.labels), size_of(partition.models)}, labeled, output, execution);
  for(Index id = 0; descriptions != nullptr && id < segmentation.ids.count; ++id)
    descriptions->push_back(of_labels[segmentation.label_of_id[id]]);
  return segmentation;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_SURFACES_H
