// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLVER_EIGENPAIRS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLVER_EIGENPAIRS_H

#include <CGAL/Spectral_segmentation/internal/solver/multilevel.h>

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

inline bool solves_exactly(const Graph& graph, Eigensolver solver)
{
  constexpr Index exact_size = 2000;
  return solver == Eigensolver::exact || (solver == Eigensolver::automatic && graph.size() <= exact_size);
}

/// The `count` lowest eigenpairs of a connected graph; the first is the constant.
/// The multilevel solver only interpolates to levels of more than `resolution` nodes.
inline Spectrum lowest_eigenpairs(const Graph& graph, Index count, Eigensolver solver, const Execution& execution,
                                  Index resolution = (std::numeric_limits<Index>::max)())
{
  check_number_of_vectors(graph, count);
  if(!solves_exactly(graph, solver))
  {
    const Levels levels(graph, block_width(count), execution);
    Index level = 0;
    while(level < levels.coarsest() && levels.graph(level).size() > resolution)
      ++level;
    Spectrum spectrum = multilevel_eigenpairs(levels, level, count, execution);
    while(level-- > 0)
      spectrum.vectors = levels.prolong(level, spectrum.vectors, execution);
    return spectrum;
  }
  const Embedding exact = exact_eigenpairs(graph, count, execution);
  return {exact.eigenvalues, Block(exact.coordinates)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLVER_EIGENPAIRS_H
