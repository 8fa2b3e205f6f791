// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_TOKENIZER_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_TOKENIZER_H

#include <cstdint>
#include <string>
#include <string_view>

namespace cli {

/// Cuts a text into words, whatever its line endings. A copy is cheap, and serves to look ahead.
class Tokenizer
{
public:
  /// How far the next word may be.
  enum Reach
  {
    this_line,
    any_line
  };

  /// `format` names the text in messages. With `has_comments`, a `#` hides the rest of its line.
  Tokenizer(std::string_view text, const char* format, bool has_comments = false);

  /// Moves to the next word, if one is in reach.
  bool has_word(Reach reach);

  /// Empty if none is in reach.
  std::string_view word(Reach reach);

  /// Takes the next word only if it is `keyword`, in either case.
  bool accept(std::string_view keyword, Reach reach);

  /// Takes `prefix` off the next word, if that starts with it, in either case.
  bool accept_prefix(std::string_view prefix, Reach reach);

  void skip_line();

  /// These refuse any other word. `what` names the value in the message, as in "a coordinate".
  template <typename Real = double>
  Real finite(const char* what, Reach reach);
  std::int64_t natural(const char* what, Reach reach);
  void skip_number(Reach reach);

  /// NaN and infinity count.
  static bool is_number(std::string_view word);

  std::string_view rest() const { return m_text.substr(m_at); }

  /// Counts from the start, so it is for messages only.
  std::size_t line() const;

  [[noreturn]] void refuse(const std::string& cause) const;
  [[noreturn]] void refuse_word(const std::string& expected, std::string_view found) const;

private:
  bool is_word_end(std::size_t at) const;

  std::string_view m_text;
  std::size_t m_at = 0;
  const char* m_format;
  bool m_has_comments;
};

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_TOKENIZER_H
