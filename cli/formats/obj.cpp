// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Tokenizer.h"
#include "formats.h"
#include "reserve.h"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <format>
#include <numeric>

namespace cli {
namespace {

/// The statements that matter here. All others are skipped.
enum class Statement
{
  vertex,
  normal,
  face,
  points,
  line_or_curve,
  group,
  materials,
  name,
  other
};

Statement start_statement(Tokenizer& words)
{
  constexpr std::array<std::pair<std::string_view, Statement>, 11> known{{{"v", Statement::vertex},
                                                                          {"f", Statement::face},
                                                                          {"vn", Statement::normal},
                                                                          {"fo", Statement::face},
                                                                          {"p", Statement::points},
                                                                          {"l", Statement::line_or_curve},
                                                                          {"curv", Statement::line_or_curve},
                                                                          {"g", Statement::group},
                                                                          {"mtllib", Statement::materials},
                                                                          {"o", Statement::name},
                                                                          {"usemtl", Statement::name}}};
  for(const auto& [keyword, statement] : known)
    if(words.accept(keyword, Tokenizer::this_line))
      return statement;
  const std::string_view keyword = words.word(Tokenizer::this_line);
  if(keyword == "surf")
    words.refuse("free-form surfaces are not supported; export the model as a mesh");
  // Anything else may be a vertex or a face gone wrong, which must not be lost.
  if(keyword != "curv2" &&
     !std::all_of(keyword.begin(), keyword.end(), [](unsigned char c) { return std::isalpha(c) != 0 || c == '_'; }))
    words.refuse_word("a statement such as v or f", keyword);
  return Statement::other;
}

/// Up to the ending of the line. A name may hold `#`, or end in a backslash.
std::string_view finish_statement(Tokenizer& words, Statement statement)
{
  if(statement != Statement::group && statement != Statement::materials && statement != Statement::name)
    while(words.has_word(Tokenizer::this_line))
      words.word(Tokenizer::this_line);
  return words.take_line();
}

class Obj_reader
{
public:
  explicit Obj_reader(const std::string& text)
      : m_words(text, "OBJ", Tokenizer::continuations)
      , m_at_highest(m_words)
  {
    reserve_for_lines(m_model.points, text.size());
    reserve_for_lines(m_model.polygons, text.size());
  }

  Model read() &&
  {
    while(m_words.has_word(Tokenizer::any_line))
      if(const Statement statement = start_statement(m_words); statement == Statement::vertex)
        read_vertex();
      else if(statement == Statement::face)
        read_face();
      else
      {
        if(statement == Statement::normal)
          m_normals.push_back(m_words);
        finish_statement(m_words, statement);
      }
    const auto vertices = static_cast<std::int64_t>(m_model.points.size());
    if(m_highest > vertices)
      m_at_highest.refuse(index_out_of_range(m_highest, vertices));
    if(m_at_invalid && !m_model.is_point_cloud())
      m_at_invalid->refuse_word("a coordinate that is finite", m_at_invalid->last_word());
    if(m_model.is_point_cloud() && m_normals.size() == m_model.points.size())
      for(Tokenizer& words : m_normals)
        m_model.normals.push_back(words.triple<Vector>("a normal"));
    return std::move(m_model);
  }

private:
  void read_vertex()
  {
    std::array<double, 3> place{};
    for(double& coordinate : place)
    {
      coordinate = m_words.number("a coordinate", Tokenizer::this_line);
      if(!std::isfinite(coordinate) && !m_at_invalid)
        m_at_invalid = m_words;
    }
    m_model.points.emplace_back(place[0], place[1], place[2]);
    m_words.skip_numbers(); // A weight or a color.
  }

  /// From v, v/t, v//n or v/t/n.
  std::int64_t read_corner()
  {
    const std::string_view word = m_words.word(Tokenizer::this_line);
    const char* const end = word.data() + word.size();
    std::int64_t index = 0;
    const auto [rest, error] = std::from_chars(word.data() + (word[0] == '+' ? 1 : 0), end, index);
    if(error != std::errc() || (rest != end && *rest != '/') ||
       !std::all_of(rest, end, [](char c) { return c == '-' || (c >= '/' && c <= '9'); }))
      m_words.refuse_word("a vertex index", word);
    const auto vertices = static_cast<std::int64_t>(m_model.points.size());
    if(index == 0)
      m_words.refuse("a vertex index is 0, but they start at 1");
    if(index < -vertices)
      m_words.refuse(index_out_of_range(index, vertices));
    if(index > vertices && index > m_highest)
    {
      m_highest = index;
      m_at_highest = m_words;
    }
    return index < 0 ? vertices + index : index - 1;
  }

  void read_face()
  {
    Polygon& polygon = m_model.polygons.emplace_back();
    while(m_words.has_word(Tokenizer::this_line))
      polygon.push_back(read_corner());
    if(polygon.empty() || (polygon.size() < 3 && m_words.rest().empty()))
      m_words.refuse_word("a vertex index", "");
  }

