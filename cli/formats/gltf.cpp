// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "gltf.h"
#include "Tokenizer.h"
#include "binary.h"

#include <boost/algorithm/string/trim.hpp>

#include <format>
#include <numeric>
#include <ranges>

namespace cli {
namespace gltf {
namespace {

[[noreturn]] void refuse(const std::string& cause) { cli::refuse("not valid glTF: " + cause); }

template <typename Item>
const Item& item_at(const std::vector<Item>& items, int index, const char* name)
{
  if(index < 0 || index >= std::ssize(items))
    refuse(std::format("there is no {} {}", name, index));
  return items[index];
}

template <typename T>
double load_component(const char* bytes, bool is_normalized)
{
  const double value = load_binary<T>(bytes);
  return is_normalized ? (std::max)(value / (std::numeric_limits<T>::max)(), -1.) : value;
}

double load_component(const char* bytes, int type, bool is_normalized)
{
  switch(type)
  {
  case TINYGLTF_COMPONENT_TYPE_BYTE:
    return load_component<std::int8_t>(bytes, is_normalized);
  case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
    return load_component<std::uint8_t>(bytes, is_normalized);
  case TINYGLTF_COMPONENT_TYPE_SHORT:
    return load_component<std::int16_t>(bytes, is_normalized);
  case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
    return load_component<std::uint16_t>(bytes, is_normalized);
  case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
    return load_component<std::uint32_t>(bytes, is_normalized);
  case TINYGLTF_COMPONENT_TYPE_FLOAT:
    return load_binary<float>(bytes);
  default:
    refuse(std::format("an accessor has the component type {}", type));
  }
}

/// A run of items in a buffer view. TinyGLTF checks none of it.
struct Run
{
  int view;
  std::size_t offset, count, width;
  int type;
  bool is_normalized = false;
};

std::vector<double> read_run(const tinygltf::Model& file, const Run& run)
{
  const tinygltf::BufferView& view = item_at(file.bufferViews, run.view, "buffer view");
  const std::vector<unsigned char>& bytes = item_at(file.buffers, view.buffer, "buffer").data;
  const std::size_t size = (std::max)(tinygltf::GetComponentSizeInBytes(run.type), 1),
                    stride = view.byteStride > 0 ? view.byteStride : size * run.width;
  if(view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset ||
     run.offset > view.byteLength || run.count > view.byteLength ||
     (run.count > 0 && (run.count - 1) * stride + size * run.width > view.byteLength - run.offset))
    refuse("an accessor reaches past the end of its buffer");
  const char* start = reinterpret_cast<const char*>(bytes.data()) + view.byteOffset + run.offset;
  std::vector<double> values;
  values.reserve(run.count * run.width);
  for(std::size_t item = 0; item < run.count; ++item)
    for(std::size_t i = 0; i < run.width; ++i)
      values.push_back(load_component(start + item * stride + i * size, run.type, run.is_normalized));
  return values;
}

std::uint32_t to_index(double value, std::size_t count)
{
  if(!(value >= 0 && value < static_cast<double>(count)))
    refuse(std::format("index {} is out of range for {} vertices", value, count));
  return static_cast<std::uint32_t>(value);
}

std::vector<double> read_accessor(const tinygltf::Model& file, int index, std::size_t width)
{
  const tinygltf::Accessor& accessor = item_at(file.accessors, index, "accessor");
  const auto& sparse = accessor.sparse;
  if(std::cmp_not_equal(tinygltf::GetNumComponentsInType(accessor.type), width) ||
     (accessor.bufferView < 0 && !sparse.isSparse))
    refuse(std::format("accessor {} has the wrong type, or no data", index));
  Run run{accessor.bufferView, accessor.byteOffset, accessor.count, width, accessor.componentType, accessor.normalized};
  check_element_count(static_cast<double>(run.count) / 3);
  std::vector<double> values = run.view < 0 ? std::vector<double>(run.count * width) : read_run(file, run);
  if(!sparse.isSparse)
    return values;
  run = {sparse.values.bufferView,
         static_cast<std::size_t>(sparse.values.byteOffset),
         static_cast<std::size_t>(sparse.count),
         width,
         run.type,
         run.is_normalized};
  const std::vector<double> changes = read_run(file, run),
                            places = read_run(file, {sparse.indices.bufferView,
                                                     static_cast<std::size_t>(sparse.indices.byteOffset), run.count, 1,
                                                     sparse.indices.componentType});
  for(std::size_t i = 0; i < places.size(); ++i)
    std::copy_n(&changes[i * width], width, values.data() + to_index(places[i], accessor.count) * width);
  return values;
}

Transform local_transform(const tinygltf::Node& node)
{
  const auto has = [](const std::vector<double>& values, std::size_t count) {
    if(!values.empty() && values.size() != count)
      refuse("the transform of a node has the wrong number of values");
    return !values.empty();
  };
  Transform transform = Transform::Identity();
  if(has(node.matrix, 16))
    transform.matrix() = Eigen::Matrix4d(node.matrix.data());
  if(has(node.translation, 3))
    transform.translate(Eigen::Vector3d(node.translation.data()));
  if(has(node.rotation, 4))
    transform.rotate(Eigen::Quaterniond(node.rotation.data()).normalized());
  if(has(node.scale, 3))
    transform.scale(Eigen::Vector3d(node.scale.data()));
  return transform;
}

std::vector<int> roots_of(const tinygltf::Model& file)
{
  if(!file.scenes.empty())
    return item_at(file.scenes, (std::max)(file.defaultScene, 0), "scene").nodes;
  std::vector<int> roots(file.nodes.size());
  std::iota(roots.begin(), roots.end(), 0);
  for(const tinygltf::Node& node : file.nodes)
    for(int child : node.children)
      if(item_at(roots, child, "node") >= 0)
        roots[child] = -1;
  std::erase(roots, -1);
  return roots;
}

std::size_t count_vertices(const tinygltf::Model& file, const tinygltf::Primitive& primitive)
{
  return item_at(file.accessors, primitive.attributes.at("POSITION"), "accessor").count;
}

Model read_primitive(const tinygltf::Model& file, const tinygltf::Primitive& primitive)
{
  const std::vector<double> places = read_accessor(file, primitive.attributes.at("POSITION"), 3);
  const std::vector<std::uint32_t> corners = corners_of(file, primitive);
  Model mesh;
  if(corners_of_element(primitive) == 3)
  {
    for(std::size_t i = 0; i < places.size(); i += 3)
      mesh.points.emplace_back(places[i], places[i + 1], places[i + 2]);
    for(std::size_t i = 0; i < corners.size(); i += 3)
      mesh.polygons.push_back({corners[i], corners[i + 1], corners[i + 2]});
    return mesh;
  }
  std::vector<double> normals;
  if(primitive.attributes.contains("NORMAL"))
    normals = read_accessor(file, primitive.attributes.at("NORMAL"), 3);
  normals.resize(places.size());
  for(const std::size_t i : corners)
  {
    mesh.points.emplace_back(places[3 * i], places[3 * i + 1], places[3 * i + 2]);
    mesh.normals.emplace_back(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]);
  }
  return mesh;
}

} // namespace

tinygltf::Model load(const Source& source)
{
  if(source.bytes.size() > UINT32_MAX)
    cli::refuse("glTF is read only up to 4 GiB");
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(
      [](tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes, int size,
         void*) {
        if(image->bufferView < 0)
          image->image.assign(bytes, bytes + size);
        return true;
      },
      nullptr);
  tinygltf::Model file;
  std::string error, warning;
  const std::string folder = std::filesystem::absolute(source.path).parent_path().string();
  const std::string padded = source.bytes + std::string(8, '\0'); // It takes a chunk that overshoots by its header.
  const auto size = static_cast<unsigned>(source.bytes.size());
  const bool is_loaded =
      extension_of(source.path) == ".glb"
          ? loader.LoadBinaryFromMemory(&file, &error, &warning, reinterpret_cast<const unsigned char*>(padded.data()),
                                        size, folder)
          : loader.LoadASCIIFromString(&file, &error, &warning, padded.data(), size, folder);
  for(const char* name : {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"})
    if(std::ranges::contains(file.extensionsRequired, name))
      cli::refuse(std::format("{} is not supported; export the model without compression", name));
  if(std::ranges::contains(file.extensionsUsed, "EXT_mesh_gpu_instancing"))
    cli::refuse("EXT_mesh_gpu_instancing is not supported; export the model without instancing");
  if(!is_loaded || error.contains("attributes")) // It drops such a primitive, and goes on.
    refuse(error.empty() ? "it has no asset of version 2" : boost::trim_copy(error.substr(0, error.find('\n'))));
  return file;
}

std::vector<std::pair<int, Transform>> placed_nodes(const tinygltf::Model& file)
{
  std::vector<std::optional<Transform>> in_world(file.nodes.size());
  std::vector<std::pair<int, Transform>> due, placed;
  const auto add_due = [&](const std::vector<int>& nodes, const Transform& parent) {
    for(const int node : std::views::reverse(nodes))
      due.emplace_back(node, parent * local_transform(item_at(file.nodes, node, "node")));
  };
  for(add_due(roots_of(file), Transform::Identity()); !due.empty();)
  {
    const auto [node, transform] = due.back();
    due.pop_back();
    if(std::exchange(in_world[node], transform))
      refuse(std::format("node {} is in the scene twice", node));
    if(file.nodes[node].mesh >= 0)
      placed.emplace_back(node, transform);
    add_due(file.nodes[node].children, transform);
  }
  // Its joints place a skinned mesh. All move it alike in the pose in which it was made.
  for(auto& [node, transform] : placed)
    if(file.nodes[node].skin >= 0)
    {
      const tinygltf::Skin& skin = item_at(file.skins, file.nodes[node].skin, "skin");
      transform = item_at(in_world, item_at(skin.joints, 0, "joint"), "node").value_or(Transform::Identity());
      if(skin.inverseBindMatrices >= 0)
        transform =
            transform *
            Transform(Eigen::Matrix4d(&item_at(read_accessor(file, skin.inverseBindMatrices, 16), 0, "matrix")));
    }
  return placed;
}

std::size_t corners_of_element(const tinygltf::Primitive& primitive)
{
  return !primitive.attributes.contains("POSITION")  ? 0
         : primitive.mode >= TINYGLTF_MODE_TRIANGLES ? 3
         : primitive.mode == TINYGLTF_MODE_POINTS    ? 1
                                                     : 0;
}

std::vector<std::uint32_t> corners_of(const tinygltf::Model& file, const tinygltf::Primitive& primitive)
{
  const std::size_t vertices = count_vertices(file, primitive);
  std::vector<std::uint32_t> listed(primitive.indices < 0 ? vertices : 0), corners;
  std::iota(listed.begin(), listed.end(), 0);
  if(primitive.indices >= 0)
    for(const double index : read_accessor(file, primitive.indices, 1))
      listed.push_back(to_index(index, vertices));
  if(primitive.mode == TINYGLTF_MODE_TRIANGLES && listed.size() % 3 != 0)
    refuse("the number of a mesh's corners is no multiple of 3");
  if(primitive.mode <= TINYGLTF_MODE_TRIANGLES)
    return listed;
  for(std::size_t i = 0; i + 2 < listed.size(); ++i)
    if(primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP)
      corners.insert(corners.end(), {listed[i], listed[i + 1 + i % 2], listed[i + 2 - i % 2]});
    else
      corners.insert(corners.end(), {listed[i + 1], listed[i + 2], listed[0]});
  return corners;
}

} // namespace gltf

Model read_gltf(const Source& source)
{
  const tinygltf::Model file = gltf::load(source);
  const auto nodes = gltf::placed_nodes(file);
  std::size_t corners = 1; // Points count only where there are no triangles.
  double vertices = 0, faces = 0;
  for(const auto& [node, transform] : nodes)
    for(const tinygltf::Primitive& primitive : gltf::item_at(file.meshes, file.nodes[node].mesh, "mesh").primitives)
      if(gltf::corners_of_element(primitive) > 0)
      {
        corners = (std::max)(corners, gltf::corners_of_element(primitive));
        vertices += static_cast<double>(gltf::count_vertices(file, primitive));
        if(primitive.indices >= 0)
          faces += static_cast<double>(gltf::item_at(file.accessors, primitive.indices, "accessor").count) / 3;
      }
  check_element_count((std::max)(vertices, faces));
  Model model;
  for(const auto& [node, transform] : nodes)
    for(const tinygltf::Primitive& primitive : file.meshes[file.nodes[node].mesh].primitives)
      if(gltf::corners_of_element(primitive) == corners)
        append_placed(gltf::read_primitive(file, primitive),
                      Eigen::Scaling(gltf::millimeters_in_unit / source.millimeters) * transform, model);
  if(model.points.empty() || (corners == 3 && model.polygons.empty()))
    refuse("the glTF scene has no triangles and no points");
  return model;
}

} // namespace cli
