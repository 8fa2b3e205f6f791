// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_NESTED_LABELS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_NESTED_LABELS_H

#include <CGAL/Spectral_segmentation/internal/graph/Merge_sequence.h>
#include <CGAL/Spectral_segmentation/internal/graph/guidance.h>

namespace CGAL::Spectral_segmentation::internal {

/// Nested segmentations of the faces, one for each count within a range.
struct Nested_labels
{
  Labels leaves;         ///< Of each face.
  Merge_sequence above;  ///< Of the leaves.
  Merge_sequence within; ///< Of the faces, up to the leaves; empty unless such counts were asked for.
  Index largest_count = 0;

  Labels cut(Index count) const
  {
    if(count < above.least_count())
      throw_count_conflict(count, "no fewer than ", above.least_count());
    if(count > largest_count)
      throw_count_conflict(count, "no more than ", largest_count);
    return count > leaves.count ? within.cut(count) : Labels{compose(leaves.of, above.cut(count).of), count};
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_NESTED_LABELS_H
