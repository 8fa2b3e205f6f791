// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "mutations.h"

#include <formats/Archive.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

BOOST_AUTO_TEST_SUITE(scenes)

using namespace test;

/// A strip of two triangles, placed twice: once as it is, and once mirrored, turned and moved. One vertex is sparse.
const char* const scene_text = R"({"asset":{"version":"2.0","copyright":"mine"},"scenes":[{"nodes":[0]}],
"nodes":[{"scale":[0.001,0.001,0.001],"children":[1,2]},{"mesh":0,"name":"left"},
{"mesh":0,"translation":[10,0,0],"rotation":[0,0,1,0],"scale":[1,1,-2]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"mode":5,"material":0},{"attributes":{"POSITION":0},"mode":1}]}],
"materials":[{"name":"wood"}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3",
"sparse":{"count":1,"indices":{"bufferView":0,"byteOffset":60,"componentType":5121},"values":{"bufferView":0,"byteOffset":48}}},
{"bufferView":0,"componentType":5126,"count":4,"type":"VEC2"}],
"bufferViews":[{"buffer":0,"byteLength":64}],"buffers":[{"byteLength":64}]})";

const char* const scene_corners = "0 0 0,1 0 0,0 1 0,;1 0 0,1 1 4,0 1 0,;10 0 0,10 -1 0,9 0 0,;9 0 0,10 -1 0,9 -1 -8,;";

std::string scene_buffer() { return bytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 7, 7, 7, 1, 1, 4}) + bytes({3}); }

std::string glb(std::string text)
{
  text.resize((text.size() + 3) / 4 * 4, ' ');
  const std::string chunks =
      bytes({static_cast<int>(text.size())}) + "JSON" + text + bytes({64}) + "BIN" + '\0' + scene_buffer();
  return "glTF" + bytes({2, 12 + static_cast<int>(chunks.size())}) + chunks;
}

BOOST_FIXTURE_TEST_CASE(gltf_is_placed_and_converted, Folder)
{
  BOOST_CHECK_EQUAL(corners(read("a.glb", glb(scene_text))), scene_corners);
  const std::string text = boost::replace_last_copy(std::string(scene_text), "64}", R"(64,"uri":"my%20data.bin"})");
  CHECK_REFUSES(read("a.gltf", text), "my data.bin");
  save("my data.bin", scene_buffer());
  BOOST_CHECK_EQUAL(corners(read("a.gltf", text)), scene_corners);
  BOOST_CHECK_CLOSE(cli::read_model(cli::read_source(path / "a.gltf", 10)).points.at(3).z(), 0.4, 1e-9);

  const auto with = [&](const char* good, const char* bad) {
    read("b.glb", glb(boost::replace_first_copy(std::string(scene_text), good, bad)));
  };
  CHECK_REFUSES(with("[1,2]", "[1,2,0]"), "twice");
  CHECK_REFUSES(with(R"("count":4)", R"("count":6)"), "past the end");
  CHECK_REFUSES(with(R"("count":4)", R"("count":2000000000)"), "limit");
  CHECK_REFUSES(with(R"("scenes")", R"("extensionsRequired":["KHR_draco_mesh_compression"],"scenes")"),
                "without compression");
}

