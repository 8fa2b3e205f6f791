// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Table.h"
#include "formats.h"
#include "reserve.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <format>

namespace cli {
namespace {

using Columns = std::array<std::size_t, 3>;
using Names = std::array<std::string_view, 3>;

/// "Normal X (mm)" becomes "normalx".
std::string plain_name(std::string_view name)
{
  std::string plain;
  for(const unsigned char c : name.substr(0, name.find_first_of("([")))
    if(std::isalnum(c) != 0)
      plain += static_cast<char>(std::tolower(c));
  return plain;
}

std::optional<Columns> find_columns(const Table& table, std::initializer_list<Names> spellings)
{
  const auto begin = table.names().begin(), end = table.names().end();
  for(const Names& names : spellings)
  {
    Columns columns{};
    for(std::size_t i = 0; i < 3; ++i)
      columns[i] =
          std::find_if(begin, end, [&](std::string_view name) { return plain_name(name) == names[i]; }) - begin;
    if(*std::max_element(columns.begin(), columns.end()) < table.names().size())
      return columns;
  }
  return std::nullopt;
}

std::optional<Columns> find_coordinates(const Table& table)
{
  const Columns axes{find_axis(table.names(), 'x'), find_axis(table.names(), 'y'), find_axis(table.names(), 'z')};
  return find_columns(table, {{"x", "y", "z"}, {"points0", "points1", "points2"}, {"easting", "northing", "elevation"}})
      .or_else([&] { return std::ranges::max(axes) < table.names().size() ? std::optional(axes) : std::nullopt; });
}

std::string_view field_of(const Table& table, std::size_t column)
{
  return column < table.fields().size() ? table.fields()[column] : std::string_view();
}

/// Reads coordinates, and makes sure in the end that their commas were decimal ones.
class Coordinate_reader
{
public:
  explicit Coordinate_reader(const Columns& columns)
      : m_columns(columns)
  {}

  /// Three empty cells are an invalid point.
  Point operator()(const Table& table)
  {
    if(std::all_of(m_columns.begin(), m_columns.end(),
                   [&](std::size_t column) { return field_of(table, column).empty(); }))
      return {std::nan(""), std::nan(""), std::nan("")};
    const double x = read(table, m_columns[0]), y = read(table, m_columns[1]), z = read(table, m_columns[2]);
    return {x, y, z};
  }

  void check_commas() const
  {
    if(m_at_comma && (m_has_point || !m_is_sure))
      m_at_comma->refuse("the comma in " + cli::quoted(m_with_comma) +
                         (m_has_point ? " stands among decimal points" : " may mark decimals or thousands") +
                         "; write all numbers as 1234.5");
  }

private:
  double read(const Table& table, std::size_t column)
  {
    const std::string_view field = field_of(table, column);
    if(const std::optional<double> plain = to_number(field))
    {
      m_has_point = m_has_point || field.find('.') != std::string_view::npos;
      return *plain;
    }
    const std::optional<double> value = field_to_number(field);
    if(!value)
      table.place().refuse_word("a coordinate", field);
    if(!m_at_comma)
    {
      m_at_comma = table.place();
      m_with_comma = field;
    }
    constexpr std::size_t group = 3;
    m_is_sure =
        m_is_sure || field.size() - field.find(',') - 1 != group || std::abs(*value) < 1 || std::abs(*value) >= 1000;
    return *value;
  }

  Columns m_columns;
  std::optional<Tokenizer> m_at_comma;
  std::string_view m_with_comma;
  bool m_has_point = false, m_is_sure = false;
};

/// Three columns that may hold normals.
struct Candidate
{
  Columns columns;
  bool is_named;
  std::vector<Vector> normals{};
  bool is_possible = true, may_be_colors = true;

