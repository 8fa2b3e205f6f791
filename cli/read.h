// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_READ_H
#define SPECTRAL_SEGMENTATION_CLI_READ_H

#include "formats/formats.h"

#include <filesystem>
#include <string>
#include <vector>

namespace cli {

/// \name Reading
/// Each throws with the cause if the file cannot be read whole.
/// @{
std::string read_bytes(const std::filesystem::path& path);
/// Refuses an extension that tells no format.
Source read_source(const std::filesystem::path& path, double millimeters = 1);
Model read_model(const Source& source);
inline Model read_model(const std::filesystem::path& path) { return read_model(read_source(path)); }
/// A `.seg` file.
std::vector<std::size_t> read_ids(const std::filesystem::path& path);
/// @}

/// As a list for the user.
std::string input_extensions();

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_READ_H
