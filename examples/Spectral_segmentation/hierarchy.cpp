#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/Part_hierarchy.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <algorithm>
#include <iostream>

using Mesh = CGAL::Surface_mesh<CGAL::Simple_cartesian<double>::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  auto mesh = file_or<Mesh>(shapes::animal(), argc, argv);
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;

  const SS::Part_hierarchy hierarchy(mesh); // Once, when the user opens the tool.

  for(std::size_t count : {2, 5, 12, 100}) // Whenever the slider moves.
  {
    count = std::clamp(count, hierarchy.minimum_number_of_segments(), hierarchy.maximum_number_of_segments());
    hierarchy.segment(count, ids);
    std::cout << count << " parts, the largest has " << std::count(ids.begin(), ids.end(), 0) << " faces\n";
  }
  std::cout << "the slider's default is " << hierarchy.natural_number_of_segments() << '\n';
  return 0;
}

// Prints: the slider's default is 7
