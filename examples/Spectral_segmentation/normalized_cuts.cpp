#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/normalized_cuts.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <algorithm>
#include <iostream>

using Mesh = CGAL::Surface_mesh<CGAL::Simple_cartesian<double>::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  auto mesh = file_or<Mesh>(shapes::mug(), argc, argv);
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;
  const std::size_t count = SS::normalized_cuts(mesh, ids, CGAL::parameters::number_of_segments(4).alpha(15).eta(0.5));
  // Ids go by area, largest first. On the mug, this is the handle.
  const auto x = [&](Mesh::Face_index face) { return mesh.point(mesh.target(mesh.halfedge(face))).x(); };
  const auto rightmost =
      *std::max_element(mesh.faces().begin(), mesh.faces().end(), [&](auto a, auto b) { return x(a) < x(b); });
  std::cout << count << " segments, the rightmost is number " << ids[rightmost] << '\n';
  return 0;
}

// Prints: 4 segments, the rightmost is number 3
