// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_PICTURE_H
#define SPECTRAL_SEGMENTATION_CLI_PICTURE_H

#include "colors.h"

#include <string>

namespace cli {

/// A PNG file that shows the segments from four sides.
std::string picture(const Model& model, const Segments& segments, const std::vector<Color>& colors, int up_axis);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_PICTURE_H
