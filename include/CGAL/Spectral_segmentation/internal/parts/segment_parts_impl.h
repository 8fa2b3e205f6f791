// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEGMENT_PARTS_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEGMENT_PARTS_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/parts/Part_tree.h>

#include <optional>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

CGAL_SPECTRAL_SEGMENTATION_INLINE Labels segment_parts(Input input, const Parts_options& options, Element output,
                                                       const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  const std::optional<Index> requested = requested_count(options.count, shape, Element::face, output);
  const Part_tree tree(shape, options.eigensolver, execution);
  const Index count = requested.value_or(tree.natural_count());
  return to_segmentation(shape, tree.levels(count).cut(count), Element::face, output, execution).ids;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Part_levels part_levels(Input input, Eigensolver solver, const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  const Part_tree tree(shape, solver, execution);
  Nested_labels levels = tree.levels(shape.faces.size());
  execution.report(1);
  Part_levels result{tree.natural_count(), levels.above.least_count(), levels.largest_count, {}};
  result.ids = [shape = std::move(shape), levels = std::move(levels), threads = execution.threads()](long long count,
                                                                                                     Element output) {
    const Index checked = requested_count(count, shape, Element::face, output).value_or(0);
    return to_segmentation(shape, levels.cut(checked), Element::face, output, Execution(threads)).ids;
  };
  return result;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEGMENT_PARTS_IMPL_H
