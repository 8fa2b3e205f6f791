// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "ply_header.h"

#include "formats.h"

namespace cli::ply {
namespace {

Type read_type(Tokenizer& words)
{
  struct Named_type
  {
    std::string_view name, sized_name;
    Type type;
  };
  // Integers of 64 bits are no part of the format, but are written all the same.
  constexpr std::array<Named_type, 10> types{{{"char", "int8", {Type::signed_integer, 1}},
                                              {"uchar", "uint8", {Type::unsigned_integer, 1}},
                                              {"short", "int16", {Type::signed_integer, 2}},
                                              {"ushort", "uint16", {Type::unsigned_integer, 2}},
                                              {"int", "int32", {Type::signed_integer, 4}},
                                              {"uint", "uint32", {Type::unsigned_integer, 4}},
                                              {"int64", "int64", {Type::signed_integer, 8}},
                                              {"uint64", "uint64", {Type::unsigned_integer, 8}},
                                              {"float", "float32", {Type::real, 4}},
                                              {"double", "float64", {Type::real, 8}}}};
  const std::string_view found = words.word(Tokenizer::this_line);
  for(const Named_type& each : types)
    if(found == each.name || found == each.sized_name)
      return each.type;
  words.refuse_word("a type", found);
}

std::string_view read_name(Tokenizer& words)
{
  const std::string_view name = words.word(Tokenizer::this_line);
  if(name.empty())
    words.refuse_word("a name", name);
  return name;
}

Property read_property(Tokenizer& words)
{
  Property property;
  if(words.accept("list", Tokenizer::this_line))
    property.length_type = read_type(words);
  property.type = read_type(words);
  property.name = read_name(words);
  return property;
}

std::optional<Byte_order> read_format(Tokenizer& words)
{
  if(words.accept("binary_little_endian", Tokenizer::this_line))
    return Byte_order::little;
  if(words.accept("binary_big_endian", Tokenizer::this_line))
    return Byte_order::big;
  if(!words.accept("ascii", Tokenizer::this_line))
    words.refuse_word("ascii, binary_little_endian or binary_big_endian", words.word(Tokenizer::this_line));
  return std::nullopt;
}

} // namespace

Header read_header(Tokenizer& words)
{
  if(!words.accept("ply", Tokenizer::any_line))
    refuse("not a PLY file: it does not start with 'ply'");
  Header header;
  bool has_format = false;
  // Any other line is a remark: not all writers start theirs with "comment" or "obj_info".
  for(words.take_line(); !words.accept("end_header", Tokenizer::any_line); words.take_line())
  {
    const std::string_view keyword = words.word(Tokenizer::any_line);
    if(keyword.empty())
      words.refuse_word("'end_header'", keyword);
    if(keyword == "format" && !has_format)
    {
      header.order = read_format(words);
      has_format = true;
    }
    else if(keyword == "element")
    {
      Element& element = header.elements.emplace_back();
      element.name = read_name(words);
      element.count = words.natural("a count", Tokenizer::this_line);
    }
    else if(keyword == "property")
    {
      if(header.elements.empty())
        words.refuse("a property comes before any element");
      header.elements.back().properties.push_back(read_property(words));
    }
    else if(keyword == "comment" && words.accept("TextureFile", Tokenizer::this_line) &&
            words.has_word(Tokenizer::this_line))
      header.textures.push_back(words.take_line());
  }
  if(!has_format)
    words.refuse("the header names no format");
  return header;
}

const Property* Element::find(std::string_view wanted, bool is_list) const
{
  for(const Property& property : properties)
    if(property.name == wanted && property.length_type.has_value() == is_list)
      return &property;
  return nullptr;
}

} // namespace cli::ply
