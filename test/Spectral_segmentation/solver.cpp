// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

#include <Eigen/Eigenvalues>
#include <boost/graph/adjacency_list.hpp>

BOOST_AUTO_TEST_SUITE(solver)
using namespace test;
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                    boost::property<boost::edge_weight_t, double>>;

Graph torus_grid(int rows, int columns, int copies = 1)
{
  Graph graph;
  for(int first = 0; first < copies * rows * columns; first += rows * columns)
    for(int i = 0; i < rows * columns; ++i)
    {
      add_edge(first + i, first + i - i % columns + (i + 1) % columns, 1., graph);
      if(rows > 1)
        add_edge(first + i, first + (i + columns) % (rows * columns), 1., graph);
    }
  return graph;
}

std::vector<double> torus_grid_spectrum(int rows, int columns, int copies = 1)
{
  std::vector<double> values;
  for(int i = 0; i < rows; ++i)
    for(int j = 0; j < columns; ++j)
      values.insert(values.end(), copies,
                    (2 - std::cos(2 * shapes::pi * i / rows) - std::cos(2 * shapes::pi * j / columns)) /
                        (rows > 1 ? 2 : 1));
  std::sort(values.begin(), values.end());
  return values;
}

/// Checks the eigenvalues, and that the vectors are orthonormal and have those energies.
void check(const Graph& graph, SS::Eigensolver method, std::size_t count, const std::vector<double>& expected,
           double tolerance)
{
  const SS::Embedding found = SS::spectral_embedding(graph, count, params::eigensolver(method));
  const Eigen::MatrixXd& y = found.coordinates;
  Eigen::VectorXd energies = Eigen::VectorXd::Zero(y.cols()), degrees = Eigen::VectorXd::Zero(y.rows());
  for(auto edge : CGAL::make_range(edges(graph)))
  {
    const auto a = Eigen::Index(source(edge, graph)), b = Eigen::Index(target(edge, graph));
    const double weight = get(boost::edge_weight, graph, edge);
    energies += weight * (y.row(a) - y.row(b)).cwiseAbs2().transpose();
    degrees[a] += weight;
    degrees[b] += weight;
  }
  for(Eigen::Index i = 0; i < y.cols(); ++i)
  {
    BOOST_CHECK_SMALL(found.eigenvalues[i] - expected[i], tolerance * expected[i] + 1e-11);
    BOOST_CHECK_SMALL(energies[i] - expected[i], tolerance * expected[i] + 1e-11);
    for(Eigen::Index j = 0; j <= i; ++j)
      BOOST_CHECK_SMALL(y.col(i).cwiseProduct(degrees).dot(y.col(j)) - (i == j ? 1 : 0), 1e-3);
  }
}

BOOST_AUTO_TEST_CASE(known_spectra_with_repeated_eigenvalues)
{
  for(const auto& [rows, columns, copies, count] : std::vector<std::array<int, 4>>{
          {1, 3, 1, 3}, {1, 9, 1, 9}, {1, 500, 1, 9}, {1, 200, 8, 26}, {30, 30, 1, 21}, {25, 40, 2, 12}})
    check(torus_grid(rows, columns, copies), SS::Eigensolver::exact, count, torus_grid_spectrum(rows, columns, copies),
          1e-5);
}

BOOST_AUTO_TEST_CASE(multilevel_finds_known_spectra)
{
  for(const auto& [rows, columns, count] : std::vector<std::array<int, 3>>{{120, 120, 21}, {4, 4000, 7}, {1, 20000, 5}})
    check(torus_grid(rows, columns), SS::Eigensolver::multilevel, count, torus_grid_spectrum(rows, columns), 0.01);
}

BOOST_AUTO_TEST_CASE(a_sphere_has_eigenvalues_in_groups_of_odd_size)
{
  // Points on a Fibonacci spiral are spread evenly, so their graph approximates the Laplacian: l (l + 1).
  constexpr int size = 1500;
  const auto point = [](int i) {
    const double z = (2. * i + 1) / size - 1, r = std::sqrt(1 - z * z), angle = i * shapes::pi * (3 - std::sqrt(5.));
    return Eigen::Vector3d(r * std::cos(angle), r * std::sin(angle), z);
  };
  Graph graph;
  for(int i = 0; i < size; ++i)
    for(int j = (std::max)(i - 200, 0); j < i; ++j)
      if(const double square = (point(i) - point(j)).squaredNorm(); square < 0.06)
        add_edge(i, j, std::exp(-square / 0.01), graph);
  const Eigen::VectorXd values = SS::spectral_embedding(graph, 16).eigenvalues;
  for(int i = 1; i < 16; ++i)
  {
    const double l = std::floor(std::sqrt(i));
    BOOST_CHECK_CLOSE(values[i] / values[2], l * (l + 1) / 2, 3.);
  }
}

