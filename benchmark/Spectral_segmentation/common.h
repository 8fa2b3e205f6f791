// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_BENCHMARK_COMMON_H
#define SPECTRAL_SEGMENTATION_BENCHMARK_COMMON_H

#include <methods.h>
#include <read.h>
#include <shapes.h>
#include <write.h>

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/polygon_soup_to_polygon_mesh.h>
#include <CGAL/Surface_mesh.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <format>
#include <fstream>
#include <iterator>
#include <random>

namespace bench {

namespace fs = std::filesystem;
using cli::Method;
using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Point = Kernel::Point_3;
using Mesh = CGAL::Surface_mesh<Point>;
using Ids = std::vector<std::size_t>;

inline const std::array<std::pair<Method, const char*>, 4> methods{
    {{Method::ncuts, "ncuts"}, {Method::pic, "pic"}, {Method::parts, "parts"}, {Method::surfaces, "surfaces"}}};

/// The library call on a `Surface_mesh`. A count of 0 lets the method choose.
Ids segment(const Mesh& mesh, Method method, std::size_t count, const std::function<bool(double)>& visitor = {},
            bool exact = false);

/// The peer of `segment_parts()`, with its defaults.
Ids shape_diameter_segments(const Mesh& mesh);

/// Writes the graph of 3D-NCuts as records of two 32-bit vertices and a double, and returns the seconds of each public
/// stage.
std::array<double, 4> run_stages(const Mesh& mesh, std::size_t count, const fs::path& graph_file);

template <typename Work>
double seconds(const Work& work)
{
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

template <typename T>
std::vector<T> read_words(const fs::path& path)
{
  std::ifstream stream(path);
  if(!stream)
    throw std::runtime_error("cannot read " + path.string());
  return {std::istream_iterator<T>(stream), {}};
}

inline std::vector<fs::path> files_in(const fs::path& folder, const std::string& extension)
{
  std::vector<fs::path> files;
  std::copy_if(fs::directory_iterator(folder), {}, std::back_inserter(files),
               [&](const fs::path& path) { return path.extension() == extension; });
  std::sort(files.begin(), files.end());
  return files;
}

inline Mesh to_mesh(const cli::Model& model)
{
  std::vector<Point> points;
  points.reserve(model.points.size());
  for(const cli::Point& point : model.points)
    points.emplace_back(point.x(), point.y(), point.z());
  Mesh mesh;
  CGAL::Polygon_mesh_processing::polygon_soup_to_polygon_mesh(points, model.polygons, mesh);
  return mesh;
}

inline cli::Model to_model(const Mesh& mesh)
{
  cli::Model model;
  for(const Point& point : mesh.points())
    model.points.emplace_back(point.x(), point.y(), point.z());
  for(auto face : faces(mesh))
  {
    model.polygons.emplace_back();
    for(auto vertex : vertices_around_face(halfedge(face, mesh), mesh))
      model.polygons.back().push_back(vertex);
  }
  return model;
}

inline fs::path scratch_folder()
{
  fs::path folder = std::format("/tmp/spectral-benchmark-{}", std::random_device()());
  fs::create_directory(folder);
  return folder;
}

/// As one segment. Returns the file, which some formats number.
inline fs::path write_whole(const cli::Model& model, const fs::path& path)
{
  const cli::Source source;
  const cli::Segments segments{std::vector<std::uint32_t>(model.number_of_elements()), 1};
  cli::Taken_files taken;
  cli::Transaction transaction(taken);
  cli::Writer(source, model, segments).add(path, transaction);
  transaction.commit();
  return *taken.begin();
}

inline double mean_edge_length(const Mesh& mesh)
{
  double sum = 0;
  for(auto edge : edges(mesh))
    sum += std::sqrt(CGAL::squared_distance(mesh.point(source(edge, mesh)), mesh.point(target(edge, mesh))));
  return sum / mesh.number_of_edges();
}

/// Runs `body(arguments)`, or prints the usage if there are too few.
template <typename Body>
int run(int argc, char** argv, int least_arguments, const char* usage, const Body& body)
{
  try
  {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    if(argc <= least_arguments)
      throw std::runtime_error(usage);
    body(std::vector<std::string>(argv + 1, argv + argc));
    return 0;
  }
  catch(const std::exception& error)
  {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

} // namespace bench

#endif // SPECTRAL_SEGMENTATION_BENCHMARK_COMMON_H
