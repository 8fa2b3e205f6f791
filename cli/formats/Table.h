// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_TABLE_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_TABLE_H

#include "Tokenizer.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// The rows of a text with a point on each line, as scanners, scripts and spreadsheets write it. Titles, a header and
/// a count may come before them.
class Table
{
public:
  using Fields = std::vector<std::string_view>;

  /// Stands before the first row.
  explicit Table(std::string_view text);

  /// Moves to the next row, if there is one. Refuses it if it differs in length from the first.
  bool next();

  const Fields& fields() const { return m_fields; }
  std::size_t width() const { return m_width; }
  /// Without a comment and trailing blanks.
  std::string_view row() const { return m_row; }
  /// The line that names the columns. It is empty if there is none, or if it says more than the `names()`.
  std::string_view header() const { return m_header; }
  const Fields& names() const { return m_names; }
  char separator() const
  {
    return m_separator != ' ' || m_row.find('\t') == std::string_view::npos ? m_separator : '\t';
  }
  /// At the end of the row, for messages.
  const Tokenizer& place() const { return m_words; }

private:
  std::string_view take_line();
  void split_row(std::string_view line);
  bool is_first_row(std::string_view line);
  void read_header(std::string_view line, bool needs_axes);
  void fit_header();
  bool is_count();
  void check_count() const;

  Tokenizer m_words;
  std::string_view m_text;
  char m_separator = ' ', m_separator_of_names = ' '; ///< That stands for any run of blanks.
  std::string_view m_row, m_header;
  Fields m_fields, m_names;
  std::size_t m_width = 0, m_filled = 0; ///< Of the first row: all fields, and those up to the last that is not empty.
  std::optional<std::int64_t> m_announced;
  std::int64_t m_rows = 0; ///< Since that.
};

/// The first column with a name such as `X`, `x_mm` or `Position X`, or their number. The `axis` is in lower case.
std::size_t find_axis(const Table::Fields& names, char axis);

/// Also with a decimal comma.
std::optional<double> field_to_number(std::string_view field);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_TABLE_H
