// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Tokenizer.h"
#include "Welder.h"
#include "binary.h"
#include "formats.h"

#include <algorithm>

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
  const std::uint64_t count = announced_triangles(bytes), end = stl_start + stl_facet * count;
  check_promise(static_cast<double>(end), bytes);
  check_stl_tail(std::string_view(bytes).substr(end));
  triangles.reserve(count);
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
       Tokenizer::is_number(ahead.word(Tokenizer::this_line)) && Tokenizer::is_number(ahead.word(Tokenizer::this_line)))
      return;
}

void read_stl_facet(Tokenizer& words, Welder& welder, Polygon& triangle)
{
  // The normal is not used. Writers leave it out, or spell a degenerate one in their own ways, as in -1.#IND00.
  words.accept("normal", Tokenizer::any_line);
  const auto comes = [&](std::string_view start) { return Tokenizer(words).accept_prefix(start, Tokenizer::any_line); };
  for(int i = 0; i < 3 && !comes("outer") && !comes("vertex"); ++i)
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
  if(!Tokenizer(words).accept_prefix("solid", Tokenizer::any_line))
    refuse("not an STL file");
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

} // namespace

Model read_stl(std::string& bytes)
{
  Model model;
  Welder welder;
  (is_binary_stl(bytes) ? read_binary_stl : read_text_stl)(bytes, welder, model.polygons);
  if(model.polygons.empty())
    refuse("the STL file has no triangles");
  model.points = std::move(welder).points();
  return model;
}

} // namespace cli
