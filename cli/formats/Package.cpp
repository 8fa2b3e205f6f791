// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Package.h"
#include "Tokenizer.h"
#include "formats.h"

#include <boost/algorithm/string.hpp>

#include <format>

namespace cli {
namespace {

[[noreturn]] void refuse_at(const Package::Part& part, std::ptrdiff_t offset, const std::string& cause)
{
  const auto line = 1 + std::ranges::count(std::string_view(part.text).substr(0, offset), '\n');
  refuse(std::format("not valid 3MF at line {} of {}: {}", line, cli::quoted(part.name), cause));
}

double number_in(const Package::Part& part, pugi::xml_node node, const char* name, std::string_view word)
{
  const std::optional<double> value = to_number(trimmed(word));
  if(!value || !std::isfinite(*value))
    refuse_at(part, node.offset_debug(),
              std::format("expected a finite number in {}, found {}", name, cli::quoted(word)));
  return *value;
}

Transform transform_of(const Package::Part& part, pugi::xml_node reference)
{
  Transform transform = Transform::Identity();
  Tokenizer words(reference.attribute("transform").value(), "3MF");
  if(words.has_word(Tokenizer::any_line))
    for(int i = 0; i < 12; ++i)
      transform(i % 3, i / 3) = number_in(part, reference, "transform", words.word(Tokenizer::any_line));
  if(words.has_word(Tokenizer::any_line))
    refuse_at(part, reference.offset_debug(), "a transform has more than 12 numbers");
  return transform;
}

Model mesh_of(const Package::Part& part, pugi::xml_node mesh)
{
  const auto number = [&](pugi::xml_node node, const char* name) {
    return number_in(part, node, name, node.attribute(name).value());
  };
  Model model;
  for(const pugi::xml_node vertex : mesh.child("vertices").children("vertex"))
    model.points.emplace_back(number(vertex, "x"), number(vertex, "y"), number(vertex, "z"));
  for(const pugi::xml_node triangle : mesh.child("triangles").children("triangle"))
  {
    Polygon& polygon = model.polygons.emplace_back();
    for(const char* name : {"v1", "v2", "v3"})
      if(const double index = number(triangle, name);
         index >= 0 && index < static_cast<double>(model.points.size()) && index == std::floor(index))
        polygon.push_back(static_cast<std::int64_t>(index));
      else
        refuse_at(part, triangle.offset_debug(),
                  std::format("vertex index {} is out of range for {} vertices", index, model.points.size()));
  }
  return model;
}

/// Others, such as lattices and Boolean operations, change the shape.
void check_extensions(pugi::xml_node model)
{
  for(Tokenizer prefixes(model.attribute("requiredextensions").value(), "3MF"); prefixes.has_word(Tokenizer::any_line);)
    if(const std::string_view name =
           model.attribute(std::format("xmlns:{}", prefixes.word(Tokenizer::any_line)).c_str()).value();
       !name.contains("/production/") && !name.contains("/material/"))
      refuse(std::format("the 3MF extension '{}' is not supported; export the model as a plain mesh", name));
}

} // namespace

Package::Package(std::string_view bytes)
    : archive(bytes)
{
  const pugi::xml_node start = part_named("_rels/.rels").model().find_child([](pugi::xml_node relation) {
    return std::string_view(relation.attribute("Type").value()).ends_with("/3dmodel");
  });
  if(!start)
    refuse("not a 3MF file: the archive names no 3D model");
  const std::string name = start.attribute("Target").value();
  parts.clear(); // That was no model.
  root = &part_named(name);
  remove_modifiers();
  double size = 0;
  for(const pugi::xml_node item : root->model().child("build").children("item"))
  {
    items.push_back({item, &object_of(item, *root, 0), transform_of(*root, item)});
    check_element_count(size += items.back().object->size);
  }
  if(size == 0)
    refuse("the 3MF file builds no triangles");
}

void Package::for_each_mesh(const Object& object, const Transform& transform,
                            const std::function<void(const Object&, const Transform&)>& visit)
{
  if(!object.mesh.polygons.empty())
    visit(object, transform);
  for(const auto& [component, place] : object.components)
    for_each_mesh(*component, transform * place, visit);
}

pugi::xml_attribute Package::attribute_of(pugi::xml_node node, std::string_view name)
{
  return node.find_attribute([&](pugi::xml_attribute attribute) {
    const std::string_view whole = attribute.name();
    return whole.substr(whole.find(':') + 1) == name;
  });
}

/// PrusaSlicer puts them into the meshes, and lists them apart.
void Package::remove_modifiers()
{
  const std::string name = "Metadata/Slic3r_PE_model.config";
  pugi::xml_document settings;
  if(std::ranges::contains(archive.names(), name))
    settings.load_string(archive.read(name).c_str());
  for(const pugi::xpath_node found : settings.select_nodes(
          "//volume[metadata[@key='volume_type' and @value!='ModelPart' or @key='modifier' and @value='1']]"))
    if(const auto object = root->objects.find(found.node().parent().attribute("id").value());
       object != root->objects.end())
    {
      const unsigned first = found.node().attribute("firstid").as_uint(),
                     last = found.node().attribute("lastid").as_uint();
      unsigned position = 0;
      for(pugi::xml_node triangle : object->second.child("mesh").child("triangles").children())
      {
        if(first <= position && position <= last)
          triangle.set_name("modifier"); // So that the others keep their positions.
        ++position;
      }
    }
}

Package::Part& Package::part_named(const std::string& name)
{
  const auto [entry, is_new] =
      parts.try_emplace(boost::to_lower_copy(name.substr(name.starts_with('/') ? 1 : 0), std::locale::classic()));
  Part& part = entry->second;
  if(!is_new)
    return part;
  part.name = name;
  part.text = archive.read(name);
  if(const pugi::xml_parse_result result = part.document.load_buffer(part.text.data(), part.text.size()); !result)
    refuse_at(part, result.offset, result.description());
  check_extensions(part.model());
  for(const pugi::xml_node object : part.model().child("resources").children("object"))
    if(!part.objects.emplace(object.attribute("id").value(), object).second)
      refuse_at(part, object.offset_debug(), "two objects have the same id");
  return part;
}

const Package::Object& Package::object_of(pugi::xml_node reference, Part& home, int depth)
{
  constexpr int deepest = 100;
  const pugi::xml_attribute path = attribute_of(reference, "path");
  Part& part = path ? part_named(path.value()) : home;
  const char* id = reference.attribute("objectid").value();
  const auto found = part.objects.find(id);
  if(found == part.objects.end())
    refuse_at(home, reference.offset_debug(), "there is no object " + cli::quoted(id));
  Object& object = m_objects[found->second];
  if(object.size < 0 || depth + object.height > deepest)
    refuse_at(home, reference.offset_debug(), "an object is a component of itself, or they nest more than 100 deep");
  if(object.part != nullptr)
    return object;
  object.part = &part;
  object.node = found->second;
  if(std::string_view(object.node.attribute("type").value()) == "other") // Such as a slicer's modifier.
    return object;
  object.size = -1;
  object.mesh = mesh_of(part, object.node.child("mesh"));
  double size = object.mesh.polygons.empty()
                    ? 0
                    : static_cast<double>((std::max)(object.mesh.polygons.size(), object.mesh.points.size()));
  for(const pugi::xml_node each : object.node.child("components").children("component"))
    if(const Object& component = object_of(each, part, depth + 1); component.size > 0)
    {
      object.components.emplace_back(&component, transform_of(part, each));
      object.height = (std::max)(object.height, component.height + 1);
      size += component.size;
    }
  object.size = size;
  return object;
}

Model read_3mf(const Source& source)
{
  const std::map<std::string_view, double> millimeters{{"micron", 0.001}, {"millimeter", 1}, {"centimeter", 10},
                                                       {"inch", 25.4},    {"foot", 304.8},   {"meter", 1000}};
  const Package package(source.bytes);
  const pugi::xml_node root = package.root->model();
  const char* unit = root.attribute("unit").as_string("millimeter");
  if(!millimeters.contains(unit))
    refuse_at(*package.root, root.offset_debug(), "there is no unit " + cli::quoted(unit));
  Model model;
  for(const Package::Item& item : package.items)
    Package::for_each_mesh(*item.object, Eigen::Scaling(millimeters.at(unit) / source.millimeters) * item.transform,
                           [&](const Package::Object& object, const Transform& transform) {
                             append_placed(object.mesh, transform, model);
                           });
  return model;
}

} // namespace cli
