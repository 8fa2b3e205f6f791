// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_PLY_VALUES_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_PLY_VALUES_H

#include "formats.h"
#include "ply_header.h"

#include <cfloat>
#include <cmath>

// The two encodings of a PLY file's body, with the same members.
namespace cli::ply {

class Text_values
{
public:
  explicit Text_values(const Tokenizer& words)
      : m_words(words)
  {}

  /// All digits count, also where the header says `float`, as it often does of what was a double.
  double number(Type) { return m_words.number("a number", Tokenizer::any_line); }

  double finite(Type type)
  {
    const double value = m_words.finite("a coordinate", Tokenizer::any_line);
    if(type.size < sizeof(double) && std::abs(value) > FLT_MAX)
      m_words.refuse_word("a coordinate that is finite", m_words.last_word());
    return value;
  }

  /// Where the next value starts, and where the last one ends.
  const char* next()
  {
    m_words.has_word(Tokenizer::any_line);
    return position();
  }
  const char* position() const { return m_words.position(); }

  std::int64_t natural(const char* what, Type) { return m_words.natural(what, Tokenizer::any_line); }
  void skip(Type type) { number(type); }
  bool can_hold(std::int64_t count, Type) const { return static_cast<std::uint64_t>(count) <= m_words.rest().size(); }

  void end_item()
  {
    if(!m_crowded && m_words.has_word(Tokenizer::this_line))
      m_crowded = m_words;
  }

  /// Items may share a line. But if the reading fails later, such a line is the likely cause.
  std::string suspicion() const
  {
    return m_crowded ? " (line " + std::to_string(m_crowded->line()) + " has more values than the header declares)"
                     : "";
  }

  /// A closing remark does no harm.
  bool has_more() { return to_number(m_words.word(Tokenizer::any_line)).has_value(); }

  [[noreturn]] void refuse(const std::string& cause) const { m_words.refuse(cause); }

private:
  Tokenizer m_words;
  std::optional<Tokenizer> m_crowded;
};

class Binary_values
{
public:
  Binary_values(std::string_view file, std::size_t start, Byte_order order)
      : m_file(file)
      , m_at(start)
      , m_order(order)
  {}

  const char* next() const { return position(); }
  const char* position() const { return m_file.data() + m_at; }

  double finite(Type type)
  {
    const double value = number(type);
    if(!std::isfinite(value))
      refuse("a coordinate is not finite");
    return value;
  }

  double number(Type type)
  {
    const char* at = take(type);
    if(type.kind == Type::real)
      return type.size == sizeof(float) ? load_binary<float>(at, m_order) : load_binary<double>(at, m_order);
    switch(type.size)
    {
    case 1:
      return integer<std::int8_t>(at, type);
    case 2:
      return integer<std::int16_t>(at, type);
    case 4:
      return integer<std::int32_t>(at, type);
    default:
      return integer<std::int64_t>(at, type);
    }
  }

  std::int64_t natural(const char* what, Type type)
  {
    constexpr double most_exact = 0x1p53;
    const double value = number(type);
    if(value >= 0 && value <= most_exact && (type.kind != Type::real || value == std::floor(value)))
      return static_cast<std::int64_t>(value);
    refuse(what + std::string(" is negative, too large or not whole"));
  }

  void skip(Type type) { take(type); }

  bool can_hold(std::int64_t count, Type type) const
  {
    return static_cast<std::uint64_t>(count) * type.size <= m_file.size() - m_at;
  }

  void end_item() {}
  std::string suspicion() const { return ""; }

  /// Padding and a final line ending do no harm.
  bool has_more() const
  {
    using namespace std::string_view_literals;
    return m_file.find_first_not_of("\0\t\n\r\x1A "sv, m_at) != std::string_view::npos;
  }

  [[noreturn]] void refuse(const std::string& cause) const
  {
    cli::refuse("not valid PLY after byte " + std::to_string(m_at) + ": " + cause);
  }

private:
  const char* take(Type type)
  {
    if(!can_hold(1, type))
      refuse("the file is cut off");
    m_at += type.size;
    return &m_file[m_at - type.size];
  }

  template <typename Signed>
  double integer(const char* at, Type type) const
  {
    return type.kind == Type::signed_integer
               ? static_cast<double>(load_binary<Signed>(at, m_order))
               : static_cast<double>(load_binary<std::make_unsigned_t<Signed>>(at, m_order));
  }

  std::string_view m_file;
  std::size_t m_at;
  Byte_order m_order;
};

/// One, unless the property is a list.
template <typename Values>
std::int64_t read_length(Values& values, const Property& property)
{
  if(!property.length_type)
    return 1;
  const std::int64_t length = values.natural("the length of a list", *property.length_type);
  if(!values.can_hold(length, property.type))
    values.refuse("a list is longer than the file; is the file cut off?");
  return length;
}

template <typename Values>
void skip_property(Values& values, const Property& property)
{
  for(std::int64_t left = read_length(values, property); left > 0; --left)
    values.skip(property.type);
}

/// Calls `work(values)` in the file's encoding. `words` stands just after the header.
template <typename Work>
auto with_values(const std::string& bytes, const Header& header, const Tokenizer& words, const Work& work)
{
  if(!header.order)
    return work(Text_values(words));
  const std::size_t line_end = bytes.find_first_not_of(" \t\r", words.position() - bytes.data());
  if(line_end == std::string::npos || bytes[line_end] != '\n')
    words.refuse("no line feed follows 'end_header'");
  return work(Binary_values(bytes, line_end + 1, *header.order));
}

} // namespace cli::ply

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_PLY_VALUES_H
