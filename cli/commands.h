// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_COMMANDS_H
#define SPECTRAL_SEGMENTATION_CLI_COMMANDS_H

#include "methods.h"

#include <filesystem>

namespace cli {

enum Exit_status
{
  done = 0,
  failed = 1,
  wrong_usage = 2,
  interrupted = 130
};

/// In the name of an output, stands for the input's name without folder and extension.
inline constexpr const char* name_placeholder = "{}";

struct Files
{
  std::vector<std::string> inputs, outputs;
  std::string report;
};

/// Segments each input. One that fails gets a line on the standard error, and does not stop the rest.
Exit_status segment_files(const Files& files, const Settings& settings);

/// Prints how two `.seg` files of one mesh differ.
Exit_status compare_files(const std::string& mesh, const std::string& first, const std::string& second);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_COMMANDS_H
