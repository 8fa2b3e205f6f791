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

std::size_t count_invalid_points(const Model& model)
{
  return model.points.size() - std::count_if(model.points.begin(), model.points.end(), is_finite);
}

CGAL::Bbox_3 bounding_box(const Model& model)
{
  CGAL::Bbox_3 box;
  for(std::size_t i = 0; i < model.number_of_elements(); ++i)
    if(!model.is_point_cloud())
      for(auto point : model.polygons[i])
        box += model.points[point].bbox();
    else if(is_finite(model.points[i]))
      box += model.points[i].bbox();
  return box;
}

std::size_t nearest_corner(const Model& model, const Polygon& polygon, const Point& place)
{
  const auto distance = [&](std::int64_t point) { return (model.points[point] - place).squared_length(); };
  return std::min_element(polygon.begin(), polygon.end(), [&](auto a, auto b) { return distance(a) < distance(b); }) -
         polygon.begin();
}

std::vector<Piece> to_pieces(const Model& model, const Segments& segments)
{
  std::vector<Piece> pieces(segments.count);
  for(std::size_t i = 0; i < segments.ids.size(); ++i)
    if(!model.is_point_cloud() || is_finite(model.points[i]))
      pieces[segments.ids[i]].origins.push_back(i);
  std::vector<std::pair<const Piece*, std::int64_t>> copies(model.points.size()); // The latest of each point.
  for(Piece& piece : pieces)
  {
    const auto copy_of = [&](std::size_t point) {
      if(copies[point].first != &piece)
      {
        copies[point] = {&piece, piece.model.points.size()};
        piece.model.points.push_back(model.points[point]);
      }
      return copies[point].second;
    };
    for(std::size_t element : piece.origins)
      if(model.is_point_cloud())
        copy_of(element);
      else
        std::transform(model.polygons[element].begin(), model.polygons[element].end(),
                       std::back_inserter(piece.model.polygons.emplace_back()), copy_of);
  }
  return pieces;
}

boost::container::small_vector<Triangle, 2> triangulate(const Model& model, const Polygon& polygon)
{
  if(polygon.size() == 3)
    return {{polygon[0], polygon[1], polygon[2]}};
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
