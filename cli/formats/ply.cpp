// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"
#include "ply_header.h"
#include "ply_values.h"
#include "reserve.h"

#include <algorithm>
#include <stdexcept>

namespace cli {
namespace ply {
namespace {

double least_bytes(const Header& header)
{
  constexpr std::size_t least_word = 2; // "0 "
  double sum = 0;
  for(const Element& element : header.elements)
    for(const Property& property : element.properties)
      sum += static_cast<double>(element.count) *
             static_cast<double>(header.order ? property.length_type.value_or(property.type).size : least_word);
  return sum;
}

const Property* find_corners(const Element& element)
{
  const Property* corners = element.find("vertex_indices", true);
  return corners != nullptr ? corners : element.find("vertex_index", true);
}

/// Also makes sure that vertices and faces take room in the file, which bounds their counts.
void check_element(const Element& element)
{
  if(element.name == "tristrips")
    refuse("PLY triangle strips are not supported; save the mesh with faces");
  if(element.holds_faces() && find_corners(element) == nullptr)
    refuse("the PLY faces have no list of vertex_indices");
  for(const char* name : {"x", "y", "z"})
    if(element.holds_vertices() && element.find(name) == nullptr)
      refuse("the PLY vertices have no x, y and z");
}

template <typename Values>
void read_vertices(Values& values, const Element& element, bool is_cloud, Model& model)
{
  constexpr std::array<const char*, 6> names{"x", "y", "z", "nx", "ny", "nz"};
  std::array<double, 6> row{};
  std::vector<double*> targets(element.properties.size());
  for(std::size_t i = 0; i < (is_cloud ? names.size() : 3); ++i)
    if(const Property* property = element.find(names[i]))
      targets[property - element.properties.data()] = &row[i];

  for(std::int64_t item = 0; item < element.count; ++item)
  {
    for(std::size_t i = 0; i < targets.size(); ++i)
      if(targets[i] != nullptr)
        *targets[i] = is_cloud ? values.number(element.properties[i].type) : values.finite(element.properties[i].type);
      else
        skip_property(values, element.properties[i]);
    values.end_item();
    model.points.emplace_back(row[0], row[1], row[2]);
    if(is_cloud)
      model.normals.emplace_back(row[3], row[4], row[5]);
  }
}

template <typename Values>
void read_corners(Values& values, const Property& corners, std::int64_t vertices, Polygon& polygon)
{
  for(std::int64_t left = read_length(values, corners); left > 0; --left)
  {
    const std::int64_t index = values.natural("a vertex index", corners.type);
    if(index >= vertices)
      values.refuse(index_out_of_range(index, vertices));
    polygon.push_back(index);
  }
}

/// Reads faces, and skips any other element.
template <typename Values>
void read_items(Values& values, const Element& element, std::int64_t vertices, Model& model)
{
  const Property* corners = element.holds_faces() ? find_corners(element) : nullptr;
  for(std::int64_t item = 0; item < element.count; ++item)
  {
    for(const Property& property : element.properties)
      if(&property == corners)
        read_corners(values, property, vertices, model.polygons.emplace_back());
      else
        skip_property(values, property);
    values.end_item();
  }
}

template <typename Values>
Model read_body(Values values, const Header& header)
{
  std::int64_t vertices = 0, faces = 0;
  for(const Element& element : header.elements)
  {
    vertices += element.holds_vertices() ? element.count : 0;
    faces += element.holds_faces() ? element.count : 0;
  }
  Model model;
  reserve(model.points, vertices);
  reserve(model.normals, faces == 0 ? vertices : 0);
  reserve(model.polygons, faces);
  try
  {
    for(const Element& element : header.elements)
      if(element.holds_vertices())
        read_vertices(values, element, faces == 0, model);
      else if(!element.properties.empty()) // Else nothing bounds its count.
        read_items(values, element, vertices, model);
    if(values.has_more())
      values.refuse("the file holds more than its header announces");
  }
  catch(const std::runtime_error& error)
  {
    refuse(error.what() + values.suspicion());
  }
  return model;
}

} // namespace
} // namespace ply

Model read_ply(const Source& source)
{
  const std::string& bytes = source.bytes;
  Tokenizer words(bytes, "PLY");
  const ply::Header header = ply::read_header(words);
  for(const ply::Element& element : header.elements)
    if(element.count > 0)
      ply::check_element(element);
  check_promise(ply::least_bytes(header), bytes);
  return ply::with_values(bytes, header, words, [&](auto values) { return ply::read_body(std::move(values), header); });
}

} // namespace cli
