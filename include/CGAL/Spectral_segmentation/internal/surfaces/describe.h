// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_DESCRIBE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_DESCRIBE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/find_faces.h>

#include <vector>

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

/// The surface of each region.
inline std::vector<Surface_description> describe(const Faces& found, const Shape& shape, Surface_types types,
                                                 const Execution& execution)
{
  const Rows<Index> members = found.regions.members(execution);
  std::vector<Surface_description> surfaces(members.size());
  execution.for_each(
      members.size(),
      [&](Index region) {
        surfaces[region] = describe(found.regions.models[region],
                                    Segment(shape, members[region], found.accuracy.noise, execution), types);
      },
      8);
  return surfaces;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_DESCRIBE_H
