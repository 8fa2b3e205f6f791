// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "binary.h"
#include "gltf.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <nlohmann/json.hpp>

#include <map>
#include <ranges>

namespace cli {
namespace gltf {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t start_of_text = 20; ///< In GLB.

std::string to_data_uri(const std::string& bytes)
{
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  return "data:application/octet-stream;base64," +
         std::string(Base64(bytes.data()), Base64(bytes.data() + bytes.size())) +
         std::string((3 - bytes.size() % 3) % 3, '=');
}

void align(std::string& bytes, char padding) { bytes.resize((bytes.size() + 3) / 4 * 4, padding); }

std::string to_glb(std::string text, std::string buffer)
{
  align(text, ' ');
  align(buffer, '\0');
  const std::size_t size = start_of_text + text.size() + 8 + buffer.size();
  if(size > UINT32_MAX)
    refuse("GLB holds only 4 GiB");
  std::string file = "glTF";
  for(const std::size_t number : {std::size_t(2), size, text.size()})
    append_binary(file, static_cast<std::uint32_t>(number));
  append_binary(file.append("JSON").append(text), static_cast<std::uint32_t>(buffer.size()));
  file.append("BIN\0", 4).append(buffer);
  return file;
}

/// Makes a file that needs no other. It edits the JSON, since TinyGLTF writes back only what it knows.
class Builder
{
public:
  explicit Builder(const Output& output)
      : m_output(output)
      , m_materials(output.segments.count, -1)
  {}

  std::string write() &&
  {
    if(m_output.keeps_source())
    {
      take_source();
      split_nodes();
    }
    else
      add_pieces();
    if(!m_json["buffers"].is_array() || m_json["buffers"].empty())
      m_json["buffers"] = Json::array({Json::object()});
    Json& buffer = m_json["buffers"][0];
    buffer["byteLength"] = m_buffer.size();
    buffer.erase("uri");
    if(extension_of(m_output.path) == ".glb")
      return to_glb(m_json.dump(), std::move(m_buffer));
    buffer["uri"] = to_data_uri(m_buffer);
    return m_json.dump();
  }

private:
  int add(const char* list, Json item)
  {
    Json& items = m_json[list];
    if(!items.is_array())
      items = Json::array();
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
  }

  int add_view(const std::string& bytes)
  {
    align(m_buffer, '\0');
    m_buffer += bytes;
    return add("bufferViews",
               {{"buffer", 0}, {"byteOffset", m_buffer.size() - bytes.size()}, {"byteLength", bytes.size()}});
  }

  int add_indices(const std::string& bytes)
  {
    return add("accessors", {{"bufferView", add_view(bytes)},
                             {"componentType", TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT},
                             {"type", "SCALAR"},
                             {"count", bytes.size() / sizeof(std::uint32_t)}});
  }

