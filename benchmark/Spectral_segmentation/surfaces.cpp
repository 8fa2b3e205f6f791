// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "common.h"

#include <CGAL/AABB_face_graph_triangle_primitive.h>
#include <CGAL/Orthogonal_k_neighbor_search.h>
#include <CGAL/Polygon_mesh_processing/detect_features.h>
#include <CGAL/Polygon_mesh_processing/locate.h>
#include <CGAL/Search_traits_3.h>
#include <CGAL/Shape_detection/Efficient_RANSAC.h>
#include <CGAL/Surface_mesh_approximation/approximate_triangle_mesh.h>
#include <CGAL/alpha_wrap_3.h>

#include <format>
#include <map>
#include <numeric>
#include <print>
#include <set>

namespace surfaces {

using namespace bench;

/// Elements with their true faces and their weights.
struct Truth
{
  Ids faces;
  std::vector<double> weights;
};

std::vector<double> areas_of(const cli::Model& model)
{
  std::vector<double> areas;
  areas.reserve(model.polygons.size());
  for(const cli::Polygon& polygon : model.polygons)
    areas.push_back(cli::area(model, polygon));
  return areas;
}

/// Means over the parts.
struct Tally
{
  double parts = 0, score = 0, whole = 0, large = 0, typed = 0, right = 0, time = 0;

  /// Elements with an id of -1 are in no segment.
  template <typename Found>
  void add(const Found& found, const Truth& truth, const std::vector<std::string>& types,
           const cli::Surfaces& fitted = {})
  {
    std::map<std::pair<std::size_t, std::size_t>, double> shared;
    std::map<std::size_t, double> of_found, of_truth;
    for(std::size_t i = 0; i < found.size(); ++i)
    {
      of_truth[truth.faces[i]] += truth.weights[i];
      if(found[i] != typename Found::value_type(-1))
      {
        shared[{found[i], truth.faces[i]}] += truth.weights[i];
        of_found[found[i]] += truth.weights[i];
      }
    }
    const double least_large = 0.01 * std::accumulate(truth.weights.begin(), truth.weights.end(), 0.);
    for(const auto& [face, weight] : of_truth)
      large += weight >= least_large ? 1 : 0;
    for(const auto& [pair, weight] : shared)
      if(const double overlap = weight / (of_found[pair.first] + of_truth[pair.second] - weight); overlap > 0.5)
      {
        score += 2 * overlap / static_cast<double>(of_found.size() + types.size());
        whole += of_truth[pair.second] >= least_large ? 1 : 0;
        if(!fitted.empty() && types[pair.second] != "other")
        {
          ++typed;
          right += types[pair.second] == to_string(fitted[pair.first].type) ? 1 : 0;
        }
      }
    ++parts;
  }

