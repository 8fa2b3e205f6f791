// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_COLORS_H
#define SPECTRAL_SEGMENTATION_CLI_COLORS_H

#include "Model.h"

namespace cli {

using Color = std::array<std::uint8_t, 3>;

/// A color for each segment; segments that touch get clearly different ones.
std::vector<Color> segment_colors(const Model& model, const Segments& segments);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_COLORS_H
