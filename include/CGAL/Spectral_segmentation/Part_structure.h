// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_PART_STRUCTURE_H
#define CGAL_SPECTRAL_SEGMENTATION_PART_STRUCTURE_H

#include <CGAL/Simple_cartesian.h>

#include <array>
#include <cstddef>
#include <vector>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationMethods
/// How the segments of `segment_parts()` came about, and how they hang together.
struct Part_structure
{
  static constexpr std::size_t none = static_cast<std::size_t>(-1); ///< in place of an id

  /// A segment, or what has been divided into segments.
  struct Part
  {
    std::size_t parent;                  ///< the part that it was cut from, or `none`
    std::array<std::size_t, 2> children; ///< the parts that it was cut into; `none` for a segment
    std::size_t segment;                 ///< its id in the segment map; `none` if it has children
  };

  /// The border between two segments.
  struct Joint
  {
    std::size_t first;                        ///< the lower of their ids, and so the larger segment
    std::size_t second;                       ///< the other
    Simple_cartesian<double>::Point_3 center; ///< the mean of the border
    Simple_cartesian<double>::Vector_3
        direction; ///< of unit length: the mean way across it, from the first to the second
  };

  /// A part's id is its position here. That is the same for all counts at which the part exists: one segment more only
  /// appends two parts.
  std::vector<Part> parts;
  std::vector<std::size_t> part_of_segment; ///< for each id in the segment map
  std::vector<Joint> joints;                ///< one for each two segments that touch, by ascending ids
};

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_PART_STRUCTURE_H
