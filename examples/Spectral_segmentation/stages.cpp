#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/estimate_normals.h>
#include <CGAL/Spectral_segmentation/k_means.h>
#include <CGAL/Spectral_segmentation/normalized_cut_value.h>
#include <CGAL/Spectral_segmentation/similarity_graph.h>
#include <CGAL/Spectral_segmentation/spectral_embedding.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <algorithm>
#include <iostream>
#include <vector>

using Kernel = CGAL::Simple_cartesian<double>;
using Mesh = CGAL::Surface_mesh<Kernel::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  auto mesh = file_or<Mesh>(shapes::mug(), argc, argv);
  auto normals = mesh.add_property_map<Mesh::Vertex_index, Kernel::Vector_3>("v:normal").first;
  SS::estimate_normals(mesh, normals);

  // Our own similarity: only concave edges are weak, so the rim and the bottom no longer cut.
  SS::Similarity_graph graph = SS::similarity_graph(mesh, CGAL::parameters::vertex_normal_map(normals));
  for(auto edge : CGAL::make_range(edges(graph)))
  {
    const Mesh::Vertex_index a(source(edge, graph)), b(target(edge, graph));
    const bool concave = (normals[a] - normals[b]) * (mesh.point(a) - mesh.point(b)) < 0;
    put(boost::edge_weight, graph, edge, concave ? std::exp(15 * (normals[a] * normals[b] - 1)) : 1.);
  }

  const SS::Embedding embedding = SS::spectral_embedding(graph, 3);
  std::vector<std::size_t> labels(num_vertices(graph));
  const std::size_t count = SS::k_means(embedding.coordinates, 3, labels.data());
  std::cout << count << " segments with an Ncut value of " << SS::normalized_cut_value(graph, labels.data()) << '\n';
  const auto rightmost = *std::max_element(mesh.vertices().begin(), mesh.vertices().end(),
                                           [&](auto a, auto b) { return mesh.point(a).x() < mesh.point(b).x(); });
  std::cout << "the rightmost, which on the mug is the handle, is number " << labels[rightmost] << '\n';
  return 0;
}

// Prints: the rightmost, which on the mug is the handle, is number 2
