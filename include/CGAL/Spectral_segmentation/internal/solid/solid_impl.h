// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SOLID_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SOLID_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/solid/Solid_builder.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/describe.h>

#include <memory>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

CGAL_SPECTRAL_SEGMENTATION_INLINE Solid_maker make_solid(Input input, const Labels& labels,
                                                         const Surfaces_options& options, const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  Shells shells(shape, execution);
  const Guide guide = labels.count > 0 ? Guide(shape, labels) : Guide();
  const Faces found = faces_of_mesh(shape, options, guide, execution);
  std::vector<Surface_description> surfaces = describe(found, shape, options.types, execution);
  const Indices ids = guide.has_labels() ? guide.user_labels
                                         : inverse(to_segmentation(shape, {found.regions.labels, found.regions.size()},
                                                                   Element::face, Execution(execution.threads()))
                                                       .label_of_id);
  execution.report(0.85);
  const auto builder = std::make_shared<Solid_builder>(std::move(shape), std::move(shells), found, std::move(surfaces),
                                                       std::vector<std::size_t>(ids.begin(), ids.end()), execution);
  return {[builder](Boundary_representation& result, const Execution& caller) { result = builder->build(caller); },
          [builder](const Refusal& refusal, const Execution& caller) { builder->give_up(refusal, caller); }};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SOLID_IMPL_H
