// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"
#include "ply_header.h"
#include "ply_values.h"

#include <algorithm>
#include <format>
#include <map>

namespace cli {
namespace ply {
namespace {

constexpr std::array<const char*, 3> channels{"red", "green", "blue"};

/// Copies a file, and gives each face, or each point of a cloud, its segment and if need be its color.
class Annotator
{
public:
  Annotator(const std::string& text, const Output& output)
      : m_text(text)
      , m_output(output)
      , m_words(text, "PLY")
      , m_header(read_header(m_words))
      , m_copied(text.data())
  {}

  std::string write() &&
  {
    m_is_earlier_result =
        with_values(m_text, m_header, m_words, [&](auto values) { return is_earlier_result(values); });
    m_colors = m_output.style.recolors || m_is_earlier_result || !has_colors();
    write_header();
    with_values(m_text, m_header, m_words, [&](auto values) { write_body(values); });
    copy_to(m_text.data() + m_text.size());
    return std::move(m_file);
  }

private:
  bool is_labeled(const Element& element) const
  {
    return element.count > 0 && (m_output.model.is_point_cloud() ? element.holds_vertices() : element.holds_faces());
  }

  bool has_colors() const
  {
    return !m_header.textures.empty() ||
           std::any_of(m_header.elements.begin(), m_header.elements.end(), [](const Element& element) {
             return element.find("red") != nullptr || element.find("diffuse_red") != nullptr ||
                    element.find("r") != nullptr;
           });
  }

  /// From 0 to 2, or 3 for any other property.
  static std::size_t channel_of(const Property& property)
  {
    return property.length_type ? channels.size()
                                : std::find(channels.begin(), channels.end(), property.name) - channels.begin();
  }

  /// Calls `visit(element)` in place of reading each item that has a segment, until that returns false.
  template <typename Values, typename Visit>
  bool all_labeled(Values& values, const Visit& visit) const
  {
    for(const Element& element : m_header.elements)
      for(std::int64_t item = 0; item < element.count && !element.properties.empty(); ++item)
        if(!is_labeled(element))
          for(const Property& property : element.properties)
            skip_property(values, property);
        else if(!visit(element))
          return false;
    return true;
  }

  /// Whether the ids and the colors are this tool's, and not the user's.
  template <typename Values>
  bool is_earlier_result(Values& values) const
  {
    return all_labeled(values, [&](const Element& element) {
      std::array<double, 3> color{-1, -1, -1};
      for(const Property& property : element.properties)
        if(const std::size_t channel = channel_of(property); channel < channels.size())
          color[channel] = values.number(property.type);
        else
          skip_property(values, property);
      const Property* id = element.find("segment");
      return id != nullptr && id->type.kind != Type::real && id->type.size == sizeof(std::int32_t) &&
             std::any_of(palette.begin(), palette.end(),
                         [&](const Color& own) { return std::equal(own.begin(), own.end(), color.begin()); });
    });
  }

  void copy_to(const char* end)
  {
    m_file.append(m_copied, end);
    m_copied = end;
  }

  void write_header()
  {
    const std::string_view ending = line_ending_of(m_text);
    std::map<const char*, std::pair<std::size_t, std::string>> edits; // How much goes there, and what comes.
    for(std::string_view texture : m_header.textures)
      edits[texture.data()] = {texture.size(), moved_reference(texture, m_output)};
    for(const Element& element : m_header.elements)
    {
      for(const Property& property : element.properties) // Viewers prefer the colors of vertices.
        if(m_output.style.recolors && !is_labeled(element) && element.holds_vertices() &&
           channel_of(property) < channels.size())
          edits[property.name.data()] = {0, std::string(former)};
      if(!is_labeled(element))
        continue;
      std::string added;
      for(const char* channel : channels)
        if(m_colors && element.find(channel) == nullptr)
          added += std::format("{}property uchar {}", ending, channel);
      if(!m_is_earlier_result)
      {
        added += std::format("{}property int segment", ending);
        for(const Property& property : element.properties) // The user's own makes way.
          if(is_segment_or_former(property.name))
            edits[property.name.data()] = {0, std::string(former)};
      }
      edits[m_text.data() + m_text.find_first_of("\r\n", element.properties.back().name.data() - m_text.data())] = {
          0, added};
    }
    for(const auto& [place, edit] : edits)
    {
      copy_to(place);
      m_file += edit.second;
      m_copied += edit.first;
    }
  }

