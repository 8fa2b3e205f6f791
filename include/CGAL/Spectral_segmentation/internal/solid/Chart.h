// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CHART_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CHART_H

#include <CGAL/Spectral_segmentation/internal/solid/Spline_surface.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Primitive.h>

#include <Eigen/Geometry>
#include <Eigen/SparseCholesky>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Some faces of a shape as triangles, laid flat in the unit square.
struct Chart
{
  Indices vertices; ///< Of the shape, ascending.
  std::vector<Vector> points;
  std::vector<Vector_2> places;
  std::vector<std::array<Index, 3>> triangles; ///< Positions in `vertices`.

  /// An edge of the rim, and the primitive beyond it if there is one.
  struct Rim
  {
    Index from, to;
    const Primitive* beyond;
  };
  std::vector<Rim> rims;

  /// Without places and rims yet.
  Chart(const Shape& shape, const Indices& faces)
  {
    for(Index face : faces)
      vertices.insert(vertices.end(), shape.faces[face].begin(), shape.faces[face].end());
    std::sort(vertices.begin(), vertices.end());
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    for(Index vertex : vertices)
      points.push_back(shape.points[vertex]);
    for(Index face : faces)
      for(Index i = 2; i < shape.faces[face].size(); ++i)
        triangles.push_back(
            {position(shape.faces[face][0]), position(shape.faces[face][i - 1]), position(shape.faces[face][i])});
  }

  Index position(Index vertex) const { return position_in(vertices, vertex); }

  Vector area_vector(const std::array<Index, 3>& corners) const
  {
    return (points[corners[1]] - points[corners[0]]).cross(points[corners[2]] - points[corners[0]]) / 2;
  }

  /// The least-squares conformal map (Lévy and others 2002). Tells whether it is without folds. CGAL's needs a mesh
  /// type, and a disk; this takes faces with holes too.
  bool flatten()
  {
    const Index first = farthest_from(0), second = farthest_from(first), count = size_of(points);
    std::vector<Eigen::Triplet<double>> entries;
    Index rows = 0;
    for(const auto& corners : triangles)
    {
      // Each triangle asks for the Cauchy-Riemann equations. Slivers would drown the others.
      const Vector normal = area_vector(corners), side = points[corners[1]] - points[corners[0]];
      const Vector x = side.normalized(), y = normal.normalized().cross(x);
      const double weight = 1 / std::sqrt(normal.norm() + 1e-4 * side.squaredNorm() + 1e-300);
      for(Index i = 0; i < 3; ++i)
      {
        const Vector opposite = weight * (points[corners[(i + 2) % 3]] - points[corners[(i + 1) % 3]]);
        entries.insert(entries.end(), {{rows, 2 * corners[i], opposite.dot(x)},
                                       {rows, 2 * corners[i] + 1, -opposite.dot(y)},
                                       {rows + 1, 2 * corners[i], opposite.dot(y)},
                                       {rows + 1, 2 * corners[i] + 1, opposite.dot(x)}});
      }
      rows += 2;
    }
    // Two vertices are held, at (0, 0) and (1, 0).
    for(Index unknown : {2 * first, 2 * first + 1, 2 * second + 1, 2 * second})
      entries.emplace_back(rows++, unknown, 1);
    Eigen::SparseMatrix<double> equations(rows, 2 * count);
    equations.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver(equations.transpose() * equations);
    if(solver.info() != Eigen::Success)
      return false;
    const Eigen::VectorXd solution = solver.solve(Eigen::VectorXd(Eigen::VectorXd::Unit(2 * count, 2 * second)));
    for(Index i = 0; i < count; ++i)
      places.emplace_back(solution.segment<2>(2 * i));
    fill_square();
    return solution.allFinite() && !has_folds();
  }

  /// Twice the signed area among the places.
  double flat_area(const std::array<Index, 3>& corners) const
  {
    const Vector_2 a = places[corners[1]] - places[corners[0]], b = places[corners[2]] - places[corners[0]];
    return a.x() * b.y() - a.y() * b.x();
  }

private:
  Index farthest_from(Index from) const
  {
    return static_cast<Index>(std::max_element(points.begin(), points.end(),
                                               [&](const Vector& a, const Vector& b) {
                                                 return (a - points[from]).squaredNorm() <
                                                        (b - points[from]).squaredNorm();
                                               }) -
                              points.begin());
  }

  /// Turns the places by their principal axes, and scales them to leave a margin for trimming.
  void fill_square()
  {
    constexpr double margin = 0.03;
    Vector_2 mean = Vector_2::Zero();
    for(const Vector_2& place : places)
      mean += place / size_of(places);
    Eigen::Matrix2d spread = Eigen::Matrix2d::Zero();
    for(const Vector_2& place : places)
      spread += (place - mean) * (place - mean).transpose();
    const Eigen::Rotation2Dd turn(-std::atan2(2 * spread(0, 1), spread(0, 0) - spread(1, 1)) / 2);
    Eigen::AlignedBox2d box;
    for(Vector_2& place : places)
      box.extend(place = turn * place);
    for(Vector_2& place : places)
      place = margin + (1 - 2 * margin) * (place - (box.min)()).array() / box.sizes().array();
  }

  bool has_folds() const
  {
    constexpr double negligible = 1e-3; // Of the area: a sliver may turn over.
    double balance = 0;
    for(const auto& corners : triangles)
      balance += area_vector(corners).norm() * (flat_area(corners) > 0 ? negligible : -1);
    return balance < 0;
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CHART_H
