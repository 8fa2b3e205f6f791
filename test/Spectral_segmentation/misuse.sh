#!/usr/bin/env bash
# Misuse of a type must not compile, and must say why. usage: misuse.sh COMPILER FLAGS...
set -euo pipefail

messages=$("$@" -fsyntax-only -x c++ - 2>&1 <<'SOURCE' || true
#include <CGAL/Simple_cartesian.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/spectral_segmentation.h>
using Point = CGAL::Simple_cartesian<double>::Point_3;
using Mesh = CGAL::Surface_mesh<Point>;
using namespace CGAL::Spectral_segmentation;
void misuse(const Mesh& mesh, Mesh::Property_map<Mesh::Face_index, int> ids)
{
  segment_parts(mesh, Mesh::Property_map<Mesh::Edge_index, int>());
  segment_parts(mesh, Mesh::Property_map<Mesh::Face_index, double>());
  segment_parts(mesh, get(boost::face_index, mesh));
  segment_parts(mesh, ids, CGAL::parameters::number_of_segments(2.5));
  segment_parts(mesh, ids, CGAL::parameters::visitor(3));
  split_segments(std::vector<Point>(), static_cast<int*>(nullptr));
  segment_parts(mesh, std::vector<int>());
  segment_parts(1, ids);
}
SOURCE
)
for reason in "keyed by the faces or the vertices" "must be integers" "must be writable" "must be an integer" \
  "callable as bool(double)" "needs a FaceListGraph or a polygon_soup()" "pass its data()" "must be a FaceListGraph"; do
  grep "error: static.*Spectral_segmentation: " <<<"$messages" | grep -cF "$reason" || { echo "missing: $reason" && exit 1; }
done

# A constraint or an output that a function cannot honor. Each call has other types, and so an error of its own.
messages=$("$@" -fsyntax-only -x c++ - 2>&1 <<'SOURCE' || true
#include <CGAL/Simple_cartesian.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/spectral_segmentation.h>
using Kernel = CGAL::Simple_cartesian<double>;
using Mesh = CGAL::Surface_mesh<Kernel::Point_3>;
using namespace CGAL::Spectral_segmentation;
namespace params = CGAL::parameters;
void misuse(const Mesh& mesh, Mesh::Property_map<Mesh::Face_index, int> ids,
            Mesh::Property_map<Mesh::Edge_index, bool> cuts, Fitted_surface<Kernel>* out)
{
  normalized_cuts(mesh, ids, params::edge_is_constrained_map(cuts));
  power_iteration_clustering(mesh, ids, params::alpha(1).edge_is_constrained_map(cuts));
  similarity_graph(mesh, params::eta(1).edge_is_constrained_map(cuts));
  segment_surfaces(mesh, ids, params::face_seed_map(ids));
  normalized_cuts(mesh, ids, params::alpha(1).face_seed_map(ids));
  segment_parts(mesh, ids, params::fitted_surfaces(out));
  Part_hierarchy(mesh, params::number_of_segments(3));
}
SOURCE
)
for expected in "3 can honor edge_is_constrained_map" "2 can honor face_seed_map" "1 can fill fitted_surfaces" \
  "1 holds all counts"; do
  [[ $(grep "error: static" <<<"$messages" | grep -cF "${expected#* }") == "${expected%% *}" ]] ||
    { echo "missing: $expected" && exit 1; }
done
