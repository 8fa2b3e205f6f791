// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_CHECKS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_CHECKS_H

#include <CGAL/Spectral_segmentation/internal/support/Buffer.h>

#include <cstddef>
#include <stdexcept>
#include <string>

namespace CGAL::Spectral_segmentation::internal {

/// Well below what 32-bit indices allow: the largest arrays have about twenty entries for each element.
inline constexpr std::size_t most_elements = 100'000'000;

inline void check_size(std::size_t count, const char* elements)
{
  if(count > most_elements)
    throw std::invalid_argument(std::string("the input has more than 100,000,000 ") + elements);
}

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

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_CHECKS_H
