// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "write.h"
#include "colors.h"
#include "picture.h"
#include "read.h"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <stdexcept>
#include <unordered_map>

// Written here because CGAL's writers know neither OBJ groups nor a face property on a soup, and round coordinates.
namespace cli {
namespace {

using Members = std::vector<std::size_t>;

template <typename T>
void append_binary(std::string& file, T value)
{
  std::array<unsigned char, sizeof(T)> bytes{};
  std::conditional_t<sizeof(T) == 8, std::uint64_t, std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint8_t>>
      bits = 0;
  std::memcpy(&bits, &value, sizeof value);
  boost::endian::endian_store<decltype(bits), sizeof(T), boost::endian::order::little>(bytes.data(), bits);
  file.append(bytes.begin(), bytes.end());
}

template <typename T, typename Coordinates>
void append_coordinates(std::string& file, const Coordinates& coordinates)
{
  for(int axis = 0; axis < 3; ++axis)
    append_binary(file, static_cast<T>(coordinates[axis]));
}

std::vector<Members> members_of(const Segments& segments)
{
  std::vector<Members> members(segments.count);
  for(std::size_t i = 0; i < segments.ids.size(); ++i)
    members[segments.ids[i]].push_back(i);
  return members;
}

std::string seg_file(const Model&, const Segments& segments)
{
  return fmt::format("{}\n", fmt::join(segments.ids, "\n"));
}

std::string ply_file(const Model& model, const Segments& segments)
{
  const std::vector<Color> colors = segment_colors(model, segments);
  const bool long_lists =
      std::any_of(model.polygons.begin(), model.polygons.end(), [](const Polygon& p) { return p.size() > UINT8_MAX; });
  std::string file = fmt::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty double x\nproperty "
                                 "double y\nproperty double z\n",
                                 model.points.size());
  if(!model.is_point_cloud())
    file += fmt::format("element face {}\nproperty list {} int vertex_indices\n", model.polygons.size(),
                        long_lists ? "int" : "uchar");
  file += "property uchar red\nproperty uchar green\nproperty uchar blue\nproperty int segment\nend_header\n";
  const auto append_segment = [&](std::size_t element) {
    append_coordinates<std::uint8_t>(file, colors[segments.ids[element]]);
    append_binary(file, segments.ids[element]);
  };
  for(std::size_t i = 0; i < model.points.size(); ++i)
  {
    append_coordinates<double>(file, model.points[i]);
    if(model.is_point_cloud())
      append_segment(i);
  }
  for(std::size_t i = 0; i < model.polygons.size(); ++i)
  {
    if(long_lists)
      append_binary(file, static_cast<std::uint32_t>(model.polygons[i].size()));
    else
      append_binary(file, static_cast<std::uint8_t>(model.polygons[i].size()));
    for(auto point : model.polygons[i])
      append_binary(file, static_cast<std::uint32_t>(point));
    append_segment(i);
  }
  return file;
}

std::string obj_file(const Model& model, const Segments& segments)
{
  std::string file;
  const auto out = std::back_inserter(file);
  for(const Point& point : model.points)
    fmt::format_to(out, "v {} {} {}\n", point.x(), point.y(), point.z());
  std::size_t id = 0;
  for(const Members& members : members_of(segments))
  {
    fmt::format_to(out, "g segment_{}\n", id++);
    for(std::size_t element : members)
    {
      file += model.is_point_cloud() ? 'p' : 'f';
      for(auto point :
          model.is_point_cloud() ? Polygon(1, static_cast<std::int64_t>(element)) : model.polygons[element])
        fmt::format_to(out, " {}", point + 1);
      file += '\n';
    }
  }
  return file;
}

std::string off_file(const Model& model, const Members& members)
{
  std::string points, faces;
  std::unordered_map<std::size_t, std::size_t> positions;
  const auto position = [&](std::size_t point) {
    const auto [entry, is_new] = positions.emplace(point, positions.size());
    if(is_new)
      fmt::format_to(std::back_inserter(points), "{} {} {}\n", model.points[point].x(), model.points[point].y(),
                     model.points[point].z());
    return entry->second;
  };
  for(std::size_t element : members)
    if(model.is_point_cloud())
      position(element);
    else
    {
      faces += std::to_string(model.polygons[element].size());
      for(auto point : model.polygons[element])
        fmt::format_to(std::back_inserter(faces), " {}", position(point));
      faces += '\n';
    }
  return fmt::format("OFF\n{} {} 0\n{}{}", positions.size(), model.is_point_cloud() ? 0 : members.size(), points,
                     faces);
}

std::string stl_file(const Model& model, const Members& members)
{
  if(model.is_point_cloud())
    throw std::runtime_error("STL cannot hold a point cloud");
  std::string facets;
  std::uint32_t count = 0;
  for(std::size_t element : members)
    for(const Triangle& triangle : triangulate(model, model.polygons[element]))
    {
      const Point& first = model.points[triangle[0]];
      const Vector normal = CGAL::cross_product(model.points[triangle[1]] - first, model.points[triangle[2]] - first);
      append_coordinates<float>(facets,
                                normal.squared_length() > 0 ? normal / std::sqrt(normal.squared_length()) : normal);
      for(auto point : triangle)
        append_coordinates<float>(facets, model.points[point]);
      facets.append(2, '\0');
      ++count;
    }
  std::string file = fmt::format("{:80}", "spectral-segment");
  append_binary(file, count);
  return file + facets;
}

const std::map<std::string, std::string (*)(const Model&, const Segments&)> whole_formats{
    {".seg", seg_file}, {".ply", ply_file}, {".obj", obj_file}};
const std::map<std::string, std::string (*)(const Model&, const Members&)> segment_formats{{".off", off_file},
                                                                                           {".stl", stl_file}};

void add_numbered(const std::filesystem::path& path, std::size_t id, const Model& model, const Members& members,
                  Transaction& transaction)
{
  transaction.add(path.parent_path() / fmt::format("{}_{}{}", path.stem().string(), id, path.extension().string()),
                  segment_formats.at(extension_of(path))(model, members));
}

} // namespace

bool is_output_format(const std::filesystem::path& path)
{
  return whole_formats.count(extension_of(path)) > 0 || is_written_by_segment(path) || extension_of(path) == ".png";
}

bool is_written_by_segment(const std::filesystem::path& path) { return segment_formats.count(extension_of(path)) > 0; }

void write_output(const std::filesystem::path& path, const Model& model, const Segments& segments,
                  Transaction& transaction, int up_axis)
{
  if(extension_of(path) == ".png")
    return transaction.add(path, picture(model, segments, up_axis));
  if(const auto format = whole_formats.find(extension_of(path)); format != whole_formats.end())
    return transaction.add(path, format->second(model, segments));
  std::size_t id = 0;
  for(const Members& members : members_of(segments))
    add_numbered(path, id++, model, members, transaction);
}

void write_models(const std::filesystem::path& path, const std::vector<Model>& models, Transaction& transaction)
{
  for(std::size_t id = 0; id < models.size(); ++id)
  {
    Members all(models[id].polygons.size());
    std::iota(all.begin(), all.end(), 0);
    add_numbered(path, id, models[id], all, transaction);
  }
}

} // namespace cli