BOOST_FIXTURE_TEST_CASE(gltf_keeps_all_that_it_had, Folder)
{
  save("in.glb",
       glb(boost::replace_first_copy(std::string(scene_text), R"("scenes")",
                                     R"("images":[{"uri":"bark.png"}],"extras":[12345678901234,null,{}],"scenes")")));
  save("bark.png", "picture");
  for(const bool recolors : {false, true})
  {
    const auto json = nlohmann::json::parse(write("in.glb", "a.gltf", {0, 1, 1, 2}, {.recolors = recolors}));
    BOOST_CHECK_EQUAL(corners(cli::read_model(path / "a.gltf")), scene_corners);
    BOOST_CHECK_EQUAL(json["extras"].dump(), "[12345678901234,null,{}]");
    BOOST_CHECK(json["asset"]["copyright"] == "mine" && json["images"][0]["mimeType"] == "image/png");
    const auto &left = json["nodes"][1], &segment = json["nodes"][left["children"][1].get<int>()],
               &primitive = json["meshes"][segment["mesh"].get<int>()]["primitives"][0];
    BOOST_CHECK(left["name"] == "left" && json["meshes"][left["mesh"].get<int>()]["primitives"][0]["mode"] == 1);
    BOOST_CHECK(segment["name"] == "segment_1" && primitive["attributes"]["TEXCOORD_0"] == 1);
    BOOST_CHECK_EQUAL(json["materials"][primitive["material"].get<int>()]["name"], recolors ? "segment_1" : "wood");
  }
}

/// As slicers save it: the mesh is in a model of its own.
const char* const root_model = R"(<model unit="centimeter" requiredextensions="p"
xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06"><metadata name="Title">A &amp; B</metadata>
<resources><object id="1" name="lid"><components><component p:path="/3D/mesh.model" objectid="1"/></components></object></resources>
<build><item objectid="1"/><item objectid="1" transform="0 1 0 1 0 0 0 0 1 5 0 0"/></build></model>)";
const char* const mesh_model =
    R"(<model><resources><basematerials id="7"><base name="wood" displaycolor="#804000"/></basematerials>
<object id="1" name="knob" pid="7" pindex="0"><mesh><vertices><vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="0" y="2" z="0"/>
<vertex x="0" y="0" z="0.123456789012"/></vertices>
<triangles><triangle v1="0" v2="1" v3="2" paint="4"/><triangle v1="0" v2="2" v3="3"/></triangles></mesh></object></resources></model>)";

const char* const package_corners =
    "0 0 0,10 0 0,0 20 0,;0 0 0,0 20 0,0 0 1.23456789012,;50 0 0,70 0 0,50 10 0,;50 0 0,50 0 1.23456789012,70 0 0,;";

std::string package(const std::string& root, const std::string& mesh = mesh_model)
{
  cli::Archive archive({});
  archive.write("_rels/.rels",
                R"(<Relationships><Relationship Target="/3D/Root.model" Type="a/3dmodel"/></Relationships>)");
  archive.write("3D/root.model", root);
  archive.write("3D/mesh.model", mesh);
  archive.write("Metadata/notes.txt", "mine");
  return std::move(archive).close();
}

BOOST_FIXTURE_TEST_CASE(a_package_is_placed_and_converted, Folder)
{
  BOOST_CHECK_EQUAL(corners(read("a.3mf", package(root_model))), package_corners);
  const auto with = [&](const char* good, const char* bad) {
    read("b.3mf", package(boost::replace_first_copy(std::string(root_model), good, bad),
                          boost::replace_first_copy(std::string(mesh_model), good, bad)));
  };
  CHECK_REFUSES(with(R"(y="2")", R"(y="2,5")"),
                "line 2 of '/3D/mesh.model': expected a finite number in y, found '2,5'");
  CHECK_REFUSES(with(R"(v3="3")", R"(v3="4")"), "index 4 is out of range");
  CHECK_REFUSES(with(R"(p:path="/3D/mesh.model")", ""), "component of itself");
  CHECK_REFUSES(with("production", "beamlattice"), "beamlattice");
  CHECK_REFUSES(read("b.3mf", package(root_model).substr(0, 300)), "cut off");

  std::string doublings;
  for(int id = 2; id < 60; ++id)
    doublings += std::format(
        R"(<object id="{0}"><components><component objectid="{1}"/><component objectid="{1}"/></components></object>)",
        id, id - 1);
  CHECK_REFUSES(with("</resources>\n<build>", (doublings + R"(</resources><build><item objectid="59"/>)").c_str()),
                "limit");
}

