// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "commands.h"
#include "common.h"

#include <CGAL/subdivision_method_3.h>
#include <malloc.h>
#include <shapes.h>

#include <format>
#include <print>

namespace speed {

using namespace bench;
constexpr std::size_t usual_count = 10;

double megabytes(const std::string& field)
{
  const auto words = read_words<std::string>("/proc/self/status");
  return std::stod(*(std::find(words.begin(), words.end(), field) + 1)) / 1024;
}

/// The best time of a few runs, the peak memory beyond the mesh, and the longest wait for the visitor.
struct Measurement
{
  double time = HUGE_VAL, bytes_per_face = 0, wait = 0;

  Measurement(const Mesh& mesh, Method method, std::size_t count)
  {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5; // Resets the peak.
    const double before = megabytes("VmRSS:");
    auto last = std::chrono::steady_clock::now();
    double spent = seconds([&] {
      segment(mesh, method, count, [&](double) {
        const auto previous = std::exchange(last, std::chrono::steady_clock::now());
        wait = (std::max)(wait, std::chrono::duration<double>(last - previous).count());
        return true;
      });
    });
    bytes_per_face = (megabytes("VmHWM:") - before) * (1 << 20) / mesh.number_of_faces();
    time = spent;
    for(int run = 0; run < 4 && spent < 4; ++run)
    {
      const double again = seconds([&] { segment(mesh, method, count); });
      time = (std::min)(time, again);
      spent += again;
    }
  }
};

/// What `command MESH K` prints after `best=`. The paths hold no text of the user's.
double peer_seconds(const std::string& command, const fs::path& mesh)
{
  const fs::path output = mesh.string() + ".out";
  // NOLINTNEXTLINE(bugprone-command-processor): the user gives a command.
  if(std::system(std::format("{} {} {} > {}", command, mesh.string(), usual_count, output.string()).c_str()) != 0)
    throw std::runtime_error("the peer failed");
  for(const std::string& word : read_words<std::string>(output))
    if(word.rfind("best=", 0) == 0)
      return std::stod(word.substr(word.find('=') + 1));
  throw std::runtime_error("the peer printed no best=SECONDS");
}

void print_methods(const std::string& name, const Mesh& mesh, std::size_t count, bool with_surfaces = true)
{
  std::print("{}, {} faces, k = {}\n", name, mesh.number_of_faces(), count);
  for(const auto& [method, method_name] : methods)
    if(method != Method::surfaces || with_surfaces)
    {
      const Measurement found(mesh, method, method == Method::surfaces ? 0 : count);
      std::print("  {:9} {:8.4f} s {:6.0f} bytes a face, visitor called at least every {:.2f} s\n", method_name,
                 found.time, found.bytes_per_face, found.wait);
    }
}

/// What the tool does for 3D-NCuts, from the file to a colored PLY file.
void print_command_line(const Mesh& mesh)
{
  const fs::path folder = scratch_folder();
  cli::Settings settings;
  settings.method = Method::ncuts;
  settings.count = usual_count;
  for(const char* name : {"in.stl", "in.off", "in.obj", "in.ply"})
  {
    const fs::path file = write_whole(to_model(mesh), folder / name);
    const double reading = seconds([&] { cli::read_model(file); });
    const double all = seconds([&] { cli::segment_files({{file}, {folder / "out.ply"}, ""}, settings); });
    std::print("  command line, {}: {:.2f} s, of which reading {:.2f} s\n", cli::extension_of(name), all, reading);
  }
  fs::remove_all(folder);
}

void print_peers(const Mesh& mesh, const std::string& peer)
{
  constexpr std::size_t largest_exact = 1'000'000;
  const fs::path folder = scratch_folder(), file = folder / "mesh.off";
  const auto stages = run_stages(mesh, usual_count, file.string() + ".graph");
  std::print("  stages called one by one: normals {:.3f} s, graph {:.3f} s, embedding {:.3f} s, k-means {:.3f} s\n",
             stages[0], stages[1], stages[2], stages[3]);
  if(mesh.number_of_faces() < largest_exact)
  {
    Ids exact;
    const double time = seconds([&] { exact = segment(mesh, Method::ncuts, usual_count, {}, true); });
    std::print("  exact solver {:.3f} s, Rand error between the two {:.4f}\n", time,
               cli::compare(to_model(mesh), exact, segment(mesh, Method::ncuts, usual_count))[0].second);
  }
  if(!peer.empty())
  {
    CGAL::IO::write_OFF(file.string(), mesh, CGAL::parameters::stream_precision(9));
    const double theirs = peer_seconds(peer, file), ours = Measurement(mesh, Method::ncuts, usual_count).time;
    std::print("  peer {:.3f} s, ncuts {:.3f} s: {:.1f} times as fast\n", theirs, ours, theirs / ours);
  }
  fs::remove_all(folder);
}

/// The best of three.
double model_seconds(const cli::Model& model, Method method)
{
  cli::Settings settings;
  settings.method = method;
  const auto once = [&] {
    cli::Details details;
    return seconds([&] { cli::segment(model, settings, [](double) { return true; }, details); });
  };
  return (std::min)({once(), once(), once()});
}

void print_cloud(const Mesh& mesh)
{
  const cli::Model model = to_model(mesh),
                   cloud{model.points, std::vector<cli::Vector>(model.points.size(), CGAL::NULL_VECTOR), {}};
  const double of_mesh = model_seconds(model, Method::parts), of_cloud = model_seconds(cloud, Method::parts);
  std::println("  parts of its vertices alone {:.3f} s: {:.2f} times the time of the mesh", of_cloud,
               of_cloud / of_mesh);
}

void print_shape_diameter(const Mesh& mesh)
{
  const double theirs = seconds([&] { shape_diameter_segments(mesh); }),
               ours = Measurement(mesh, Method::parts, 0).time;
  std::println("  shape diameter {:.2f} s, parts {:.4f} s: {:.0f} times as fast", theirs, ours, theirs / ours);
}

/// All faces on one edge.
void print_book(int pages)
{
  cli::Model book{{{0, 0, 0}, {0, 0, 1}}, {}, {}};
  Ids halves, thirds;
  for(int page = 0; page < pages; ++page)
  {
    book.points.emplace_back(std::cos(2 * shapes::pi * page / pages), std::sin(2 * shapes::pi * page / pages), 0.5);
    book.polygons.push_back({0, 1, page + 2});
    halves.push_back(2 * page / pages);
    thirds.push_back(page % 3);
  }
  std::print("{} faces on one edge:", pages);
  for(const auto& [method, name] : methods)
    std::print(" {} {:.3f} s,", name, model_seconds(book, method));
  std::println(" compare {:.3f} s", seconds([&] { cli::compare(book, halves, thirds); }));
}

/// A generated shape at three sizes, each with ten times the faces of the one before.
template <typename Generate>
void print_growth(const std::string& name, const Generate& generate)
{
  for(double fineness : {1., std::sqrt(10.), 10.})
    print_methods(name, shapes::to_mesh<Mesh>(generate(fineness)), usual_count);
}

shapes::Shape noisy_knob(double fineness)
{
  const double spacing = 0.65 / fineness;
  shapes::Shape knob = shapes::knob(static_cast<int>(114 * fineness), spacing);
  shapes::Chance random(1);
  for(shapes::Point& point : knob.points)
    for(double& coordinate : point)
      coordinate += 0.05 * spacing * random.normal();
  return knob;
}

void print_generated_shapes()
{
  const auto cylinder = [](double x, double length, int steps) {
    return shapes::Profile(0, x).line(1, x, 1).line(1, x + length, steps).line(0, x + length, 1);
  };
  print_growth("the animal", [](double fineness) { return shapes::animal(0.077 / fineness); });
  print_growth("a noisy knob", noisy_knob);
  Mesh pieces;
  for(int piece = 0; piece < 10'000; ++piece)
    shapes::append(cylinder(3 * piece, 2, 2).revolve(12), pieces);
  print_methods("10,000 pieces", pieces, usual_count);
  print_methods("a long thin tube", shapes::to_mesh<Mesh>(cylinder(0, 10'000, 20'000).revolve(12)), usual_count);
  print_methods("a tiny mesh", shapes::to_mesh<Mesh>(cylinder(0, 4, 9).revolve(10)), usual_count);
  for(int pages : {8'000, 80'000, 800'000})
    print_book(pages);
}

} // namespace speed

int main(int argc, char** argv)
{
  using namespace speed;
  return run(argc, argv, 0, "", [](const std::vector<std::string>& arguments) {
    if(arguments.empty())
      return print_generated_shapes();
    if(arguments.size() < 2)
      throw std::runtime_error("usage: benchmark-speed [MESH SUBDIVISIONS [PEER_COMMAND]]");
    constexpr std::size_t largest_for_peers = 5'000'000;
    Mesh mesh = to_mesh(cli::read_model(arguments[0]));
    for(int level = 0; level <= std::stoi(arguments[1]); ++level)
    {
      if(level > 0)
        CGAL::Subdivision_method_3::Loop_subdivision(mesh);
      print_methods("the mesh", mesh, usual_count);
      if(mesh.number_of_faces() < largest_for_peers)
        print_peers(mesh, arguments.size() > 2 ? arguments[2] : "");
      print_cloud(mesh);
      if(level == 0)
        print_shape_diameter(mesh);
      if(level == 2)
        print_command_line(mesh);
      if(level == 1)
        for(std::size_t count : {2, 50, 200})
          print_methods("the mesh", mesh, count, false);
    }
  });
}
