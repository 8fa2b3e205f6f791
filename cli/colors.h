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

inline constexpr std::array<Color, 12> palette{{{70, 130, 220},
                                                {245, 150, 40},
                                                {70, 175, 80},
                                                {220, 55, 55},
                                                {245, 225, 70},
                                                {150, 90, 200},
                                                {80, 220, 220},
                                                {250, 160, 205},
                                                {140, 90, 50},
                                                {190, 240, 150},
                                                {20, 105, 110},
                                                {200, 200, 205}}};

/// A color for each segment; segments that touch get clearly different ones.
std::vector<Color> segment_colors(const Model& model, const Segments& segments);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_COLORS_H
