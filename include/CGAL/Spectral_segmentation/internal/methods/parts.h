// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_PARTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_PARTS_H

#include <CGAL/Spectral_segmentation/internal/methods/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/parts/Part_tree.h>

namespace CGAL::Spectral_segmentation::internal {

/// A shape with its parts at many counts.
struct All_parts
{
  Shape shape;
  Nested_labels levels;
  Index natural_count = 0;
  bool parallel = false;

  Segmentation segment(long long count, Element output) const
  {
    Options options;
    options.count = count;
    return to_segmentation(shape, levels.cut(requested_count(options, shape, Element::face, output).value_or(0)),
                           Element::face, output, Execution(parallel));
  }
};

inline Segmentation segment_parts(Shape shape, const Options& options, Element output, const Execution& execution)
{
  const std::optional<Index> requested = requested_count(options, shape, Element::face, output);
  const Part_tree tree(shape, options.eigensolver, execution);
  const Index count = requested.value_or(tree.natural_count());
  return to_segmentation(shape, tree.levels(count).cut(count), Element::face, output, execution);
}

inline All_parts all_parts(Shape shape, const Options& options, const Execution& execution)
{
  const Part_tree tree(shape, options.eigensolver, execution);
  Nested_labels levels = tree.levels(shape.faces.size());
  execution.report(1);
  return {std::move(shape), std::move(levels), tree.natural_count(), execution.is_parallel()};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_PARTS_H
