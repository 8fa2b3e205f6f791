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

#include <algorithm>
#include <stdexcept>

namespace cli {
namespace ply {
namespace {

bool holds_vertices(const Element& element) { return element.name == "vertex" || element.name == "vertices"; }
bool holds_faces(const Element& element) { return element.name == "face" || element.name == "faces"; }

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

const Property* find_property(const Element& element, std::string_view name, bool is_list)
{
  for(const Property& property : element.properties)
    if(property.name == name && property.length_type.has_value() == is_list)
      return &property;
  return nullptr;
}

const Property* find_corners(const Element& element)
{
  const Property* corners = find_property(element, "vertex_indices", true);
  return corners != nullptr ? corners : find_property(element, "vertex_index", true);
}

/// Also makes sure that vertices and faces take room in the file, which bounds their counts.
void check_element(const Element& element)
{
  if(element.name == "tristrips")
    refuse("PLY triangle strips are not supported; save the mesh with faces");
  if(holds_faces(element) && find_corners(element) == nullptr)
    refuse("the PLY faces have no list of vertex_indices");
  for(const char* name : {"x", "y", "z"})
    if(holds_vertices(element) && find_property(element, name, false) == nullptr)
      refuse("the PLY vertices have no x, y and z");
}

/// One, unless the property is a list.
template <typename Values>
std::int64_t read_length(Values& values, const Property& property)
{
  if(!property.length_type)
    return 1;
  const std::int64_t length = values.natural("the length of a list", *property.length_type);
  if(!values.can_hold(length, property.type))
    values.refuse("a list is longer than the file; is the file cut off?");
  return length;
}

template <typename Values>
void skip_property(Values& values, const Property& property)
{
  for(std::int64_t left = read_length(values, property); left > 0; --left)
    values.skip(property.type);
}

template <typename Values>
void read_vertices(Values& values, const Element& element, bool is_cloud, Model& model)
{
  constexpr std::array<const char*, 6> names{"x", "y", "z", "nx", "ny", "nz"};
  std::array<double, 6> row{};
  std::vector<double*> targets(element.properties.size());
  for(std::size_t i = 0; i < (is_cloud ? names.size() : 3); ++i)
    if(const Property* property = find_property(element, names[i], false))
      targets[property - element.properties.data()] = &row[i];

  for(std::int64_t item = 0; item < element.count; ++item)
  {
    for(std::size_t i = 0; i < targets.size(); ++i)
      if(targets[i] != nullptr)
        *targets[i] = values.coordinate(element.properties[i].type);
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
  const Property* corners = holds_faces(element) ? find_corners(element) : nullptr;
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
    vertices += holds_vertices(element) ? element.count : 0;
    faces += holds_faces(element) ? element.count : 0;
  }
  Model model;
  model.points.reserve(vertices);
  model.normals.reserve(faces == 0 ? vertices : 0);
  model.polygons.reserve(faces);
  try
  {
    for(const Element& element : header.elements)
      if(holds_vertices(element))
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

Model read_ply(std::string& bytes)
{
  Tokenizer words(bytes, "PLY");
  const ply::Header header = ply::read_header(words);
  for(const ply::Element& element : header.elements)
    if(element.count > 0)
      ply::check_element(element);
  check_promise(ply::least_bytes(header), bytes);
  if(!header.order)
    return ply::read_body(ply::Text_values(words), header);

  const std::size_t line_end = bytes.find_first_not_of(" \t\r", words.rest().data() - bytes.data());
  if(line_end == std::string::npos || bytes[line_end] != '\n')
    words.refuse("no line feed follows 'end_header'");
  return ply::read_body(ply::Binary_values(bytes, line_end + 1, *header.order), header);
}

} // namespace cli
