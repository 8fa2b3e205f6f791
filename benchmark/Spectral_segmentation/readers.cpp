// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

// The tool's readers against CGAL's, on one mesh in each format.

#include "common.h"

#include <CGAL/IO/polygon_soup_io.h>
#include <CGAL/IO/read_xyz_points.h>
#include <CGAL/IO/write_xyz_points.h>

#include <print>

namespace readers {

using namespace bench;

template <typename Work>
double best_seconds(const Work& work)
{
  return (std::min)({seconds(work), seconds(work), seconds(work)});
}

void race(const fs::path& file, bool has_peer)
{
  std::size_t ours = 0, theirs = 0;
  const double time = best_seconds([&] { ours = cli::read_model(file).number_of_elements(); });
  std::print("{:12} {:4} MB {:.3f} s", file.filename().string(), fs::file_size(file) >> 20, time);
  if(!has_peer)
    return std::println();
  const double peer = best_seconds([&] {
    std::vector<Point> points;
    std::vector<std::vector<std::size_t>> polygons;
    if(file.extension() == ".xyz")
      CGAL::IO::read_XYZ(file.string(), std::back_inserter(points));
    else
      CGAL::IO::read_polygon_soup(file.string(), points, polygons);
    theirs = polygons.empty() ? points.size() : polygons.size();
  });
  if(ours != theirs)
    throw std::runtime_error("the readers disagree");
  std::println(", CGAL {:.3f} s: {:.1f} times as fast", peer, peer / time);
}

void print_table(const cli::Model& model)
{
  const fs::path folder = scratch_folder();
  std::vector<std::vector<std::size_t>> polygons;
  polygons.reserve(model.polygons.size());
  for(const cli::Polygon& polygon : model.polygons)
    polygons.emplace_back(polygon.begin(), polygon.end());
  for(const std::string_view name :
      {"text.off", "text.obj", "text.ply", "text.stl", "text.xyz", "binary.ply", "binary.stl"})
  {
    const auto np = CGAL::parameters::stream_precision(9).use_binary_mode(name.starts_with("binary"));
    if(name.ends_with("xyz"))
      CGAL::IO::write_XYZ((folder / name).string(), model.points, np);
    else
      CGAL::IO::write_polygon_soup((folder / name).string(), model.points, polygons, np);
    race(folder / name, true);
  }
  for(const char* name : {"scene.glb", "scene.3mf"})
    race(write_whole(model, folder / name), false);
  fs::remove_all(folder);
}

} // namespace readers

int main(int argc, char** argv)
{
  return bench::run(argc, argv, 1, "usage: benchmark-readers MESH", [](const std::vector<std::string>& arguments) {
    readers::print_table(cli::read_model(arguments[0]));
  });
}
