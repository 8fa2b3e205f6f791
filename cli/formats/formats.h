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

#include <CGAL/Named_function_parameters.h>
#include <CGAL/property_map.h>

#include <boost/iostreams/device/array.hpp>
#include <boost/iostreams/stream.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// OFF, PLY and STL have parsers of their own. OBJ and XYZ go through CGAL's readers.
namespace cli {

/// Each takes the bytes of a file, which it may change, and throws the cause if they are not of its format.
Model read_off(std::string& text);
Model read_obj(std::string& text);
Model read_stl(std::string& bytes);
Model read_ply(std::string& bytes);
Model read_xyz(std::string& text);

using Stream = boost::iostreams::stream<boost::iostreams::array_source>;

[[noreturn]] void refuse(const std::string& cause);

/// Names the place where one of CGAL's readers gave up.
[[noreturn]] void refuse_at(Stream& stream, const std::string& text, const std::string& format);

/// Zero if there is none. Refuses UTF-16.
std::size_t byte_order_mark_size(std::string_view text);

/// CGAL's readers stumble over a byte-order mark, tabs, carriage returns and a missing final newline.
void tidy_text(std::string& text);

/// Comes before anything is allocated on a header's word.
void check_promise(double least_bytes, const std::string& bytes);

std::string index_out_of_range(std::int64_t index, std::int64_t vertices);

using Oriented_point = std::pair<Point, Vector>;

template <typename Read>
bool read_cloud(Model& model, const Read& read)
{
  std::vector<Oriented_point> cloud;
  const bool done =
      read(std::back_inserter(cloud), CGAL::parameters::point_map(CGAL::First_of_pair_property_map<Oriented_point>())
                                          .normal_map(CGAL::Second_of_pair_property_map<Oriented_point>()));
  for(const auto& [point, normal] : cloud)
  {
    model.points.push_back(point);
    model.normals.push_back(normal);
  }
  return done;
}

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_FORMATS_H
