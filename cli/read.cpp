// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "read.h"

#include "formats/Tokenizer.h"
#include "formats/reserve.h"

#include <fstream>
#include <map>
#include <system_error>

namespace cli {
namespace {

const std::map<std::string, Model (*)(const Source&)>& readers()
{
  static const std::map<std::string, Model (*)(const Source&)> all{
      {".3mf", read_3mf},   {".csv", read_table}, {".glb", read_gltf},  {".gltf", read_gltf},
      {".obj", read_obj},   {".off", read_off},   {".ply", read_ply},   {".pts", read_table},
      {".pwn", read_table}, {".stl", read_stl},   {".txt", read_table}, {".xyz", read_table}};
  return all;
}

} // namespace

std::string input_extensions() { return list_of_keys(readers()); }

std::string read_bytes(const std::filesystem::path& path)
{
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if(error)
    refuse(error.message());
  if(size == 0)
    refuse("the file is empty");
  check_file_size(size);
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  reserve(bytes, size);
  bytes.resize_and_overwrite(
      size, [&](char* data, std::size_t) { return stream.read(data, static_cast<std::streamsize>(size)).gcount(); });
  if(!stream)
    refuse(std::generic_category().message(errno));
  return bytes;
}

Source read_source(const std::filesystem::path& path, double millimeters)
{
  if(!readers().contains(extension_of(path)))
    refuse("the extension is none of " + input_extensions());
  return {path, read_bytes(path), millimeters};
}

Model read_model(const Source& source)
{
  Model model = readers().at(extension_of(source.path))(source);
  if(model.points.empty())
    refuse("the file has no points");
  for(Vector& normal : model.normals)
    normal = is_finite(CGAL::ORIGIN + normal) ? normal : CGAL::NULL_VECTOR;
  if(model.is_point_cloud())
  {
    reserve(model.normals, model.points.size());
    model.normals.resize(model.points.size(), CGAL::NULL_VECTOR);
  }
  return model;
}

std::vector<std::size_t> read_ids(const std::filesystem::path& path)
{
  const std::string text = read_bytes(path);
  std::vector<std::size_t> ids;
  for(Tokenizer words(text, "as ids"); words.has_word(Tokenizer::any_line);)
    ids.push_back(static_cast<std::size_t>(words.integer("an integer", Tokenizer::any_line)));
  return ids;
}

} // namespace cli