  Tokenizer m_words;
  Model m_model;
  std::vector<Tokenizer> m_normals; ///< Only a cloud needs them read.
  std::int64_t m_highest = 0;       ///< Of the indices that point ahead.
  Tokenizer m_at_highest;
  std::optional<Tokenizer> m_at_invalid;
};

/// Copies a file, and adds the group of its segment to those of each face. Faces move only among those that follow
/// each other directly, so materials, objects and relative indices keep their meaning.
class Obj_grouper
{
public:
  Obj_grouper(const std::string& text, const Output& output)
      : m_words(text, "OBJ", Tokenizer::continuations)
      , m_output(output)
      , m_ending(line_ending_of(text))
  {}

  std::string write() &&
  {
    const char* start = m_words.position();
    for(; m_words.has_word(Tokenizer::any_line); start = m_words.position())
    {
      const std::string_view remarks = m_words.since(start);
      const Statement statement = start_statement(m_words);
      const std::string_view names = finish_statement(m_words, statement), whole = m_words.since(start);
      m_words.end_line();
      if(statement == Statement::face)
      {
        m_faces.push_back(whole);
        continue;
      }
      flush_faces();
      if(statement == Statement::group || statement == Statement::materials)
        m_file += remarks;
      if(statement == Statement::group)
        read_groups(names);
      else if(statement == Statement::materials)
        add_line("mtllib " + moved_libraries(names));
      else if(statement != Statement::points || !m_was_in_segment || !m_output.model.is_point_cloud())
      {
        if(statement == Statement::points || statement == Statement::line_or_curve)
          enter(m_groups.empty() ? " default" : m_groups);
        add_line(whole);
      }
    }
    flush_faces();
    if(m_output.model.is_point_cloud())
      by_segment(m_output.model.points.size(), [&](std::size_t i) { add_line("p " + std::to_string(i + 1)); });
    m_file += m_words.since(start);
    return std::move(m_file);
  }

private:
  void add_line(std::string_view line) { m_file.append(line).append(m_ending); }

  void enter(const std::string& groups)
  {
    if(std::exchange(m_entered, groups) != groups)
      add_line("g" + groups);
  }

  /// Those of an earlier run are dropped.
  void read_groups(std::string_view names)
  {
    m_groups.clear();
    m_was_in_segment = false;
    for(Tokenizer words(names, "OBJ"); words.has_word(Tokenizer::this_line);)
      if(const std::string_view name = words.word(Tokenizer::this_line); is_segment_name(name))
        m_was_in_segment = true;
      else
        m_groups.append(" ").append(name);
  }

  /// The statement names several files, or one with blanks.
  std::string moved_libraries(std::string_view names) const
  {
    const std::string whole = boost::trim_copy(std::string(names));
    std::vector<std::string> files;
    boost::split(files, whole, Tokenizer::is_space, boost::token_compress_on);
    if(!std::all_of(files.begin(), files.end(), [](const std::string& file) { return extension_of(file) == ".mtl"; }))
      files = {whole};
    for(std::string& file : files)
      file = moved_reference(file, m_output);
    return boost::join(files, " ");
  }

  template <typename Add>
  void by_segment(std::size_t count, const Add& add)
  {
    const std::uint32_t* ids = m_output.segments.ids.data() + m_done;
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) { return ids[a] < ids[b]; });
    for(std::size_t i = 0; i < count; ++i)
    {
      if(i == 0 || ids[order[i]] != ids[order[i - 1]])
        enter(" " + segment_name(ids[order[i]]) + m_groups);
      add(order[i]);
    }
    m_done += count;
  }

  void flush_faces()
  {
    by_segment(m_faces.size(), [&](std::size_t i) { add_line(m_faces[i]); });
    m_faces.clear();
  }

  Tokenizer m_words;
  const Output& m_output;
  std::string_view m_ending;
  std::string m_file;
  std::vector<std::string_view> m_faces; ///< Read, and not yet written.
  std::size_t m_done = 0;
  std::string m_groups, m_entered; ///< The user's, and those last written. Each name follows a blank.
  bool m_was_in_segment = false;
};

std::string plain_obj(const Model& model)
{
  std::string file;
  const auto out = std::back_inserter(file);
  for(const Point& point : model.points)
    std::format_to(out, "v {} {} {}\n", point.x(), point.y(), point.z());
  if(model.has_normals())
    for(const Vector& normal : model.normals)
      std::format_to(out, "vn {} {} {}\n", normal.x(), normal.y(), normal.z());
  for(const Polygon& polygon : model.polygons)
  {
    file += 'f';
    for(auto point : polygon)
      file.append(" ").append(std::to_string(point + 1));
    file += '\n';
  }
  return file;
}

} // namespace

Model read_obj(const Source& source) { return Obj_reader(source.bytes).read(); }

std::string write_obj(const Output& output)
{
  return output.has_format_of_source ? Obj_grouper(output.source.bytes, output).write()
                                     : Obj_grouper(plain_obj(output.model), output).write();
}

} // namespace cli
