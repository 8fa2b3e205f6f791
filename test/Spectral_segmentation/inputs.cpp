// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

#include <atomic>
#include <numeric>
#include <random>
#include <thread>

BOOST_AUTO_TEST_SUITE(inputs)
using namespace test;

/// A shape that suits the method, made asymmetric where that does no harm.
Shape subject(Method method) { return method == Method::surfaces ? shapes::knob(24) : shapes::animal(0.2); }

BOOST_AUTO_TEST_CASE(a_dirty_soup_gives_the_ids_of_the_clean_one)
{
  for(unsigned seed = 0; seed < 3 * all_methods.size(); ++seed)
  {
    const Method method = all_methods[seed % all_methods.size()];
    const Shape clean = subject(method);
    const Ids expected = segment(method, clean, 7);
    Chance random(seed);
    Ids source(clean.triangles.size() + 50); // The last are repeats.
    for(std::size_t i = 0; i < source.size(); ++i)
      source[i] = i % clean.triangles.size();
    random.shuffle(source);
    Shape dirty{clean.points, {}, {}, {}};
    for(std::size_t face : source) // Turned either way.
      random.shuffle(dirty.triangles.emplace_back(clean.triangles[face]));
    dirty = unwelded(dirty);
    const Eigen::Vector3d middle = (to_eigen(dirty.points[0]) + to_eigen(dirty.points[1])) / 2;
    dirty.points.insert(dirty.points.end(), {{middle.x(), middle.y(), middle.z()}, {900, 0, 0}});
    dirty.triangles.insert(dirty.triangles.end(), {{0, 1, dirty.points.size() - 2}, {4, 4, 5}, {7, 7, 7}});

    const Ids found = segment(method, dirty, 7);
    BOOST_CHECK(std::equal(source.begin(), source.end(), found.begin(),
                           [&](std::size_t face, std::size_t id) { return expected[face] == id; }));
  }
}

BOOST_AUTO_TEST_CASE(pose_and_units_change_nothing)
{
  for(Method method : all_methods)
  {
    const Shape shape = subject(method);
    const int count = method == Method::surfaces ? 10 : 7;
    const Ids expected = segment(method, shape, count);
    unsigned seed = 0;
    for(const auto& [scale, distance] : {std::pair(1e-6, 0.), std::pair(1e6, 1.), std::pair(1., 1e6)})
      BOOST_CHECK(segment(method, moved(shape, random_pose(++seed, scale, distance)), count) == expected);
  }
}

BOOST_AUTO_TEST_CASE(threads_change_nothing)
{
  const Shape shape = with_noise(shapes::knob(72, 1), 0.02);
  for(Method method : all_methods)
    BOOST_CHECK(segment(method, shape, params::concurrency_tag(CGAL::Sequential_tag())) == segment(method, shape));
}

BOOST_AUTO_TEST_CASE(with_fewer_segments_than_pieces_the_smallest_share_one)
{
  Shape shape;
  Ids pieces;
  for(std::size_t piece = 0; piece < 4; ++piece)
  {
    const auto size = static_cast<double>(4 - piece);
    shape = joined(shape, can(size, size, 12, 2, 10 * size));
    pieces.resize(shape.triangles.size(), piece);
  }
  for(Method method : all_methods)
  {
    BOOST_CHECK(segment(method, shape, 4) == pieces);
    Ids expected = pieces;
    std::replace(expected.begin(), expected.end(), 3, 2);
    BOOST_CHECK(segment(method, shape, 3) == expected);
    BOOST_CHECK_EQUAL(distinct_pairs(segment(method, shape, 9), pieces), 9);
  }
}

BOOST_AUTO_TEST_CASE(non_manifold_places_force_no_cut)
{
  Shape finned = can(1, 4, 24, 16),
        touching = welded(joined(can(1, 1, 12, 2), shapes::Profile(0, 1).line(0.01, 1.01, 1).revolve(3)));
  for(std::size_t face = 300; face < 348; face += 2)
  {
    const auto [x, y, z] = finned.points[finned.triangles[face][0]];
    finned.points.push_back({1.01 * x, 1.01 * y, z});
    finned.triangles.push_back({finned.triangles[face][0], finned.triangles[face][1], finned.points.size() - 1});
  }
  BOOST_CHECK_EQUAL(count_of(segment(Method::parts, touching)), 1);
  const Ids ids = segment(Method::surfaces, finned);
  BOOST_CHECK_EQUAL(count_of({ids.begin() + 24, ids.begin() + 792}), 1);
}

