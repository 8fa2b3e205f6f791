// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

BOOST_AUTO_TEST_SUITE(scans)
using namespace test;
using Type = SS::Surface_type;

/// A ring with three holes, as marching tetrahedra give it: 0 and 1 flat, 2 outside, 3 bore, 4 to 6 holes. Its edges
/// are rounded by `blur`, and its noise comes in waves.
Shape scanned_ring(double spacing, double blur, double noise, unsigned seed)
{
  const Eigen::Affine3d pose = random_pose(seed, 1, 0);
  Chance chance(seed);
  std::vector<Eigen::Vector4d> waves(12);
  for(Eigen::Vector4d& wave : waves)
    wave = Eigen::Vector4d::NullaryExpr([&] { return chance.normal(); });
  const auto nearest = [&](const shapes::Point& point) {
    const Eigen::Vector3d p = pose.linear().transpose() * to_eigen(point);
    std::array<double, 7> distances{-2.5 - p.z(), p.z() - 2.5, p.head<2>().norm() - 12, 3.5 - p.head<2>().norm()};
    for(int hole = 0; hole < 3; ++hole)
      distances[4 + hole] = 2 - std::hypot(p.x() - 7.7 * std::cos(2.1 * hole), p.y() - 7.7 * std::sin(2.1 * hole));
    const auto farthest = std::max_element(distances.begin(), distances.end());
    double distance = *farthest;
    if(std::abs(distance) < 3 * spacing)
    {
      double sum = 0;
      for(double each : distances)
        sum += std::exp((each - distance) / blur);
      distance += blur * std::log(sum);
      for(const Eigen::Vector4d& wave : waves)
        distance += noise / std::sqrt(6) * std::sin(wave.head<3>().dot(p) / spacing + 9 * wave[3]);
    }
    return std::pair(distance, static_cast<std::size_t>(farthest - distances.begin()));
  };
  Shape ring = shapes::contour(nearest, {-13, -13, -13}, {26, 26, 26}, spacing);
  // A triangle belongs to the face that is nearest to its center, not to its first corner.
  for(std::size_t i = 0; i < ring.triangles.size(); ++i)
  {
    const auto [a, b, c] = ring.triangles[i];
    const Eigen::Vector3d center = (to_eigen(ring.points[a]) + to_eigen(ring.points[b]) + to_eigen(ring.points[c])) / 3;
    ring.labels[i] = nearest({center.x(), center.y(), center.z()}).second;
  }
  return ring;
}

BOOST_AUTO_TEST_CASE(rounded_edges_go_to_their_faces_and_equal_holes_have_one_radius)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
    BOOST_TEST_CONTEXT("seed " << seed)
    {
      const double spacing = 0.5 + 0.03 * seed;
      const Shape ring = scanned_ring(spacing, spacing / 4, 0.03 * spacing, seed);
      const Recovered found = recover(ring);
      BOOST_CHECK_EQUAL(found.census(), "2 plane, 5 cylinder");
      BOOST_CHECK_GT(worst_overlap(found.ids, ring.labels), 0.85);
      const Surfaces round = found.of_type(Type::cylinder);
      BOOST_REQUIRE_EQUAL(round.size(), 5);
      BOOST_CHECK_CLOSE(round[0].radius, 12, 0.5);
      BOOST_CHECK_CLOSE(round[4].radius, 2, 3);
      BOOST_CHECK(round[2].radius == round[4].radius && round[3].radius == round[4].radius);
      BOOST_CHECK_SMALL(to_eigen(round[0].axis).cross(to_eigen(round[1].point) - to_eigen(round[0].point)).norm(),
                        1e-9);
      for(const auto& surface : found.surfaces)
        BOOST_CHECK_SMALL(to_eigen(surface.axis).cross(to_eigen(round[0].axis)).norm(), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(a_grid_without_noise_is_a_scan_too)
{
  for(double spacing : {0.45, 0.7})
    BOOST_CHECK_EQUAL(recover(scanned_ring(spacing, 1e-6, 0, 1)).census(), "2 plane, 5 cylinder");
}

BOOST_AUTO_TEST_CASE(noise_may_differ_from_place_to_place)
{
  constexpr double spacing = 0.7;
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape knob = shapes::knob(100, spacing), rough = with_noise(knob, 0.04 * spacing, seed);
    Shape mixed = with_noise(knob, 0.001 * seed * spacing, seed);
    for(std::size_t i = 0; i < knob.points.size(); ++i)
      if(knob.points[i][0] > 0)
        mixed.points[i] = rough.points[i];
    const Ids ids = segment(Method::surfaces, mixed);
    BOOST_CHECK_EQUAL(count_of(ids), 10);
    BOOST_CHECK_GT(worst_overlap(ids, knob.labels), 0.7);
  }
}

BOOST_AUTO_TEST_SUITE_END()
