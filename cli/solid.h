// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_SOLID_H
#define SPECTRAL_SEGMENTATION_CLI_SOLID_H

#include "methods.h"

#include <CGAL/Spectral_segmentation/Boundary_representation.h>

namespace cli {

struct Solid
{
  SS::Boundary_representation representation;
  std::string step_text;
};

/// As `write_STEP()`, but it loads OpenCASCADE only now, so that the other commands start without it.
Solid make_solid(const Model& model, const std::string& name, const Settings& settings,
                 const std::function<bool(double)>& visitor);

/// By its extension.
bool is_step(const std::string& path);

/// The face of each polygon.
Segments to_segments(const SS::Boundary_representation& solid);

/// Such as "1 solid, 9 faces, 3 holes".
std::string summary(const SS::Boundary_representation& solid);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_SOLID_H
