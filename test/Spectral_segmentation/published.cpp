// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

BOOST_AUTO_TEST_SUITE(published)
using namespace test;

BOOST_AUTO_TEST_CASE(a_mug_parts_into_handle_bottom_inside_and_outside)
{
  const Shape mug = shapes::mug();
  for(Method method : {Method::ncuts, Method::pic})
  {
    const Ids clean = segment(method, mug, 4);
    BOOST_CHECK_GT(worst_overlap(clean, mug.labels), 0.9);
    BOOST_CHECK_EQUAL(count_of(segment(method, mug)), 4);
    for(unsigned seed = 0; seed < number_of_seeds; ++seed)
      BOOST_CHECK_GT(worst_overlap(segment(method, with_noise(mug, 0.002, seed), 4), clean), 0.85);
  }
  BOOST_CHECK_GT(
      worst_overlap(segment(Method::ncuts, mug, params::number_of_segments(4).eigensolver(SS::Eigensolver::exact)),
                    segment(Method::ncuts, mug, 4)),
      0.97);
  BOOST_CHECK_GT(
      worst_overlap(segment(Method::ncuts, mug, params::number_of_segments(4).use_recursive_cuts(true)), mug.labels),
      0.85);
}

Shape drum(int steps, int sectors, double height = 1)
{
  return shapes::Profile(0, 0)
      .line(1, 0, steps)
      .line(1, height, static_cast<int>(steps * height))
      .line(0, height, steps)
      .revolve(sectors);
}

BOOST_AUTO_TEST_CASE(a_drum_has_three_segments)
{
  for(const Shape& shape :
      {drum(6, 16), drum(6, 64), drum(24, 24), drum(8, 32, 4), drum(12, 100, 0.5), drum(20, 128, 2), drum(50, 200)})
    for(double alpha : {15., 30.})
      for(Method method : {Method::ncuts, Method::pic})
        BOOST_TEST_CONTEXT(shape.points.size() << " points, alpha " << alpha << ", method " << int(method))
        {
          const Ids ids = segment(method, shape, params::alpha(alpha));
          BOOST_CHECK_EQUAL(count_of(ids), 3);
          BOOST_CHECK_GT(worst_overlap(ids, shape.labels), 0.7);
        }
}

BOOST_AUTO_TEST_CASE(the_extreme_weights_are_solved)
{
  for(const Shape& shape : {shapes::plate(), shapes::knob(12), shapes::knob(40), shapes::knob(60, 1)})
    for(SS::Eigensolver solver : {SS::Eigensolver::exact, SS::Eigensolver::multilevel})
      for(int count : {2, 6, 20})
        BOOST_CHECK_EQUAL(count_of(segment(Method::ncuts, shape,
                                           params::number_of_segments(count).alpha(500).eta(0).eigensolver(solver))),
                          count);
}

BOOST_AUTO_TEST_CASE(the_count_comes_from_the_gap_in_the_spectrum)
{
  // Two balls on a thin neck, and then two copies of that.
  const auto dumbbell = [](double z) {
    return shapes::Profile(0, z - 1).arc(0, z, 2.9, 16).line(0.24, z + 1.3, 2).arc(0, z + 2.27, 2.9, 16).revolve(24);
  };
  const Ids ids = segment(Method::ncuts, dumbbell(0));
  BOOST_CHECK_LE(count_of(ids), 3);
  BOOST_CHECK_NE(ids.front(), ids.back());
  BOOST_CHECK_EQUAL(count_of(segment(Method::ncuts, joined(dumbbell(0), dumbbell(10)))), 2 * count_of(ids));
}

BOOST_AUTO_TEST_CASE(the_single_vector_parts_regions_of_different_degree)
{
  // Its start is the degree, which is higher on a flat side than on a strongly curved one.
  const Shape dome = shapes::Profile(0, 0).line(1, 0, 8).arc(0, 0, shapes::pi / 2, 8).revolve(16);
  BOOST_CHECK_GT(
      worst_overlap(segment(Method::pic, dome, params::number_of_segments(2).use_single_vector(true)), dome.labels),
      0.7);
}

BOOST_AUTO_TEST_CASE(bad_parameters_are_named)
{
  const Shape shape = can(1, 2, 8, 2);
  CHECK_COMPLAINS(segment(Method::ncuts, shape, params::alpha(-1)), "alpha");
  CHECK_COMPLAINS(segment(Method::pic, shape, params::eta(std::nan(""))), "eta");
  CHECK_COMPLAINS(segment(Method::ncuts, shape, 27), "26, the number of distinct vertices");
}

BOOST_AUTO_TEST_CASE(point_clouds_with_normals_that_point_either_way)
{
  const Shape tin = shapes::Profile(0, 0).line(1, 0, 8).line(1, 2, 16).line(0, 2, 8).revolve(40);
  std::vector<std::pair<Kernel::Point_3, Kernel::Vector_3>> cloud;
  Ids truth;
  for(const auto& [x, y, z] : tin.points)
  {
    truth.push_back(z == 0 ? 0 : z == 2 ? 2 : 1);
    const double sign = cloud.size() % 3 == 0 ? -1 : 1;
    cloud.emplace_back(Kernel::Point_3(x, y, z),
                       sign * (truth.back() == 1 ? Kernel::Vector_3(x, y, 0) : Kernel::Vector_3(0, 0, 1)));
  }
  using Entry = decltype(cloud)::value_type;
  const auto np = params::number_of_segments(3).point_map(CGAL::First_of_pair_property_map<Entry>());
  for(Method method : {Method::ncuts, Method::pic, Method::surfaces})
  {
    Ids ids(cloud.size());
    call(method, cloud, ids.data(), np.normal_map(CGAL::Second_of_pair_property_map<Entry>()));
    BOOST_CHECK_GT(worst_overlap(ids, truth), 0.99);
    call(method, cloud, ids.data(), np);
    BOOST_CHECK_GT(worst_overlap(ids, truth), 0.75);
  }
}

BOOST_AUTO_TEST_SUITE_END()
