// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_QUANTILE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_QUANTILE_H

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// So many evenly spread samples tell a quantile to a few percent.
inline constexpr int survey_size = 2000;

/// Infinite if there are no values.
inline double quantile(std::vector<double> values, double share)
{
  if(values.empty())
    return HUGE_VAL;
  const auto at = values.begin() + (std::min)(static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size())),
                                              values.end() - values.begin() - 1);
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_QUANTILE_H