  int add_positions(const std::vector<Point>& points, const Point& origin)
  {
    std::array<float, 3> least{HUGE_VALF, HUGE_VALF, HUGE_VALF}, most{-HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
    std::string bytes;
    for(const Point& point : points)
      for(int axis = 0; axis < 3; ++axis)
      {
        const auto value = static_cast<float>(point[axis] - origin[axis]);
        if(!std::isfinite(value))
          refuse("the model is too large for the single precision of glTF");
        append_binary(bytes, value);
        least[axis] = (std::min)(least[axis], value);
        most[axis] = (std::max)(most[axis], value);
      }
    return add("accessors", {{"bufferView", add_view(bytes)},
                             {"componentType", TINYGLTF_COMPONENT_TYPE_FLOAT},
                             {"type", "VEC3"},
                             {"count", points.size()},
                             {"min", least},
                             {"max", most}});
  }

  int material_of(std::size_t id)
  {
    // From sRGB. The palette has no value in the straight part of its curve.
    const auto linear = [&](int channel) {
      return std::pow((m_output.colors[id][channel] / 255. + 0.055) / 1.055, 2.4);
    };
    if(m_materials[id] < 0)
      m_materials[id] =
          add("materials", {{"name", segment_name(id)},
                            {"doubleSided", true},
                            {"pbrMetallicRoughness",
                             {{"baseColorFactor", {linear(0), linear(1), linear(2), 1}}, {"metallicFactor", 0}}}});
    return m_materials[id];
  }

  int add_segment(std::size_t id, Json mesh, Json node = Json::object())
  {
    node["name"] = mesh["name"] = segment_name(id);
    node["mesh"] = add("meshes", std::move(mesh));
    return add("nodes", std::move(node));
  }

  /// Only the root's transform has double precision, so it takes the unit and any large offset.
  void add_pieces()
  {
    const CGAL::Bbox_3 box = bounding_box(m_output.model);
    const Point origin = needs_double_precision(m_output) ? Point(box.xmin(), box.ymin(), box.zmin()) : Point(0, 0, 0);
    const double scale = m_output.source.millimeters / millimeters_in_unit;
    Json root{{"scale", {scale, scale, scale}},
              {"translation", {scale * origin.x(), scale * origin.y(), scale * origin.z()}}};
    m_json = {{"asset", {{"version", "2.0"}, {"generator", "spectral-segment"}}}, {"scene", 0}};
    for(const auto& [id, piece] : std::views::enumerate(m_output.pieces))
    {
      std::string corners;
      for(const Polygon& polygon : piece.model.polygons)
        for(const Triangle& triangle : triangulate(piece.model, polygon))
          append_coordinates<std::uint32_t>(corners, triangle);
      if(m_output.model.is_point_cloud() ? piece.model.points.empty() : corners.empty())
        continue;
      Json primitive{{"attributes", {{"POSITION", add_positions(piece.model.points, origin)}}},
                     {"material", material_of(id)}};
      if(corners.empty())
        primitive["mode"] = TINYGLTF_MODE_POINTS;
      else
        primitive["indices"] = add_indices(corners);
      root["children"].push_back(add_segment(id, {{"primitives", Json::array({primitive})}}));
    }
    add("scenes", {{"nodes", Json::array({add("nodes", root)})}});
  }

  /// Its buffers and images come into the file.
  void take_source()
  {
    m_source = load(m_output.source);
    std::string_view text = m_output.source.bytes;
    if(extension_of(m_output.source.path) == ".glb")
      text = text.substr(start_of_text, load_binary<std::uint32_t>(&text[start_of_text - 8]));
    m_json = Json::parse(text);
    for(const auto& [i, buffer] : std::views::enumerate(m_source.buffers))
      if(i == 0)
        m_buffer.assign(buffer.data.begin(), buffer.data.end());
      else
        m_json["buffers"][i]["uri"] = to_data_uri({buffer.data.begin(), buffer.data.end()});
    const std::map<std::string, std::string> types{{".png", "image/png"},
                                                   {".jpg", "image/jpeg"},
                                                   {".jpeg", "image/jpeg"},
                                                   {".webp", "image/webp"},
                                                   {".ktx2", "image/ktx2"}};
    for(const auto& [i, image] : std::views::enumerate(m_source.images))
      if(const auto type = types.find(extension_of(image.uri)); type != types.end() && !image.image.empty())
      {
        const int view = add_view({image.image.begin(), image.image.end()});
        m_json["images"][i].update({{"mimeType", type->second}, {"bufferView", view}});
        m_json["images"][i].erase("uri");
      }
      else if(!image.uri.empty() && !image.uri.contains(':'))
        m_json["images"][i]["uri"] = moved_reference(image.uri, m_output);
  }

  bool has_colors_of_user(const tinygltf::Primitive& primitive) const
  {
    return primitive.attributes.contains("COLOR_0") ||
           (primitive.material >= 0 && primitive.material < std::ssize(m_source.materials) &&
            !is_segment_name(m_source.materials[primitive.material].name));
  }

  /// Leaves in `primitives` what has no segment, such as lines. Those of the segments share the vertices.
  std::map<std::uint32_t, Json> take_segments(const tinygltf::Mesh& mesh, Json& primitives)
  {
    const std::size_t width = m_output.model.is_point_cloud() ? 1 : 3;
    const Json originals = std::exchange(primitives, Json::array());
    std::map<std::uint32_t, Json> segments;
    for(const auto& [position, whole] : std::views::enumerate(mesh.primitives))
    {
      if(corners_of_element(whole) != width)
      {
        primitives.push_back(originals[position]);
        continue;
      }
      const std::vector<std::uint32_t> corners = corners_of(m_source, whole);
      std::map<std::uint32_t, std::string> indices;
      for(std::size_t i = 0; i < corners.size(); ++i)
        append_binary(indices[m_output.segments.ids.at(m_done + i / width)], corners[i]);
      m_done += corners.size() / width;
      for(const auto& [id, bytes] : indices)
      {
        Json& part = segments[id].emplace_back(originals[position]);
        part.update({{"mode", (std::min)(whole.mode, TINYGLTF_MODE_TRIANGLES)}, {"indices", add_indices(bytes)}});
        if(m_output.style.recolors || !has_colors_of_user(whole))
        {
          part["material"] = material_of(id);
          part["attributes"].erase("COLOR_0");
        }
      }
    }
    return segments;
  }

  /// The node gets a child for each segment of its mesh, and so keeps its place and its animations.
  void split_node(int position, Json mesh)
  {
    const tinygltf::Node& original = m_source.nodes[position];
    Json node = m_json["nodes"][position], for_mesh = Json::object();
    for(const char* key : {"skin", "weights"})
      if(node.contains(key))
        for_mesh[key] = node[key];
    std::vector<int> heirs;
    for(auto& [id, primitives] : take_segments(m_source.meshes[original.mesh], mesh["primitives"]))
    {
      Json part = mesh;
      part["primitives"] = std::move(primitives);
      heirs.push_back(add_segment(id, std::move(part), for_mesh));
    }
    std::vector<int> children = heirs;
    children.append_range(original.children);
    if(!children.empty())
      node["children"] = children;
    if(const std::string& name = m_source.meshes[original.mesh].name;
       original.name.empty() || is_segment_name(original.name))
      node["name"] = is_segment_name(name) ? "" : name;
    if(mesh["primitives"].empty())
      for(const char* key : {"mesh", "skin", "weights"})
        node.erase(key);
    else
    {
      node["mesh"] = add("meshes", std::move(mesh));
      heirs.push_back(position);
    }
    m_json["nodes"][position] = std::move(node);
    pass_on_morphing(position, heirs);
  }

  void split_nodes()
  {
    const Json meshes = std::exchange(m_json["meshes"], Json::array());
    std::vector<bool> is_done(m_source.nodes.size());
    for(const int node : std::views::keys(placed_nodes(m_source)))
    {
      split_node(node, meshes[m_source.nodes[node].mesh]);
      is_done[node] = true;
    }
    for(const auto& [i, node] : std::views::enumerate(m_source.nodes)) // Those outside the scene.
      if(!is_done[i] && node.mesh >= 0 && node.mesh < std::ssize(meshes))
        m_json["nodes"][i]["mesh"] = add("meshes", meshes[node.mesh]);
  }

  void pass_on_morphing(int node, const std::vector<int>& heirs)
  {
    const Json::json_pointer target("/target/node"), path("/target/path");
    for(std::size_t i = 0; i < m_source.animations.size(); ++i)
      for(Json& channels = m_json["animations"][i]["channels"]; Json channel : std::exchange(channels, Json::array()))
        if(!channel.contains(target) || channel[target] != node || !channel.contains(path) ||
           channel[path] != "weights")
          channels.push_back(std::move(channel));
        else
          for(const int heir : heirs)
            channels.emplace_back(channel)[target] = heir;
  }

  const Output& m_output;
  tinygltf::Model m_source;
  Json m_json;
  std::string m_buffer;         ///< The first.
  std::vector<int> m_materials; ///< Of the segments that have needed one.
  std::size_t m_done = 0;
};

} // namespace
} // namespace gltf

std::string write_gltf(const Output& output) { return gltf::Builder(output).write(); }

} // namespace cli
