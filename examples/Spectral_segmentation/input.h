// The input of an example: the file that it is given, or else a generated shape.

#ifndef SPECTRAL_SEGMENTATION_EXAMPLES_INPUT_H
#define SPECTRAL_SEGMENTATION_EXAMPLES_INPUT_H

#include "shapes.h"

#include <CGAL/boost/graph/IO/polygon_mesh_io.h>

#include <cstdlib>
#include <iostream>

template <typename Mesh>
Mesh file_or(const shapes::Shape& shape, int argc, char** argv)
{
  if(argc < 2)
    return shapes::to_mesh<Mesh>(shape);
  Mesh mesh;
  if(!CGAL::IO::read_polygon_mesh(argv[1], mesh) || faces(mesh).empty())
  {
    std::cerr << argv[1] << " is missing, or is not a manifold mesh; polygon_soup.cpp takes any STL file\n";
    std::exit(EXIT_FAILURE);
  }
  return mesh;
}

#endif // SPECTRAL_SEGMENTATION_EXAMPLES_INPUT_H