  static bool is_segment_or_former(std::string_view name)
  {
    while(name.substr(0, former.size()) == former)
      name.remove_prefix(former.size());
    return name == "segment";
  }

  void add(double value, Type type)
  {
    if(!m_header.order)
      std::format_to(std::back_inserter(m_file), "{}", value);
    else if(type.kind == Type::real && type.size == sizeof(float))
      append_binary(m_file, static_cast<float>(value), *m_header.order);
    else if(type.kind == Type::real)
      append_binary(m_file, value, *m_header.order);
    else
      for(std::size_t i = 0; i < type.size; ++i)
        m_file += static_cast<char>(static_cast<std::uint64_t>(value) >>
                                    8 * (m_header.order == Byte_order::little ? i : type.size - 1 - i));
  }

  template <typename Values>
  void write_body(Values& values)
  {
    std::size_t done = 0;
    all_labeled(values, [&](const Element& element) {
      const std::uint32_t id = m_output.segments.ids[done++];
      std::array<bool, 3> is_due{m_colors, m_colors, m_colors};
      for(const Property& property : element.properties)
      {
        const char* start = values.next();
        skip_property(values, property);
        const std::size_t channel = channel_of(property);
        const bool is_color = channel < channels.size() && std::exchange(is_due[channel], false);
        if(!is_color && !(m_is_earlier_result && property.name == "segment" && !property.length_type))
          continue;
        copy_to(start);
        add(is_color ? m_output.colors[id][channel] / (property.type.kind == Type::real ? 255. : 1) : id,
            property.type);
        m_copied = values.position();
      }
      copy_to(values.position());
      const auto append = [&](double value, std::size_t size) {
        m_file += m_header.order ? "" : " ";
        add(value, {Type::unsigned_integer, size});
      };
      for(std::size_t channel = 0; channel < channels.size(); ++channel)
        if(is_due[channel])
          append(m_output.colors[id][channel], 1);
      if(!m_is_earlier_result)
        append(id, sizeof(std::int32_t));
      return true;
    });
  }

  static constexpr std::string_view former = "former_";

  const std::string& m_text;
  const Output& m_output;
  Tokenizer m_words;
  Header m_header;
  bool m_is_earlier_result = false, m_colors = false;
  std::string m_file;
  const char* m_copied;
};

std::string plain_file(const Model& model)
{
  const bool has_normals = model.has_normals(),
             has_long_lists = std::any_of(model.polygons.begin(), model.polygons.end(),
                                          [](const Polygon& polygon) { return polygon.size() > UINT8_MAX; });
  std::string file = std::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\n", model.points.size());
  file += "property double x\nproperty double y\nproperty double z\n";
  if(has_normals)
    file += "property double nx\nproperty double ny\nproperty double nz\n";
  if(!model.is_point_cloud())
    file += std::format("element face {}\nproperty list {} int vertex_indices\n", model.polygons.size(),
                        has_long_lists ? "int" : "uchar");
  file += "end_header\n";
  for(std::size_t i = 0; i < model.points.size(); ++i)
  {
    append_coordinates<double>(file, model.points[i]);
    if(has_normals)
      append_coordinates<double>(file, model.normals[i]);
  }
  for(const Polygon& polygon : model.polygons)
  {
    if(has_long_lists)
      append_binary(file, static_cast<std::uint32_t>(polygon.size()));
    else
      append_binary(file, static_cast<std::uint8_t>(polygon.size()));
    for(auto point : polygon)
      append_binary(file, static_cast<std::uint32_t>(point));
  }
  return file;
}

} // namespace
} // namespace ply

std::string write_ply(const Output& output)
{
  return output.has_format_of_source ? ply::Annotator(output.source.bytes, output).write()
                                     : ply::Annotator(ply::plain_file(output.model), output).write();
}

} // namespace cli
