// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_FIRST_GUESSES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_FIRST_GUESSES_H

#include <CGAL/Spectral_segmentation/internal/surfaces/models/least_squares.h>

#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The center and radius of the sphere that fits best algebraically. Points with a constant z give a circle.
template <typename Project>
std::pair<Vector, double> algebraic_sphere(const Sample& sample, const Project& project)
{
  const Vector reference = project(Quad_vector::of(sample.middle))[0];
  const Parameters solution =
      Normal_equations::of<4>(sample, [&](const Quad_vector& points) -> std::array<Quad, 5> {
        const Quad_vector p = project(points) - reference;
        return {2 * p.x, 2 * p.y, 2 * p.z, Quad::Ones(), p.x.square() + p.y.square() + p.z.square()};
      }).solve();
  return {reference + solution.head<3>(), std::sqrt((std::max)(solution[3] + solution.head<3>().squaredNorm(), 1e-30))};
}

inline Primitive cylinder_along(const Vector& axis, const Sample& sample)
{
  const Vector x = axis.unitOrthogonal(), y = axis.cross(x);
  const auto [center, radius] =
      algebraic_sphere(sample, [&](const Quad_vector& p) { return Quad_vector{p.dot(x), p.dot(y), Quad::Zero()}; });
  return {Surface_type::cylinder, center.x() * x + center.y() * y, axis, radius, 0, {1, 0}};
}

/// A cylinder, cone or torus about a given axis: fits its profile, a line or a circle.
inline Primitive revolved(Surface_type type, const Sample& sample, const Vector& origin, const Vector& axis)
{
  const Primitive line{Surface_type::cylinder, origin, axis, 0, 0, {1, 0}};
  const auto profile = [&](const Quad_vector& points) {
    const Primitive::Feet feet = line.feet(points);
    return Quad_vector{feet.out, feet.up, Quad::Zero()};
  };
  const Vector middle = profile(Quad_vector::of(sample.middle))[0];
  if(type == Surface_type::torus)
  {
    const auto [center, radius] = algebraic_sphere(sample, profile);
    const Vector normal = (middle - center).normalized(), base = center + radius * normal;
    return {type, origin + base.y() * axis, axis, base.x(), 1 / radius, normal.head<2>()};
  }
  const auto sums = Normal_equations::of<3>(sample, [&](const Quad_vector& points) -> std::array<Quad, 4> {
                      const Quad_vector p = profile(points) - middle;
                      return {Quad::Ones(), p.x, p.y, Quad::Zero()};
                    }).matrix;
  const double out = sums(1, 0) / sample.size(), up = sums(2, 0) / sample.size();
  const double slope =
      std::atan2(2 * (sums(2, 1) - out * sums(2, 0)), sums(1, 1) - out * sums(1, 0) - sums(2, 2) + up * sums(2, 0)) / 2;
  return {type, origin + (middle.y() + up) * axis,
          axis, middle.x() + out,
          0,    type == Surface_type::cone ? Eigen::Vector2d(-std::sin(slope), std::cos(slope)) : line.normal};
}

/// The torus that a cylinder becomes when its axis follows the points: the start for a long, thin fillet.
inline Primitive bent(Primitive cylinder, const Sample& sample)
{
  cylinder.rebase(sample.mean);
  const Vector x = cylinder.axis.unitOrthogonal(), y = cylinder.axis.cross(x);
  // The spine is a parabola in both x and y, and the tube may grow.
  const Parameters spine = Normal_equations::of<7>(sample, [&](const Quad_vector& points) -> std::array<Quad, 8> {
                             const Primitive::Feet feet = cylinder.feet(points);
                             const Quad along_x = feet.normal.dot(x), along_y = feet.normal.dot(y),
                                        half_square = feet.up.square() / 2;
                             return {along_x,
                                     along_y,
                                     along_x * feet.up,
                                     along_y * feet.up,
                                     along_x * half_square,
                                     along_y * half_square,
                                     feet.normal_out,
                                     feet.distance};
                           }).solve(1e-6);
  const Vector bend = spine[4] * x + spine[5] * y, tangent = cylinder.axis + spine[2] * x + spine[3] * y;
  return revolved(Surface_type::torus, sample,
                  cylinder.origin + spine[0] * x + spine[1] * y + bend / bend.squaredNorm(),
                  tangent.cross(bend).normalized());
}

