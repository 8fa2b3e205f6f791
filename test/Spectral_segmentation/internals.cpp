// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

// Tests of the core from inside. They are compiled as the core is, and link its objects.

#include <CGAL/Spectral_segmentation/internal/geometry/Point_tree.h>
#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/graph/minimum_cut.h>
#include <CGAL/Spectral_segmentation/internal/solid/Conic_finder.h>
#include <CGAL/Spectral_segmentation/internal/spectral/Levels.h>
#include <CGAL/Spectral_segmentation/internal/spectral/eigenpairs.h>
#include <CGAL/Spectral_segmentation/internal/support/Random.h>

#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(internals)
using namespace CGAL::Spectral_segmentation::internal;

BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<decltype(Graph::arcs)>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<decltype(Cell_graph::links)>));

Graph graph_of(Index size, const std::vector<std::pair<Index, Index>>& ends)
{
  return with_degree_masses(collect_rows<Arc>(size,
                                              [&](const auto& emit) {
                                                for(const auto& [a, b] : ends)
                                                {
                                                  emit(a, Arc{b, 1});
                                                  emit(b, Arc{a, 1});
                                                }
                                              }),
                            Execution());
}

BOOST_AUTO_TEST_CASE(boost_runs_on_our_graph)
{
  for(unsigned seed = 0; seed < 10; ++seed)
  {
    constexpr Index size = 60;
    Random random(seed);
    std::vector<std::pair<Index, Index>> ends(30);
    for(auto& [a, b] : ends)
    {
      a = 1 + Index((size - 1) * random());
      b = Index(a * random());
    }
    const Graph graph = graph_of(size, ends);
    Index arcs = 0;
    for(auto [edge, end] = edges(graph.arcs); edge != end; ++edge, ++arcs)
      BOOST_CHECK_GT(
          std::count(ends.begin(), ends.end(),
                     std::pair<Index, Index>((std::max)(source(*edge, graph.arcs), target(*edge, graph.arcs)),
                                             (std::min)(source(*edge, graph.arcs), target(*edge, graph.arcs)))),
          0);
    BOOST_CHECK_EQUAL(arcs, 2 * ends.size());

    Indices pieces(size);
    boost::strong_components(graph.arcs, vertex_map(pieces), boost::vertex_index_map(Vertex_index_map()));
    BOOST_CHECK(pieces == Pieces(graph, Execution()).labels().of);
  }
}

BOOST_AUTO_TEST_CASE(a_minimum_cut_is_the_cheapest_of_all)
{
  for(unsigned seed = 0; seed < 30; ++seed)
  {
    constexpr Index size = 9;
    Random random(seed);
    Minimum_cut problem(size);
    std::vector<double> costs(1 << size, 0.); // By the bits of the sides.
    for(Index a = 0; a < size; ++a)
      for(Index b = 0; b <= a; ++b)
      {
        const double cost = a == b ? 3 * random() : std::pow(random(), 4);
        const auto side = Index(2 * random());
        a == b ? problem.attract(a, side, cost) : problem.tie(a, b, cost);
        for(Index bits = 0; bits < size_of(costs); ++bits)
          costs[bits] += (bits >> a & 1) != (a == b ? side : bits >> b & 1) ? cost : 0;
      }
    Index bits = 0, node = 0;
    for(Index side : std::move(problem).solve())
      bits |= side << node++;
    BOOST_CHECK_CLOSE(costs[bits], *std::min_element(costs.begin(), costs.end()), 1e-9);
  }
}

BOOST_AUTO_TEST_CASE(a_minimum_cut_takes_a_node_with_thousands_of_arcs)
{
  constexpr Index spokes = 5001;
  Minimum_cut problem(spokes + 1);
  for(Index spoke = 1; spoke <= spokes; ++spoke)
  {
    problem.tie(0, spoke, 1);
    problem.attract(spoke, spoke % 2, 2);
  }
  const Indices sides = std::move(problem).solve();
  BOOST_CHECK_EQUAL(sides[0], 1);
  BOOST_CHECK_EQUAL(std::count(sides.begin(), sides.end(), 0), spokes / 2);
}

BOOST_AUTO_TEST_CASE(a_solver_that_runs_out_of_steps_throws)
{
  constexpr Index side = 70;
  std::vector<std::pair<Index, Index>> ends;
  for(Index i = 0; i < side * side; ++i)
    ends.insert(ends.end(), {{i, i - i % side + (i + 1) % side}, {i, (i + side) % (side * side)}});
  const Execution execution;
  const Graph torus = graph_of(side * side, ends);
  BOOST_CHECK_THROW(multilevel_eigenpairs(Levels(torus, 16, execution), 0, 5, execution, 1),
                    CGAL::Spectral_segmentation::Not_converged);
}

BOOST_AUTO_TEST_CASE(the_point_tree_finds_what_a_full_search_does)
{
  for(unsigned seed = 0; seed < 30; ++seed)
  {
    Random random(seed);
    const auto draw = [&] { return Vector{std::floor(8 * random()), random(), seed % 2 * random()}; };
    Vectors points(1 + seed * seed);
    std::generate(points.begin(), points.end(), draw);
    const Point_tree tree(points, identity(size_of(points)), Execution());
    const Capsule capsule{draw(), draw(), 0.3};
    Indices found, expected = identity(size_of(points));
    const auto add = [&](Index point) { found.push_back(point); };

    tree.for_each_nearest(capsule.start, 13, add);
    std::sort(expected.begin(), expected.end(), [&](Index a, Index b) {
      return (points[a] - capsule.start).norm() < (points[b] - capsule.start).norm();
    });
    BOOST_CHECK(
        std::equal(found.begin(), found.end(), expected.begin(), expected.begin() + (std::min)(13, size_of(points))));

    found.clear();
    tree.for_each_in(capsule, add);
    expected.erase(std::remove_if(expected.begin(), expected.end(),
                                  [&](Index point) { return capsule.distance(points[point]) > capsule.radius; }),
                   expected.end());
    BOOST_CHECK(std::is_permutation(found.begin(), found.end(), expected.begin(), expected.end()));
  }
}

BOOST_AUTO_TEST_CASE(a_countersink_that_is_barely_off_its_bore_meets_it_in_a_circle)
{
  using CGAL::Spectral_segmentation::Surface_type;
  constexpr double offset = 1e-4;
  const CGAL::Spectral_segmentation::internal::Precision precision{10, 0, 0, 0};
  Carrier bore{Carrier::Kind::primitive, 0, precision, {}}, countersink = bore;
  bore.primitive = {Surface_type::cylinder, Vector::Zero(), Vector::UnitZ(), 2, 0, {1, 0}};
  countersink.primitive = {Surface_type::cone,          offset * Vector::UnitX(), Vector::UnitZ(), 2, 0,
                           Vector_2(1, -1).normalized()};
  for(int count : {12, 64, 200})
  {
    std::vector<Vector> ring;
    for(int i = 0; i <= count; ++i)
    {
      const double angle = full_turn * i / count;
      ring.emplace_back(2 * std::cos(angle), 2 * std::sin(angle), -offset * std::cos(angle));
    }
    const std::optional<Conic> edge = Conic_finder(ring, true, false, {&bore, &countersink}, precision).run();
    BOOST_CHECK(edge && edge->type == CGAL::Spectral_segmentation::Curve_type::circle);
  }
}

BOOST_AUTO_TEST_SUITE_END()
