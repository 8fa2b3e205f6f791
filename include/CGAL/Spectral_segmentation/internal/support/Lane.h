// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_LANE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_LANE_H

#include <CGAL/Spectral_segmentation/internal/support/Buffer.h>

#include <Eigen/Core>

namespace CGAL::Spectral_segmentation::internal {

/// Sixteen floats: one cache line, and a whole number of vector registers on every processor.
inline constexpr Index lane_width = 16;
using Lane = Eigen::Array<float, lane_width, 1>;

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_LANE_H
