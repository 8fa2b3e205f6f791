// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Tokenizer.h"

#include "formats.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>

namespace cli {
namespace {

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/// DOS ends a text with 0x1A.
bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A'; }

/// Only if the whole word is one.
template <typename Real>
std::optional<Real> to_real(std::string_view word)
{
  if(word.size() > 1 && word[0] == '+' && word[1] != '-')
    word.remove_prefix(1);
  Real value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if(error == std::errc::invalid_argument || end != word.data() + word.size())
    return std::nullopt;
  if(error == std::errc::result_out_of_range) // It does not tell a tiny value, which is fine, from a huge one.
  {
    const double wide = std::strtod(std::string(word).c_str(), nullptr);
    return static_cast<Real>(std::abs(wide) < 1 ? wide : HUGE_VAL);
  }
  return value;
}

} // namespace

Tokenizer::Tokenizer(std::string_view text, const char* format, bool has_comments)
    : m_text(text)
    , m_at(byte_order_mark_size(text))
    , m_format(format)
    , m_has_comments(has_comments)
{
  while(m_text.size() > m_at && m_text.back() == '\0') // Padding.
    m_text.remove_suffix(1);
}

bool Tokenizer::is_word_end(std::size_t at) const
{
  return at == m_text.size() || is_space(m_text[at]) || (m_has_comments && m_text[at] == '#');
}

bool Tokenizer::has_word(Reach reach)
{
  while(m_at < m_text.size())
  {
    if(!is_word_end(m_at))
      return true;
    if(reach == this_line && is_line_end(m_text[m_at]))
      return false;
    if(m_text[m_at] == '#')
      skip_line();
    else
      ++m_at;
  }
  return false;
}

std::string_view Tokenizer::word(Reach reach)
{
  if(!has_word(reach))
    return {};
  const std::size_t start = m_at;
  std::size_t end = start + 1;
  while(!is_word_end(end))
    ++end;
  m_at = end;
  return {m_text.data() + start, end - start};
}

bool Tokenizer::accept_prefix(std::string_view prefix, Reach reach)
{
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  if(!has_word(reach) || m_text.size() - m_at < prefix.size() ||
     !std::equal(prefix.begin(), prefix.end(), m_text.begin() + m_at,
                 [&](char a, char b) { return a == b || lower(a) == lower(b); }))
    return false;
  m_at += prefix.size();
  return true;
}

bool Tokenizer::accept(std::string_view keyword, Reach reach)
{
  if(!accept_prefix(keyword, reach))
    return false;
  if(is_word_end(m_at))
    return true;
  m_at -= keyword.size();
  return false;
}

void Tokenizer::skip_line()
{
  while(m_at < m_text.size() && !is_line_end(m_text[m_at]))
    ++m_at;
}

template <typename Real>
Real Tokenizer::finite(const char* what, Reach reach)
{
  const std::string_view found = word(reach);
  const std::optional<Real> value = to_real<Real>(found);
  if(!value)
    refuse_word(what, found);
  if(!std::isfinite(*value))
    refuse_word(what + std::string(" that is finite"), found);
  return *value;
}

template float Tokenizer::finite<float>(const char*, Reach);
template double Tokenizer::finite<double>(const char*, Reach);

std::int64_t Tokenizer::natural(const char* what, Reach reach)
{
  const std::string_view found = word(reach);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(found.data(), found.data() + found.size(), value);
  if(error == std::errc() && end == found.data() + found.size() && value >= 0)
    return value;
  // Scripts write all columns alike, as in 3.000e+00.
  constexpr double most_exact = 0x1p53;
  const double real = to_real<double>(found).value_or(-1);
  if(real >= 0 && real <= most_exact && real == std::floor(real))
    return static_cast<std::int64_t>(real);
  refuse_word(what, found);
}

void Tokenizer::skip_number(Reach reach)
{
  if(const std::string_view found = word(reach); !is_number(found))
    refuse_word("a number", found);
}

bool Tokenizer::is_number(std::string_view word) { return to_real<double>(word).has_value(); }

std::size_t Tokenizer::line() const
{
  std::size_t count = 1;
  for(std::size_t i = 0; i < m_at; ++i)
    if(is_line_end(m_text[i]) && m_text.substr(i, 2) != "\r\n")
      ++count;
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
  constexpr std::size_t most_shown = 30;
  std::string shown(found.substr(0, most_shown));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  refuse("expected " + expected + ", found '" + shown + (found.size() > most_shown ? "...'" : "'") +
         (m_at == m_text.size() ? "; is the file cut off?" : ""));
}

} // namespace cli
