// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SEGMENT_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SEGMENT_H

#include <CGAL/Spectral_segmentation/internal/support/quantile.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Sample.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The faces or points of one segment, as a surface describes itself to the user.
class Segment
{
public:
  Segment(const Shape& shape, Span<const Index> members, double noise, const Execution& execution)
      : m_shape(shape)
      , m_members(members)
      , m_noise(noise)
      , m_execution(execution)
  {
    for(const Index& member : members)
      m_vertices.insert(m_vertices.end(), corners(member).begin(), corners(member).end());
    execution.poll();
    std::sort(m_vertices.begin(), m_vertices.end());
    m_vertices.erase(std::unique(m_vertices.begin(), m_vertices.end()), m_vertices.end());
  }

  const Shape& shape() const { return m_shape; }
  Span<const Index> members() const { return m_members; }
  /// In ascending order.
  const Indices& vertices() const { return m_vertices; }
  double noise() const { return m_noise; }
  const Execution& execution() const { return m_execution; }
  Vector mean() const { return center(m_shape.points, span_of(m_vertices)); }

  Sample sample(Index size) const
  {
    std::vector<Sample::Point> points;
    for(Index vertex : spread(m_vertices, size))
      points.push_back({m_shape.points[vertex]});
    std::vector<Sample::Facet> facets;
    for(const Index& member : spread(m_members, size))
      facets.push_back(
          {center(m_shape.points, corners(member)),
           (m_shape.is_point_cloud() ? m_shape.normals[member] : area_vector(m_shape.points, corners(member)))
               .normalized(),
           1});
    return Sample(points, std::move(facets), m_shape.is_point_cloud());
  }

  Coordinates to_input(const Vector& point) const { return to_coordinates(m_shape.origin + m_shape.unit * point); }

  /// Adds the deviations from a surface. `distances` takes and gives four at a time.
  template <typename Distances>
  Surface_description measured(Surface_description description, Distances distances) const
  {
    double squares = 0, total = 0, largest = 0;
    const auto add = [&](const Quad& found, const Quad& weights) {
      squares += (weights * found.square()).sum();
      total += weights.sum();
      largest = (std::max)(largest, found.abs().maxCoeff());
    };
    const double limit = m_shape.is_point_cloud() ? outlier_distance(distances) : HUGE_VAL;
    for(Index i = 0; i < m_members.size(); ++i)
    {
      m_execution.poll(i + 1);
      const Span<const Index> polygon = corners(m_members[i]);
      const Vector& a = m_shape.points[polygon[0]];
      if(m_shape.is_point_cloud())
        if(const Quad found = distances(Quad_vector::of(a)); std::abs(found[0]) <= limit)
          add(found, Quad::Ones());
      for(Index corner = 2; corner < polygon.size(); ++corner)
      {
        // The middles of the edges give the exact mean of a quadratic, and are where a chord sags most.
        const Vector &b = m_shape.points[polygon[corner - 1]], &c = m_shape.points[polygon[corner]];
        const double area = (b - a).cross(c - a).norm() + 1e-300;
        add(distances(Quad_vector::of(a, b, c, c)), Quad::Zero());
        add(distances(Quad_vector::of((a + b) / 2, (b + c) / 2, (c + a) / 2, (a + b + c) / 3)),
            Quad(area, area, area, 0));
      }
    }
    description.rms_deviation = m_shape.unit * std::sqrt(squares / total);
    description.maximum_deviation = m_shape.unit * largest;
    return description;
  }

private:
  /// `member` must outlive the result.
  Span<const Index> corners(const Index& member) const
  {
    return m_shape.is_point_cloud() ? Span<const Index>{&member, &member + 1} : m_shape.faces[member];
  }

  template <typename Distances>
  double outlier_distance(Distances& distances) const
  {
    constexpr double medians = 7; // Nearly five deviations of normal noise.
    std::vector<double> found;
    for(Index point : spread(m_members, survey_size))
      found.push_back(std::abs(distances(Quad_vector::of(m_shape.points[point]))[0]));
    return medians * (std::max)(quantile(std::move(found), 0.5), m_noise);
  }

  const Shape& m_shape;
  Span<const Index> m_members;
  double m_noise;
  const Execution& m_execution;
  Indices m_vertices;
};

/// The sign of an axis is free; this makes it repeatable.
inline Vector with_usual_sign(const Vector& axis)
{
  return axis.maxCoeff() + 1e-6 < -axis.minCoeff() ? Vector(-axis) : axis;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SEGMENT_H
