// Recovers the faces, edges and features of a flange.

#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/face_adjacency_graph.h>
#include <CGAL/Spectral_segmentation/make_boundary_representation.h>
#include <CGAL/Surface_mesh.h>

#include "shapes.h"

#include <iostream>

using Kernel = CGAL::Simple_cartesian<double>;
using Mesh = CGAL::Surface_mesh<Kernel::Point_3>;
namespace SS = CGAL::Spectral_segmentation;

int main()
{
  SS::Boundary_representation solid;
  SS::make_boundary_representation(shapes::to_mesh<Mesh>(shapes::flange()), solid);

  for(const auto& edge : solid.edges)
    std::cout << to_string(edge.convexity) << ' ' << to_string(edge.type) << " of radius " << edge.radius
              << " between a " << to_string(solid.faces[edge.left].surface.type) << " and a "
              << to_string(solid.faces[edge.right].surface.type) << '\n';

  const SS::Face_adjacency_graph graph = SS::face_adjacency_graph(solid);
  for(const SS::Fillet& fillet : solid.fillets)
    std::cout << "a fillet of " << fillet.radius << " joins " << out_degree(fillet.face, graph) << " faces\n";

  const SS::Hole& hole = solid.holes.at(0);
  std::cout << solid.faces.size() << " faces, a chamfer of " << solid.chamfers.at(0).width << ", a hole of "
            << hole.diameter << " under a counterbore of " << hole.counterbore_diameter << '\n';
  return 0;
}

// Prints: 11 faces, a chamfer of 2, a hole of 8 under a counterbore of 14