BOOST_AUTO_TEST_CASE(random_graphs_match_the_dense_solver)
{
  for(unsigned seed = 0; seed < 12; ++seed)
  {
    Random random(seed);
    const int size = 2 + static_cast<int>(160 * random());
    Graph graph;
    Eigen::MatrixXd weights = Eigen::MatrixXd::Zero(size, size);
    for(int i = 1; i < 3 * size; ++i)
    {
      // Stars and complete graphs have few distinct eigenvalues, which is where Lanczos breaks down.
      const int a = 1 + i % (size - 1), b = seed % 3 == 0 ? 0 : static_cast<int>(a * random());
      const double weight = seed % 3 == 0 ? 1 : std::exp(15 * random());
      add_edge(a, b, weight, graph);
      weights(b, a) = weights(a, b) += weight;
    }
    const Eigen::VectorXd scales = weights.rowwise().sum().cwiseSqrt().cwiseInverse();
    const Eigen::MatrixXd normalized =
        Eigen::MatrixXd::Identity(size, size) - Eigen::MatrixXd(scales.asDiagonal() * weights * scales.asDiagonal());
    const Eigen::VectorXd values = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(normalized).eigenvalues();
    check(graph, SS::Eigensolver::exact, (std::min)(size, 6), {values.data(), values.data() + size}, 1e-5);
  }
}

BOOST_AUTO_TEST_CASE(coarsening_keeps_weakly_tied_specks)
{
  Graph graph = torus_grid(70, 70);
  for(int speck = 0; speck < 4; ++speck)
  {
    const std::size_t first = num_vertices(graph);
    add_edge(first, first + 1, 1., graph);
    add_edge(first, std::size_t(1000) * speck, 1e-6 * std::pow(5, speck), graph);
  }
  const Eigen::VectorXd exact =
      SS::spectral_embedding(graph, 9, params::eigensolver(SS::Eigensolver::exact)).eigenvalues;
  BOOST_CHECK_LT(exact[4], 1e-4);
  check(graph, SS::Eigensolver::multilevel, 9, {exact.data(), exact.data() + exact.size()}, 0.02);
}

BOOST_AUTO_TEST_CASE(eigenvalues_below_rounding_are_found)
{
  // Rings that hang together by next to nothing have an eigenvalue of about zero each.
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    constexpr int rings = 24, size = 7;
    Chance random(seed);
    Graph graph = torus_grid(1, size, rings);
    for(int ring = 1; ring < rings; ++ring)
      add_edge(ring * size, random.below(ring * size), std::pow(10, -12 - 6 * random.uniform()), graph);
    check(graph, SS::Eigensolver::exact, seed % 2 == 0 ? 6 : rings + 2, torus_grid_spectrum(1, size, rings), 1e-5);
  }
}

BOOST_AUTO_TEST_CASE(power_iteration_comes_close)
{
  const Eigen::VectorXd found = SS::power_iteration_embedding(torus_grid(60, 90), 5).eigenvalues;
  for(int i = 1; i < 5; ++i)
    BOOST_CHECK_CLOSE(found[i], torus_grid_spectrum(60, 90)[i], 20.);
}

BOOST_AUTO_TEST_CASE(bad_graphs_are_refused)
{
  Graph graph = torus_grid(1, 5);
  CHECK_COMPLAINS(SS::spectral_embedding(graph, 6), "between 1 and 5");
  CHECK_COMPLAINS(SS::spectral_embedding(Graph(), 1), "empty");
  CHECK_COMPLAINS(SS::spectral_embedding(torus_grid(1, 3000), 2500), "limits");
  add_edge(0, 2, -1., graph);
  CHECK_COMPLAINS(SS::spectral_embedding(graph, 2), "negative");
}

BOOST_AUTO_TEST_SUITE_END()
