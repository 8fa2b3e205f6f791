// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Tokenizer.h"
#include "Transaction.h"
#include "Welder.h"
#include "binary.h"
#include "formats.h"
#include "reserve.h"

#include <algorithm>
#include <format>

namespace cli {
namespace {

constexpr std::size_t stl_header = 80, stl_start = 84, stl_facet = 50, stl_vector = 12;

/// A binary file may start with "solid" too, but only it has control characters in or just after its count.
bool is_binary_stl(const std::string& bytes)
{
  return bytes.size() >= stl_start &&
         std::any_of(&bytes[stl_header], &bytes[(std::min)(bytes.size(), stl_start + stl_facet)],
                     [](unsigned char c) { return c < '\t'; });
}

std::uint64_t announced_triangles(std::string_view bytes) { return load_binary<std::uint32_t>(&bytes[stl_header]); }

/// Padding may follow the triangles, but nothing that would be lost.
void check_stl_tail(std::string_view tail)
{
  if(!tail.empty() && tail.size() % stl_facet == 0)
    refuse("the file holds more triangles than its header announces");
  if(tail.size() > stl_start && announced_triangles(tail) > 0 &&
     stl_start + stl_facet * announced_triangles(tail) <= tail.size())
    refuse("a second STL file follows the first; split them");
}

void read_binary_stl(const std::string& bytes, Welder& welder, std::vector<Polygon>& triangles)
{
  // A writer that cannot seek back leaves the count at zero.
  const std::uint64_t announced = announced_triangles(bytes),
                      count = announced > 0 ? announced : (bytes.size() - stl_start + stl_facet - 1) / stl_facet,
                      end = stl_start + stl_facet * count;
  check_promise(static_cast<double>(end), bytes);
  check_stl_tail(std::string_view(bytes).substr(end));
  reserve(triangles, count);
  for(std::size_t facet = stl_start; facet < end; facet += stl_facet)
  {
    Polygon& triangle = triangles.emplace_back();
    for(std::size_t corner = 1; corner <= 3; ++corner) // The normal comes first.
    {
      const char* at = &bytes[facet + stl_vector * corner];
      triangle.push_back(welder.index_of({load_binary<float>(at), load_binary<float>(at + sizeof(float)),
                                          load_binary<float>(at + 2 * sizeof(float))}));
    }
  }
}

/// Takes "endloop" and its kin, which some writers spell in two words.
bool accept_stl_end(Tokenizer& words, std::string_view name)
{
  Tokenizer ahead = words;
  if(!ahead.accept_prefix("end", Tokenizer::any_line) || !ahead.accept_prefix(name, Tokenizer::this_line))
    return false;
  words = ahead;
  return true;
}

/// A name is free text, keywords included. It ends with its line, or where a facet clearly starts.
void skip_stl_name(Tokenizer& words)
{
  for(; words.has_word(Tokenizer::this_line); words.word(Tokenizer::this_line))
    if(Tokenizer ahead = words;
       ahead.accept("facet", Tokenizer::this_line) && ahead.accept("normal", Tokenizer::this_line) &&
       to_number(ahead.word(Tokenizer::this_line)) && to_number(ahead.word(Tokenizer::this_line)))
      return;
}

void read_stl_facet(Tokenizer& words, Welder& welder, Polygon& triangle)
{
  // The normal is not used. Writers leave it out, or spell a degenerate one in their own ways, as in -1.#IND00.
  words.accept("normal", Tokenizer::any_line);
  for(int i = 0; i < 3 && !words.is_next("outer", Tokenizer::any_line) && !words.is_next("vertex", Tokenizer::any_line);
      ++i)
    words.word(Tokenizer::any_line);
  words.accept_prefix("outer", Tokenizer::any_line);
  words.accept("loop", Tokenizer::any_line);

  for(int corner = 0; corner < 3; ++corner)
  {
    if(!words.accept("vertex", Tokenizer::any_line))
      words.refuse_word("'vertex'", words.word(Tokenizer::any_line));
    const double x = words.finite("a coordinate", Tokenizer::any_line);
    const double y = words.finite("a coordinate", Tokenizer::any_line);
    const double z = words.finite("a coordinate", Tokenizer::any_line);
    triangle.push_back(welder.index_of({x, y, z}));
  }
  if(words.accept("vertex", Tokenizer::any_line))
    words.refuse("a facet has more than three vertices");
  accept_stl_end(words, "loop");
  if(!accept_stl_end(words, "facet"))
    words.refuse_word("the end of the facet", words.word(Tokenizer::any_line));
}

void read_text_stl(const std::string& text, Welder& welder, std::vector<Polygon>& triangles)
{
  Tokenizer words(text, "STL");
  if(!words.is_next("solid", Tokenizer::any_line))
    refuse("not an STL file");
  constexpr std::size_t lines_of_facet = 7;
  reserve_for_lines(triangles, text.size() / lines_of_facet);
  for(bool in_solid = false; words.has_word(Tokenizer::any_line) || in_solid;)
    if(words.accept("facet", Tokenizer::any_line))
    {
      in_solid = true;
      read_stl_facet(words, welder, triangles.emplace_back());
    }
    else if(accept_stl_end(words, "solid"))
    {
      in_solid = false;
      skip_stl_name(words);
    }
    else if(!in_solid && words.accept_prefix("solid", Tokenizer::any_line))
    {
      in_solid = true;
      skip_stl_name(words);
    }
    else if(words.accept("color", Tokenizer::any_line))
      skip_stl_name(words);
    else if(const std::string_view found = words.word(Tokenizer::any_line); in_solid) // Remarks may stand outside.
      words.refuse_word("'facet' or 'endsolid'", found);
}

/// Calls `visit(origin, corners)` for each triangle, with the normal before the corners.
template <typename Visit>
void for_each_facet(const Piece& piece, const Visit& visit)
{
  const std::vector<Point>& points = piece.model.points;
  for(std::size_t i = 0; i < piece.origins.size(); ++i)
    for(const auto& [a, b, c] : triangulate(piece.model, piece.model.polygons[i]))
    {
      const Vector normal = CGAL::cross_product(points[b] - points[a], points[c] - points[a]);
      const double length = std::sqrt(normal.squared_length());
      visit(piece.origins[i],
            std::array{CGAL::ORIGIN + (length > 0 ? normal / length : normal), points[a], points[b], points[c]});
    }
}

std::string text_stl(const Piece& piece, std::size_t id)
{
  std::string file = std::format("solid {}{}\n", segment_name(id), Transaction::room_for_seal);
  for_each_facet(piece, [&](std::size_t, const std::array<Point, 4>& facet) {
    for(std::size_t i = 0; i < facet.size(); ++i)
      std::format_to(std::back_inserter(file), "{} {} {} {}\n{}", i == 0 ? "facet normal" : "  vertex", facet[i].x(),
                     facet[i].y(), facet[i].z(), i == 0 ? " outer loop\n" : "");
    file += " endloop\nendfacet\n";
  });
  return file + "endsolid " + segment_name(id) + '\n';
}

/// `source` is a binary file, whose facets may have colors, or empty.
std::string binary_stl(const Piece& piece, std::string_view source)
{
  constexpr std::size_t attribute_size = 2, color_size = 10;
  std::string facets;
  for_each_facet(piece, [&](std::size_t origin, const std::array<Point, 4>& facet) {
    for(const Point& point : facet)
      append_coordinates<float>(facets, point);
    facets += source.empty() || origin == Piece::cap
                  ? std::string_view("\0\0", attribute_size)
                  : source.substr(stl_start + stl_facet * (origin + 1) - attribute_size, attribute_size);
  });
  // This entry of the header decides how they are read.
  const std::string_view header = source.substr(0, stl_header);
  std::string file = "spectral-segment" + std::string(Transaction::room_for_seal);
  file += header.substr((std::min)(header.find("COLOR="), header.size()), color_size);
  file.resize(stl_header, ' ');
  append_binary(file, static_cast<std::uint32_t>(facets.size() / stl_facet));
  return file + facets;
}

} // namespace

std::vector<std::string> write_stl(const Output& output)
{
  const bool is_text = needs_double_precision(output),
             has_attributes = output.has_format_of_source && is_binary_stl(output.source.bytes);
  std::vector<std::string> files;
  files.reserve(output.pieces.size());
  for(const Piece& piece : output.pieces)
    files.push_back(is_text ? text_stl(piece, files.size())
                            : binary_stl(piece, has_attributes ? output.source.bytes : std::string_view()));
  return files;
}

Model read_stl(const Source& source)
{
  const std::string& bytes = source.bytes;
  Model model;
  Welder welder;
  (is_binary_stl(bytes) ? read_binary_stl : read_text_stl)(bytes, welder, model.polygons);
  if(model.polygons.empty())
    refuse("the STL file has no triangles");
  model.points = std::move(welder).points();
  return model;
}

} // namespace cli
