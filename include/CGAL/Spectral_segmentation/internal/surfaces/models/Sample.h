// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SAMPLE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SAMPLE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/Quad.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Vertices this many deviations away are not on a surface.
inline constexpr double deviations_in_tolerance = 3.5;

/// What a surface is fitted to. The distance to the points counts; the facets only guide and check.
struct Sample
{
  struct Point
  {
    Vector place;
    double weight = 1;
  };
  struct Facet
  {
    Vector center, normal;
    double weight;
  };
  std::vector<Facet> facets;
  std::vector<Quad_vector> quads;       ///< The points; the last is padded.
  std::vector<Quad> weights;            ///< Of the points, with a mean of 1; zero for the padding.
  bool is_unoriented;                   ///< Whether the facets' normals may point either way.
  Vector mean = Vector::Zero(), middle; ///< `middle` is the point nearest to the mean.
  double reach = 0;                     ///< From the mean to the farthest point.

  explicit Sample(const std::vector<Point>& points, std::vector<Facet> all_facets = {}, bool unoriented = false)
      : facets(std::move(all_facets))
      , quads((points.size() + 3) / 4, Quad_vector::of(points[0].place))
      , weights(quads.size(), Quad::Zero())
      , is_unoriented(unoriented)
      , middle(points[0].place)
      , m_size(size_of(points))
  {
    double total = 0;
    for(const Point& point : points)
    {
      total += point.weight;
      mean += point.weight * point.place;
    }
    mean /= total;
    for(Index i = 0; i < m_size; ++i)
    {
      quads[i / 4].set(i % 4, points[i].place);
      weights[i / 4][i % 4] = points[i].weight * (m_size / total);
      const double square = (points[i].place - mean).squaredNorm();
      reach = (std::max)(reach, square);
      if(square < (middle - mean).squaredNorm())
        middle = points[i].place;
    }
    reach = std::sqrt(reach);
  }

  Index size() const { return m_size; }
  Vector point(Index i) const { return quads[i / 4][i % 4]; }
  double weight(Index i) const { return weights[i / 4][i % 4]; }
  const Quad& weights_of(const Quad_vector& quad) const { return weights[&quad - quads.data()]; }

private:
  Index m_size;
};

/// One facet or point, as a surface is held against it.
struct Probe
{
  Quad_vector corners;
  Quad shares; ///< Of the corners; zero for one that only repeats another.
  Vector normal;
  double noise;
  bool is_unoriented;

  Vector center() const { return corners.sum(shares); }
};

/// A swept surface is held only to the normals, and so to several times closer ones. This is the factor on the square.
inline constexpr double strictness_of_sweeps = 8;

/// How a probe lies on a surface.
struct Misfit
{
  double squared_distance = 0; ///< The mean over the corners.
  double squared_turn = 0;     ///< From its normal to that of the surface.
  double sag = 0;              ///< How far the surface bulges from its interior, beyond what the corners show.
  /// If a free curve passes through the very corners: the parameters that this takes, for each vertex.
  double pinning = HUGE_VAL;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SAMPLE_H
