// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_PLY_HEADER_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_PLY_HEADER_H

#include "Tokenizer.h"
#include "binary.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace cli::ply {

struct Type
{
  enum Kind
  {
    signed_integer,
    unsigned_integer,
    real
  };
  Kind kind = real;
  std::size_t size = 0; ///< In bytes.
};

struct Property
{
  std::string_view name;
  Type type;
  std::optional<Type> length_type; ///< Only a list has one.
};

struct Element
{
  std::string_view name;
  std::int64_t count = 0;
  std::vector<Property> properties;

  bool holds_vertices() const { return name == "vertex" || name == "vertices"; }
  bool holds_faces() const { return name == "face" || name == "faces"; }
  const Property* find(std::string_view wanted, bool is_list = false) const;
};

struct Header
{
  std::optional<Byte_order> order; ///< None for text.
  std::vector<Element> elements;
  std::vector<std::string_view> textures; ///< The names of their files.
};

/// Leaves `words` just after "end_header". The names point into the text.
Header read_header(Tokenizer& words);

} // namespace cli::ply

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_PLY_HEADER_H
