// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "read.h"

#include "formats/formats.h"

#include <boost/algorithm/string.hpp>

#include <fstream>
#include <iostream>
#include <map>
#include <system_error>

namespace cli {
namespace {

std::string read_bytes(const std::filesystem::path& path)
{
  constexpr std::uintmax_t most_bytes = std::uintmax_t(8) << 30;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if(error)
    refuse(error.message());
  if(size == 0)
    refuse("the file is empty");
  if(size > most_bytes)
    refuse("the file is larger than the limit of 8 GiB");
  std::string bytes(size, '\0');
  if(!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
    refuse(std::generic_category().message(errno));
  return bytes;
}

/// Keeps the readers' own remarks off the terminal while it lives.
class Silence
{
public:
  Silence()
      : m_saved(std::cerr.rdbuf(nullptr))
  {}
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;
  ~Silence() { std::cerr.rdbuf(m_saved); }

private:
  std::streambuf* m_saved;
};

} // namespace

std::string extension_of(const std::filesystem::path& path)
{
  return boost::to_lower_copy(path.extension().string(), std::locale::classic());
}

Model read_model(const std::filesystem::path& path)
{
  const std::map<std::string, Model (*)(std::string&)> readers{
      {".off", read_off}, {".obj", read_obj}, {".ply", read_ply}, {".stl", read_stl}, {".xyz", read_xyz}};
  const auto reader = readers.find(extension_of(path));
  if(reader == readers.end())
    refuse("the extension is none of .off, .obj, .ply, .stl and .xyz");
  std::string bytes = read_bytes(path);
  const Silence silence;
  Model model = reader->second(bytes);
  if(model.is_point_cloud())
    model.normals.resize(model.points.size(), CGAL::NULL_VECTOR);
  return model;
}

std::vector<std::size_t> read_ids(const std::filesystem::path& path)
{
  std::string text = read_bytes(path);
  tidy_text(text);
  Stream stream(text.data(), text.size());

  std::vector<std::size_t> ids;
  for(long long id = 0; stream >> id;)
    ids.push_back(static_cast<std::size_t>(id));
  if(!stream.eof())
    refuse("id " + std::to_string(ids.size() + 1) + " is not an integer");
  return ids;
}

} // namespace cli
