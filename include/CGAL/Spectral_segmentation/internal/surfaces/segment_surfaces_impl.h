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
#include <CGAL/Spectral_segmentation/internal/surfaces/find_faces.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/moves/counts.h>

#include <optional>
#include <stdexcept>
#include <utility>
#include <variant>

namespace CGAL::Spectral_segmentation::internal {

inline Surface_description describe(const Model& model, const Segment& segment, Surface_types types)
{
  // The search needs planes even if they are not allowed, and it sees only the normals of a swept surface.
  if(types.contains(type_of(model.surface)))
    if(Surface_description found = std::visit([&](const auto& kind) { return kind.describe(segment); }, model.surface);
       found.profile.empty() || found.rms_deviation <= deviations_in_tolerance * model.tolerance * segment.shape().unit)
      return found;
  return Free_form::describe(segment);
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Described_labels segment_surfaces(Input input, const Surfaces_options& options,
                                                                    Element output, const Execution& execution)
{
  if(!(options.crease_angle > 0 && options.crease_angle <= 180))
    throw std::invalid_argument("the crease angle must be above 0 and at most 180 degrees");
  Shape shape = prepare(std::move(input), execution);
  const Element labeled = shape.is_point_cloud() ? Element::vertex : Element::face;
  const std::optional<Index> count = requested_count(options.count, shape, labeled, output);
  Faces found =
      shape.is_point_cloud() ? faces_of_cloud(shape, options, execution) : faces_of_mesh(shape, options, execution);
  Regions& faces = found.regions;
  honor_count_and_constraints(count, shape, faces, execution);
  execution.report(0.9);

  const Rows<Index> members = faces.members(execution);
  Segmentation segmentation =
      to_segmentation(shape, {std::move(faces.labels), faces.size()}, labeled, output, execution);
  Described_labels result{std::move(segmentation.ids), {}};
  result.surfaces.resize(options.describes_surfaces ? result.labels.count : 0);
  execution.for_each(
      size_of(result.surfaces),
      [&](Index id) {
        const Index face = segmentation.label_of_id[id];
        result.surfaces[id] =
            describe(faces.models[face], Segment(shape, members[face], found.noise, execution), options.types);
      },
      8);
  return result;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_SEGMENT_SURFACES_IMPL_H
