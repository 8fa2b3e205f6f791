// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"

#include <CGAL/Spectral_segmentation/internal/support/checks.h>

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <cfloat>
#include <stdexcept>

namespace cli {

void refuse(const std::string& cause) { throw std::runtime_error(cause); }

std::string extension_of(const std::filesystem::path& path)
{
  return boost::to_lower_copy(path.extension().string(), std::locale::classic());
}

void check_promise(double least_bytes, const std::string& bytes)
{
  if(least_bytes > static_cast<double>(bytes.size()))
    refuse("the header promises more than the file holds; is the file cut off?");
}

void check_file_size(std::uintmax_t bytes)
{
  constexpr std::uintmax_t most_bytes = std::uintmax_t(8) << 30;
  if(bytes > most_bytes)
    refuse("the data is larger than the limit of 8 GiB");
}

void check_element_count(double elements)
{
  constexpr auto most = CGAL::Spectral_segmentation::internal::most_elements;
  if(elements > most)
    refuse("the scene has more than the limit of " + std::to_string(most) + " points or faces");
}

std::string index_out_of_range(std::int64_t index, std::int64_t vertices)
{
  return "vertex index " + std::to_string(index) + " is out of range for " + std::to_string(vertices) + " vertices";
}

std::string segment_name(std::size_t id) { return "segment_" + std::to_string(id); }

bool is_segment_name(std::string_view name)
{
  constexpr std::string_view prefix = "segment_";
  return name.size() > prefix.size() && name.starts_with(prefix) &&
         name.find_first_not_of("0123456789", prefix.size()) == std::string_view::npos;
}

bool needs_double_precision(const Output& output)
{
  constexpr double visible = 1e-5; // Of the size. It takes a distance of a few hundred sizes.
  const CGAL::Bbox_3 box = bounding_box(output.model);
  const double limit = visible * std::hypot(box.x_span(), box.y_span(), box.z_span());
  const auto moves = [&](double x) { return std::abs(x) > FLT_MAX || std::abs(x - static_cast<float>(x)) > limit; };
  return std::any_of(output.pieces.begin(), output.pieces.end(), [&](const Piece& piece) {
    return std::any_of(piece.model.points.begin(), piece.model.points.end(),
                       [&](const Point& point) { return moves(point.x()) || moves(point.y()) || moves(point.z()); });
  });
}

std::string moved_reference(std::string_view name, const Output& output)
{
  namespace fs = std::filesystem;
  const fs::path way =
      fs::relative(fs::absolute(output.source.path).parent_path(), fs::absolute(output.path).parent_path());
  if(way == "." || fs::path(name).is_absolute())
    return std::string(name);
  std::string moved = (way / name).generic_string();
  if(moved.find_first_of("\r\n") != std::string::npos)
    refuse("the output cannot refer to " + moved + ", whose path has a line break");
  return moved;
}

} // namespace cli
