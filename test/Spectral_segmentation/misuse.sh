#!/usr/bin/env bash
# Misuse of a type must not compile, and must say why. usage: misuse.sh COMPILER FLAGS...
set -euo pipefail

messages=$("$@" -fsyntax-only -x c++ - 2>&1 <<'SOURCE' || true
#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/segment_parts.h>
#include <CGAL/Surface_mesh.h>
using Point = CGAL::Simple_cartesian<double>::Point_3;
using Mesh = CGAL::Surface_mesh<Point>;
using CGAL::Spectral_segmentation::segment_parts;
void misuse(const Mesh& mesh, Mesh::Property_map<Mesh::Face_index, int> ids)
{
  segment_parts(mesh, Mesh::Property_map<Mesh::Edge_index, int>());
  segment_parts(mesh, Mesh::Property_map<Mesh::Face_index, double>());
  segment_parts(mesh, get(boost::face_index, mesh));
  segment_parts(mesh, ids, CGAL::parameters::number_of_segments(2.5));
  segment_parts(mesh, ids, CGAL::parameters::visitor(3));
  segment_parts(std::vector<Point>(), static_cast<int*>(nullptr));
  segment_parts(mesh, std::vector<int>());
  segment_parts(1, ids);
}
SOURCE
)
for reason in "keyed by the faces or the vertices" "must be integers" "must be writable" "must be an integer" \
  "callable as bool(double)" "parts need faces" "pass its data()" "must be a FaceListGraph"; do
  grep "error: static.*Spectral_segmentation: " <<<"$messages" | grep -cF "$reason" || { echo "missing: $reason" && exit 1; }
done
