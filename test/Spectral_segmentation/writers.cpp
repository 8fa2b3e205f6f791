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
  const cli::Source source = cli::read_source(path / "in.obj");
  cli::Writer writer(source, model, segments);
  for(const char* name : {"out.ply", "out.obj", "out.off", "out.stl", "out.seg"})
    writer.add(path / name, transaction);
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

BOOST_FIXTURE_TEST_CASE(obj_keeps_all_that_it_had, Folder)
{
  const std::string head = "# mine\nv 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1.50\nvt 0 1\nvn 0 0 1\no body\n";
  save("in.obj",
       "mtllib my colors.mtl\n" + head + "g lid\nusemtl red\nf 1/1/1 2/1/1 3/1/1\nusemtl blue\nf -4 -2 -1\nl 1 2\n");
  fs::create_directory(path / "out");
  const std::string expected =
      "mtllib ../my colors.mtl\n" + head +
      "usemtl red\ng segment_1 lid\nf 1/1/1 2/1/1 3/1/1\nusemtl blue\ng segment_0 lid\nf -4 -2 -1\ng lid\nl 1 2\n";
  BOOST_CHECK_EQUAL(write("in.obj", "out/a.obj", {1, 0}), expected);
  BOOST_CHECK_EQUAL(write("out/a.obj", "out/b.obj", {1, 0}), expected);
}

BOOST_FIXTURE_TEST_CASE(ply_keeps_all_that_it_had, Folder)
{
  const auto file = [](const char* property, const char* first, const char* second) {
    return std::format(
        "ply\nformat ascii 1.0\ncomment mine\nelement vertex 2\nproperty float x\nproperty float y\nproperty float z\n"
        "property uchar red\nproperty uchar green\nproperty uchar blue\nproperty float quality\n{}element camera 1\n"
        "property float lens\nend_header\n0 0 0.10 {}\nnan 1 1 {}\n35\n",
        property, first, second);
  };
  save("in.ply", file("", "1 2 3 nan", "4 5 6 0.5"));
  BOOST_CHECK_EQUAL(write("in.ply", "a.ply", {0, 1}), file("property int segment\n", "1 2 3 nan 0", "4 5 6 0.5 1"));
  BOOST_CHECK_EQUAL(write("in.ply", "b.ply", {0, 1}, {.recolors = true}),
                    file("property int segment\n", "70 130 220 nan 0", "245 150 40 0.5 1"));
  BOOST_CHECK_EQUAL(write("b.ply", "c.ply", {1, 0}),
                    file("property int segment\n", "245 150 40 nan 1", "70 130 220 0.5 0"));
  BOOST_CHECK(write("a.ply", "d.ply", {1, 0}).contains("int former_segment\nproperty int segment\n"));
}

BOOST_FIXTURE_TEST_CASE(tables_and_off_keep_all_that_they_had, Folder)
{
  save("in.csv", "x,y,z,name\r\n1,2,3.0,\"a,b\"\r\n4,5,6,c\r\n");
  BOOST_CHECK_EQUAL(write("in.csv", "a.csv", {1, 0}), "x,y,z,name,segment\r\n1,2,3.0,\"a,b\",1\r\n4,5,6,c,0\r\n");
  BOOST_CHECK_EQUAL(write("in.csv", "a.xyz", {1, 0}), "1 2 3 1\n4 5 6 0\n");
  save("in.off",
       "COFF\n4 2 0\n0 0 0 1 1 1 9\n1 0 0 2 2 2 9\n0 1 0 3 3 3 9\n0 0 1 4 4 4 9\n3 0 1 2 5 5 5\n3 0 2 3 6 6 6\n");
  const std::string first = write("in.off", "a.off", {1, 0});
  BOOST_CHECK(first.starts_with("COFF\n3 1 0") &&
              first.ends_with("\n0 0 0 1 1 1 9\n0 1 0 3 3 3 9\n0 0 1 4 4 4 9\n3 0 1 2 6 6 6\n"));
}

BOOST_FIXTURE_TEST_CASE(a_model_far_from_the_origin_keeps_its_shape, Folder)
{
  for(const double offset : {0., 1e3, 5e6, 1e9})
  {
    const cli::Model model =
        read("in.obj", std::format("v {0} 0 0\nv {1} 0 0\nv {0} 0.7 0.1\nf 1 2 3\n", offset + 0.1, offset + 0.4));
    for(const char* name : {"a.stl", "a.glb", "a.gltf", "a.3mf"})
    {
      const std::string content = write("in.obj", name, {0});
      const cli::Model copy = cli::read_model(cli::Source{name, content});
      BOOST_CHECK_CLOSE(cli::area(copy, copy.polygons.at(0)), cli::area(model, model.polygons[0]), 1e-3);
      BOOST_CHECK_SMALL(copy.points[0].x() - model.points[0].x(), 1e-5);
    }
  }
}

BOOST_FIXTURE_TEST_CASE(numbered_files_are_never_a_mixture, Folder)
{
  save("in.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n");
  for(const std::string extension : {".stl", ".off"})
  {
    const auto file = [&](const char* name) { return path / (name + extension); };
    write("in.obj", "a" + extension, {0, 1, 2, 3});
    fs::copy(file("a_3"), file("a_7"));
    fs::copy(file("a_3"), file("a_4"));
    CHECK_REFUSES(write("in.obj", "a" + extension, {0, 1, 1, 1}), "a_4" + extension + " would pass");
    fs::remove(file("a_4"));
    write("in.obj", "a" + extension, {0, 1, 1, 1});
    BOOST_CHECK_EQUAL(listing(), std::format("a_0{0} a_1{0} a_7{0} in.obj", extension));
    std::ofstream(file("a_1"), std::ios::app) << "# changed";
    const std::string before = cli::read_bytes(file("a_0"));
    CHECK_REFUSES(write("in.obj", "a" + extension, {0, 0, 0, 0}), "would pass for a segment");
    BOOST_CHECK(cli::read_bytes(file("a_0")) == before);
    for(const char* name : {"a_0", "a_1", "a_7"})
      BOOST_CHECK(fs::remove(file(name)));
  }
}

BOOST_FIXTURE_TEST_CASE(a_failed_rename_is_rolled_back, Folder)
{
  save("a", "old");
  {
    cli::Taken_files taken;
    cli::Transaction transaction(taken);
    for(const char* name : {"a", "b", "c"})
      transaction.add(path / name, "new");
    fs::create_directory(path / "c");
    CHECK_REFUSES(transaction.commit(), "cannot write");
  }
  BOOST_CHECK_EQUAL(listing(), "a c");
  BOOST_CHECK_EQUAL(cli::read_bytes(path / "a"), "old");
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
