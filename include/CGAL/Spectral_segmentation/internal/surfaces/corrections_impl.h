// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_CORRECTIONS_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_CORRECTIONS_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/describe.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

CGAL_SPECTRAL_SEGMENTATION_INLINE std::vector<Surface_description>
describe_segments(Input input, const Labels& labels, const Surfaces_options& options, const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  const Guide guide(shape, labels);
  const std::vector<Surface_description> found =
      describe(faces_of_mesh(shape, options, guide, execution), shape, options.types, execution);
  // A segment may have only faces that are repeated or have no area.
  std::vector<Surface_description> surfaces(labels.count);
  for(Index region = 0; region < size_of(found); ++region)
    surfaces[guide.user_labels[region]] = found[region];
  execution.report(1);
  return surfaces;
}

/// The surface of a region. If the user has ruled out what it is, the nearest of the primitives that are left.
inline Surface_description describe_as_asked(const Faces& found, Index region, const Shape& shape, Surface_types types,
                                             const Execution& execution)
{
  const Rows<Index> members = found.regions.members(execution);
  const Segment segment(shape, members[region], found.accuracy.noise, execution);
  Surface_description surface = describe(found.regions.models[region], segment, types);
  if(types.contains(surface.type))
    return surface;
  Fit best;
  const auto is_wanted = [&](Surface_type type) { return types.contains(type); };
  fit_primitives(segment.sample(survey_size), {}, Effort::stubborn, is_wanted,
                 [&](const Fit& fit) { best = is_wanted(fit.surface.type) && fit.error < best.error ? fit : best; });
  return std::isfinite(best.error) ? Analytic{best.surface}.describe(segment) : surface;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Surface_description fit_surface(Input input, const Indices& polygons,
                                                                  const Surfaces_options& options,
                                                                  const Execution& execution)
{
  if(polygons.empty())
    throw std::invalid_argument("there are no faces to fit a surface to");
  Shape shape = prepare(std::move(input), execution);
  Indices is_chosen(shape.faces.size(), 0);
  for(Index polygon : polygons)
    is_chosen[shape.face_of_polygon[polygon]] = 1;
  Guide guide;
  guide.labels = dense_labels(std::move(is_chosen), 2);
  Surface_description surface =
      describe_as_asked(faces_of_mesh(shape, options, guide, execution),
                        guide.labels[shape.face_of_polygon[polygons[0]]], shape, options.types, execution);
  execution.report(1);
  return surface;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Described_labels grow_surface(Input input, Index polygon,
                                                                const Surfaces_options& options,
                                                                const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  Guide guide;
  guide.seed = shape.face_of_polygon[polygon];
  const Faces found = faces_of_mesh(shape, options, guide, execution);
  const Index region = found.regions.labels[guide.seed];
  Described_labels result{
      {execution.map<Index>(size_of(shape.face_of_polygon),
                            [&](Index i) { return Index(found.regions.labels[shape.face_of_polygon[i]] == region); }),
       2},
      {describe_as_asked(found, region, shape, options.types, execution)}};
  execution.report(1);
  return result;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_CORRECTIONS_IMPL_H