BOOST_AUTO_TEST_CASE(any_soup_gives_dense_ids_or_a_clear_error)
{
  int successes = 0;
  for(unsigned seed = 0; seed < 300; ++seed)
  {
    std::mt19937 random(seed);
    const std::size_t grid = seed % 2 == 0 ? 3 : 1000; // A coarse grid gives equal points and flat faces.
    std::vector<shapes::Point> points(3 + random() % 40);
    for(shapes::Point& point : points)
      for(double& coordinate : point)
        coordinate = static_cast<double>(random() % grid);
    std::vector<Ids> polygons(1 + random() % 120);
    for(Ids& polygon : polygons)
      std::generate_n(std::back_inserter(polygon), random() % 4 == 0 ? 1 + random() % 6 : 3,
                      [&] { return random() % points.size(); });
    const int count = static_cast<int>(1 + random() % 12);
    const Method method = all_methods[seed / 2 % 4];
    const auto check = [&](const auto& shape, std::size_t size, const auto& np, std::size_t wanted) {
      BOOST_TEST_CONTEXT("seed " << seed)
      try
      {
        Ids ids(size, std::size_t(-1));
        const std::size_t found = call(method, shape, ids.data(), np);
        BOOST_CHECK(found == count_of(ids) && found == 1 + *std::max_element(ids.begin(), ids.end()) &&
                    (wanted == 0 || found == wanted));
        ++successes;
      }
      catch(const std::invalid_argument& error)
      {
        const std::string message = error.what();
        BOOST_CHECK_MESSAGE(message.find("must be between") != std::string::npos || message == "no face has an area",
                            message);
      }
    };
    Surfaces surfaces;
    const auto check_all = [&](const auto& np) {
      check(SS::polygon_soup(points, polygons), polygons.size(), np, 0);
      check(SS::polygon_soup(points, polygons), polygons.size(), np.number_of_segments(count), count);
      if(method != Method::parts)
        check(points, points.size(), np.number_of_segments(count), count);
    };
    if(method == Method::surfaces)
      check_all(params::fitted_surfaces(std::back_inserter(surfaces)).geom_traits(Kernel()));
    else
      check_all(params::use_recursive_cuts(false));
    for(const auto& surface : surfaces)
      BOOST_CHECK(std::isfinite(surface.rms_deviation + surface.radius + surface.point.x()));
  }
  BOOST_CHECK_GT(successes, 680);
}

BOOST_AUTO_TEST_CASE(bad_data_is_named_and_leaves_the_map_alone)
{
  for(Method method : all_methods)
  {
    Shape shape = can(1, 2, 8, 2);
    Ids ids(shape.triangles.size(), 77);
    const auto run = [&](int count) {
      call(method, SS::polygon_soup(shape.points, shape.triangles), ids.data(), params::number_of_segments(count));
    };
    CHECK_COMPLAINS(run(0), "is 0, but must be between 1");
    CHECK_COMPLAINS(run(-3), "is -3");
    CHECK_COMPLAINS(run(49), "is 49");
    shape.triangles[5][1] = 1000;
    CHECK_COMPLAINS(run(2), "face 5 has no vertex, or a vertex index out of range");
    shape.points[3][1] = std::nan("");
    CHECK_COMPLAINS(run(2), "point 3 has a coordinate that is NaN");
    shape.triangles.clear();
    CHECK_COMPLAINS(run(2), "empty");
    BOOST_CHECK(ids == Ids(ids.size(), 77));
  }
  const Shape shape = can(1, 2, 30, 10);
  std::vector<std::uint8_t> bytes(shape.triangles.size());
  CHECK_COMPLAINS(
      SS::segment_parts(SS::polygon_soup(shape.points, shape.triangles), bytes.data(), params::number_of_segments(257)),
      "cannot hold 257");
}

BOOST_AUTO_TEST_CASE(a_visitor_sees_progress_and_can_cancel_at_any_point)
{
  for(Method method : all_methods)
  {
    const Shape shape = subject(method);
    std::vector<double> seen;
    double limit = 2;
    const auto np = params::visitor([&, caller = std::this_thread::get_id()](double fraction) {
      seen.push_back(fraction);
      return fraction < limit && std::this_thread::get_id() == caller;
    });
    segment(method, shape, np);
    BOOST_CHECK(std::is_sorted(seen.begin(), seen.end()) && seen.front() == 0 && seen.back() == 1);
    for(double fraction : std::set(seen.begin(), seen.end()))
    {
      limit = fraction;
      Ids ids(shape.triangles.size(), 77);
      BOOST_CHECK_THROW(call(method, SS::polygon_soup(shape.points, shape.triangles), ids.data(), np), SS::Cancelled);
      BOOST_CHECK(ids == Ids(ids.size(), 77));
    }
  }
}

BOOST_AUTO_TEST_CASE(canceling_inside_nested_loops_stops_every_thread)
{
  using SS::internal::Index;
  constexpr Index size = 64;
  std::atomic<int> skipped = 0, started = 0;
  const SS::internal::Execution execution(SS::internal::available_threads, [&](double) { return started < 2 * size; });
  const auto inner_loop = [&](Index) {
    std::atomic<Index> done = 0;
    execution.for_each(
        size,
        [&](Index) {
          ++started;
          std::this_thread::sleep_for(std::chrono::milliseconds(1));
          ++done;
        },
        1);
    skipped += size - done;
  };
  BOOST_CHECK_THROW(execution.for_each(1000, inner_loop, 1), SS::Cancelled);
  BOOST_CHECK_EQUAL(skipped, 0);
  BOOST_CHECK_THROW(execution.poll(), SS::Cancelled);
}

BOOST_AUTO_TEST_CASE(a_far_unused_vertex_costs_no_face)
{
  Shape open = shapes::Profile(0, 0).line(1, 0, 1).line(1, 1, 1).revolve(12);
  open.points.push_back({1e30, 0, 0});
  BOOST_CHECK(same_partition(segment(Method::surfaces, open), open.labels));
}

BOOST_AUTO_TEST_CASE(a_range_of_indices_is_keyed_by_them)
{
  const Shape drum = can(1, 2, 20, 10);
  std::vector<std::size_t> odd;
  for(std::size_t i = 1; i < drum.points.size(); i += 2)
    odd.push_back(i);
  Ids ids(drum.points.size(), 77);
  SS::normalized_cuts(odd, ids.data(), params::number_of_segments(2).point_map(drum.points.data()));
  for(std::size_t i = 0; i < ids.size(); ++i)
    BOOST_CHECK_EQUAL(ids[i] == 77, i % 2 == 0);
}

BOOST_AUTO_TEST_SUITE_END()
