// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"

#include <CGAL/IO/read_xyz_points.h>

#include <algorithm>
#include <cmath>

namespace cli {

Model read_xyz(std::string& text)
{
  tidy_text(text);
  Stream stream(text.data(), text.size());
  Model model;
  if(!read_cloud(model, [&](auto out, const auto& np) { return CGAL::IO::read_XYZ<Oriented_point>(stream, out, np); }))
    refuse_at(stream, text, "XYZ");
  // The format does not say what follows x, y and z. Colors and intensities are not of unit length.
  if(std::any_of(model.normals.begin(), model.normals.end(),
                 [](const Vector& v) { return v != CGAL::NULL_VECTOR && std::abs(v.squared_length() - 1) > 0.1; }))
    model.normals.assign(model.points.size(), CGAL::NULL_VECTOR);
  return model;
}

} // namespace cli
