// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Folder.h"
#include "helpers.h"

#include <boost/algorithm/string.hpp>

BOOST_AUTO_TEST_SUITE(readers)
using namespace test;

template <typename T>
std::string bytes(std::initializer_list<T> values, bool big_endian = false)
{
  std::string result;
  for(T value : values)
  {
    std::string one(reinterpret_cast<const char*>(&value), sizeof value);
    result += big_endian ? std::string(one.rbegin(), one.rend()) : one;
  }
  return result;
}

const char* const two_triangles = "0 0 0,1 0 0,0 1 0,;0 0 0,0 1 0,0 0 1.5,;";

std::string facet(const char* second, const char* third)
{
  return fmt::format("facet normal 0 0 0\n outer loop\n  vertex 0 0 0\n  vertex {}\n  vertex {}\n endloop\nendfacet\n",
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
  return fmt::format("{:80}", "solid made by CAD\nendsolid") + bytes({announced}) +
         bytes<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + "ab" +
         bytes<float>({1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, last}) + "cd";
}

std::string binary_ply(bool big, const char* faces = "2")
{
  return fmt::format("ply\r\nformat binary_{}_endian 1.0\r\nelement vertex 4\r\nproperty double x\r\nproperty double "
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

  const cli::Model cloud = read("a.xyz", "# scan\n1 2 3 0 0 1\n4 5 6 0 1 0"),
                   colored = read("b.xyz", "1 2 3 255 0 0\n4 5 6 0 128 0\n");
  BOOST_CHECK(cloud.points == std::vector<cli::Point>({{1, 2, 3}, {4, 5, 6}}) &&
              cloud.normals.at(1) == cli::Vector(0, 1, 0));
  BOOST_CHECK(colored.points == cloud.points && colored.normals.at(1) == CGAL::NULL_VECTOR);
}

BOOST_FIXTURE_TEST_CASE(a_long_stl_keeps_its_order_and_its_line_numbers, Folder)
{
  constexpr std::uint32_t count = 2000;
  std::string text = "\nsolid\n", binary = fmt::format("{:80}", "") + bytes({count}), expected;
  for(std::uint32_t i = 1; i <= count; ++i)
  {
    text += facet("1 0 0", fmt::format("0 {} 0", i).c_str()) + (i % 700 == 0 ? "endsolid\nsolid\n" : "");
    binary += bytes<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, static_cast<float>(i), 0}) + "ab";
    expected += fmt::format("0 0 0,1 0 0,0 {} 0,;", i);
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
  CHECK_REFUSES(read("a.txt", "text"), "extension");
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
  return fmt::format("ply\ncomment first\nformat binary_{0}_endian 1.0\nobj_info a\nelement face 1\nproperty list {1} "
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
                          fmt::format("{} 0 0,6 5 4,3 2 1,;", std::is_signed_v<T> ? -7 : 200));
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
  BOOST_CHECK(cloud.points == std::vector<cli::Point>({{0.1F, 0.1, 3}, {0, 5, 6}}));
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

void mutate(std::string& content, shapes::Chance& chance)
{
  constexpr std::array<const char*, 12> words{
      " ",     "\n", "#", "-", "0", "nan", "1e999", "2000000000", "18446744073709551615", "\xFF\xFF\xFF\x7F",
      "list ", "end"};
  const std::size_t at = chance.below(content.size() + 1), length = 1 + chance.below(24);
  const std::size_t kind = chance.below(9);
  if(kind == 0)
    content.resize(at);
  else if(kind == 1)
    content.erase(at, length);
  else if(kind == 2)
    content.insert(at, content.substr(chance.below(content.size() + 1), length));
  else if(kind < 6)
    content.replace(at, length % 2, words[chance.below(words.size())]);
  else
    content.replace(at, 1, 1, static_cast<char>(chance.below(256)));
}

BOOST_FIXTURE_TEST_CASE(a_mutated_file_is_read_or_refused, Folder)
{
  std::map<std::string, std::string> originals = text_files();
  originals.erase("a.obj");
  originals.insert({{"c.stl", binary_stl(2)},
                    {"b.ply", binary_ply(false)},
                    {"c.ply", binary_ply(true)},
                    {"d.ply", ply_of_type<float>("float", false)}});
  constexpr int rounds = 500;
  shapes::Chance chance(1);
  for(const auto& [name, original] : originals)
  {
    int refused = 0;
    for(int round = 0; round < rounds; ++round)
    {
      std::string content = original;
      for(std::size_t left = 1 + chance.below(3); left > 0; --left)
        mutate(content, chance);
      BOOST_TEST_CHECKPOINT(name << ", round " << round);
      try
      {
        corners(read(name, content)); // An index out of range would throw a logic error.
      }
      catch(const std::runtime_error&)
      {
        ++refused;
      }
      fs::remove(path / name); // Overwriting makes some file systems wait for the disk.
    }
    BOOST_CHECK_MESSAGE(refused > 0 && refused < rounds, name << ": " << refused << " refused");
  }
}

BOOST_AUTO_TEST_SUITE_END()
