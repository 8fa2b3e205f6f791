// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_WRITE_H
#define SPECTRAL_SEGMENTATION_CLI_WRITE_H

#include "Transaction.h"
#include "formats/formats.h"

#include <functional>
#include <optional>

namespace cli {

/// As a list for the user.
std::string output_extensions();

bool is_output_format(const std::filesystem::path& path);

/// Whether the format gives each segment points of its own, so that it can be cut and closed.
bool holds_pieces(const std::filesystem::path& path);

/// False for a table of another extension than the input's, since programs expect various columns in it.
bool can_be_written_from(const std::filesystem::path& path, const std::filesystem::path& input);

/// Refuses a mesh for a format of clouds, and the reverse.
void check_output(const std::filesystem::path& path, const Model& model);

/// Makes the outputs of one result. They share its colors and its pieces, which are found only if one needs them.
class Writer
{
public:
  Writer(const Source& source, const Model& model, const Segments& segments, const Style& style = {})
      : m_source(source)
      , m_model(model)
      , m_segments(segments)
      , m_style(style)
  {}

  /// STL and OFF then hold what `cut` gives, and not the model's own faces. If those `are_closed`, scenes do too.
  void cut_with(std::function<std::vector<Piece>()> cut, bool are_closed)
  {
    m_cut = std::move(cut);
    m_are_closed = are_closed;
  }

  /// Adds what the extension calls for.
  void add(const std::filesystem::path& path, Transaction& transaction);

private:
  const Source& m_source;
  const Model& m_model;
  const Segments& m_segments;
  Style m_style;
  std::function<std::vector<Piece>()> m_cut;
  bool m_are_closed = false;
  std::vector<Color> m_colors;
  std::vector<Piece> m_whole_pieces, m_cut_pieces;
};

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_WRITE_H
