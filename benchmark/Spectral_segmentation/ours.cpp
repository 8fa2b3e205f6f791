// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "common.h"

#include <CGAL/mesh_segmentation.h>
#include <CGAL/spectral_segmentation.h>

namespace bench {

namespace SS = CGAL::Spectral_segmentation;

Ids segment(const Mesh& mesh, Method method, std::size_t count, const std::function<bool(double)>& visitor, bool exact)
{
  Ids ids(mesh.number_of_faces());
  const auto map = boost::make_iterator_property_map(ids.begin(), get(boost::face_index, mesh));
  cli::Surfaces surfaces;
  const auto call = [&](const auto& np) {
    return method == Method::ncuts ? SS::normalized_cuts(mesh, map, np)
           : method == Method::pic ? SS::power_iteration_clustering(mesh, map, np)
           : method == Method::parts
               ? SS::segment_parts(mesh, map, np)
               : SS::segment_surfaces(mesh, map, np.fitted_surfaces(std::back_inserter(surfaces)));
  };
  const auto np = CGAL::parameters::eigensolver(exact ? SS::Eigensolver::exact : SS::Eigensolver::automatic)
                      .visitor(visitor)
                      .geom_traits(cli::Kernel());
  if(count > 0)
    call(np.number_of_segments(count));
  else
    call(np);
  return ids;
}

Ids shape_diameter_segments(const Mesh& mesh)
{
  Ids ids(mesh.number_of_faces());
  CGAL::segmentation_via_sdf_values(mesh, boost::make_iterator_property_map(ids.begin(), get(boost::face_index, mesh)));
  return ids;
}

std::array<double, 4> run_stages(const Mesh& mesh, std::size_t count, const fs::path& graph_file)
{
  std::vector<Kernel::Vector_3> normals(mesh.number_of_vertices());
  const auto normal_map = boost::make_iterator_property_map(normals.begin(), get(boost::vertex_index, mesh));
  SS::Similarity_graph graph;
  SS::Embedding embedding;
  Ids labels(normals.size());
  const std::array<double, 4> times{
      seconds([&] { SS::estimate_normals(mesh, normal_map); }),
      seconds([&] { graph = SS::similarity_graph(mesh, CGAL::parameters::vertex_normal_map(normal_map)); }),
      seconds([&] { embedding = SS::spectral_embedding(graph, count); }),
      seconds([&] { SS::k_means(embedding.coordinates, count, labels.data()); })};
  std::ofstream file(graph_file, std::ios::binary);
  for(auto edge : CGAL::make_range(edges(graph)))
  {
    const struct
    {
      std::uint32_t from, to;
      double weight;
    } record{std::uint32_t(source(edge, graph)), std::uint32_t(target(edge, graph)),
             get(boost::edge_weight, graph, edge)};
    file.write(reinterpret_cast<const char*>(&record), sizeof record);
  }
  return times;
}

} // namespace bench
