// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "write.h"
#include "picture.h"

#include <format>
#include <map>

namespace cli {
namespace {

std::string write_seg(const Output& output)
{
  std::string file;
  for(const std::uint32_t id : output.segments.ids)
    (file += std::to_string(id)) += '\n';
  return file;
}

std::string write_png(const Output& output)
{
  return picture(output.model, output.segments, output.colors, output.style.up_axis);
}

struct Format
{
  enum Content
  {
    anything,
    meshes,
    clouds,
    own_kind
  };

  std::string (*write_whole)(const Output&) = nullptr;
  std::vector<std::string> (*write_numbered)(const Output&) = nullptr;
  bool has_colors = false, has_pieces = false;
  Content content = anything;
};

const std::map<std::string, Format>& formats()
{
  constexpr Format gltf{.write_whole = write_gltf, .has_colors = true, .has_pieces = true},
      table{.write_whole = write_table, .content = Format::own_kind};
  static const std::map<std::string, Format> all{
      {".3mf", {.write_whole = write_3mf, .has_colors = true, .has_pieces = true, .content = Format::meshes}},
      {".csv", table},
      {".glb", gltf},
      {".gltf", gltf},
      {".obj", {.write_whole = write_obj}},
      {".off", {.write_numbered = write_off, .has_pieces = true}},
      {".ply", {.write_whole = write_ply, .has_colors = true}},
      {".png", {.write_whole = write_png, .has_colors = true}},
      {".pts", table},
      {".pwn", table},
      {".seg", {.write_whole = write_seg}},
      {".stl", {.write_numbered = write_stl, .has_pieces = true, .content = Format::meshes}},
      {".txt", table},
      {".xyz", {.write_whole = write_table, .content = Format::clouds}}};
  return all;
}

bool has_format_of(const std::filesystem::path& path, const std::filesystem::path& input)
{
  const std::string own = extension_of(path), other = extension_of(input);
  return own == other || (own.starts_with(".gl") && other.starts_with(".gl"));
}

} // namespace

std::string output_extensions() { return list_of_keys(formats()); }

bool is_output_format(const std::filesystem::path& path) { return formats().contains(extension_of(path)); }

bool holds_pieces(const std::filesystem::path& path)
{
  return is_output_format(path) && formats().at(extension_of(path)).has_pieces;
}

bool can_be_written_from(const std::filesystem::path& path, const std::filesystem::path& input)
{
  return !is_output_format(path) || formats().at(extension_of(path)).content != Format::own_kind ||
         has_format_of(path, input);
}

void check_output(const std::filesystem::path& path, const Model& model)
{
  if(formats().at(extension_of(path)).content == (model.is_point_cloud() ? Format::meshes : Format::clouds))
    refuse(std::format("{} cannot hold a {}", extension_of(path), model.is_point_cloud() ? "point cloud" : "mesh"));
}

void Writer::add(const std::filesystem::path& path, Transaction& transaction)
{
  const Format& format = formats().at(extension_of(path));
  const bool is_cut = format.has_pieces && m_cut && (m_are_closed || format.write_numbered != nullptr);
  std::vector<Piece>& pieces = is_cut ? m_cut_pieces : m_whole_pieces;
  if(format.has_pieces && pieces.empty())
    pieces = is_cut ? m_cut() : to_pieces(m_model, m_segments);
  if(format.has_colors && m_colors.empty())
    m_colors = segment_colors(m_model, m_segments);
  const Output output{path,   m_source, has_format_of(path, m_source.path), m_model, m_segments, m_style, m_colors,
                      pieces, is_cut};
  if(format.write_numbered != nullptr)
    transaction.add_numbered(path, format.write_numbered(output));
  else
    transaction.add(path, format.write_whole(output));
}

} // namespace cli
