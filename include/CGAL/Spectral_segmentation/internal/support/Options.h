// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_OPTIONS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_OPTIONS_H

#include <CGAL/Spectral_segmentation/internal/support/Buffer.h>
#include <CGAL/Spectral_segmentation/types.h>

#include <optional>
#include <stdexcept>
#include <string>

namespace CGAL::Spectral_segmentation::internal {

/// The named parameters that do not depend on the type of the input.
struct Options
{
  std::optional<long long> count;
  static constexpr double largest_alpha = 500, largest_eta = 1e6; // The weights stay finite up to these.
  double alpha = 15, eta = 0.5;                                   // The values of the 3D-NCuts paper.
  Similarity similarity = Similarity::exponential;
  Eigensolver eigensolver = Eigensolver::automatic;
  bool recursive = false;
  bool single_vector = false;
  std::optional<double> tolerance;
  bool describes_surfaces = false;
  unsigned seed = 0;
};

/// `count` as an index, if that many segments can be made of `available` elements.
inline Index checked_count(long long count, Index available, const char* elements,
                           const std::string& subject = "number of segments")
{
  if(count < 1 || count > available)
    throw std::invalid_argument("the " + subject + " is " + std::to_string(count) + ", but must be between 1 and " +
                                std::to_string(available) + ", the number of " + elements);
  return static_cast<Index>(count);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_OPTIONS_H
