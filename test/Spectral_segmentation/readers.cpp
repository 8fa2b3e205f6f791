// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "mutations.h"

#include <boost/algorithm/string.hpp>

#include <format>

BOOST_AUTO_TEST_SUITE(readers)
using namespace test;

std::string facet(const char* second, const char* third)
{
  return std::format("facet normal 0 0 0\n outer loop\n  vertex 0 0 0\n  vertex {}\n  vertex {}\n endloop\nendfacet\n",
                     second, third);
}

std::map<std::string, std::string> text_files()
{
  return {
      {"a.off", "# made by hand\nCOFF\n4 2 0\n0 0 0 1 2 3 255\n1 0 0 1 2 3 255\n\n0 1 0 1 2 3 255 # up\n0 0 1.5 1 2 3 "
                "255\n3 0 1 2 255 0 0\n3 0 2 3 0 255 0\n"},
      {"b.OFF", "OFF 4 2 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1.5e0\n3 0 1 2\n3 0 2 3\n"},
      {"a.obj", "v 0 0 0\nv 1 0 0 0.5 0.5 0.5\nv 0 1 0\nvt 0 0\nvn 0 0 1\ng one\nusemtl red\nf 1/1/1 2/1/1 3/1/1\nv 0 "
                "0 1.5\nl 1 2\no two\nf -4//1 -2//1 \\\n-1//1\n"},
      {"a.stl", "solid a solid facet\n" + facet("1 0 0", "0 1 0") + "endsolid a solid facet\nsolid\n" +
                    facet("0 1 0", "0 0 1.5") + "endsolid\n"},
      {"b.stl",
       boost::to_upper_copy("solid\n" + facet("1 0 0", "0 1 0") + facet("0 1 0", "0 0 1.5e+00") + "endsolid\n")},
      {"a.ply",
       "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\nelement face 2\n"
       "property list uchar int vertex_index\nend_header\n0 0 0\n1 0 0\n0 1 0\n0 0 1.5\n3 0 1 2\n3 0 2 3\n"}};
}

std::string binary_stl(std::uint32_t announced, float last = 1.5F)
{
  return std::format("{:80}", "solid made by CAD\nendsolid") + bytes({announced}) +
         bytes<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + "ab" +
         bytes<float>({1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, last}) + "cd";
}

std::string binary_ply(bool big, const char* faces = "2")
{
  return std::format("ply\r\nformat binary_{}_endian 1.0\r\nelement vertex 4\r\nproperty double x\r\nproperty double "
                     "y\r\nproperty double z\r\nproperty double quality\r\n"
                     "element face {}\r\nproperty list int uint vertex_indices\r\nproperty int flags\r\nend_header\r\n",
                     big ? "big" : "little", faces) +
         bytes<double>({0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9, 0, 0, 1.5, 9}, big) +
         bytes<int>({3, 0, 1, 2, 10, 3, 0, 2, 3, 13}, big);
}

BOOST_FIXTURE_TEST_CASE(files_as_people_save_them, Folder)
{
  for(const auto& [name, text] : text_files())
    for(const std::string& variant : {text, "\xEF\xBB\xBF" + text, boost::replace_all_copy(text, "\n", "\r\n"),
                                      boost::replace_all_copy(text, "\n", "\r"),
                                      boost::replace_all_copy(text, " ", "\t"), boost::trim_right_copy(text)})
      BOOST_TEST_CONTEXT(variant) { BOOST_CHECK_EQUAL(corners(read(name, variant)), two_triangles); }
  BOOST_CHECK_EQUAL(corners(read("c.STL", binary_stl(2))), two_triangles);
  BOOST_CHECK_EQUAL(corners(read("b.ply", binary_ply(false))), two_triangles);
  BOOST_CHECK_EQUAL(corners(read("c.ply", binary_ply(true))), two_triangles);

  const cli::Model cloud = read("a.xyz", "# scan\n1 2 3 0 0 1\n4 5 6 0 0.6 0.8"),
                   colored = read("b.xyz", "1 2 3 255 0 0\n4 5 6 0 128 0\n");
  BOOST_CHECK(cloud.points == std::vector<cli::Point>({{1, 2, 3}, {4, 5, 6}}) &&
              cloud.normals.at(1) == cli::Vector(0, 0.6, 0.8));
  BOOST_CHECK(colored.points == cloud.points && colored.normals.at(1) == CGAL::NULL_VECTOR);
}

