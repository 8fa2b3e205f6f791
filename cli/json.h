// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_JSON_H
#define SPECTRAL_SEGMENTATION_CLI_JSON_H

#include "report.h"

#include <nlohmann/json.hpp>

namespace cli {

using Json = nlohmann::ordered_json;

/// Null for the library's `none`.
inline Json to_position(std::size_t value) { return value == static_cast<std::size_t>(-1) ? Json() : Json(value); }

template <typename Triple>
Json to_list(const Triple& triple)
{
  return {triple.x(), triple.y(), triple.z()};
}

inline Json start_report(const Seconds& seconds)
{
  return {{"seconds", {{"read", seconds.read}, {"segment", seconds.segment}, {"write", seconds.write}}}};
}

/// Only a surface that `has_sides` can be concave.
void add_surface(Json& entry, const SS::Fitted_surface<Kernel>& surface, bool has_sides);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_JSON_H
