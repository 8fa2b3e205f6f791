// Reads an STL file, lists its holes, and remeshes each face with its boundaries kept.

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/remesh.h>
#include <CGAL/Spectral_segmentation/make_boundary_representation.h>
#include <CGAL/Spectral_segmentation/segment_boundaries.h>
#include <CGAL/Spectral_segmentation/segment_surfaces.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/boost/graph/IO/STL.h>

#include "shapes.h"

#include <iostream>

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Mesh = CGAL::Surface_mesh<Kernel::Point_3>;
namespace PMP = CGAL::Polygon_mesh_processing;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  const std::string file = argc > 1 ? argv[1] : "cad_job_plate.stl";
  if(argc == 1)
    CGAL::IO::write_STL(file, shapes::to_mesh<Mesh>(shapes::plate()));
  Mesh mesh;
  if(!CGAL::IO::read_STL(file, mesh))
  {
    std::cerr << file << " is missing, or is not a manifold mesh; polygon_soup.cpp takes any STL file\n";
    return 1;
  }

  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:segment").first;
  const std::size_t count = SS::segment_surfaces(mesh, ids);

  SS::Boundary_representation solid;
  SS::make_boundary_representation(mesh, solid, CGAL::parameters::face_patch_map(ids));
  for(const SS::Hole& hole : solid.holes)
    std::cout << "a " << (hole.is_through ? "through" : "blind") << " hole of diameter " << hole.diameter
              << " and depth " << hole.depth << " at " << hole.entry << " along " << hole.axis << '\n';

  // The remesher may split the boundaries but not shorten them, and gives new triangles the ids of the old.
  auto is_boundary = mesh.add_property_map<Mesh::Edge_index, bool>("e:boundary").first;
  for(auto edge : edges(mesh))
    is_boundary[edge] =
        is_border(edge, mesh) || ids[mesh.face(mesh.halfedge(edge, 0))] != ids[mesh.face(mesh.halfedge(edge, 1))];
  const double length = std::sqrt(PMP::area(mesh)) / 50;
  PMP::isotropic_remeshing(
      faces(mesh), length, mesh,
      CGAL::parameters::face_patch_map(ids).edge_is_constrained_map(is_boundary).collapse_constraints(false));
  if(!CGAL::IO::write_STL("cad_job_remeshed.stl", mesh))
    return 1;
  std::cout << "cad_job_remeshed.stl has " << mesh.number_of_faces() << " triangles\n"
            << count << " faces, " << SS::segment_boundaries(mesh, ids).size() << " boundaries, hole diameters";
  for(const SS::Hole& hole : solid.holes)
    std::cout << ' ' << hole.diameter;
  std::cout << '\n';
  return 0;
}

// Prints: 9 faces, 18 boundaries, hole diameters 6 8 12
