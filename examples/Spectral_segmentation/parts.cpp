#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/segment_parts.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <iostream>

using Mesh = CGAL::Surface_mesh<CGAL::Simple_cartesian<double>::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  auto mesh = file_or<Mesh>(shapes::animal(), argc, argv);
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;
  std::cout << SS::segment_parts(mesh, ids) << " parts\n";
  return 0;
}

// Prints: 7 parts
