#include <CGAL/Point_set_3.h>
#include <CGAL/Point_set_3/IO.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/segment_surfaces.h>

#include "shapes.h"

#include <iostream>
#include <vector>

using Kernel = CGAL::Simple_cartesian<double>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  CGAL::Point_set_3<Kernel::Point_3> points; // Without normals, so they are estimated.
  if(argc == 1)
    for(const auto& [x, y, z] : shapes::knob(160, 0.5).points)
      points.insert({x, y, z});
  else if(!CGAL::IO::read_point_set(argv[1], points) || points.empty())
  {
    std::cerr << "cannot read " << argv[1] << '\n';
    return 1;
  }

  auto ids = points.add_property_map<int>("segment").first;
  std::vector<SS::Fitted_surface<Kernel>> surfaces;
  SS::segment_surfaces(points, ids, CGAL::parameters::fitted_surfaces(std::back_inserter(surfaces)));
  std::cout << surfaces.size() << " faces\n";
  for(const auto& surface : surfaces)
    if(surface.type == SS::Surface_type::sphere)
      std::cout << "a ball of radius " << surface.radius << '\n';
  return 0;
}

// Prints: a ball of radius 10
