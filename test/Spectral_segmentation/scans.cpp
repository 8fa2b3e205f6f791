// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "cad_shapes.h"

BOOST_AUTO_TEST_SUITE(scans)
using namespace test;
using Type = SS::Surface_type;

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

BOOST_AUTO_TEST_CASE(borders_have_fewer_teeth_than_the_nearest_faces_would_give)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const double spacing = 0.6 + 0.02 * seed;
    const Shape ring = scanned_ring(spacing, spacing / 4, 0.03 * spacing, seed);
    BOOST_CHECK_LT(border_length(ring, segment(Method::surfaces, ring)), 0.9 * border_length(ring, ring.labels));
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