/// The cone that a cylinder becomes when its curvature may change along it: the start for a short arc of a chamfer,
/// whose normals say little about the axis.
inline Primitive tapered(Primitive cylinder, const Sample& sample)
{
  const Vector pivot = cylinder.rebase(sample.middle), outward = (pivot - cylinder.origin).normalized(),
               around = cylinder.axis.cross(outward);
  const Parameters terms =
      Normal_equations::of<6>(sample, [&](const Quad_vector& points) -> std::array<Quad, 7> {
        const Quad up = (points - pivot).dot(cylinder.axis), across = (points - pivot).dot(around),
                   sag = across.square() / 2;
        return {Quad::Ones(), up, across, sag, up * across, up * sag, cylinder.normal.x() * cylinder.distances(points)};
      }).solve(1e-6);
  // The axis leads from the center of curvature to the apex, where the radius of curvature would be zero.
  const double lean = -terms[5] * cylinder.radius * cylinder.radius;
  return revolved(Surface_type::cone, sample, cylinder.origin, (cylinder.axis + lean * outward).normalized());
}

struct Line
{
  Vector origin, direction;
};

/// Starting points for the curved surfaces, from the normals of the facets.
class First_guesses
{
public:
  explicit First_guesses(const Sample& sample)
      : m_sample(sample)
  {

    for(const Sample::Facet& facet : sample.facets)
    {
      const Vector moment = (facet.center - sample.mean).cross(facet.normal);

      m_normals += facet.weight * facet.normal.lazyProduct(facet.normal.transpose());
      m_mixed += facet.weight * facet.normal.lazyProduct(moment.transpose());
      m_moments += facet.weight * moment.lazyProduct(moment.transpose());
    }
  }

  std::vector<Primitive> operator()(Surface_type type) const
  {
    if(type == Surface_type::cylinder)
      return {cylinder_along(direction_of_extrusion(), m_sample)};
    if(type == Surface_type::sphere)
      return {sphere()};
    const std::array<Line, 3> lines = axes_of_revolution();
    const auto about = [&](const Line& line) { return revolved(type, m_sample, line.origin, line.direction); };
    if(type == Surface_type::torus)
      return {about(lines[0]), about(lines[1]), about(lines[2])};
    return {about(lines[0]), cone_from_apex()};
  }

  /// The direction that is most nearly at right angles to all normals.
  Vector direction_of_extrusion() const { return principal_axes(m_normals).col(0); }

  /// The normals of a surface of revolution all meet its axis (Pottmann and Randrup 1998). The best line is first.
  std::array<Line, 3> axes_of_revolution() const
  {
    const Eigen::Matrix3d moment_of_axis =
        -(m_normals + 1e-9 * m_normals.trace() * Eigen::Matrix3d::Identity()).inverse().lazyProduct(m_mixed);
    const Eigen::Matrix3d axes = principal_axes(m_moments + m_mixed.transpose().lazyProduct(moment_of_axis));
    const auto along = [&](const Vector& axis) {
      return Line{m_sample.mean + axis.cross(moment_of_axis * axis), axis};
    };
    return {along(axes.col(0)), along(axes.col(1)), along(axes.col(2))};
  }

private:
  /// All tangent planes of a cone meet in its apex, from where its points are seen on a circle.
  Primitive cone_from_apex() const
  {
    Normal_equations planes;
    planes.matrix.topLeftCorner<3, 3>() = m_normals;
    for(const Sample::Facet& facet : m_sample.facets)
      planes.right_side.head<3>() += facet.weight * facet.normal.dot(facet.center - m_sample.mean) * facet.normal;
    const Vector apex = m_sample.mean + planes.solve().head<3>();
    std::vector<Sample::Point> directions;
    for(Index i = 0; i < m_sample.size(); i += m_sample.size() / 16 + 1)
      directions.push_back({(m_sample.point(i) - apex).normalized()});
    return revolved(Surface_type::cone, m_sample, apex, fit_plane(Sample(directions)).axis);
  }

  Primitive sphere() const
  {
    const auto [center, radius] = algebraic_sphere(m_sample, [](const Quad_vector& p) { return p; });
    const Vector axis = (m_sample.middle - center).normalized();
    return {Surface_type::sphere, center + radius * axis, axis, 0, 1 / radius};
  }

  const Sample& m_sample;

  Eigen::Matrix3d m_normals = Eigen::Matrix3d::Zero(), m_mixed = Eigen::Matrix3d::Zero(),
                  m_moments = Eigen::Matrix3d::Zero();
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_FIRST_GUESSES_H
