// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EIGENPAIRS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EIGENPAIRS_H

#include <CGAL/Spectral_segmentation/internal/spectral/Block.h>
#include <CGAL/Spectral_segmentation/internal/support/config.h>

#include <limits>
#include <stdexcept>
#include <string>

namespace CGAL::Spectral_segmentation::internal {

/// Refuses at once what would take hours or exhaust the memory.
inline void check_number_of_vectors(const Graph& graph, Index count)
{
  constexpr double most_vectors = 2000, most_entries = 1e9;
  if(count > most_vectors || static_cast<double>(count) * graph.size() > most_entries)
    throw std::invalid_argument(std::to_string(count) + " vectors on " + std::to_string(graph.size()) +
                                " nodes are past the limits of 2000 vectors and 1e9 entries; ask for fewer segments");
}

class Levels;

/// The `count` lowest eigenpairs on the level `finest`: exact on the coarsest level, and refined on the way up.
Spectrum multilevel_eigenpairs(const Levels& levels, Index finest, Index count, const Execution& execution,
                               Index most_steps = 200);

/// The `count` lowest eigenpairs of a connected graph; the first is the constant.
/// The multilevel solver only interpolates to levels of more than `resolution` nodes.
Spectrum lowest_eigenpairs(const Graph& graph, Index count, Eigensolver solver, const Execution& execution,
                           Index resolution = (std::numeric_limits<Index>::max)());

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EIGENPAIRS_H
