// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Tokenizer.h"
#include "Transaction.h"
#include "formats.h"
#include "reserve.h"

#include <format>

namespace cli {
namespace {

struct Off_header
{
  std::string_view prefix; ///< It tells what follows the coordinates.
  bool homogeneous = false;
  std::int64_t vertices = 0, faces = 0;
};

Off_header read_off_header(Tokenizer& words)
{
  Off_header header;
  words.has_word(Tokenizer::any_line);
  const char* start = words.position();
  // Case matters: "n" announces a dimension.
  for(const char* extra : {"ST", "C", "N"})
    if(words.has_word(Tokenizer::any_line) && words.rest().front() == *extra)
      words.accept_prefix(extra, Tokenizer::this_line);
  header.prefix = words.since(start);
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
    words.number("the number of edges", Tokenizer::any_line);
  return header;
}

/// Only a cloud may have invalid points.
Point read_off_vertex(Tokenizer& words, const Off_header& header)
{
  const auto coordinate = [&](Tokenizer::Reach reach) {
    return header.faces > 0 ? words.finite("a coordinate", reach) : words.number("a coordinate", reach);
  };
  const double x = coordinate(Tokenizer::any_line), y = coordinate(Tokenizer::this_line),
               z = coordinate(Tokenizer::this_line);
  if(!header.homogeneous)
    return {x, y, z};
  const double w = words.finite("a fourth coordinate", Tokenizer::this_line);
  if(w == 0)
    words.refuse("the fourth coordinate is zero");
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
}

/// The normals, colors and texture coordinates of a file, as text.
struct Off_extras
{
  std::string_view prefix;
  std::vector<std::string_view> of_vertices, of_faces;
};

Model read_off_text(const std::string& text, Off_extras* extras)
{
  Tokenizer words(text, "OFF", Tokenizer::comments);
  const Off_header header = read_off_header(words);
  constexpr double least_line = 6; // "0 0 0\n"
  check_promise(least_line * (static_cast<double>(header.vertices) + static_cast<double>(header.faces)), text);
  Model model;
  reserve(model.points, header.vertices);
  reserve(model.polygons, header.faces);
  const bool has_normals = header.faces == 0 && !header.prefix.empty() && header.prefix.back() == 'N';
  for(std::int64_t i = 0; i < header.vertices; ++i)
  {
    model.points.push_back(read_off_vertex(words, header));
    if(Tokenizer ahead = words; has_normals)
      model.normals.push_back(ahead.triple<Vector>("a normal"));
    if(const std::string_view rest = words.skip_numbers(); extras != nullptr)
      extras->of_vertices.push_back(rest);
  }
  for(std::int64_t i = 0; i < header.faces; ++i)
  {
    read_off_face(words, header.vertices, model.polygons.emplace_back());
    if(const std::string_view rest = words.skip_numbers(); extras != nullptr)
      extras->of_faces.push_back(rest);
  }
  if(to_number(words.word(Tokenizer::any_line))) // A closing remark does no harm.
    words.refuse("the file holds more than its header announces");
  if(extras != nullptr)
    extras->prefix = header.prefix;
  return model;
}

/// For each point of a piece, the one of the whole whose extras it gets.
std::vector<std::size_t> origins_of_points(const Piece& piece, const Model& whole)
{
  if(whole.is_point_cloud())
    return piece.origins;
  std::vector<std::size_t> origins(piece.model.points.size(), Piece::cap);
  std::size_t last = 0; // Caps come last, and their points take after those beside them.
  for(std::size_t i = 0; i < piece.origins.size(); ++i)
  {
    const Polygon& polygon = piece.model.polygons[i];
    for(auto point : polygon)
      last = origins[point] == Piece::cap ? last : origins[point];
    for(auto point : polygon)
      if(origins[point] == Piece::cap && piece.origins[i] == Piece::cap)
        origins[point] = last;
      else if(origins[point] == Piece::cap)
      {
        const Polygon& original = whole.polygons[piece.origins[i]];
        origins[point] = original[nearest_corner(whole, original, piece.model.points[point])];
      }
  }
  return origins;
}

} // namespace

Model read_off(const Source& source) { return read_off_text(source.bytes, nullptr); }

std::vector<std::string> write_off(const Output& output)
{
  Off_extras extras;
  if(output.has_format_of_source)
    read_off_text(output.source.bytes, &extras);
  const auto extra = [](const std::vector<std::string_view>& all, std::size_t origin) {
    return origin < all.size() ? all[origin] : std::string_view();
  };
  std::vector<std::string> files;
  for(const Piece& piece : output.pieces)
  {
    const Model& model = piece.model;
    const auto out = std::back_inserter(files.emplace_back());
    std::format_to(out, "{}OFF\n{} {} 0{}\n", extras.prefix, model.points.size(), model.polygons.size(),
                   Transaction::room_for_seal);
    const std::vector<std::size_t> origins = origins_of_points(piece, output.model);
    for(std::size_t i = 0; i < model.points.size(); ++i)
      std::format_to(out, "{} {} {}{}\n", model.points[i].x(), model.points[i].y(), model.points[i].z(),
                     extra(extras.of_vertices, origins[i]));
    for(std::size_t i = 0; i < model.polygons.size(); ++i)
    {
      std::string& file = files.back() += std::to_string(model.polygons[i].size());
      for(auto point : model.polygons[i])
        (file += ' ') += std::to_string(point);
      (file += extra(extras.of_faces, piece.origins[i])) += '\n';
    }
  }
  return files;
}

} // namespace cli
