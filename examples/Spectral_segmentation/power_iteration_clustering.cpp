#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/power_iteration_clustering.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <iostream>

using Mesh = CGAL::Surface_mesh<CGAL::Simple_cartesian<double>::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  auto mesh = file_or<Mesh>(shapes::mug(), argc, argv);
  // A map keyed by vertices gets an id for each vertex.
  auto ids = mesh.add_property_map<Mesh::Vertex_index, int>("v:segment").first;
  const std::size_t count = SS::power_iteration_clustering(mesh, ids, CGAL::parameters::number_of_segments(4));

  // Ids go by area. This mug's first vertex is the middle of its bottom.
  std::cout << count << " segments, the first vertex is in number " << ids[*mesh.vertices().begin()] << '\n';
  return 0;
}

// Prints: 4 segments, the first vertex is in number 2
