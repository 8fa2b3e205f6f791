// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_REPORT_H
#define SPECTRAL_SEGMENTATION_CLI_REPORT_H

#include "solid.h"

namespace cli {

struct Seconds
{
  double read = 0, segment = 0, write = 0;
};

/// The JSON of `--report`.
std::string report(const Model& model, const Segments& segments, const Details& details, const Seconds& seconds);

/// The same for `solid`.
std::string report(const SS::Boundary_representation& solid, const Seconds& seconds);

/// The JSON of `compare`. An infinite measure is `null`.
std::string report(const std::vector<std::pair<std::string, double>>& measures);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_REPORT_H
