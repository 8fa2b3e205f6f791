// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

#include <boost/graph/adjacency_list.hpp>

BOOST_AUTO_TEST_SUITE(stages)
using namespace test;

BOOST_AUTO_TEST_CASE(weights_follow_equations_5_and_6)
{
  auto mesh = shapes::to_mesh<Mesh>(can(1, 2, 12, 4));
  auto normals = mesh.add_property_map<Mesh::Vertex_index, Kernel::Vector_3>("v:normal").first;
  SS::estimate_normals(mesh, normals);
  BOOST_CHECK_CLOSE(normals[Mesh::Vertex_index(0)].z(), -1, 1e-4);

  const SS::Similarity_graph exponential = SS::similarity_graph(mesh, params::alpha(3).eta(2)),
                             cosine = SS::similarity_graph(mesh, params::similarity(SS::Similarity::cosine));
  BOOST_CHECK_EQUAL(num_edges(exponential), 2 * mesh.number_of_edges());
  for(auto edge : CGAL::make_range(edges(exponential)))
  {
    const double product =
        normals[Mesh::Vertex_index(source(edge, exponential))] * normals[Mesh::Vertex_index(target(edge, exponential))];
    BOOST_CHECK_CLOSE(get(boost::edge_weight, exponential, edge), std::exp(3 * product) + 2, 1e-3);
    BOOST_CHECK_CLOSE(get(boost::edge_weight, cosine, edge), product, 1e-3);
  }
}

BOOST_AUTO_TEST_CASE(the_stages_together_are_normalized_cuts)
{
  auto mesh = shapes::to_mesh<Mesh>(shapes::mug());
  Ids staged(mesh.number_of_vertices());
  SS::k_means(SS::spectral_embedding(SS::similarity_graph(mesh), 4).coordinates, 4, staged.data());
  auto ids = mesh.add_property_map<Mesh::Vertex_index, std::size_t>("v:id").first;
  SS::normalized_cuts(mesh, ids, params::number_of_segments(4));
  BOOST_CHECK_GT(worst_overlap(staged, {ids.begin(), ids.end()}), 0.95);
}

BOOST_AUTO_TEST_CASE(recursive_cuts_take_the_weakest_links_of_a_users_graph)
{
  struct Road
  {
    double traffic;
  };
  boost::adjacency_list<boost::listS, boost::vecS, boost::undirectedS, boost::no_property, Road> path;
  for(int i = 0; i < 8; ++i)
    add_edge(i, i + 1, Road{i == 1 || i == 4 ? 0.125 : 1}, path);
  const auto np = params::edge_weight_map(get(&Road::traffic, path));
  Ids labels(9);
  BOOST_CHECK_EQUAL(SS::recursive_cuts(path, 3, labels.data(), np), 3);
  BOOST_CHECK(labels == Ids({2, 2, 1, 1, 1, 0, 0, 0, 0}));
  BOOST_CHECK_CLOSE(SS::normalized_cut_value(path, labels.data(), np), 0.125 / 2.125 + 0.25 / 4.25 + 0.125 / 6.125,
                    1e-4);
}

BOOST_AUTO_TEST_CASE(the_users_normals_make_the_weights)
{
  auto mesh = shapes::to_mesh<Mesh>(can(1, 2, 12, 4));
  auto normals = mesh.add_property_map<Mesh::Vertex_index, Kernel::Vector_3>("v:normal", {0, 0, 5}).first;
  const SS::Similarity_graph graph = SS::similarity_graph(mesh, params::alpha(3).eta(2).vertex_normal_map(normals));
  for(auto edge : CGAL::make_range(edges(graph)))
    BOOST_CHECK_CLOSE(get(boost::edge_weight, graph, edge), std::exp(3) + 2, 1e-3);
}

BOOST_AUTO_TEST_CASE(directions_are_averaged_and_a_lone_vertex_weighs_nothing)
{
  using namespace CGAL::parameters; // CGAL 6 has an edge_weight_map of its own, and this must not be ambiguous.
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                        boost::property<boost::edge_weight_t, double>>
      graph(4);
  add_edge(0, 1, 1., graph);
  add_edge(1, 0, 5., graph);
  add_edge(1, 2, 2., graph);
  const Ids labels{0, 0, 1, 1};
  BOOST_CHECK_CLOSE(SS::normalized_cut_value(graph, labels.data(), edge_weight_map(get(boost::edge_weight, graph))),
                    1. / 7 + 1, 1e-4);
}

BOOST_AUTO_TEST_CASE(the_seed_decides_among_equal_answers_and_the_visitor_hears_of_both_ends)
{
  Eigen::MatrixXd ring(60, 2);
  for(int i = 0; i < ring.rows(); ++i)
    ring.row(i) << std::cos(i * shapes::pi / 30), std::sin(i * shapes::pi / 30);
  std::vector<double> seen;
  const auto cluster = [&](unsigned seed) {
    Ids labels(ring.rows());
    SS::k_means(ring, 3, labels.data(), params::random_seed(seed).visitor([&](double fraction) {
      seen.push_back(fraction);
      return true;
    }));
    return labels;
  };
  BOOST_CHECK(cluster(1) == cluster(1));
  BOOST_CHECK_GT(std::set({cluster(1), cluster(2), cluster(3), cluster(4)}).size(), 1);
  BOOST_CHECK(seen.front() == 0 && seen.back() == 1);
}

BOOST_AUTO_TEST_CASE(k_means_finds_a_speck_among_many_and_fills_every_cluster)
{
  Random random(0);
  Eigen::MatrixXd points(30000, 2);
  Ids truth, labels(points.rows());
  for(int i = 0; i < points.rows(); ++i)
  {
    truth.push_back(i == 777 ? 2 : i % 3 / 2);
    points.row(i) << 1e6 + random() + 5. * static_cast<double>(truth.back()), i == 777 ? 500 : random();
  }
  SS::k_means(points, 3, labels.data());
  BOOST_CHECK(labels == truth);

  labels.resize(5);
  SS::k_means(Eigen::MatrixXd::Ones(5, 2), 4, labels.data());
  BOOST_CHECK_EQUAL(count_of(labels), 4);
}

BOOST_AUTO_TEST_CASE(the_four_measures_on_a_strip)
{
  Shape strip;
  for(double x : {0., 1., 2., 3.})
    strip.add({{x, 0, 0}, {x + 1, 0, 0}, {x + 1, 1, 0}, {x, 1, 0}}, 0);
  const auto soup = SS::polygon_soup(strip.points, strip.triangles);
  const Ids halves{7, 7, 7, 7, 9, 9, 9, 9}, lopsided{0, 0, 1, 1, 1, 1, 1, 1};
  const SS::Segmentation_difference found = SS::compare_segmentations(soup, halves.data(), lopsided.data());
  BOOST_CHECK_CLOSE(found.rand_error, 12. / 28, 1e-9);
  BOOST_CHECK_CLOSE(found.hamming_distance, 0.25, 1e-9);
  BOOST_CHECK_CLOSE(found.global_consistency_error, 0.25, 1e-9);
  BOOST_CHECK_CLOSE(found.local_consistency_error, 0.125, 1e-9);
  const double mean_radius = (std::hypot(2, 0.5) + 2 * std::hypot(1, 0.5) + 0.5) / 4;
  BOOST_CHECK_CLOSE(found.cut_discrepancy, 2 / mean_radius, 1e-9);

  const SS::Segmentation_difference same = SS::compare_segmentations(soup, halves.data(), halves.data());
  BOOST_CHECK_SMALL(same.rand_error + same.hamming_distance + same.local_consistency_error + same.cut_discrepancy,
                    1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
