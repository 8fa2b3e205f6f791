// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEGMENT_PARTS_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEGMENT_PARTS_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/Main_shape.h>
#include <CGAL/Spectral_segmentation/internal/geometry/own_axes.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/geometry/spatial_order.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/parts/Part_tree.h>
#include <CGAL/Spectral_segmentation/internal/parts/structure.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// What is kept of a search for parts.
struct Found_parts
{
  Main_shape shape;
  Nested_labels levels;
  Threads threads;

  Element labeled() const { return shape.whole().is_point_cloud() ? Element::vertex : Element::face; }
  Labels cut(long long count, Element output) const
  {
    return levels.cut(requested_count(count, shape.rest(), labeled(), output).value_or(0));
  }
  Segmentation segmentation(Labels labels, Element output) const
  {
    const Execution execution(threads);
    return shape.to_segmentation(transfer(shape.rest(), std::move(labels), labeled(), output, execution), output,
                                 execution);
  }
};

CGAL_SPECTRAL_SEGMENTATION_INLINE Part_levels part_levels(Input input, const Parts_options& options,
                                                          const Execution& execution)
{
  Shape whole = clean(std::move(input), execution);
  turn_into_own_axes(whole, execution);
  const Element labeled = whole.is_point_cloud() ? Element::vertex : Element::face;
  const std::optional<Index> requested = requested_count(options.count, whole, labeled, labeled);
  const auto found = std::make_shared<Found_parts>(Found_parts{
      Main_shape(std::move(whole), {requested, false, true}, execution), Nested_labels(), execution.threads()});
  const Part_tree tree(found->shape.rest(), options.eigensolver, execution);
  const Index elements = number_of(labeled, found->shape.rest()),
              count = requested.value_or((std::min)(tree.natural_count(options.granularity), elements));
  found->levels = tree.levels(options.wants_all_counts ? elements : count);
  execution.report(1);
  return {
      count, found->levels.above.least_count(), found->levels.largest_count,
      [found](long long wanted, Element output) { return found->segmentation(found->cut(wanted, output), output).ids; },
      [found](long long wanted, Element output, Part_structure& structure) {
        const Labels labels = found->cut(wanted, output);
        const Indices ids = inverse(found->segmentation(labels, output).label_of_id);
        add_parts(found->levels, labels, ids, structure);
        add_joints(found->shape.rest(), found->shape.whole().axes.transpose(), compose(labels.of, ids), structure);
      }};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEGMENT_PARTS_IMPL_H
