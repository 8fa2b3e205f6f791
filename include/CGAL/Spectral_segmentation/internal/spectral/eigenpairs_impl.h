// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EIGENPAIRS_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EIGENPAIRS_IMPL_H

#include <CGAL/Spectral_segmentation/internal/spectral/eigenpairs.h>
#include <CGAL/Spectral_segmentation/internal/spectral/multilevel_impl.h>

namespace CGAL::Spectral_segmentation::internal {

inline bool solves_exactly(const Graph& graph, Eigensolver solver)
{
  constexpr Index exact_size = 2000;
  return solver == Eigensolver::exact || (solver == Eigensolver::automatic && graph.size() <= exact_size);
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Spectrum lowest_eigenpairs(const Graph& graph, Index count, Eigensolver solver,
                                                             const Execution& execution, Index resolution)
{
  CGAL_precondition(1 <= count && count <= graph.size());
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
  const Eigenpairs exact = exact_eigenpairs(graph, count, execution);
  return {exact.values, Block(exact.vectors)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EIGENPAIRS_IMPL_H
