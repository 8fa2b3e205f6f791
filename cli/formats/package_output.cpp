// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Package.h"
#include "formats.h"

#include <boost/crc.hpp>

#include <format>
#include <ranges>
#include <sstream>
#include <unordered_map>

namespace cli {
namespace {

pugi::xml_attribute ensured(pugi::xml_node node, const char* name)
{
  return node.attribute(name) ? node.attribute(name) : node.append_attribute(name);
}

std::string text_of(const pugi::xml_document& document)
{
  std::ostringstream stream;
  stream << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n';
  document.save(stream, "", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
  return std::move(stream).str();
}

/// Adds to one model of a package.
class Resources
{
public:
  Resources(pugi::xml_node node, const Output& output)
      : m_node(node)
      , m_output(output)
  {
    for(const pugi::xml_node resource : node.children())
      m_last_id = (std::max<long long>)(m_last_id, resource.attribute("id").as_uint());
  }

  pugi::xml_node add(const char* name)
  {
    pugi::xml_node resource = m_node.append_child(name);
    resource.append_attribute("id") = ++m_last_id;
    return resource;
  }

  /// With an empty mesh.
  pugi::xml_node add_segment(std::size_t id, bool is_colored)
  {
    if(is_colored && !m_materials)
    {
      m_materials = add("basematerials");
      for(const auto& [each, color] : std::views::enumerate(m_output.colors))
      {
        pugi::xml_node base = m_materials.append_child("base");
        base.append_attribute("name") = segment_name(each).c_str();
        base.append_attribute("displaycolor") =
            std::format("#{:02X}{:02X}{:02X}", color[0], color[1], color[2]).c_str();
      }
    }
    pugi::xml_node object = add("object");
    object.append_attribute("name") = segment_name(id).c_str();
    if(is_colored)
    {
      object.append_attribute("pid") = m_materials.attribute("id").value();
      object.append_attribute("pindex") = id;
    }
    object.append_child("mesh").append_child("vertices").parent().append_child("triangles");
    return object;
  }

private:
  pugi::xml_node m_node, m_materials;
  const Output& m_output;
  long long m_last_id = 0;
};

constexpr std::array<const char*, 3> corner_names{"v1", "v2", "v3"};

void add_piece(const Model& model, double scale, pugi::xml_node mesh)
{
  for(pugi::xml_node vertices = mesh.child("vertices"); const Point& point : model.points)
    for(pugi::xml_node vertex = vertices.append_child("vertex"); const int axis : {0, 1, 2})
      vertex.append_attribute(std::array{"x", "y", "z"}[axis]) = std::format("{}", scale * point[axis]).c_str();
  for(pugi::xml_node triangles = mesh.child("triangles"); const Polygon& polygon : model.polygons)
    for(const Triangle& corners : triangulate(model, polygon))
      if(corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) // As the format demands.
        for(pugi::xml_node triangle = triangles.append_child("triangle"); const int i : {0, 1, 2})
          triangle.append_attribute(corner_names[i]) = corners[i];
}

std::string new_package(const Output& output)
{
  pugi::xml_document document;
  document.load_string(
      R"(<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"><resources/><build><item/></build></model>)");
  Resources resources(document.child("model").child("resources"), output);
  std::vector<pugi::xml_node> objects;
  for(const auto& [id, piece] : std::views::enumerate(output.pieces))
    if(!piece.model.polygons.empty())
      add_piece(piece.model, output.source.millimeters,
                objects.emplace_back(resources.add_segment(id, true)).child("mesh"));
  // As items of their own, a slicer would drop each to the bed.
  pugi::xml_node assembly = resources.add("object"), components = assembly.append_child("components");
  for(const pugi::xml_node object : objects)
    components.append_child("component").append_attribute("objectid") = object.attribute("id").value();
  document.child("model").child("build").child("item").append_attribute("objectid") = assembly.attribute("id").value();

  Archive archive({});
  archive.write("[Content_Types].xml", R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>)");
  archive.write("_rels/.rels", R"(<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Target="/3D/3dmodel.model" Id="rel0" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>)");
  archive.write("3D/3dmodel.model", text_of(document));
  return std::move(archive).close();
}

/// Makes each item an assembly of its segments. These lie where their meshes did, and so keep their properties.
class Package_splitter
{
public:
  explicit Package_splitter(const Output& output)
      : m_output(output)
      , m_package(output.source.bytes)
  {
    for(const pugi::xml_attribute attribute : m_package.root->model().attributes())
      if(const std::string_view name = attribute.name();
         name.starts_with("xmlns:") && std::string_view(attribute.value()).contains("/production/"))
        m_prefix = std::format("{}:", name.substr(name.find(':') + 1));
    boost::crc_32_type sum;
    sum.process_bytes(output.source.bytes.data(), output.source.bytes.size());
    m_family = sum.checksum();
  }

  std::string write() &&
  {
    for(const Package::Item& item : m_package.items)
      if(item.object->size > 0)
        split(item);
    for(auto& [key, part] : m_package.parts)
    {
      for(pugi::xml_node object : std::views::values(part.objects))
        object.parent().remove_child(object);
      m_package.archive.write(part.name, text_of(part.document));
    }
    for(const Package::Item& item : m_package.items)
      if(item.object->size == 0)
        item.node.parent().remove_child(item.node);
    // A slicer's settings for each object name the objects and the triangles that are gone.
    for(const std::string& name : m_package.archive.names())
      if(name.ends_with(".config") && name.contains("model"))
        m_package.archive.remove(name);
    return std::move(m_package.archive).close();
  }

private:
  Resources& resources_of(const Package::Part& part)
  {
    return m_resources.try_emplace(&part, part.model().child("resources"), m_output).first->second;
  }

  /// The production extension wants one on each object and each component.
  void add_uuid(pugi::xml_node node, pugi::xml_node original)
  {
    if(const pugi::xml_attribute old = Package::attribute_of(original, "UUID"))
      ensured(node, old.name()) = std::format("{:08x}-0000-8000-8000-{:012x}", m_family, ++m_uuids).c_str();
  }

  static bool has_colors_of_user(const Package::Object& object)
  {
    const pugi::xml_node materials =
        object.node.parent().find_child_by_attribute("id", object.node.attribute("pid").value());
    return materials ? !is_segment_name(materials.first_child().attribute("name").value())
                     : !object.node.child("mesh")
                            .child("triangles")
                            .find_child([](pugi::xml_node triangle) { return triangle.attribute("pid"); })
                            .empty();
  }

  std::vector<pugi::xml_node> split(const Package::Object& whole)
  {
    const pugi::xml_node mesh = whole.node.child("mesh");
    const auto vertices = mesh.child("vertices").children("vertex") | std::ranges::to<std::vector<pugi::xml_node>>();
    std::map<std::uint32_t, std::vector<std::pair<pugi::xml_node, const Polygon*>>> members;
    for(const Polygon* polygon = whole.mesh.polygons.data();
        const pugi::xml_node triangle : mesh.child("triangles").children("triangle"))
      members[m_output.segments.ids.at(m_done++)].emplace_back(triangle, polygon++);
    const bool colors = m_output.style.recolors || !has_colors_of_user(whole);
    std::vector<pugi::xml_node> objects;
    for(const auto& [id, triangles] : members)
    {
      pugi::xml_node object = objects.emplace_back(resources_of(*whole.part).add_segment(id, colors));
      for(const pugi::xml_attribute attribute : whole.node.attributes())
        if(!object.attribute(attribute.name()))
          object.append_copy(attribute);
      add_uuid(object, whole.node);
      object.prepend_copy(whole.node.child("metadatagroup"));
      pugi::xml_node new_vertices = object.child("mesh").child("vertices"),
                     new_triangles = object.child("mesh").child("triangles");
      std::unordered_map<std::int64_t, std::size_t> positions;
      for(const auto& [original, polygon] : triangles)
      {
        pugi::xml_node triangle = new_triangles.append_copy(original);
        for(const auto& [name, point] : std::views::zip(corner_names, *polygon))
        {
          const auto [entry, is_new] = positions.try_emplace(point, positions.size());
          if(is_new)
            new_vertices.append_copy(vertices[point]);
          triangle.attribute(name) = entry->second;
        }
        if(colors)
          for(const char* name : {"pid", "p1", "p2", "p3"})
            triangle.remove_attribute(name);
      }
    }
    return objects;
  }

  /// An object that has the name and the metadata of `original`. It must come after its components.
  pugi::xml_node add_assembly(const Package::Part& part, pugi::xml_node original, pugi::xml_node components)
  {
    pugi::xml_node assembly = resources_of(part).add("object");
    for(const char* name : {"name", "partnumber", "thumbnail"})
      assembly.append_copy(original.attribute(name));
    assembly.append_copy(original.child("metadatagroup"));
    assembly.append_copy(components);
    add_uuid(assembly, original);
    return assembly;
  }

  pugi::xml_node add_component(pugi::xml_node components, pugi::xml_node object)
  {
    pugi::xml_node component = components.append_child("component");
    component.append_attribute("objectid") = object.attribute("id").value();
    add_uuid(component, object);
    return component;
  }

  /// A component's name stays on an assembly of its segments.
  std::vector<pugi::xml_node> split_component(const Package::Object& whole)
  {
    std::vector<pugi::xml_node> objects = split(whole);
    if(const std::string_view name = whole.node.attribute("name").value(); name.empty() || is_segment_name(name))
      return objects;
    pugi::xml_document scratch;
    const pugi::xml_node segments = scratch.append_child("components");
    for(const pugi::xml_node object : objects)
      add_component(segments, object);
    return {add_assembly(*whole.part, whole.node, segments)};
  }

  void split(const Package::Item& item)
  {
    pugi::xml_document scratch;
    const pugi::xml_node components = scratch.append_child("components");
    const auto add_mesh = [&](const Package::Object& whole, const Transform& transform) {
      std::string numbers;
      for(int i = 0; i < 12; ++i)
        numbers += std::format("{}{}", i > 0 ? " " : "", transform(i % 3, i / 3));
      for(const pugi::xml_node object : &whole == item.object ? split(whole) : split_component(whole))
      {
        pugi::xml_node component = add_component(components, object);
        component.append_attribute("transform") = numbers.c_str();
        if(whole.part != m_package.root)
          component.append_attribute((m_prefix + "path").c_str()) = whole.part->name.c_str();
      }
    };
    Package::for_each_mesh(*item.object, Transform::Identity(), add_mesh);
    pugi::xml_node reference = item.node;
    reference.attribute("objectid") =
        add_assembly(*m_package.root, item.object->node, components).attribute("id").value();
    reference.remove_attribute(Package::attribute_of(reference, "path"));
  }

  const Output& m_output;
  Package m_package;
  std::map<const Package::Part*, Resources> m_resources;
  std::string m_prefix; ///< Of the production extension.
  std::size_t m_done = 0, m_uuids = 0;
  std::uint32_t m_family;
};

} // namespace

std::string write_3mf(const Output& output)
{
  return output.keeps_source() ? Package_splitter(output).write() : new_package(output);
}

} // namespace cli
