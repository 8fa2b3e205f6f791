// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

// Tests of the core from inside. They are compiled as the core is, and link its objects.

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/graph/minimum_cut.h>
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

BOOST_AUTO_TEST_SUITE_END()