  void add_ours(const cli::Model& model, const Truth& truth, const std::vector<std::string>& types)
  {
    cli::Settings settings;
    settings.method = Method::surfaces;
    cli::Details fitted;
    cli::Segments found;
    time += seconds([&] { found = cli::segment(model, settings, {}, fitted); });
    add(found.ids, truth, types, fitted.surfaces);
  }
};

Ids shape_approximation(const Mesh& mesh, std::size_t count)
{
  Ids ids(mesh.number_of_faces());
  CGAL::Surface_mesh_approximation::approximate_triangle_mesh(
      mesh, CGAL::parameters::max_number_of_proxies(count).face_proxy_map(
                boost::make_iterator_property_map(ids.begin(), get(boost::face_index, mesh))));
  return ids;
}

Ids sharp_edges(Mesh mesh, int degrees)
{
  Ids ids(mesh.number_of_faces());
  CGAL::Polygon_mesh_processing::sharp_edges_segmentation(
      mesh, degrees, mesh.add_property_map<Mesh::Edge_index, bool>("e:sharp").first,
      boost::make_iterator_property_map(ids.begin(), get(boost::face_index, mesh)));
  return ids;
}

/// Stands in for a scan: edges are rounded, and no vertex lies on one. Vertices get noise of `noise` edge lengths.
std::pair<cli::Model, Truth> wrapped(const Mesh& mesh, const Truth& truth, double noise)
{
  const double size = mean_edge_length(mesh);
  Mesh wrap;
  CGAL::alpha_wrap_3(mesh, size, size / 3, wrap);
  using Primitive = CGAL::AABB_face_graph_triangle_primitive<Mesh>;
#if CGAL_VERSION_MAJOR >= 6
  using Traits = CGAL::AABB_traits_3<Kernel, Primitive>;
#else
  using Traits = CGAL::AABB_traits<Kernel, Primitive>;
#endif
  const CGAL::AABB_tree<Traits> tree(faces(mesh).begin(), faces(mesh).end(), mesh);
  cli::Model model = to_model(wrap);
  Truth carried{{}, areas_of(model)};
  for(const cli::Polygon& polygon : model.polygons)
  {
    const cli::Point middle =
        CGAL::centroid(model.points[polygon[0]], model.points[polygon[1]], model.points[polygon[2]]);
    carried.faces.push_back(truth.faces[tree.closest_point_and_primitive({middle.x(), middle.y(), middle.z()}).second]);
  }
  shapes::Chance random(1);
  for(cli::Point& point : model.points)
    point += noise * size * cli::Vector{random.normal(), random.normal(), random.normal()};
  return {std::move(model), std::move(carried)};
}

/// Random points on a mesh, with the normals of its faces.
std::pair<cli::Model, Truth> sampled(const cli::Model& mesh, const Truth& truth, std::size_t count)
{
  shapes::Chance random(1);
  std::vector<double> reached(truth.weights.size());
  std::partial_sum(truth.weights.begin(), truth.weights.end(), reached.begin());
  std::pair<cli::Model, Truth> cloud{{}, {{}, std::vector<double>(count, 1.)}};
  while(cloud.first.points.size() < count)
  {
    const std::size_t face =
        std::upper_bound(reached.begin(), reached.end() - 1, random.uniform() * reached.back()) - reached.begin();
    const cli::Point &a = mesh.points[mesh.polygons[face][0]], &b = mesh.points[mesh.polygons[face][1]],
                     &c = mesh.points[mesh.polygons[face][2]];
    const double along = std::sqrt(random.uniform()), across = random.uniform();
    cloud.first.points.push_back(a + along * ((b - a) + across * (c - b)));
    cloud.first.normals.push_back(CGAL::unit_normal(a, b, c));
    cloud.second.faces.push_back(truth.faces[face]);
  }
  return cloud;
}

/// Efficient RANSAC with all five shapes, at its defaults or with lengths fitted to the spacing of the points.
Ids ransac(const cli::Model& cloud, std::optional<double> spacing)
{
  namespace SD = CGAL::Shape_detection;
  using Entry = std::tuple<Point, Kernel::Vector_3, std::size_t>;
  using Traits = SD::Efficient_RANSAC_traits<Kernel, std::vector<Entry>, CGAL::Nth_of_tuple_property_map<0, Entry>,
                                             CGAL::Nth_of_tuple_property_map<1, Entry>>;
  std::vector<Entry> entries;
  entries.reserve(cloud.points.size());
  for(std::size_t i = 0; i < cloud.points.size(); ++i)
    entries.emplace_back(Point(cloud.points[i].x(), cloud.points[i].y(), cloud.points[i].z()),
                         Kernel::Vector_3(cloud.normals[i].x(), cloud.normals[i].y(), cloud.normals[i].z()), i);
  CGAL::get_default_random() = CGAL::Random(1);
  SD::Efficient_RANSAC<Traits> detector;
  detector.set_input(entries);
  detector.add_shape_factory<SD::Plane<Traits>>();
  detector.add_shape_factory<SD::Cylinder<Traits>>();
  detector.add_shape_factory<SD::Cone<Traits>>();
  detector.add_shape_factory<SD::Sphere<Traits>>();
  detector.add_shape_factory<SD::Torus<Traits>>();
  SD::Efficient_RANSAC<Traits>::Parameters parameters;
  if(spacing)
  {
    parameters.min_points = 20;
    parameters.epsilon = 0.1 * *spacing;
    parameters.cluster_epsilon = 2 * *spacing;
  }
  detector.detect(parameters);
  Ids ids(entries.size(), std::size_t(-1));
  std::size_t id = 0;
  for(const auto& shape : detector.shapes())
  {
    for(std::size_t point : shape->indices_of_assigned_points())
      ids[std::get<2>(entries[point])] = id;
    ++id;
  }
  return ids;
}

void time_large_cloud(const cli::Model& cloud)
{
  const double search = seconds([&] {
    using Search = CGAL::Orthogonal_k_neighbor_search<CGAL::Search_traits_3<cli::Kernel>>;
    const Search::Tree tree(cloud.points.begin(), cloud.points.end());
    for(const cli::Point& point : cloud.points)
      if(const Search found(tree, point, 13); found.begin() == found.end())
        throw std::runtime_error("no neighbor");
  });
  std::print("{} points without normals: CGAL's search for 12 neighbors {:.2f} s", cloud.points.size(), search);
  for(const auto& [method, name] : methods)
    if(method != Method::parts)
    {
      cli::Settings settings;
      settings.method = method;
      cli::Details fitted;
      std::print(", {} {:.2f} s", name, seconds([&] { cli::segment(cloud, settings, {}, fitted); }));
    }
  std::print("\n");
}

cli::Model without_normals(cli::Model cloud)
{
  cloud.normals.assign(cloud.points.size(), CGAL::NULL_VECTOR);
  return cloud;
}

void print_table(const fs::path& folder, const std::set<std::string>& groups)
{
  constexpr std::size_t cloud_size = 50'000, large_cloud_size = 1'000'000;
  const auto wants = [&](const char* group) { return groups.empty() || groups.count(group) > 0; };
  std::map<std::string, Tally> rows;
  const std::vector<fs::path> files = files_in(folder / "uniform", ".off");
  for(const fs::path& file : files)
  {
    const auto types = read_words<std::string>(fs::path(file).replace_extension(".types"));
    const auto read = [&](const char* form) {
      const cli::Model model = cli::read_model(folder / form / file.filename());
      return std::pair(
          model,
          Truth{read_words<std::size_t>((folder / form / file.filename()).replace_extension(".seg")), areas_of(model)});
    };
    const auto add_ours = [&](const std::string& row, const std::pair<cli::Model, Truth>& data) {
      rows[row].add_ours(data.first, data.second, types);
    };
    const auto add_peer = [&](const std::string& row, const Truth& truth, const auto& peer) {
      Ids ids;
      rows[row].time += seconds([&] { ids = peer(); });
      rows[row].add(ids, truth, types);
    };
    const auto uniform = read("uniform");
    const Mesh mesh = to_mesh(uniform.first);
    if(wants("meshes"))
    {
      for(const char* form : {"export", "uniform", "noisy"})
      {
        const auto data = read(form);
        add_ours(form, data);
        for(int degrees : {5, 10, 20, 30, 45})
          add_peer(std::format("{}, CGAL sharp edges at {:2}", form, degrees), data.second,
                   [&] { return sharp_edges(to_mesh(data.first), degrees); });
      }
      add_peer("uniform, CGAL shape approximation", uniform.second,
               [&] { return shape_approximation(mesh, types.size()); });
    }
    if(wants("scans"))
    {
      add_ours("wrapped", wrapped(mesh, uniform.second, 0));
      add_ours("wrapped, noisy", wrapped(mesh, uniform.second, 0.05));
    }
    if(wants("points"))
    {
      const auto cloud = sampled(uniform.first, uniform.second, cloud_size);
      add_ours("points", cloud);
      add_ours("points, no normals", {without_normals(cloud.first), cloud.second});
      if(file == files.front())
        time_large_cloud(without_normals(sampled(uniform.first, uniform.second, large_cloud_size).first));
    }
    if(wants("ransac"))
    {
      const auto cloud = sampled(uniform.first, uniform.second, cloud_size);
      const double area = std::accumulate(uniform.second.weights.begin(), uniform.second.weights.end(), 0.);
      add_peer("points, CGAL RANSAC, defaults", cloud.second, [&] { return ransac(cloud.first, {}); });
      add_peer("points, CGAL RANSAC, fitted", cloud.second,
               [&] { return ransac(cloud.first, std::sqrt(area / cloud_size)); });
    }
  }
  std::print("{:36} score type  large seconds\n", "");
  for(const auto& [name, row] : rows)
    std::print("{:36} {:.3f} {:5} {:.3f} {:.3f}\n", name, row.score / row.parts,
               row.typed > 0 ? std::format("{:.3f}", row.right / row.typed) : "", row.whole / row.large,
               row.time / row.parts);
}

/// Races CGAL's shape approximation on one mesh.
void print_race(const fs::path& file)
{
  constexpr std::size_t proxies = 100;
  const Mesh mesh = to_mesh(cli::read_model(file));
  const double ours = seconds([&] { segment(mesh, Method::surfaces, 0); }),
               theirs = seconds([&] { shape_approximation(mesh, proxies); });
  std::print("{} faces: segment_surfaces {:.2f} s, shape approximation {:.2f} s, ratio {:.1f}\n",
             mesh.number_of_faces(), ours, theirs, theirs / ours);
}

} // namespace surfaces

int main(int argc, char** argv)
{
  return bench::run(argc, argv, 1, "usage: benchmark-surfaces MESH | CAD_FOLDER [meshes] [scans] [points] [ransac]",
                    [](const std::vector<std::string>& arguments) {
                      if(std::filesystem::is_regular_file(arguments[0]))
                        return surfaces::print_race(arguments[0]);
                      surfaces::print_table(arguments[0], {arguments.begin() + 1, arguments.end()});
                    });
}
