// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_FORMATS_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_FORMATS_H

#include "Model.h"
#include "colors.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct Source
{
  std::filesystem::path path;
  std::string bytes;
  double millimeters = 1; ///< In the unit of the model. A file that states its own is converted.
};

/// \name Readers
/// Each throws the cause if the bytes are not of its format.
/// @{
Model read_3mf(const Source& source);
Model read_gltf(const Source& source);
Model read_obj(const Source& source);
Model read_off(const Source& source);
Model read_ply(const Source& source);
Model read_stl(const Source& source);
Model read_table(const Source& source);
/// @}

struct Style
{
  bool recolors = false; ///< Whether the colors of the segments replace the user's.
  int up_axis = 2;       ///< In pictures.
};

/// What a file is made from.
struct Output
{
  const std::filesystem::path& path;
  const Source& source;
  bool has_format_of_source;
  const Model& model;
  const Segments& segments;
  const Style& style;
  const std::vector<Color>& colors; ///< Only for the formats that ask for them.
  const std::vector<Piece>& pieces; ///< Likewise.
  bool is_cut;                      ///< Whether those have other faces than the model.

  /// Whether a scene can be the source's own, regrouped.
  bool keeps_source() const { return has_format_of_source && !is_cut; }
};

/// \name Writers
/// Each keeps what else a source of its own format holds.
/// @{
std::string write_3mf(const Output& output);
std::string write_gltf(const Output& output);
std::string write_obj(const Output& output);
std::string write_ply(const Output& output);
std::string write_table(const Output& output);
/// These give a file for each piece, with room for `Transaction`'s seal.
std::vector<std::string> write_off(const Output& output);
std::vector<std::string> write_stl(const Output& output);
/// @}

[[noreturn]] void refuse(const std::string& cause);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

template <typename Map>
std::string list_of_keys(const Map& map)
{
  std::string list;
  for(const auto& [key, value] : map)
    list += (list.empty() ? "" : ", ") + key;
  return list;
}

/// These come before anything is allocated on a file's word.
void check_promise(double least_bytes, const std::string& bytes);
void check_file_size(std::uintmax_t bytes);
void check_element_count(double elements);

std::string index_out_of_range(std::int64_t index, std::int64_t vertices);

std::string segment_name(std::size_t id);
bool is_segment_name(std::string_view name);

/// Whether single precision would visibly change the pieces, as it does far from the origin.
bool needs_double_precision(const Output& output);

/// How the output must name a file that the source names, such as its materials.
std::string moved_reference(std::string_view name, const Output& output);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_FORMATS_H
