// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_TEST_FOLDER_H
#define SPECTRAL_SEGMENTATION_TEST_FOLDER_H

#include <read.h>
#include <write.h>

#include <filesystem>
#include <format>
#include <fstream>
#include <random>
#include <ranges>
#include <set>

namespace test {

namespace fs = std::filesystem;

struct Folder
{
  fs::path path = fs::temp_directory_path() / std::format("spectral test é {}", std::random_device()());
  Folder() { fs::create_directory(path); }
  ~Folder()
  {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  void save(const std::string& name, const std::string& content) const
  {
    std::ofstream(path / name, std::ios::binary) << content;
  }

  cli::Model read(const std::string& name, const std::string& content) const
  {
    save(name, content);
    return cli::read_model(path / name);
  }

  /// What the tool writes for an input with these ids. Of numbered files, the first.
  std::string write(const std::string& input, const std::string& output, const std::vector<std::uint32_t>& ids,
                    const cli::Style& style = {}) const
  {
    const cli::Source source = cli::read_source(path / input);
    const cli::Model model = cli::read_model(source);
    const cli::Segments segments{ids, std::size_t(1) + std::ranges::max(ids)};
    cli::Taken_files taken;
    cli::Transaction transaction(taken);
    cli::Writer(source, model, segments, style).add(path / output, transaction);
    transaction.commit();
    return cli::read_bytes(path /
                           (fs::exists(path / output) ? output : std::string(output).insert(output.find('.'), "_0")));
  }

  std::string listing() const
  {
    std::set<std::string> names;
    for(const fs::path& file : fs::directory_iterator(path))
      names.insert(file.filename().string());
    return names | std::views::join_with(' ') | std::ranges::to<std::string>();
  }
};

/// The corners of each face, which is all that must survive.
inline std::string corners(const cli::Model& model)
{
  std::string text;
  for(const cli::Polygon& polygon : model.polygons)
  {
    for(auto point : polygon)
      text +=
          std::format("{} {} {},", model.points.at(point).x(), model.points.at(point).y(), model.points.at(point).z());
    text += ';';
  }
  return text;
}

template <typename T>
std::string bytes(std::initializer_list<T> values, bool big_endian = false)
{
  std::string result;
  for(T value : values)
  {
    std::string one(reinterpret_cast<const char*>(&value), sizeof value);
    result += big_endian ? std::string(one.rbegin(), one.rend()) : one;
  }
  return result;
}

inline const char* const two_triangles = "0 0 0,1 0 0,0 1 0,;0 0 0,0 1 0,0 0 1.5,;";

} // namespace test

#endif // SPECTRAL_SEGMENTATION_TEST_FOLDER_H
