// Recovers the faces, edges and features of a flange.

#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/face_adjacency_graph.h>
#include <CGAL/Spectral_segmentation/make_boundary_representation.h>
#include <CGAL/Surface_mesh.h>

#include "input.h"

#include <iostream>

using Kernel = CGAL::Simple_cartesian<double>;
using Mesh = CGAL::Surface_mesh<Kernel::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  SS::Boundary_representation solid;
  SS::make_boundary_representation(file_or<Mesh>(shapes::flange(), argc, argv), solid);

  const auto type_of = [&](std::size_t face) {
    return face == SS::Boundary_representation::none ? "gap" : to_string(solid.faces[face].surface.type);
  };
  for(const auto& edge : solid.edges)
    std::cout << to_string(edge.convexity) << ' ' << to_string(edge.type) << " of radius " << edge.radius
              << " between a " << type_of(edge.left) << " and a " << type_of(edge.right) << '\n';

  const SS::Face_adjacency_graph graph = SS::face_adjacency_graph(solid);
  for(const SS::Fillet& fillet : solid.fillets)
    std::cout << "a fillet of " << fillet.radius << " joins " << out_degree(fillet.face, graph) << " faces\n";

  std::cout << solid.faces.size() << " faces";
  for(const SS::Chamfer& chamfer : solid.chamfers)
    std::cout << ", a chamfer of " << chamfer.width;
  for(const SS::Hole& hole : solid.holes)
  {
    std::cout << ", a hole of " << hole.diameter;
    if(hole.counterbore_diameter > 0)
      std::cout << " under a counterbore of " << hole.counterbore_diameter;
  }
  std::cout << '\n';
  return 0;
}

// Prints: 11 faces, a chamfer of 2, a hole of 8 under a counterbore of 14
