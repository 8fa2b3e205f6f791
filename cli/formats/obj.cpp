// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"

#include <CGAL/IO/OBJ.h>

#include <boost/algorithm/string.hpp>

#include <algorithm>

namespace cli {

Model read_obj(std::string& text)
{
  tidy_text(text);
  boost::replace_all(text, "\\ \n", " "); // Continued lines.
  boost::replace_all(text, "\\\n", " ");
  boost::replace_all(text, "\nl ", "\n# "); // Polylines, which CGAL 5.5 takes for an error.
  Stream stream(text.data(), text.size());
  Model model;
  const bool read = CGAL::IO::read_OBJ(stream, model.points, model.polygons);
  if(!read && !stream.eof())
    refuse_at(stream, text, "OBJ");
  if(model.polygons.empty())
    refuse("the OBJ file has no faces; is it cut off?");
  if(!read)
    refuse("a face has a vertex index out of range");
  if(std::any_of(model.polygons.begin(), model.polygons.end(),
                 [](const Polygon& polygon) { return polygon.size() < 3; }))
    refuse("a face has fewer than three vertices; is the file cut off?");
  return model;
}

} // namespace cli
