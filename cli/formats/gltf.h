// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_GLTF_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_GLTF_H

#include "formats.h"
#include "placement.h"

#include <tiny_gltf.h>

namespace cli::gltf {

inline constexpr double millimeters_in_unit = 1000;

/// With the bytes of its images, undecoded.
tinygltf::Model load(const Source& source);

/// The nodes of the scene that have a mesh, in the order in which they are read.
std::vector<std::pair<int, Transform>> placed_nodes(const tinygltf::Model& file);

/// 3 for triangles, 1 for points, and 0 for lines and for what has no positions.
std::size_t corners_of_element(const tinygltf::Primitive& primitive);

/// Those of each triangle in turn, or the points.
std::vector<std::uint32_t> corners_of(const tinygltf::Model& file, const tinygltf::Primitive& primitive);

} // namespace cli::gltf

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_GLTF_H
