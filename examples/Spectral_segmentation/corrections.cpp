// Corrects a result by hand: a boss was drawn with six sides, and so came out as six planes.

#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/describe_segments.h>
#include <CGAL/Spectral_segmentation/fit_surface.h>
#include <CGAL/Spectral_segmentation/grow_surface.h>
#include <CGAL/Spectral_segmentation/segment_surfaces.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <iostream>
#include <vector>

using Kernel = CGAL::Simple_cartesian<double>;
using Mesh = CGAL::Surface_mesh<Kernel::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  auto mesh = file_or<Mesh>(shapes::Profile(0, 0).line(3, 0, 1).line(3, 9, 1).line(0, 9, 1).revolve(6), argc, argv);
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;
  std::cout << SS::segment_surfaces(mesh, ids) << " faces at first\n";

  // The user clicks a side, and says that it is round. In a file of your own, choose another face.
  const auto as_round = CGAL::parameters::crease_angle(75);
  std::vector<Mesh::Face_index> wall;
  const SS::Fitted_surface<Kernel> grown =
      SS::grow_surface(mesh, Mesh::Face_index(mesh.number_of_faces() / 4), std::back_inserter(wall), as_round);
  std::cout << wall.size() << " triangles lie on a " << to_string(grown.type) << ", " << grown.distance({5, 0, 1})
            << " from (5, 0, 1)\n";

  // A type can be asked for.
  const std::vector<SS::Surface_type> ball{SS::Surface_type::sphere};
  std::cout << "a sphere would be off by "
            << SS::fit_surface(mesh, wall, CGAL::parameters::surface_types(ball)).maximum_deviation << '\n';

  // Merging is relabeling.
  const std::size_t id = ids[wall[0]];
  for(auto face : wall)
    ids[face] = id;
  std::vector<SS::Fitted_surface<Kernel>> surfaces;
  SS::describe_segments(mesh, ids, std::back_inserter(surfaces), as_round);
  std::cout << "the wall is a " << to_string(surfaces[id].type) << " of radius " << surfaces[id].radius << '\n';
  return 0;
}

// Prints: the wall is a cylinder of radius 3
