// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_TOKENIZER_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_TOKENIZER_H

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

/// Only if the whole word is a number. NaN and infinity count.
std::optional<double> to_number(std::string_view word);

/// In quotes, short and printable, for a message.
std::string quoted(std::string_view word);

/// That of the first line.
std::string_view line_ending_of(std::string_view text);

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

  enum Syntax
  {
    plain,
    comments,     ///< A `#` hides the rest of its line.
    continuations ///< That, and outside comments a final backslash joins two lines.
  };

  /// `format` names the text in messages.
  Tokenizer(std::string_view text, const char* format, Syntax syntax = plain);

  /// Moves to the next word, if one is in reach.
  [[gnu::always_inline]] bool has_word(Reach reach)
  {
    while(m_at != m_end)
      if(!is_word_end(m_at))
        return true;
      else if(reach == this_line && is_line_end(*m_at))
        return false;
      else if(*m_at == '#' || *m_at == '\\')
        skip_mark();
      else
        ++m_at;
    return false;
  }

  /// Empty if none is in reach.
  std::string_view word(Reach reach)
  {
    const bool has_one = has_word(reach);
    const char *start = m_at, *end = m_at;
    while(has_one && !is_word_end(end))
      ++end;
    m_at = end;
    return {start, static_cast<std::size_t>(end - start)};
  }

  /// Takes the next word only if it is `keyword`, in either case.
  bool accept(std::string_view keyword, Reach reach) { return is_next(keyword, reach) && take(m_at + keyword.size()); }

  /// Takes `prefix` off the next word, if that starts with it, in either case.
  bool accept_prefix(std::string_view prefix, Reach reach)
  {
    const bool found = is_next(prefix, reach);
    m_at += found ? prefix.size() : 0;
    return found;
  }

  bool is_next(std::string_view prefix, Reach reach)
  {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return has_word(reach) && rest().size() >= prefix.size() &&
           std::equal(prefix.begin(), prefix.end(), m_at,
                      [&](char a, char b) { return a == b || lower(a) == lower(b); });
  }

  /// The rest of the line as it stands, without its ending.
  std::string_view take_line();
  /// Moves past a line ending, if one is next.
  void end_line();

  /// \name Numbers
  /// These refuse any other word. `what` names the value in the message, as in "a coordinate".
  /// @{
  double number(const char* what, Reach reach)
  {
    double value = 0;
    return take_plain(value, reach) ? value : unusual_number(what, reach);
  }

  double finite(const char* what, Reach reach)
  {
    const double value = number(what, reach);
    if(!std::isfinite(value))
      refuse_word(what + std::string(" that is finite"), last_word());
    return value;
  }

  std::int64_t integer(const char* what, Reach reach)
  {
    std::int64_t value = 0;
    return take_plain(value, reach) ? value : unusual_integer(what, reach);
  }

  std::int64_t natural(const char* what, Reach reach)
  {
    const std::int64_t value = integer(what, reach);
    if(value < 0)
      refuse_word(what, last_word());
    return value;
  }

  /// Three numbers on this line.
  template <typename Triple>
  Triple triple(const char* what)
  {
    const double x = number(what, this_line), y = number(what, this_line), z = number(what, this_line);
    return {x, y, z};
  }

  /// The numbers that are left on the line, as text.
  std::string_view skip_numbers()
  {
    const char *start = m_at, *end = m_at;
    for(; has_word(this_line); end = m_at)
      number("a number", this_line);
    return {start, static_cast<std::size_t>(end - start)};
  }
  /// @}

  const char* position() const { return m_at; }
  std::string_view since(const char* start) const { return {start, static_cast<std::size_t>(m_at - start)}; }
  std::string_view rest() const { return {m_at, static_cast<std::size_t>(m_end - m_at)}; }
  std::string_view last_word() const;
  /// Counts from the start, so it is for messages only.
  std::size_t line() const;

  [[noreturn]] void refuse(const std::string& cause) const;
  [[noreturn]] void refuse_word(const std::string& expected, std::string_view found) const;

  /// DOS ends a text with 0x1A.
  static bool is_space(char c) { return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A'); }

private:
  static bool is_line_end(char c) { return c <= '\r' && (c == '\n' || c == '\r'); }

  bool is_word_end(const char* at) const
  {
    return at == m_end || ((*at <= '#' || *at == '\\') && (is_space(*at) || is_mark(at)));
  }

  /// Whether a comment or a continuation starts there.
  bool is_mark(const char* at) const;
  void skip_mark();

  bool take(const char* end)
  {
    const bool is_whole = is_word_end(end);
    m_at = is_whole ? end : m_at;
    return is_whole;
  }

  /// Parsing finds the end of the word, so its characters are visited only once.
  template <typename Number>
  bool take_plain(Number& value, Reach reach)
  {
    if(!has_word(reach))
      return false;
    const auto [end, error] = std::from_chars(m_at, m_end, value);
    return error == std::errc() && take(end);
  }

  double unusual_number(const char* what, Reach reach);
  std::int64_t unusual_integer(const char* what, Reach reach);

  const char *m_begin, *m_at, *m_end;
  const char* m_format;
  Syntax m_syntax;
};

inline std::string_view trimmed(std::string_view text)
{
  while(!text.empty() && Tokenizer::is_space(text.front()))
    text.remove_prefix(1);
  while(!text.empty() && Tokenizer::is_space(text.back()))
    text.remove_suffix(1);
  return text;
}

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_TOKENIZER_H
