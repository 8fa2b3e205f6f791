// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "cad_shapes.h"

BOOST_AUTO_TEST_SUITE(corrections)
using namespace test;
using Type = SS::Surface_type;

Ids faces_with(const Shape& shape, std::size_t label)
{
  Ids faces;
  for(std::size_t i = 0; i < shape.labels.size(); ++i)
    if(shape.labels[i] == label)
      faces.push_back(i);
  return faces;
}

BOOST_AUTO_TEST_CASE(own_labels_are_described)
{
  for(const Shape& knob :
      {as_stl(shapes::knob(24), 1), as_stl(shapes::knob(60), 2), with_noise(shapes::knob(100, 0.8), 0.01)})
  {
    Ids labels = knob.labels;
    std::replace(labels.begin(), labels.end(), 3, 4); // The chamfer goes to the rim.
    Recovered found;
    SS::describe_segments(SS::polygon_soup(knob.points, knob.triangles), labels.data(),
                          std::back_inserter(found.surfaces));
    BOOST_REQUIRE_EQUAL(found.surfaces.size(), 10);
    BOOST_CHECK(found.surfaces[3].type == Type::other && found.surfaces[4].type != Type::cylinder);
    BOOST_CHECK(found.surfaces[5].type == Type::torus && found.surfaces[9].type == Type::sphere);
    BOOST_CHECK_CLOSE(found.surfaces[8].radius, 6, 0.1);
  }
  const Shape drum = can(1, 2, 12, 1);
  const std::vector<int> negative(drum.triangles.size(), -1);
  Surfaces none;
  CHECK_COMPLAINS(
      SS::describe_segments(SS::polygon_soup(drum.points, drum.triangles), negative.data(), std::back_inserter(none)),
      "negative");
}

BOOST_AUTO_TEST_CASE(half_of_a_plane_can_be_a_face_of_its_own)
{
  const Shape drum = can(1, 2, 24, 1);
  Ids labels = drum.labels;
  std::fill_n(labels.begin(), 12, 3);
  SS::Boundary_representation solid;
  SS::make_boundary_representation(SS::polygon_soup(drum.points, drum.triangles), solid,
                                   params::face_patch_map(labels.data()));
  BOOST_CHECK(solid.face_of_polygon == labels);
  BOOST_CHECK_EQUAL(solid.edges.size(), 4);
}

BOOST_AUTO_TEST_CASE(a_surface_grows_from_any_face_and_is_fitted_to_them)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape knob = as_stl(shapes::knob(24 + 6 * static_cast<int>(seed)), seed);
    const auto soup = SS::polygon_soup(knob.points, knob.triangles);
    for(std::size_t label = 0; label < 10; ++label)
      BOOST_TEST_CONTEXT("seed " << seed << ", face " << label)
      {
        const Ids faces = faces_with(knob, label);
        Ids grown;
        const auto surface = SS::grow_surface(soup, faces[Chance(seed).below(faces.size())], std::back_inserter(grown));
        BOOST_CHECK(grown == faces);
        BOOST_CHECK(surface.type == SS::fit_surface(soup, faces).type);
        const auto [x, y, z] = knob.points[knob.triangles[faces[0]][0]];
        BOOST_CHECK_SMALL(surface.distance({x, y, z}), 1e-4);
      }
  }
}

BOOST_AUTO_TEST_CASE(a_type_that_is_asked_for_is_fitted_however_badly)
{
  const Shape horn = shapes::Profile(4, 0).line(5, 10, 4).revolve(40);
  const auto soup = SS::polygon_soup(horn.points, horn.triangles);
  BOOST_CHECK(SS::fit_surface(soup, faces_with(horn, 0)).type == Type::cone);
  const auto forced = SS::fit_surface(soup, faces_with(horn, 0), params::surface_types(std::vector{Type::cylinder}));
  BOOST_CHECK(forced.type == Type::cylinder);
  BOOST_CHECK_CLOSE(forced.radius, 4.5, 0.1);
  BOOST_CHECK_CLOSE(forced.maximum_deviation, 0.5, 5);
  CHECK_COMPLAINS(SS::fit_surface(soup, Ids()), "no faces");
  CHECK_COMPLAINS(SS::fit_surface(soup, Ids{horn.triangles.size()}), "not one of");
}

BOOST_AUTO_TEST_CASE(projections_are_nearest_points)
{
  const auto make = [](Type type, std::vector<Kernel::Point_3> profile = {}) {
    return SS::Fitted_surface<Kernel>{
        type, {0, 0, 0}, {0, 0, type == Type::sphere ? 0. : 1.}, 2, 1, shapes::pi / 4, false, 0, 0, std::move(profile)};
  };
  const std::vector<Kernel::Point_3> across{{1, -1, 0}, {1, 1, 0}}, along{{0, 1, 0}, {0, 1, 9}};
  const std::vector<std::pair<SS::Fitted_surface<Kernel>, double>> distances{{make(Type::plane), 4},
                                                                             {make(Type::cylinder), 3},
                                                                             {make(Type::sphere), std::sqrt(41) - 2},
                                                                             {make(Type::cone), std::sqrt(0.5)},
                                                                             {make(Type::torus), 4},
                                                                             {make(Type::extrusion, across), 4},
                                                                             {make(Type::revolution, along), 4}};
  for(const auto& [surface, distance] : distances)
  {
    BOOST_CHECK_CLOSE(surface.distance({5, 0, 4}), distance, 1e-9);
    for(const Kernel::Point_3& point :
        {Kernel::Point_3(0, 0, 0), Kernel::Point_3(0, 0, -3), Kernel::Point_3(2, 0, 0), Kernel::Point_3(1, 2, 3)})
      BOOST_CHECK_SMALL(surface.distance(surface.projection(point)), 1e-12);
  }
  CHECK_COMPLAINS(make(Type::other).distance({0, 0, 0}), "other");
}

BOOST_AUTO_TEST_SUITE_END()