BOOST_FIXTURE_TEST_CASE(a_long_stl_keeps_its_order_and_its_line_numbers, Folder)
{
  constexpr std::uint32_t count = 2000;
  std::string text = "\nsolid\n", binary = std::format("{:80}", "") + bytes({count}), expected;
  for(std::uint32_t i = 1; i <= count; ++i)
  {
    text += facet("1 0 0", std::format("0 {} 0", i).c_str()) + (i % 700 == 0 ? "endsolid\nsolid\n" : "");
    binary += bytes<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, static_cast<float>(i), 0}) + "ab";
    expected += std::format("0 0 0,1 0 0,0 {} 0,;", i);
  }
  for(const std::string& content : {text + "endsolid\n", binary})
  {
    const cli::Model model = read("a.stl", content);
    BOOST_CHECK(corners(model) == expected);
    BOOST_CHECK_EQUAL(model.points.size(), count + 2);
  }
  CHECK_REFUSES(read("a.stl", text), "cut off");
  CHECK_REFUSES(read("a.stl", boost::replace_first_copy(text, "0 1001 0", "0 x 0") + "endsolid\n"), "line 7009");
}

BOOST_FIXTURE_TEST_CASE(bad_files_are_refused_with_the_cause, Folder)
{
  CHECK_REFUSES(read("a.off", ""), "empty");
  CHECK_REFUSES(read("a.doc", "text"), "extension");
  CHECK_REFUSES(cli::read_model(path / "missing.off"), "No such file");
  CHECK_REFUSES(read("a.off", "OFF\n2000000000 2000000000 0\n0 0 0\n"), "promises more");
  CHECK_REFUSES(read("a.off", "OFF\n200000000 200000000 0\n0 0 0\n"), "promises more");
  CHECK_REFUSES(read("a.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n2000000000 0 1 2\n"), "corners");
  CHECK_REFUSES(read("a.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 3\n"), "line 6");
  CHECK_REFUSES(read("a.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n3 2 1 0\n"), "holds more");
  CHECK_REFUSES(read("a.obj", "v 0 0 0\nv 1 nan 0\nv 0 1 0\nf 1 2 3\n"), "line 2");
  CHECK_REFUSES(read("a.stl", binary_stl(3)), "promises more");
  CHECK_REFUSES(read("a.stl", binary_stl(4'000'000'000)), "promises more");
  CHECK_REFUSES(read("a.stl", binary_stl(1)), "more triangles");
  CHECK_REFUSES(read("a.ply", binary_ply(false, "2000000000")), "promises more");
  CHECK_REFUSES(read("a.ply", binary_ply(false, "3")), "cut off");
  CHECK_REFUSES(read("a.ply", boost::replace_first_copy(binary_ply(false), bytes<int>({3, 0, 2}),
                                                        bytes<int>({2'000'000'000, 0, 2}))),
                "longer than the file");
  BOOST_CHECK(std::isnan(read("a.stl", binary_stl(2, std::nanf(""))).points.back().z())); // For the library to name.
  for(const auto& [name, text] : text_files())
    BOOST_TEST_CONTEXT(name)
    {
      BOOST_CHECK_THROW(read(name, "<html>not a mesh</html>\n"), std::runtime_error);
      BOOST_CHECK_THROW(read(name, text.substr(0, text.size() - (name == "a.off"      ? 11
                                                                 : name.back() == 'l' ? 30
                                                                                      : 7))),
                        std::runtime_error);
    }
}

BOOST_FIXTURE_TEST_CASE(dialects_of_off, Folder)
{
  const std::string points = "0 0 0\n1 0 0\n0 1 0\n0 0 1.5\n", faces = "3 0 1 2\n3 0 2 3\n", body = points + faces;
  for(const std::string& text :
      {"OFF4 2 0\n" + body, "OFF\n4 2\n" + body, "OFF# glued\n4\n2\n5\n" + body, "nOFF\n3\n4 2 0\n" + body,
       "OFF 4 2 0\n" + body + "end\n", "OFF 4 2 0\n" + body + std::string(9, '\0'), "OFF 4 2 0\n" + body + "\x1A",
       "OFF 4 2 0\n" + points + "3.0e+00 0.0 1.0 2.0#glued\n+3 0 2 3\n",
       "OFF 4 2 0\n0 1e-999 0\n+1. 0 0\n0 1 0\n0 0 .15E1\n" + faces,
       "4OFF 4 2 0\n0 0 0 1\n2 0 0 2\n0 1 0 1\n0 0 3 2\n" + faces,
       "STCNOFF 4 2 0\n" + boost::replace_all_copy(points, "\n", " 0 0 nan 1 1 1 1 0.5 0.5\n") + faces})
    BOOST_TEST_CONTEXT(text) { BOOST_CHECK_EQUAL(corners(read("a.off", text)), two_triangles); }
  BOOST_CHECK_EQUAL(read("a.off", "OFF 4 0 0\n" + points).normals.size(), 4U);
}

BOOST_FIXTURE_TEST_CASE(dialects_of_stl, Folder)
{
  const std::string facets = facet("1 0 0", "0 1 0") + facet("0 1 0", "0 0 1.5"),
                    text = "solid a\n" + facets + "endsolid";
  for(const std::string& variant :
      {boost::replace_all_copy(text, "\n", " "), boost::replace_all_copy(text, "end", "end "),
       boost::replace_all_copy(text, "normal 0 0 0", "normal -1.#IND00 nan 1.#QNAN"),
       boost::replace_all_copy(text, "normal 0 0 0", ""), boost::replace_all_copy(text, "outer loop", ""),
       "solid\ncolor 1 0 0\n" + boost::to_upper_copy(facets) + "endsolid\n", text + "_a\nmade by CAD\n",
       binary_stl(2) + std::string(128, '\0')})
    BOOST_TEST_CONTEXT(variant)
    {
      const cli::Model model = read("a.stl", variant);
      BOOST_CHECK_EQUAL(corners(model), two_triangles);
      BOOST_CHECK(model.polygons == std::vector<cli::Polygon>({{0, 1, 2}, {0, 2, 3}}));
    }
  BOOST_CHECK_EQUAL(read("a.stl", text + "\n" + boost::to_upper_copy(text)).polygons.size(), 4U);
}

/// Everything in one type, with the faces first, among elements and properties to skip.
template <typename T>
std::string ply_of_type(const char* type, bool big)
{
  return std::format("ply\ncomment first\nformat binary_{0}_endian 1.0\nobj_info a\nelement face 1\nproperty list {1} "
                     "{1} uv\nproperty list {1} {1} vertex_indices\nelement tristrips 0\nelement void "
                     "9000000000000000000\nelement edge 1\nproperty {1} a\nelement vertex 3\nproperty {1} z\nproperty "
                     "{1} label\nproperty {1} y\nproperty {1} x\nend_header\n",
                     big ? "big" : "little", type) +
         bytes<T>({1, 9, 3, 2, 1, 0, 9, 1, 9, 2, 3, 4, 9, 5, 6, 0, 9, 0, std::is_signed_v<T> ? T(-7) : T(200)}, big);
}

BOOST_FIXTURE_TEST_CASE(dialects_of_ply, Folder)
{
  const auto check = [&](auto zero, std::initializer_list<const char*> names) {
    using T = decltype(zero);
    for(const char* name : names)
      for(const bool big : {false, true})
        BOOST_CHECK_EQUAL(corners(read("a.ply", ply_of_type<T>(name, big))),
                          std::format("{} 0 0,6 5 4,3 2 1,;", std::is_signed_v<T> ? -7 : 200));
  };
  check(std::int8_t(), {"char", "int8"});
  check(std::uint8_t(), {"uchar", "uint8"});
  check(std::int16_t(), {"short", "int16"});
  check(std::uint16_t(), {"ushort", "uint16"});
  check(std::int32_t(), {"int", "int32"});
  check(std::uint32_t(), {"uint", "uint32"});
  check(std::int64_t(), {"int64"});
  check(std::uint64_t(), {"uint64"});
  check(0.F, {"float", "float32"});
  check(0., {"double", "float64"});
  BOOST_CHECK_EQUAL(corners(read("a.ply", binary_ply(true) + "\r\n")), two_triangles);

  const cli::Model cloud =
      read("a.ply", "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty double y\nproperty int z\n"
                    "property float quality\nproperty char nx\nproperty char ny\nproperty char nz\nelement face 0\n"
                    "end_header\n0.1 0.1 3 nan 0 0 127 1e-60 5\n6 -inf 0 -127 0\n");
  BOOST_CHECK(cloud.points == std::vector<cli::Point>({{0.1, 0.1, 3}, {1e-60, 5, 6}}));
  BOOST_CHECK(cloud.normals == std::vector<cli::Vector>({{0, 0, 127}, {0, -127, 0}}));
}

BOOST_FIXTURE_TEST_CASE(a_bad_word_is_named_with_its_line, Folder)
{
  struct Fault
  {
    const char *name, *good, *bad, *message;
  };
  for(const Fault& fault : std::initializer_list<Fault>{
          {"b.OFF", "1.5e0", "1,5", "line 5: expected a coordinate, found '1,5'"},
          {"b.OFF", "1.5e0", "1e999", "line 5: expected a coordinate that is finite"},
          {"b.OFF", "1.5e0", "+-1", "line 5: expected a coordinate"},
          {"b.OFF", "1.5e0", "", "line 5: expected a coordinate, but the line ends"},
          {"b.OFF", "3 0 1 2", "3 0 1.5 2", "line 6: expected a vertex index, found '1.5'"},
          {"b.OFF", "3 0 1 2", "3 0 -1 2", "line 6: expected a vertex index, found '-1'"},
          {"b.OFF", "3 0 1 2", "3 0 1 2 \x1B", "line 6: expected a number, found '?'"},
          {"b.OFF", "3 0 1 2", "4 0 1 2", "line 6: a face announces 4 corners and lists 3"},
          {"b.OFF", "4 2", "4 99999999999999999999", "line 1: expected the number of faces"},
          {"b.OFF", "OFF", "OFF BINARY", "binary OFF"},
          {"b.OFF", "OFF", "nOFF 2", "dimension"},
          {"b.OFF", "OFF", "\xFF\xFE", "UTF-16"},
          {"a.stl", "1.5", "1,5", "line 15: expected a coordinate, found '1,5'"},
          {"a.stl", "endloop", "vertex 1 1 1", "line 7: a facet has more than three vertices"},
          {"a.stl", "vertex 1 0 0", "", "line 7: expected 'vertex', found 'endloop'"},
          {"a.stl", "facet normal", "face normal", "line 2: expected 'facet' or 'endsolid', found 'face'"},
          {"a.ply", "float y", "half y", "line 5: expected a type, found 'half'"},
          {"a.ply", "float y", "float v", "no x, y and z"},
          {"a.ply", "vertex_index", "corners", "no list of vertex_indices"},
          {"a.ply", "element vertex 4", "", "line 4: a property comes before any element"},
          {"a.ply", "element face", "element tristrips", "strips"},
          {"a.ply", "face 2", "face 1", "line 15: the file holds more"},
          {"a.ply", "1.5", "1e39", "line 13: expected a coordinate that is finite"},
          {"a.ply", "1 0 0", "1 0 0 255", "line 11 has more values"},
          {"a.ply", "3 0 2 3", "3 0 2 4", "line 15: vertex index 4 is out of range"}})
    for(const char* ending : {"\n", "\r\n", "\r"})
    {
      const std::string text = boost::replace_first_copy(text_files().at(fault.name), fault.good, fault.bad);
      CHECK_REFUSES(read(fault.name, boost::replace_all_copy(text, "\n", ending)), fault.message);
    }
  CHECK_REFUSES(read("a.stl", binary_stl(2) + binary_stl(2)), "second STL file");
  CHECK_REFUSES(read("a.ply", binary_ply(false, "1")), "holds more");
  CHECK_REFUSES(
      read("a.ply", boost::replace_first_copy(binary_ply(false), bytes<int>({3, 0, 2}), bytes<int>({-3, 0, 2}))),
      "negative");
}

BOOST_FIXTURE_TEST_CASE(dialects_of_obj, Folder)
{
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1.5\n", faces = "f 1 2 3\nf 1 3 4\n";
  const std::array texts{points + "# C:\\models\\\n" + faces, faces + points,
                         points + "mg 1 0.5\ns off\n" + faces + '\0', points + "f 1 2 3 # 4\nusemtl a\\\nf 1 3 4"};
  for(const std::string& text : texts)
    BOOST_TEST_CONTEXT(text) { BOOST_CHECK_EQUAL(corners(read("a.obj", text)), two_triangles); }
  BOOST_CHECK_EQUAL(read("a.obj", points + "p 1\np 2 3 4\n").points.size(), 4U);
  CHECK_REFUSES(read("a.obj", "v 0 1,5 0\n"), "line 1: expected a coordinate, found '1,5'");
  CHECK_REFUSES(read("a.obj", points + "f 0 1 2\n"), "line 5: a vertex index is 0");
  CHECK_REFUSES(read("a.obj", points + "f 1 2 5\n" + faces), "line 5: vertex index 5 is out of range");
}

BOOST_FIXTURE_TEST_CASE(dialects_of_tables, Folder)
{
  const std::vector<cli::Point> points{{1.5, 2, 3}, {4, 5, 6}};
  for(const auto& [name, text] : std::initializer_list<std::pair<const char*, const char*>>{
          {"a.xyz", "1.5 2 3 0.7\n4 5 6 0.2\n"},
          {"a.xyz", "//X Y Z\n1.5 2 3\n4 5 6\n"},
          {"a.xyz", "1.5 2 3 1 0 0\n4 5 6 0 1 0\n"},
          {"a.pts", "1\n1.5 2 3 -900 10 20 30\n1\n4 5 6 -800 0 0 0\n"},
          {"a.xyz", "# Columns: x y z\n1.5 2 3 7\n4 5 6 7\n"},
          {"a.xyz", "# These are x y z and intensity\n1.5 2 3 7\n4 5 6 7\n"},
          {"a.csv", "1.5,2,3\n4, 5, 6\n"},
          {"a.csv", "time,x,y,z\ns,mm,mm,mm\n9,1.5,2,3\n7,4,5,6\n"},
          {"a.csv", "id,Position X,y_mm,z,note\n9,1.5,2,3\n7,4,5,6,#2\n"},
          {"a.csv", "name,x,y,z\nPt #1,1.5,2,3\nPt #2,4,5,6\n"},
          {"a.txt", "name\tx\ty\tz\tnote\nP 0\t1.5\t2\t3\t\n\t4\t5\t6\ta\n"},
          {"a.txt", "x\ty\tz\n\t1.5\t\t2\t3\n\t4\t5\t\t6\n"},
          {"a.csv", "x;y;z\n1,5;2;3\n4;5;6\n"},
          {"a.csv", "\"name\",Z (mm),Y (mm),X (mm)\n\"a, b\",3,2,1.5\nc,6,5,4\n"},
          {"a.txt", "Scan of 3 May\n\n1.5\t2\t3\n4\t5\t6"}})
    BOOST_TEST_CONTEXT(text) { BOOST_CHECK(read(name, text).points == points && !read(name, text).has_normals()); }
  BOOST_CHECK_EQUAL(read("a.pwn", "1 2 3 0 0 1\n4 5 6 0 1 0").normals.at(1), cli::Vector(0, 1, 0));
  BOOST_CHECK_EQUAL(read("a.xyz", "1 2 3 9 9 9 0 0 1\n4 5 6 9 9 9 0 -1 0").normals.at(1), cli::Vector(0, -1, 0));
  BOOST_CHECK_EQUAL(cli::count_invalid_points(read("a.xyz", "1 2 3\nnan nan nan\n-1.#IND 0 0\n")), 2U);
  CHECK_REFUSES(read("a.pts", "3\n1 2 3\n4 5 6\n"), "cut off");
  CHECK_REFUSES(read("a.csv", "x,y,z\nn/a,2,3\n4,5,6\n"), "line 2: expected a coordinate, found 'n/a'");
  CHECK_REFUSES(read("a.csv", "n/a,2,3\n4,5,6\n"), "line 1: expected three coordinates");
  CHECK_REFUSES(read("a.csv", "0,1,2\n4.5,5,6\n"), "number the columns");
  BOOST_CHECK_EQUAL(cli::count_invalid_points(read("a.csv", ",x,y,z\n0,,,\n1,NA,NA,NA\n2,4,5,6\n")), 2U);
  CHECK_REFUSES(read("a.xyz", "1 2 3\n4 5\n7 8 9\n"), "line 2");
  CHECK_REFUSES(read("a.xyz", "1,500 2 3\n4 5 6\n"), "decimals or thousands");
}

BOOST_FIXTURE_TEST_CASE(a_mutated_file_is_read_or_refused, Folder)
{
  std::map<std::string, std::string> originals = text_files();
  originals.insert({{"c.stl", binary_stl(2)},
                    {"b.ply", binary_ply(false)},
                    {"c.ply", binary_ply(true)},
                    {"d.ply", ply_of_type<float>("float", false)},
                    {"a.pts", "2\n1 2 3 0 0 -1 # one\n4 5 6 0 0.6 0.8\n"},
                    {"a.csv", "\"name\";x;y;z\n\"a;b\";1,5;2;3\nc;4;5;6\n"}});
  for(const auto& [name, original] : originals)
    check_mutations(name, original, [](const std::string& content) { return content; });
}

BOOST_AUTO_TEST_SUITE_END()
