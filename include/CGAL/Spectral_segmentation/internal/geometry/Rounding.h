// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_ROUNDING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_ROUNDING_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>

#include <boost/range/irange.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// How coarsely the input's coordinates were rounded: to single precision, to decimal places or to significant digits.
class Rounding
{
public:
  explicit Rounding(const Shape& shape)
      : m_shape(shape)
  {
    std::set<double> values;
    for(Index point : spread(identity(size_of(shape.points)), sample_size))
      for(double value : coordinates(point))
        if(value > slop())
          values.insert(value);
    const auto holds_for_all = [&](const auto& step_at) {
      return std::all_of(values.begin(), values.end(),
                         [&](double value) { return std::abs(std::remainder(value, step_at(value))) <= slop(); });
    };
    if(values.size() < least_values)
      return;
    m_is_single = holds_for_all(single_step);
    for(m_step = decade(*values.rbegin()); m_step > 0 && !holds_for_all([&](double) { return m_step; });)
      m_step = m_step > 100 * slop() ? m_step / 10 : 0;
    m_step = (std::max)(m_step, step_of_distances());
    for(m_share = 1; m_share > 0 && !holds_for_all([&](double value) { return m_share * decade(value); });)
      m_share = m_share > 1e-9 ? m_share / 10 : 0;
    if(!shape.is_point_cloud() && m_step > 0 && is_drawn_on_grid())
      m_step = m_share = 0;
  }

  /// The standard deviation of a point along any direction, in the shape's units.
  double operator()(Index point) const
  {
    const double value = coordinates(point).maxCoeff() + slop();
    return (std::max)({m_step, m_share > 0 ? m_share * decade(value) : 0, single_step(value) * (m_is_single ? 1 : 0),
                       slop()}) /
           std::sqrt(12) / m_shape.unit;
  }

  /// About that of the point farthest from the origin.
  double widest() const
  {
    double found = 0;
    for(Index point : spread(boost::irange(size_of(m_shape.points)), sample_size))
      found = (std::max)(found, (*this)(point));
    return found;
  }

private:
  static constexpr Index sample_size = 500;
  static constexpr std::size_t least_values = 24; ///< Fewer may be round numbers by design.

  static double decade(double value) { return std::pow(10, std::floor(std::log10(value))); }
  static double single_step(double value) { return std::ldexp(1, std::ilogb(value) - 23); }
  /// Whether the numbers are round by design. Rounding leaves shallow folds, and is fine against nearly all edges.
  bool is_drawn_on_grid() const
  {
    constexpr double short_in_steps = 3, telling_share = 0.1, shallow_cosine = 0.75;
    const Polygons& faces = m_shape.faces;
    std::vector<double> lengths;
    const auto corners = boost::irange(size_of(faces.items));
    for(Index corner : spread(corners, sample_size))
      lengths.push_back((m_shape.points[faces.source(corner)] - m_shape.points[faces.target(corner)]).norm());
    const auto normal = [&](Index corner) {
      return area_vector(m_shape.points, faces[faces.face(corner)]).normalized();
    };
    return m_shape.unit * quantile(std::move(lengths), telling_share) < short_in_steps * m_step ||
           std::none_of(
               corners.begin(), corners.end(),
               [&](Index corner) {
                 const Vector own = normal(corner), other = normal(m_shape.mates[corner]);
                 return own.dot(other) > shallow_cosine && (own - other).norm() > 1e-9;
               });
  }

  /// On a lattice, squared distances are multiples of the squared step, however the shape was moved since.
  double step_of_distances() const
  {
    constexpr double chance = 0.01; // That one distance passes by luck.
    std::vector<double> distances;
    for(Index point : spread(identity(size_of(m_shape.points) - 1), sample_size))
      distances.push_back(m_shape.unit * (m_shape.points[point + 1] - m_shape.points[point]).norm());
    const double margin = 8 * slop() * *std::max_element(distances.begin(), distances.end());
    std::set<long long> multiples;
    // NOLINTNEXTLINE(bugprone-float-loop-counter): the rounding of a few divisions is far below the margin.
    for(double step = decade(m_shape.unit); chance * step * step > margin; step /= 10, multiples.clear())
      if(std::all_of(distances.begin(), distances.end(), [&](double distance) {
           multiples.insert(std::llround(distance * distance / (step * step)));
           return std::abs(std::remainder(distance * distance, step * step)) <= margin;
         }))
        return multiples.size() < least_values ? 0
                                               : step * std::sqrt(std::accumulate(multiples.begin(), multiples.end(),
                                                                                  0LL, std::gcd<long long, long long>));
    return 0;
  }

  /// What scaling the shape has lost.
  double slop() const { return 1e-15 * (m_shape.origin.norm() + m_shape.unit); }
  Vector coordinates(Index point) const { return (m_shape.origin + m_shape.unit * m_shape.points[point]).cwiseAbs(); }

  const Shape& m_shape;
  bool m_is_single = false;
  double m_step = 0, m_share = 0; ///< The last decimal place, and the last digit's share of the first.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_ROUNDING_H
