#include <CGAL/Polyhedron_3.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/segment_parts.h>
#include <CGAL/boost/graph/graph_traits_Polyhedron_3.h>

#include "input.h"

#include <iostream>
#include <map>

using Polyhedron = CGAL::Polyhedron_3<CGAL::Simple_cartesian<float>>;
using Face = boost::graph_traits<Polyhedron>::face_descriptor;
namespace SS = CGAL::Spectral_segmentation;

int main(int argc, char** argv)
{
  const auto polyhedron = file_or<Polyhedron>(shapes::animal(), argc, argv);

  // A user has painted both hind legs with one brush, so they must be one part. 0 leaves a face free.
  // The brush fits the animal: change it for a file of your own.
  std::map<Face, int> seeds, ids;
  for(Face face : faces(polyhedron))
  {
    const auto& point = face->halfedge()->vertex()->point();
    seeds[face] = point.x() < 0 && point.z() < -1 ? 1 : 0;
  }

  const auto np = CGAL::parameters::face_seed_map(boost::make_assoc_property_map(seeds));
  std::cout << SS::segment_parts(polyhedron, boost::make_assoc_property_map(ids), np) << " parts\n";
  return 0;
}

// Prints: 6 parts
