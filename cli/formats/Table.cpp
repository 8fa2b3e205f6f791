// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Table.h"
#include "formats.h"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>

namespace cli {
namespace {

std::string_view without_comment(std::string_view line)
{
  std::size_t mark = line.starts_with("//") ? 0 : line.find('#');
  while(mark != std::string_view::npos && mark > 0 && !Tokenizer::is_space(line[mark - 1]))
    mark = line.find('#', mark + 1);
  return trimmed(line.substr(0, mark));
}

/// Quotes protect separators, and are taken off.
template <typename Separates, typename Is_padding>
void split_fields(std::string_view line, Table::Fields& fields, Separates separates, Is_padding is_padding)
{
  fields.clear();
  for(const char *at = line.data(), *const end = at + line.size();; ++at)
  {
    const char* start = at = std::find_if_not(at, end, is_padding);
    while(at != end && *at == '"' && std::find(at + 1, end, '"') != end)
      at = std::find(at + 1, end, '"') + 1;
    const char* last = at = std::find_if(at, end, separates);
    while(last != start && is_padding(last[-1]))
      --last;
    const int quote = last - start >= 2 && *start == '"' && last[-1] == '"' ? 1 : 0;
    fields.emplace_back(start + quote, last - quote);
    if(at == end)
      return;
  }
}

void split_fields(std::string_view line, char separator, Table::Fields& fields)
{
  const auto is_space = [](char c) { return Tokenizer::is_space(c); };
  if(separator == ' ')
    split_fields(line, fields, is_space, is_space);
  else
    split_fields(
        line, fields, [=](char c) { return c == separator; }, [=](char c) { return is_space(c) && c != separator; });
}

std::size_t count_filled(const Table::Fields& fields)
{
  return fields.rend() -
         std::find_if(fields.rbegin(), fields.rend(), [](std::string_view field) { return !field.empty(); });
}

std::size_t count_numbers(const Table::Fields& fields)
{
  return std::count_if(fields.begin(), fields.end(),
                       [](std::string_view field) { return field_to_number(field).has_value(); });
}

bool has_word_of_letters(std::string_view line)
{
  const auto are_letters = [](unsigned char a, unsigned char b) {
    return std::isalpha(a) != 0 && std::isalpha(b) != 0;
  };
  return std::adjacent_find(line.begin(), line.end(), are_letters) != line.end();
}

} // namespace

std::optional<double> field_to_number(std::string_view field)
{
  const std::optional<double> plain = to_number(field);
  if(plain || field.find(',') == std::string_view::npos)
    return plain;
  std::string with_point(field);
  with_point[field.find(',')] = '.';
  return to_number(with_point);
}

std::size_t find_axis(const Table::Fields& names, char axis)
{
  const auto names_it = [&](std::string_view name) {
    const auto is_letter = [&](std::size_t at) {
      return at < name.size() && std::isalpha(static_cast<unsigned char>(name[at])) != 0;
    };
    for(std::size_t at = 0; at < name.size(); ++at)
      if((name[at] | ' ') == axis && !is_letter(at - 1) && !is_letter(at + 1))
        return !boost::icontains(name, "normal");
    return false;
  };
  return std::ranges::find_if(names, names_it) - names.begin();
}

Table::Table(std::string_view text)
    : m_words(text, "as a point cloud")
    , m_text(text)
{
  std::string_view last_title;
  std::vector<std::pair<Tokenizer, std::string_view>> titles;
  for(Tokenizer before = m_words; m_words.has_word(Tokenizer::any_line); before = m_words)
  {
    const std::string_view line = take_line();
    if(is_first_row(line))
    {
      m_width = m_fields.size();
      m_filled = count_filled(m_fields);
      for(Fields fields; const auto& [place, title] : titles) // What is shaped like the rows is a point gone wrong.
        if(split_fields(title, m_separator, fields); fields.size() == m_width && 2 * count_numbers(fields) >= m_width)
          place.refuse_word("three coordinates", title);
      fit_header();
      if(m_names.empty())
        read_header(last_title, false);
      m_words = before;
      return;
    }
    const std::size_t end = m_row.find_first_of(" \t,;");
    if(m_row.find_first_not_of(" \t,;", end) == std::string_view::npos && to_number(m_row.substr(0, end)))
    {
      m_fields = {m_row.substr(0, end)};
      if(is_count())
        continue;
    }
    // What has numbers under a header, or starts with one and has no word, is no title but a point gone wrong.
    split_fields(m_row, m_separator_of_names, m_fields);
    if((!m_names.empty() && count_numbers(m_fields) > 0) ||
       (to_number(m_row.substr(0, end)) && !has_word_of_letters(m_row)))
      m_words.refuse_word("three coordinates", m_row);
    if(line.find_first_not_of(" \t,;\"") != std::string_view::npos)
      last_title = line;
    read_header(line, true);
    titles.emplace_back(m_words, m_row);
  }
  refuse("no line has three numbers, as those of a point cloud do");
}

/// With the tabs before it, which may end empty cells.
std::string_view Table::take_line()
{
  const char* start = m_words.position();
  while(start != m_text.data() && start[-1] == '\t')
    --start;
  m_words.take_line();
  return m_words.since(start);
}

/// A cell may hold `#`, and so only blanks allow a comment after the values.
void Table::split_row(std::string_view line)
{
  m_row = without_comment(trimmed(line));
  if(m_separator != ' ' && !m_row.empty())
    m_row = m_separator == '\t' ? line : trimmed(line);
  split_fields(m_row, m_separator, m_fields);
}

bool Table::is_first_row(std::string_view line)
{
  m_separator = m_separator_of_names;
  if(split_row(line); m_separator != ' ' && m_fields.size() == m_names.size() && count_numbers(m_fields) > 0)
    return true;
  // Without a header, tabs may merely align. They part cells if these are more than numbers.
  const auto is_phrase = [](std::string_view field) {
    return field.contains(' ') && !to_number(field.substr(0, field.find(' ')));
  };
  for(const char separator : {';', ',', '\t', ' '})
  {
    m_separator = separator;
    if(split_row(line); count_numbers(m_fields) >= 3 && (separator != '\t' || std::ranges::any_of(m_fields, is_phrase)))
      return true;
  }
  return false;
}

/// A line that names the axes is a header wherever it stands, and any other if it is as long as the rows.
void Table::read_header(std::string_view line, bool needs_axes)
{
  const std::string_view text = line.substr((std::min)(line.find_first_not_of("#/% "), line.size()));
  const auto is_unit = [](std::string_view name) { return name.starts_with("(") || name.starts_with("["); };
  for(Fields names; const char separator : {';', ',', '\t', ' '})
  {
    split_fields(separator == '\t' ? text : trimmed(text), separator, names);
    std::erase_if(names, is_unit);
    if(const auto label = std::ranges::find_if(names, [](std::string_view name) { return name.ends_with(':'); });
       separator == ' ' && label != names.end())
      names.erase(names.begin(), label + 1); // As in "Columns: x y z".
    const std::size_t x = find_axis(names, 'x'), y = find_axis(names, 'y'), z = find_axis(names, 'z');
    if(needs_axes ? (std::max)({x, y, z}) < names.size() && x != y && y != z && z != x
                  : m_filled <= names.size() && count_filled(names) <= m_width)
    {
      m_header = separator == '\t' ? line : trimmed(line);
      m_names = names;
      m_separator_of_names = separator;
      return;
    }
  }
}

/// Cells may be missing at the end of a row. But between blanks, surplus words are a sentence around the names.
void Table::fit_header()
{
  if(m_separator_of_names == ' ' && m_names.size() > m_width)
  {
    m_names.erase(m_names.begin(), m_names.begin() + find_axis(m_names, 'x'));
    m_names.resize((std::min)(m_names.size(), m_width));
    m_header = {}; // No name can be added to it.
  }
  if(m_names.size() < m_filled)
  {
    m_names.clear();
    m_header = {};
  }
  m_width = (std::max)(m_width, count_filled(m_names));
}

/// A PTS file has one before each scan.
bool Table::is_count()
{
  const double count = count_filled(m_fields) == 1 && (m_announced || m_names.empty() || m_fields.size() == 1)
                           ? to_number(m_fields[0]).value_or(-1)
                           : -1;
  if(!(count >= 0 && count < 0x1p53) || count != std::floor(count) || (!m_announced && m_rows > 0))
    return false;
  check_count();
  m_announced = static_cast<std::int64_t>(count);
  m_rows = 0;
  return true;
}

void Table::check_count() const
{
  if(m_announced && *m_announced != m_rows)
    m_words.refuse(std::to_string(*m_announced) + " points were announced, and " + std::to_string(m_rows) +
                   " followed" + (m_rows < *m_announced ? "; is the file cut off?" : ""));
}

bool Table::next()
{
  while(m_words.has_word(Tokenizer::any_line))
  {
    split_row(take_line());
    const std::size_t filled = count_filled(m_fields);
    if(filled == 0 || m_row == m_header || is_count()) // Joined files repeat their header.
      continue;
    if(filled > m_width || m_fields.size() < m_filled)
      m_words.refuse_word(std::to_string(m_filled) + " values, as the first point has", m_row);
    ++m_rows;
    return true;
  }
  check_count();
  return false;
}

} // namespace cli
