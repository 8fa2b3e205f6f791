// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Model.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/triangulate_hole.h>

#include <cmath>

namespace cli {
namespace {

/// Twice the area vector of the `i`-th triangle of a fan.
Vector fan_normal(const Model& model, const Polygon& polygon, std::size_t i)
{
  const Point& apex = model.points[polygon[0]];
  return CGAL::cross_product(model.points[polygon[i - 1]] - apex, model.points[polygon[i]] - apex);
}

Vector polygon_normal(const Model& model, const Polygon& polygon)
{
  Vector sum = CGAL::NULL_VECTOR;
  for(std::size_t i = 2; i < polygon.size(); ++i)
    sum += fan_normal(model, polygon, i);
  return sum;
}

} // namespace

double area(const Model& model, const Polygon& polygon)
{
  return std::sqrt(polygon_normal(model, polygon).squared_length()) / 2;
}

boost::container::small_vector<Triangle, 2> triangulate(const Model& model, const Polygon& polygon)
{
  boost::container::small_vector<Triangle, 2> triangles;
  const Vector normal = polygon_normal(model, polygon);
  bool fan_folds = false;
  for(std::size_t i = 2; i < polygon.size(); ++i)
  {
    triangles.push_back({polygon[0], polygon[i - 1], polygon[i]});
    fan_folds = fan_folds || normal * fan_normal(model, polygon, i) < 0;
  }
  if(!fan_folds)
    return triangles;

  std::vector<CGAL::Epick::Point_3> outline;
  for(auto point : polygon)
    outline.emplace_back(model.points[point].x(), model.points[point].y(), model.points[point].z());
  std::vector<CGAL::Triple<int, int, int>> patch;
  CGAL::Polygon_mesh_processing::triangulate_hole_polyline(
      outline, std::back_inserter(patch),
      CGAL::parameters::use_2d_constrained_delaunay_triangulation(true).use_delaunay_triangulation(false));
  for(std::size_t i = 0; i < patch.size(); ++i)
    triangles[i] = {polygon[patch[i].first], polygon[patch[i].second], polygon[patch[i].third]};
  return triangles;
}

} // namespace cli
