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

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <random>

namespace test {

namespace fs = std::filesystem;

struct Folder
{
  fs::path path = fs::temp_directory_path() / fmt::format("spectral test é {}", std::random_device()());
  Folder() { fs::create_directory(path); }
  ~Folder()
  {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  cli::Model read(const std::string& name, const std::string& content) const
  {
    std::ofstream(path / name, std::ios::binary) << content;
    return cli::read_model(path / name);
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
          fmt::format("{} {} {},", model.points.at(point).x(), model.points.at(point).y(), model.points.at(point).z());
    text += ';';
  }
  return text;
}

} // namespace test

#endif // SPECTRAL_SEGMENTATION_TEST_FOLDER_H