BOOST_FIXTURE_TEST_CASE(the_modifiers_of_a_slicer_are_no_geometry, Folder)
{
  const std::string plain = package(
      boost::replace_first_copy(std::string(mesh_model), "</model>", R"(<build><item objectid="1"/></build></model>)"));
  cli::Archive archive(plain);
  archive.write(
      "Metadata/Slic3r_PE_model.config",
      R"(<config><object id="1"><volume firstid="0" lastid="0"><metadata key="volume_type" value="SupportBlocker"/></volume>
<volume firstid="1" lastid="1"><metadata key="volume_type" value="ModelPart"/></volume></object></config>)");
  BOOST_CHECK_EQUAL(corners(read("in.3mf", std::move(archive).close())), "0 0 0,0 2 0,0 0 0.123456789012,;");
  write("in.3mf", "a.3mf", {0});
  BOOST_CHECK_EQUAL(cli::read_model(path / "a.3mf").polygons.size(), 1U);
}

BOOST_FIXTURE_TEST_CASE(a_package_keeps_all_that_it_had, Folder)
{
  save("in.3mf", package(root_model));
  for(const bool recolors : {false, true})
  {
    const std::string content = write("in.3mf", "a.3mf", {0, 1, 1, 2}, {.recolors = recolors});
    BOOST_CHECK_EQUAL(corners(cli::read_model(path / "a.3mf")), package_corners);
    const cli::Archive archive(content);
    const std::string root = archive.read("3D/root.model"), mesh = archive.read("3D/mesh.model");
    BOOST_CHECK(archive.read("Metadata/notes.txt") == "mine" && root.contains("A &amp; B") && root.contains("lid") &&
                mesh.contains("knob") && mesh.contains(R"(paint="4")"));
    BOOST_CHECK(
        mesh.contains(recolors ? R"(name="segment_2" pid="8" pindex="2")" : R"(name="segment_2" pid="7" pindex="0")"));
  }
}

BOOST_FIXTURE_TEST_CASE(each_segment_is_named_and_colored, Folder)
{
  const std::string expected = corners(read("in.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1.5\nf 1 2 3\nf 1 3 4\n"));
  const auto json = nlohmann::json::parse(write("in.obj", "a.gltf", {0, 1}));
  BOOST_CHECK(json["nodes"][1]["name"] == "segment_1" && json["nodes"][2]["scale"][0] == 0.001);
  BOOST_CHECK_CLOSE(json["materials"][1]["pbrMetallicRoughness"]["baseColorFactor"][1].get<double>(), 0.305,
                    0.1); // 150 in sRGB.
  const std::string content = write("in.obj", "a.3mf", {0, 1});
  BOOST_CHECK(cli::Archive(content).read("3D/3dmodel.model").contains(R"(name="segment_1" displaycolor="#F59628")"));
  write("in.obj", "a.glb", {0, 1});
  for(const char* name : {"a.gltf", "a.glb", "a.3mf"})
    BOOST_CHECK_EQUAL(corners(cli::read_model(path / name)), expected);

  save("in.xyz", "1 2 3\nnan 0 0\n4 5 6\n");
  write("in.xyz", "b.glb", {0, 0, 1});
  BOOST_CHECK(cli::read_model(path / "b.glb").points == std::vector<cli::Point>({{1, 2, 3}, {4, 5, 6}}));
}

BOOST_AUTO_TEST_CASE(a_mutated_scene_is_read_or_refused)
{
  check_mutations("a.glb", scene_text, glb);
  check_mutations("b.glb", glb(scene_text), std::identity());
  check_mutations("a.3mf", root_model, [](const std::string& root) { return package(root); });
  check_mutations("b.3mf", mesh_model, [](const std::string& mesh) { return package(root_model, mesh); });
  check_mutations("c.3mf", package(root_model), std::identity());
}

BOOST_AUTO_TEST_SUITE_END()
