#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/segment_parts.h>
#include <CGAL/Spectral_segmentation/split_segments.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <iostream>

using Mesh = CGAL::Surface_mesh<CGAL::Simple_cartesian<double>::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  auto mesh = file_or<Mesh>(shapes::animal(), argc, argv);
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;

  SS::Part_structure structure;
  SS::segment_parts(mesh, ids, CGAL::parameters::part_structure(&structure));
  for(const SS::Part_structure::Joint& joint : structure.joints)
    std::cout << "a peg from " << joint.first << " to " << joint.second << " at " << joint.center << '\n';

  const auto solids = SS::split_segments(mesh, ids, CGAL::parameters::close_segments(true));
  std::cout << solids.size() << " solids and " << structure.joints.size() << " joints\n";
  return 0;
}

// Prints: 7 solids and 6 joints
