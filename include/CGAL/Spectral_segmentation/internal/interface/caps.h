// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CAPS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CAPS_H

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/triangulate_hole.h>
#include <CGAL/Projection_traits_3.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

// Not in the core, which needs neither exact predicates nor their libraries.

template <typename Kernel>
std::vector<typename Kernel::Point_3> points_of_ring(const Cut_mesh& mesh, const Indices& ring)
{
  std::vector<typename Kernel::Point_3> points;
  for(Index point : ring)
    points.emplace_back(mesh.points[point][0], mesh.points[point][1], mesh.points[point][2]);
  return points;
}

template <typename Kernel>
void cap_ring(Cut_mesh& mesh, const Cut_mesh::Opening& opening, const Indices& ring)
{
  std::vector<Triple<int, int, int>> triangles;
  if(ring.size() > 3)
    Polygon_mesh_processing::triangulate_hole_polyline(points_of_ring<Kernel>(mesh, ring),
                                                       std::back_inserter(triangles));
  // CGAL gives up where each choice has a flat triangle.
  for(int i = static_cast<int>(triangles.size()) + 2; i < size_of(ring); ++i)
    triangles.emplace_back(0, i - 1, i);
  for(const auto& triangle : triangles)
  {
    std::array corners{triangle.first, triangle.second, triangle.third};
    std::sort(corners.begin(), corners.end());
    mesh.add_wall({ring[corners[0]], ring[corners[1]], ring[corners[2]]}, opening);
  }
}

/// Fills what lies between the `rings` of an opening, the outer one first. Fails if they cross, seen along its normal.
template <typename Kernel>
bool cap_between(Cut_mesh& mesh, const Cut_mesh::Opening& opening, const std::vector<Indices>& rings)
{
  using Traits = Projection_traits_3<Kernel>;
  using Triangulation = Constrained_Delaunay_triangulation_2<
      Traits,
      Triangulation_data_structure_2<Triangulation_vertex_base_with_info_2<Index, Traits>,
                                     Constrained_triangulation_face_base_2<Traits>>,
      No_constraint_intersection_tag>;
  Triangulation plane(Traits({opening.normal[0], opening.normal[1], opening.normal[2]}));
  std::vector<std::pair<typename Triangulation::Vertex_handle, std::size_t>> corners; // Each with its successor.
  for(const Indices& ring : rings)
  {
    const auto points = points_of_ring<Kernel>(mesh, ring);
    for(std::size_t i = 0, first = corners.size(); i < ring.size(); ++i)
    {
      corners.emplace_back(plane.insert(points[i]), first + (i + 1) % ring.size());
      corners.back().first->info() = ring[i];
    }
  }
  if(plane.number_of_vertices() < corners.size() || plane.dimension() < 2)
    return false;
  std::vector<typename Triangulation::Face_handle> inside;
  std::set<typename Triangulation::Face_handle> seen;
  try
  {
    for(const auto& [corner, next] : corners)
      plane.insert_constraint(corner, corners[next].first);
  }
  catch(const typename Triangulation::Intersection_of_constraints_exception&)
  {
    return false;
  }
  const auto reach = [&](typename Triangulation::Face_handle face) {
    if(seen.insert(face).second)
      inside.push_back(face);
  };
  for(const auto& [corner, next] : corners)
  {
    typename Triangulation::Face_handle on_left;
    if(int side = 0; !plane.is_edge(corners[next].first, corner, on_left, side))
      return false;
    reach(on_left);
  }
  for(std::size_t i = 0; i < inside.size(); ++i)
    for(int side = 0; side < 3; ++side)
      if(!inside[i]->is_constrained(side))
        reach(inside[i]->neighbor(side));
  if(inside.size() + 4 != corners.size() + 2 * rings.size()) // Euler's formula.
    return false;
  for(const auto face : inside)
    mesh.add_wall({face->vertex(0)->info(), face->vertex(1)->info(), face->vertex(2)->info()}, opening);
  return true;
}

/// Adds triangles over each opening, once for either side.
template <typename Kernel = Exact_predicates_inexact_constructions_kernel>
void add_caps(Cut_mesh& mesh)
{
  for(const Cut_mesh::Opening& opening : mesh.openings)
  {
    std::vector<Indices> rings = opening.holes;
    rings.insert(rings.begin(), opening.points);
    if(opening.holes.empty() || !cap_between<Kernel>(mesh, opening, rings))
      for(const Indices& ring : rings)
        cap_ring<Kernel>(mesh, opening, ring);
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CAPS_H
