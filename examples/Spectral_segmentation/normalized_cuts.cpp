#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/normalized_cuts.h>
#include <CGAL/Surface_mesh.h>

#include "shapes.h"

#include <algorithm>
#include <iostream>

using Mesh = CGAL::Surface_mesh<CGAL::Simple_cartesian<double>::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main()
{
  auto mesh = shapes::to_mesh<Mesh>(shapes::mug());
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;
  const std::size_t count = SS::normalized_cuts(mesh, ids, CGAL::parameters::number_of_segments(4).alpha(15).eta(0.5));
  // Ids go by area, largest first.
  const auto rightmost = *std::max_element(mesh.vertices().begin(), mesh.vertices().end(),
                                           [&](auto a, auto b) { return mesh.point(a).x() < mesh.point(b).x(); });
  std::cout << count << " segments, the handle is number " << ids[mesh.face(mesh.halfedge(rightmost))] << '\n';
  return 0;
}

// Prints: 4 segments, the handle is number 3
