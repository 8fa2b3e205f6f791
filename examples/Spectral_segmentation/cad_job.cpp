// Reads an STL file, lists its holes, and remeshes each face with its boundaries kept.

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/remesh.h>
#include <CGAL/Spectral_segmentation/segment_boundaries.h>
#include <CGAL/Spectral_segmentation/segment_surfaces.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/boost/graph/IO/STL.h>

#include "shapes.h"

#include <iostream>
#include <vector>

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
  std::vector<SS::Fitted_surface<Kernel>> surfaces;
  SS::segment_surfaces(mesh, ids, CGAL::parameters::fitted_surfaces(std::back_inserter(surfaces)));

  // A hole is a concave cylinder whose normals cancel out, which those of an inner fillet do not.
  std::vector<Kernel::Vector_3> normals(surfaces.size(), CGAL::NULL_VECTOR);
  std::vector<double> areas(surfaces.size(), 0.);
  for(auto face : faces(mesh))
  {
    normals[ids[face]] += PMP::face_area(face, mesh) * PMP::compute_face_normal(face, mesh);
    areas[ids[face]] += PMP::face_area(face, mesh);
  }
  std::vector<double> diameters;
  for(std::size_t id = 0; id < surfaces.size(); ++id)
    if(surfaces[id].type == SS::Surface_type::cylinder && surfaces[id].is_concave &&
       normals[id].squared_length() < CGAL::square(areas[id] / 2))
    {
      diameters.push_back(2 * surfaces[id].radius);
      std::cout << "face " << id << " is a hole of diameter " << diameters.back() << " at " << surfaces[id].point
                << " along " << surfaces[id].axis << '\n';
    }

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
            << surfaces.size() << " faces, " << SS::segment_boundaries(mesh, ids).size()
            << " boundaries, hole diameters";
  for(double diameter : diameters)
    std::cout << ' ' << diameter;
  std::cout << '\n';
  return 0;
}

// Prints: 9 faces, 18 boundaries, hole diameters 12 8 6
