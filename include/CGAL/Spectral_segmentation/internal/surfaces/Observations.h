// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVATIONS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVATIONS_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Sample.h>

#include <array>
#include <cmath>

namespace CGAL::Spectral_segmentation::internal {

/// A flat piece of a mesh, a cell of a scan or a point of a cloud, and how far it can be trusted.
struct Observation
{
  std::array<Index, 4> corners; ///< The last is repeated if there are fewer.
  Eigen::Vector3f normal;
  float area;
  float weight;       ///< The number of independent vertices that it adds.
  float noise;        ///< The standard deviation of a corner.
  float tilt;         ///< That of the normal, in radians, by noise alone.
  float turn;         ///< The same with the turning of the surface from cell to cell.
  float sag;          ///< How far the surface may bulge from it, to judge by its neighbors.
  float chord;        ///< The standard deviation of a corner that may lie on a chord.
  float loose_loss;   ///< What it costs that its corners are known only to within `chord`.
  float free_loss;    ///< What it costs that they are known only as well as the neighbors predict them.
  float rough_loss;   ///< What it costs in a free form that it is unlike its neighbors.
  float outlier_loss; ///< No surface costs more. Only a point can be an outlier.

  bool is_quadrangle() const { return corners[2] != corners[3]; }
};

/// Where two cells meet, as seen from one of them.
struct Contact
{
  static constexpr float constrained = -HUGE_VALF;

  Index target;
  float price; ///< Of a border here. Zero at a crease.

  bool is_constrained() const { return price < 0; }
  bool is_smooth() const { return price > 0; }
};

/// The price, in nats, of a border as long as one cell of a scan.
inline constexpr double border_price = 0.63;

/// Coarser rounding than this share of a cell's size would have ruined it, so such numbers are round by design.
inline constexpr double coarsest_rounding = 0.01;

/// A share of a mesh that is no accident.
inline constexpr double telling_share = 0.1;
/// In radians. A normal that noise turns more tells little.
inline constexpr double useless_tilt = 0.1;

/// All that the energy knows of the input.
struct Observations
{
  Vectors points;
  Buffer<Observation> cells;
  Rows<Contact> contacts;
  bool are_points = false;
  bool is_blurred = false; ///< Whether the edges are rounded, as a scanner leaves them.
  bool is_export = false;  ///< Whether all vertices are known to lie on the surfaces themselves.

  Index size() const { return size_of(cells); }
  const Observation& operator[](Index cell) const { return cells[cell]; }

  EIGEN_ALWAYS_INLINE Probe probe(Index cell) const
  {
    const auto& [a, b, c, d] = cells[cell].corners;
    constexpr double third = 1. / 3;
    return {Quad_vector::of(points[a], points[b], points[c], points[d]),
            c == d ? Quad(third, third, third, 0) : Quad(Quad::Constant(0.25)), cells[cell].normal.cast<double>(),
            cells[cell].noise, are_points};
  }

  /// What it takes, in nats, to tell a length to within the noise.
  static double information(double length, double noise) { return std::log(2 + length / noise); }

  float angle(Index a, Index b) const
  {
    const Eigen::Vector3f &first = cells[a].normal, &second = cells[b].normal;
    return std::atan2(first.cross(second).norm(), are_points ? std::abs(first.dot(second)) : first.dot(second));
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVATIONS_H