  /// Of colors, only pure red, green and blue tend to have unit length.
  void add(const Table& table)
  {
    constexpr double slack = 0.02; // Two decimals stay within it.
    const auto value = [&](std::size_t i) {
      return field_to_number(field_of(table, columns[i])).value_or(std::nan(""));
    };
    const Vector normal(value(0), value(1), value(2));
    is_possible = is_named || normal == CGAL::NULL_VECTOR || !(std::abs(normal.squared_length() - 1) > slack);
    const auto is_pure = [](double x) { return x == 0 || x == 1 || std::isnan(x); };
    may_be_colors = may_be_colors && is_pure(normal.x()) && is_pure(normal.y()) && is_pure(normal.z());
    normals.push_back(normal);
  }
};

std::vector<Candidate> candidates_for_normals(const Table& table, bool has_named_columns, const Source& source)
{
  if(const auto named = find_columns(
         table, {{"nx", "ny", "nz"}, {"normalx", "normaly", "normalz"}, {"normals0", "normals1", "normals2"}}))
    return {{*named, true}};
  constexpr std::size_t most_columns = 16;
  std::vector<Candidate> candidates;
  for(std::size_t first = 3; first + 3 <= (std::min)(table.width(), most_columns) && !has_named_columns; ++first)
    candidates.push_back({{first, first + 1, first + 2}, first == 3 && extension_of(source.path) == ".pwn"});
  return candidates;
}

/// Without names, the numbers of rows would pass for x, and those of columns for a point.
void check_for_numbering(std::string_view text, const Table& table, const std::vector<Point>& points)
{
  constexpr std::size_t least_rows = 8;
  if(Table first(text); first.next() && first.row().starts_with("0,1,2") && points[0] == Point(0, 1, 2) &&
                        !first.row().contains('.') && first.next() && first.row().contains('.'))
    refuse("the first row seems to number the columns; name them in its place, such as 'x,y,z'");
  const auto breaks_off = [](const Point& a, const Point& b) { return b.x() != a.x() + 1; };
  if(table.width() > 3 && points.size() >= least_rows &&
     std::adjacent_find(points.begin(), points.end(), breaks_off) == points.end())
    refuse("the first column seems to number the rows; name the columns in a first line, such as 'id x y z'");
}

/// The source, with one more column.
std::string with_column_of_ids(const Output& output)
{
  const std::string& text = output.source.bytes;
  Table table(text);
  std::string file;
  const char* copied = text.data();
  const auto extend = [&](std::string_view line, std::size_t fields, std::string_view value) {
    file.append(copied, line.data() + line.size());
    copied = line.data() + line.size();
    file.append(1 + (std::max)(table.width(), fields) - fields, table.separator()).append(value);
  };
  std::string name = "segment";
  while(std::count(table.names().begin(), table.names().end(), name) > 0)
    name.insert(0, "new_");
  if(!table.header().empty())
    extend(table.header(), table.names().size(), name);
  for(std::size_t row = 0; table.next(); ++row)
    extend(table.row(), table.fields().size(), std::to_string(output.segments.ids[row]));
  return file.append(copied, text.data() + text.size());
}

} // namespace

Model read_table(const Source& source)
{
  Table table(source.bytes);
  const std::optional<Columns> named = find_coordinates(table);
  Coordinate_reader read_point(named.value_or(Columns{0, 1, 2}));
  std::vector<Candidate> candidates = candidates_for_normals(table, named.has_value(), source);
  Model model;
  reserve_for_lines(model.points, source.bytes.size());
  while(table.next())
  {
    model.points.push_back(read_point(table));
    for(Candidate& candidate : candidates)
      if(candidate.is_possible)
        candidate.add(table);
  }
  read_point.check_commas();
  if(!named)
    check_for_numbering(source.bytes, table, model.points);
  for(Candidate& candidate : candidates)
    if(model.normals.empty() && candidate.is_possible && (candidate.is_named || !candidate.may_be_colors))
      model.normals = std::move(candidate.normals);
  return model;
}

std::string write_table(const Output& output)
{
  if(output.has_format_of_source)
    return with_column_of_ids(output);
  const Model& model = output.model;
  const bool has_normals = model.has_normals();
  std::string file;
  const auto add = [&](const auto& triple) {
    std::format_to(std::back_inserter(file), "{} {} {} ", triple.x(), triple.y(), triple.z());
  };
  for(std::size_t i = 0; i < model.points.size(); ++i)
  {
    add(model.points[i]);
    if(has_normals)
      add(model.normals[i]);
    file.append(std::to_string(output.segments.ids[i])).append("\n");
  }
  return file;
}

} // namespace cli
