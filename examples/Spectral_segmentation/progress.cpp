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
  auto ids = mesh.add_property_map<Mesh::Face_index, int>("f:segment", -1).first;

  // Only the calling thread runs the visitor, so it may touch a user interface.
  const auto visitor = [](double fraction) {
    std::cout << static_cast<int>(100 * fraction) << "%\n";
    return fraction < 0.5; // As if the user pressed Cancel halfway.
  };
  try
  {
    SS::segment_parts(mesh, ids, CGAL::parameters::visitor(visitor));
  }
  catch(const SS::Cancelled&)
  {
    std::cout << "cancelled, and the first id is still " << *ids.begin() << '\n';
  }
  return 0;
}

// Prints: cancelled, and the first id is still -1
