// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Tokenizer.h"
#include "formats.h"

namespace cli {
namespace {

struct Off_header
{
  bool homogeneous = false;
  std::int64_t vertices = 0, faces = 0;
};

Off_header read_off_header(Tokenizer& words)
{
  Off_header header;
  // Textures, colors and normals follow the coordinates, and are skipped. Case matters: "n" announces a dimension.
  for(const char* extra : {"ST", "C", "N"})
    if(words.has_word(Tokenizer::any_line) && words.rest().front() == *extra)
      words.accept_prefix(extra, Tokenizer::this_line);
  header.homogeneous = words.accept_prefix("4", Tokenizer::this_line);
  const bool has_dimension = words.accept_prefix("n", Tokenizer::this_line);
  if(!words.accept_prefix("OFF", Tokenizer::this_line)) // Some writers put no blank before the first count.
    refuse("not an OFF file: the header is missing or malformed");
  if(words.accept("BINARY", Tokenizer::any_line))
    refuse("binary OFF is not supported; save the file as text");
  if(has_dimension && words.natural("the dimension", Tokenizer::any_line) != 3)
    words.refuse("the dimension is not 3");
  header.vertices = words.natural("the number of vertices", Tokenizer::any_line);
  header.faces = words.natural("the number of faces", Tokenizer::any_line);

  // The number of edges may be missing. On a later line, it differs from a vertex by standing alone.
  Tokenizer ahead = words;
  if(words.has_word(Tokenizer::this_line) ||
     (!ahead.word(Tokenizer::any_line).empty() && !ahead.has_word(Tokenizer::this_line)))
    words.skip_number(Tokenizer::any_line);
  return header;
}

void skip_off_extras(Tokenizer& words)
{
  while(words.has_word(Tokenizer::this_line))
    words.skip_number(Tokenizer::this_line);
}

Point read_off_vertex(Tokenizer& words, bool homogeneous)
{
  const double x = words.finite("a coordinate", Tokenizer::any_line);
  const double y = words.finite("a coordinate", Tokenizer::this_line);
  const double z = words.finite("a coordinate", Tokenizer::this_line);
  const double w = homogeneous ? words.finite("a fourth coordinate", Tokenizer::this_line) : 1;
  if(w == 0)
    words.refuse("the fourth coordinate is zero");
  skip_off_extras(words);
  return {x / w, y / w, z / w};
}

void read_off_face(Tokenizer& words, std::int64_t vertices, Polygon& polygon)
{
  const std::int64_t corners = words.natural("a number of corners", Tokenizer::any_line);
  for(std::int64_t i = 0; i < corners; ++i)
  {
    if(!words.has_word(Tokenizer::this_line))
      words.refuse("a face announces " + std::to_string(corners) + " corners and lists " + std::to_string(i) +
                   (Tokenizer(words).has_word(Tokenizer::any_line) ? "" : "; is the file cut off?"));
    const std::int64_t index = words.natural("a vertex index", Tokenizer::this_line);
    if(index >= vertices)
      words.refuse(index_out_of_range(index, vertices));
    polygon.push_back(index);
  }
  skip_off_extras(words);
}

} // namespace

Model read_off(std::string& text)
{
  Tokenizer words(text, "OFF", true);
  const Off_header header = read_off_header(words);
  constexpr double least_line = 6; // "0 0 0\n"
  check_promise(least_line * (static_cast<double>(header.vertices) + static_cast<double>(header.faces)), text);

  Model model;
  model.points.reserve(header.vertices);
  model.polygons.reserve(header.faces);
  for(std::int64_t i = 0; i < header.vertices; ++i)
    model.points.push_back(read_off_vertex(words, header.homogeneous));
  for(std::int64_t i = 0; i < header.faces; ++i)
    read_off_face(words, header.vertices, model.polygons.emplace_back());
  if(Tokenizer::is_number(words.word(Tokenizer::any_line))) // A closing remark does no harm.
    words.refuse("the file holds more than its header announces");
  return model;
}

} // namespace cli
