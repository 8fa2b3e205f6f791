// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_PACKAGE_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_PACKAGE_H

#include "Archive.h"
#include "placement.h"

#include <pugixml.hpp>

#include <functional>
#include <map>

namespace cli {

/// The models of a 3MF file. lib3mf is not used, since it reads coordinates in single precision.
class Package
{
public:
  /// One of its XML files.
  struct Part
  {
    std::string name, text;
    pugi::xml_document document;
    std::map<std::string, pugi::xml_node, std::less<>> objects; ///< By id.

    pugi::xml_node model() const { return document.document_element(); }
  };

  struct Object
  {
    Part* part = nullptr;
    pugi::xml_node node;
    Model mesh;
    std::vector<std::pair<const Object*, Transform>> components; ///< Only those that have triangles.
    double size = 0;                                             ///< All that it places. Negative while it is read.
    int height = 0;
  };

  /// What is to be built.
  struct Item
  {
    pugi::xml_node node;
    const Object* object;
    Transform transform;
  };

  explicit Package(std::string_view bytes);

  /// Calls `visit` for each object with a mesh that `object` is made of.
  static void for_each_mesh(const Object& object, const Transform& transform,
                            const std::function<void(const Object&, const Transform&)>& visit);

  /// That of the production extension, whatever its prefix is.
  static pugi::xml_attribute attribute_of(pugi::xml_node node, std::string_view name);

  Archive archive;
  std::map<std::string, Part> parts;
  Part* root;
  std::vector<Item> items;

private:
  void remove_modifiers();
  Part& part_named(const std::string& name);
  const Object& object_of(pugi::xml_node reference, Part& home, int depth);

  std::map<pugi::xml_node, Object> m_objects;
};

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_PACKAGE_H
