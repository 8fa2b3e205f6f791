// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "common.h"

#include <CGAL/Polygon_mesh_processing/self_intersections.h>
#include <CGAL/subdivision_method_3.h>

#include <map>
#include <print>
#include <set>

namespace parts {

using namespace bench;

Mesh with_noise(Mesh mesh)
{
  shapes::Chance random(1);
  const double deviation = 0.1 * mean_edge_length(mesh);
  for(Point& point : mesh.points())
    point += deviation * Kernel::Vector_3{random.normal(), random.normal(), random.normal()};
  return mesh;
}

/// Segments the subdivided mesh, and gives each face the id of its middle child.
Ids segment_subdivided(const Mesh& mesh, std::size_t count)
{
  // Loop subdivision keeps each face's index for one of its four children; the middle one has only new vertices.
  Mesh finer = mesh;
  CGAL::Subdivision_method_3::Loop_subdivision(finer);
  const Ids fine_ids = segment(finer, Method::parts, count);
  const auto is_middle = [&](Mesh::Face_index face) {
    const auto corners = vertices_around_face(halfedge(face, finer), finer);
    return std::all_of(corners.begin(), corners.end(),
                       [&](auto vertex) { return vertex.idx() >= mesh.number_of_vertices(); });
  };
  Ids ids;
  for(auto face : faces(mesh))
  {
    auto middle = face;
    for(auto neighbor : faces_around_face(halfedge(face, finer), finer))
      middle = neighbor != Mesh::null_face() && is_middle(neighbor) ? neighbor : middle;
    ids.push_back(fine_ids[middle]);
  }
  return ids;
}

using Pairs = std::set<std::pair<std::size_t, std::size_t>>;

/// The faces that intersect, by their `name`, or nothing if the model is no manifold.
template <typename Name>
std::optional<Pairs> crossings(const cli::Model& model, const Name& name)
{
  namespace PMP = CGAL::Polygon_mesh_processing;
  if(!PMP::is_polygon_soup_a_polygon_mesh(model.polygons))
    return std::nullopt;
  std::vector<std::pair<Mesh::Face_index, Mesh::Face_index>> found;
  PMP::self_intersections(to_mesh(model), std::back_inserter(found));
  Pairs pairs;
  for(const auto& [a, b] : found)
    pairs.insert(std::minmax({name(a.idx()), name(b.idx())}));
  return pairs;
}

double volume(const cli::Model& model)
{
  double sum = 0;
  for(const cli::Polygon& corners : model.polygons)
    sum += CGAL::volume(model.points[0], model.points[corners[0]], model.points[corners[1]], model.points[corners[2]]);
  return sum;
}

void print_closed_parts(const fs::path& folder)
{
  int parts = 0, touching = 0, open = 0, crossing = 0;
  double worst_error = 0;
  for(const fs::path& file : files_in(folder / "off", ".off"))
  {
    const cli::Model model = cli::read_model(file);
    cli::Settings settings;
    settings.closed = true;
    cli::Details details;
    const auto before = crossings(model, [](std::size_t face) { return face; }).value_or(Pairs());
    double sum = 0;
    for(const cli::Piece& piece :
        cli::split(model, cli::segment(model, settings, [](double) { return true; }, details), settings))
    {
      const auto after = crossings(piece.model, [&](std::size_t face) { return piece.origins[face]; });
      ++parts;
      touching += after ? 0 : 1;
      open += after && !is_closed(to_mesh(piece.model)) ? 1 : 0;
      crossing += after && !std::ranges::includes(before, *after) ? 1 : 0;
      sum += volume(piece.model);
    }
    worst_error = (std::max)(worst_error, std::abs(std::abs(sum / volume(model)) - 1));
  }
  std::println("{} parts: {} are open, {} no manifolds, {} have a new self-intersection; volumes add up within {:.1g}",
               parts, open, touching, crossing, worst_error);
}

struct Row
{
  const char* name;
  std::function<Ids(const Mesh&, std::size_t)> segment;

  std::array<double, 5> sums{}, counts{};
  double time = 0;
};

void print_table(const fs::path& folder, std::size_t every, bool with_peer)
{
  std::vector<Row> rows{
      {"parts, k given", [](const Mesh& mesh, std::size_t k) { return segment(mesh, Method::parts, k); }},
      {"parts", [](const Mesh& mesh, std::size_t) { return segment(mesh, Method::parts, 0); }},
      {"parts, k given, noise",
       [](const Mesh& mesh, std::size_t k) { return segment(with_noise(mesh), Method::parts, k); }},
      {"parts, noise", [](const Mesh& mesh, std::size_t) { return segment(with_noise(mesh), Method::parts, 0); }},
      {"parts, k given, subdivided", segment_subdivided},
      {"parts, subdivided", [](const Mesh& mesh, std::size_t) { return segment_subdivided(mesh, 0); }},
      {"ncuts, k given", [](const Mesh& mesh, std::size_t k) { return segment(mesh, Method::ncuts, k); }},
      {"pic, k given", [](const Mesh& mesh, std::size_t k) { return segment(mesh, Method::pic, k); }},
      {"CGAL shape diameter", [](const Mesh& mesh, std::size_t) { return shape_diameter_segments(mesh); }}};
  if(!with_peer)
    rows.pop_back();
  const Ids counts = read_words<std::size_t>(folder / "nSeg-ByModel.txt");
  const std::vector<fs::path> files = files_in(folder / "off", ".off");
  double meshes = 0;
  for(std::size_t i = 0; i < files.size(); i += every, ++meshes)
  {
    const cli::Model model = cli::read_model(files[i]);
    const Mesh mesh = to_mesh(model);
    std::vector<Ids> people;
    for(const fs::path& file : files_in(folder / "seg" / "Benchmark" / files[i].stem(), ".seg"))
      people.push_back(read_words<std::size_t>(file));
    for(Row& row : rows)
    {
      Ids ids;
      row.time += seconds([&] { ids = row.segment(mesh, counts.at(std::stoul(files[i].stem()) - 1)); });
      for(const Ids& person : people)
      {
        const auto measures = cli::compare(model, ids, person);
        for(std::size_t j = 0; j < measures.size(); ++j)
          if(std::isfinite(measures[j].second)) // A segmentation without a cut has no cut discrepancy.
          {
            row.sums[j] += measures[j].second / static_cast<double>(people.size());
            row.counts[j] += 1 / static_cast<double>(people.size());
          }
      }
    }
  }
  std::print("{} meshes\n{:28} Rand   Hamming global local  cut    seconds\n", meshes, "");
  for(const Row& row : rows)
  {
    std::print("{:28}", row.name);
    for(std::size_t j = 0; j < row.sums.size(); ++j)
      std::print(" {:.4f}", row.sums[j] / row.counts[j]);
    std::print(" {:.4f}\n", row.time / meshes);
  }
}

} // namespace parts

int main(int argc, char** argv)
{
  return bench::run(argc, argv, 1, "usage: benchmark-parts PRINCETON_FOLDER [closed | EVERY [ours]]",
                    [](const std::vector<std::string>& arguments) {
                      if(arguments.size() > 1 && arguments[1] == "closed")
                        return parts::print_closed_parts(arguments[0]);
                      parts::print_table(arguments[0], arguments.size() > 1 ? std::stoul(arguments[1]) : 1,
                                         arguments.size() < 3);
                    });
}
