// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Tokenizer.h"
#include "formats.h"

#include <cstdlib>

namespace cli {

std::optional<double> to_number(std::string_view word)
{
  if(word.size() > 1 && word[0] == '+' && word[1] != '-')
    word.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if(error == std::errc::invalid_argument)
    return word == "NA" ? std::optional(std::nan("")) : std::nullopt; // As R writes it.
  if(const std::string_view rest = word.substr(end - word.data()); !rest.empty())
  {
    for(const char* spelling : {"#QNAN", "#SNAN", "#IND", "#INF"}) // Of Microsoft's, as in -1.#IND00.
      if(rest.starts_with(spelling))
        return std::nan("");
    return std::nullopt;
  }
  // It does not tell a tiny value, which is fine, from a huge one.
  return error == std::errc::result_out_of_range ? std::strtod(std::string(word).c_str(), nullptr) : value;
}

std::string quoted(std::string_view word)
{
  constexpr std::size_t most_shown = 30;
  std::string shown(word.substr(0, most_shown));
  std::replace_if(shown.begin(), shown.end(), [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  return "'" + shown + (word.size() > most_shown ? "...'" : "'");
}

std::string_view line_ending_of(std::string_view text)
{
  const std::size_t at = text.find_first_of("\r\n");
  return at == std::string_view::npos ? "\n" : text.substr(at, text.substr(at, 2) == "\r\n" ? 2 : 1);
}

Tokenizer::Tokenizer(std::string_view text, const char* format, Syntax syntax)
    : m_begin(text.data())
    , m_at(m_begin + (text.starts_with("\xEF\xBB\xBF") ? 3 : 0))
    , m_end(m_begin + text.size())
    , m_format(format)
    , m_syntax(syntax)
{
  if(text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    cli::refuse("the file is UTF-16 text; save it as UTF-8");
  while(m_end != m_at && m_end[-1] == '\0') // Padding.
    --m_end;
}

bool Tokenizer::is_mark(const char* at) const
{
  if(*at == '#')
    return m_syntax != plain && (at == m_begin || at[-1] != '.'); // 1.#QNAN is not 1.
  if(*at != '\\' || m_syntax != continuations)
    return false;
  const char* next = std::find_if(at + 1, m_end, [](char c) { return c != ' ' && c != '\t'; });
  return next != m_end && is_line_end(*next);
}

void Tokenizer::skip_mark()
{
  const bool continues = *m_at == '\\';
  take_line();
  if(continues)
    end_line();
}

std::string_view Tokenizer::take_line()
{
  const char* start = m_at;
  m_at = std::find_if(m_at, m_end, [](char c) { return is_line_end(c); });
  return since(start);
}

void Tokenizer::end_line()
{
  for(const char c : {'\r', '\n'})
    m_at += m_at != m_end && *m_at == c ? 1 : 0;
}

double Tokenizer::unusual_number(const char* what, Reach reach)
{
  const std::string_view found = word(reach);
  const std::optional<double> value = to_number(found);
  if(!value)
    refuse_word(what, found);
  return *value;
}

/// Scripts write all columns alike, as in 3.000e+00.
std::int64_t Tokenizer::unusual_integer(const char* what, Reach reach)
{
  constexpr double most_exact = 0x1p53;
  const double value = unusual_number(what, reach);
  if(!(std::abs(value) <= most_exact) || value != std::floor(value))
    refuse_word(what, last_word());
  return static_cast<std::int64_t>(value);
}

std::string_view Tokenizer::last_word() const
{
  const char* start = m_at;
  while(start != m_begin && !is_space(start[-1]))
    --start;
  return since(start);
}

std::size_t Tokenizer::line() const
{
  std::size_t count = 1;
  for(const char* at = m_begin; at != m_at; ++at)
    count += *at == '\n' || (*at == '\r' && (at + 1 == m_end || at[1] != '\n')) ? 1 : 0;
  return count;
}

void Tokenizer::refuse(const std::string& cause) const
{
  cli::refuse("not valid " + std::string(m_format) + " at line " + std::to_string(line()) + ": " + cause);
}

void Tokenizer::refuse_word(const std::string& expected, std::string_view found) const
{
  const bool ended = !Tokenizer(*this).has_word(any_line);
  if(found.empty())
    refuse("expected " + expected + (ended ? ", but the file is cut off" : ", but the line ends"));
  refuse("expected " + expected + ", found " + cli::quoted(found) + (m_at == m_end ? "; is the file cut off?" : ""));
}

} // namespace cli
