// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"

#include <CGAL/IO/OFF.h>

#include <cctype>

namespace cli {

Model read_off(std::string& text)
{
  tidy_text(text);
  Stream header(text.data(), text.size()), stream(text.data(), text.size());
  const CGAL::File_scanner_OFF scanner(header);
  if(!header)
    refuse("not an OFF file: the header is missing or malformed");
  constexpr double least_line = 6; // "0 0 0\n"
  check_promise(least_line *
                    (static_cast<double>(scanner.size_of_vertices()) + static_cast<double>(scanner.size_of_facets())),
                text);

  // Refuses a face that announces more corners than any line holds, before memory is taken for them.
  struct Checked_polygon : Polygon
  {
    void resize(std::size_t count)
    {
      constexpr std::size_t most_corners = 1'000'000;
      if(count > most_corners)
        refuse("a face announces more than 1,000,000 corners");
      Polygon::resize(count);
    }
  };
  Model model;
  std::vector<Checked_polygon> polygons;
  if(!CGAL::IO::read_OFF(stream, model.points, polygons))
    refuse_at(stream, text, "OFF");
  if(std::string rest; stream >> rest && std::isdigit(static_cast<unsigned char>(rest[0])) != 0)
    refuse("the file holds more than its header announces");
  model.polygons.assign(std::make_move_iterator(polygons.begin()), std::make_move_iterator(polygons.end()));
  return model;
}

} // namespace cli
