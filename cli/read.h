// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_READ_H
#define SPECTRAL_SEGMENTATION_CLI_READ_H

#include "Model.h"

#include <filesystem>
#include <string>
#include <vector>

namespace cli {

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// Reads OFF, OBJ, PLY, STL or XYZ, by extension. Throws with the cause if the file cannot be read whole.
Model read_model(const std::filesystem::path& path);

/// Reads a `.seg` file, and renumbers its ids densely.
std::vector<std::size_t> read_ids(const std::filesystem::path& path);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_READ_H
