// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "common.h"

#include <CGAL/mesh_segmentation.h>
#include <CGAL/subdivision_method_3.h>

#include <map>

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

Ids shape_diameter_segments(const Mesh& mesh)
{
  Ids ids(mesh.number_of_faces());
  CGAL::segmentation_via_sdf_values(mesh, boost::make_iterator_property_map(ids.begin(), get(boost::face_index, mesh)));
  return ids;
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
  fmt::print("{} meshes\n{:28} Rand   Hamming global local  cut    seconds\n", meshes, "");
  for(const Row& row : rows)
  {
    fmt::print("{:28}", row.name);
    for(std::size_t j = 0; j < row.sums.size(); ++j)
      fmt::print(" {:.4f}", row.sums[j] / row.counts[j]);
    fmt::print(" {:.4f}\n", row.time / meshes);
  }
}

} // namespace parts

int main(int argc, char** argv)
{
  return bench::run(argc, argv, 1, "usage: benchmark-parts PRINCETON_FOLDER [EVERY [ours]]",
                    [](const std::vector<std::string>& arguments) {
                      parts::print_table(arguments[0], arguments.size() > 1 ? std::stoul(arguments[1]) : 1,
                                         arguments.size() < 3);
                    });
}
