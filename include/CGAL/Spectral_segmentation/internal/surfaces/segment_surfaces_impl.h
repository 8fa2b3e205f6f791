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
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/counts.h>

#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

CGAL_SPECTRAL_SEGMENTATION_INLINE Described_labels segment_surfaces(Input input, const Surfaces_options& options,
                                                                    Element output, const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  const Element labeled = shape.is_point_cloud() ? Element::vertex : Element::face;
  const std::optional<Index> count = requested_count(options.count, shape, labeled, output);
  Faces found =
      shape.is_point_cloud() ? faces_of_cloud(shape, options, execution) : faces_of_mesh(shape, options, {}, execution);
  honor_count_and_constraints(count, shape, found.regions, execution);
  execution.report(0.9);
  std::vector<Surface_description> surfaces;
  if(options.describes_surfaces)
    surfaces = describe(found, shape, options.types, execution);
  Segmentation segmentation = to_segmentation(
      shape, transfer(shape, {std::move(found.regions.labels), found.regions.size()}, labeled, output, execution),
      output, execution);
  Described_labels result{std::move(segmentation.ids), {}};
  for(Index id = 0; id < result.labels.count && options.describes_surfaces; ++id)
    result.surfaces.push_back(std::move(surfaces[segmentation.label_of_id[id]]));
  return result;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEGMENT_SURFACES_IMPL_H
