// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>
#include <CGAL/Spectral_segmentation/internal/support/config.h>

namespace CGAL::Spectral_segmentation::internal {

/// Turns the input into the form that all methods work on. Throws if it is empty or malformed.
Shape prepare(Input input, const Execution& execution);

/// The same, but a cloud is yet to be connected.
Shape clean(Input input, const Execution& execution);

/// Enough for a stable normal, and for a connected graph on randomly sampled surfaces.
inline constexpr Index neighbors_per_point = 12;

/// Fills a cloud's `neighbors`, and the normals that are missing or zero.
void connect_points(Shape& shape, const Execution& execution);

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_PREPARE_H
