#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/segment_boundaries.h>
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
  auto mesh = file_or<Mesh>(shapes::knob(), argc, argv);
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;
  std::vector<SS::Fitted_surface<Kernel>> surfaces;
  SS::segment_surfaces(mesh, ids, CGAL::parameters::fitted_surfaces(std::back_inserter(surfaces)));

  for(const auto& surface : surfaces)
    switch(surface.type)
    {
    case SS::Surface_type::plane:
      std::cout << "plane through " << surface.point << " with normal " << surface.axis << '\n';
      break;
    case SS::Surface_type::cone:
      std::cout << "cone with apex " << surface.point << " and half angle " << surface.half_angle << '\n';
      break;
    case SS::Surface_type::other:
      std::cout << "free-form face\n";
      break;
    default:
      std::cout << to_string(surface.type) << " about " << surface.point << " of radius " << surface.radius << '\n';
    }
  std::cout << surfaces.size() << " faces, " << SS::segment_boundaries(mesh, ids).size() << " boundaries\n";
  return 0;
}

// Prints: 10 faces, 9 boundaries
