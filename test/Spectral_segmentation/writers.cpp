// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Folder.h"
#include "helpers.h"

#include <colors.h>
#include <write.h>

BOOST_AUTO_TEST_SUITE(writers)
using namespace test;

BOOST_FIXTURE_TEST_CASE(outputs_read_back, Folder)
{
  const cli::Model model = read(
      "in.obj", "v 0 0 0\nv 3 0 0\nv 3 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0.1 0.2 1000000.3\nf 3 4 5 6 1 2\nf 1 2 7\n");
  const cli::Segments segments{{0, 1}, 2};
  cli::Taken_files taken;
  cli::Transaction transaction(taken);
  for(const char* name : {"out.ply", "out.obj", "out.off", "out.stl", "out.seg"})
    cli::write_output(path / name, model, segments, transaction);
  BOOST_CHECK(!fs::exists(path / "out.ply"));
  transaction.commit();
  BOOST_CHECK_EQUAL(corners(cli::read_model(path / "out.ply")), corners(model));
  BOOST_CHECK_EQUAL(corners(cli::read_model(path / "out.obj")), corners(model));
  BOOST_CHECK_EQUAL(corners(cli::read_model(path / "out_0.off")) + corners(cli::read_model(path / "out_1.off")),
                    corners(model));
  BOOST_CHECK(cli::read_ids(path / "out.seg") == Ids({0, 1}));
  const cli::Model triangles = cli::read_model(path / "out_0.stl");
  double area = 0;
  for(const cli::Polygon& triangle : triangles.polygons)
    area += cli::area(triangles, triangle);
  BOOST_CHECK_CLOSE(area, 4, 1e-6); // A fan over this L would cover more.
}

BOOST_AUTO_TEST_CASE(a_gear_of_thousands_of_corners_is_triangulated)
{
  constexpr int corners = 4000;
  cli::Model gear{{}, {}, {{}}};
  for(int i = 0; i < corners; ++i)
  {
    const double angle = 2 * shapes::pi * i / corners, radius = 10 + i / 2 % 2;
    gear.points.emplace_back(radius * std::cos(angle), radius * std::sin(angle), 0);
    gear.polygons[0].push_back(i);
  }
  double area = 0;
  for(const auto& [a, b, c] : cli::triangulate(gear, gear.polygons[0]))
    area += cli::area(gear, {a, b, c});
  BOOST_CHECK_CLOSE(area, cli::area(gear, gear.polygons[0]), 1e-6);
}

BOOST_AUTO_TEST_CASE(segments_that_touch_get_different_colors)
{
  // A hub with 30 spokes, which is more than there are colors.
  const Shape wheel = shapes::Profile(0, 0).line(1, 0, 1).line(2, 0, 1).revolve(30);
  cli::Model model;
  cli::Segments segments{{}, 31};
  for(const auto& [x, y, z] : wheel.points)
    model.points.emplace_back(x, y, z);
  for(std::uint32_t face = 0; face < wheel.triangles.size(); ++face)
  {
    model.polygons.emplace_back(wheel.triangles[face].begin(), wheel.triangles[face].end());
    segments.ids.push_back(face < 30 ? 0 : face / 2 - 14);
  }
  const std::vector<cli::Color> colors = cli::segment_colors(model, segments);
  for(std::size_t spoke = 1; spoke <= 30; ++spoke)
    BOOST_CHECK(colors[spoke] != colors[0] && colors[spoke] != colors[spoke % 30 + 1]);
}

BOOST_AUTO_TEST_SUITE_END()
