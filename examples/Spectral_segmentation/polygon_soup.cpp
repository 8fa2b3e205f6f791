// Segments an STL file that need not be a manifold mesh.
#include <CGAL/IO/STL.h>
#include <CGAL/Spectral_segmentation/polygon_soup.h>
#include <CGAL/Spectral_segmentation/segment_surfaces.h>

#include "shapes.h"

#include <iostream>
#include <vector>

namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  std::vector<std::array<double, 3>> points;
  std::vector<std::array<std::size_t, 3>> triangles;
  if(argc == 1)
  {
    const shapes::Shape plate = shapes::plate();
    points = plate.points;
    triangles = plate.triangles;
    triangles.insert(triangles.end(), {triangles[0], {0, 0, 1}}); // A repeated face, and one without area.
  }
  else if(!CGAL::IO::read_STL(argv[1], points, triangles))
  {
    std::cerr << "cannot read " << argv[1] << '\n';
    return 1;
  }

  std::vector<std::size_t> ids(triangles.size()); // A pointer is a property map keyed by position.
  std::cout << SS::segment_surfaces(SS::polygon_soup(points, triangles), ids.data()) << " faces\n";
  return 0;
}
// Prints: 9 faces
