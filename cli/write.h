// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_WRITE_H
#define SPECTRAL_SEGMENTATION_CLI_WRITE_H

#include "Model.h"
#include "Transaction.h"

namespace cli {

/// Whether the extension is one that `write_output()` knows.
bool is_output_format(const std::filesystem::path& path);

/// Adds the output that the extension calls for. STL and OFF give a file for each segment, `NAME_ID.EXTENSION`.
void write_output(const std::filesystem::path& path, const Model& model, const Segments& segments,
                  Transaction& transaction, int up_axis = 2);

/// Whether the format takes a numbered file for each segment.
bool is_written_by_segment(const std::filesystem::path& path);

/// In such a format.
void write_models(const std::filesystem::path& path, const std::vector<Model>& models, Transaction& transaction);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_WRITE_H
