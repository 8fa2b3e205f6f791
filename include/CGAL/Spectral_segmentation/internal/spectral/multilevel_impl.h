// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_MULTILEVEL_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_MULTILEVEL_IMPL_H

#include <CGAL/Spectral_segmentation/internal/spectral/Multigrid.h>
#include <CGAL/Spectral_segmentation/internal/spectral/eigenpairs.h>
#include <CGAL/Spectral_segmentation/internal/spectral/rayleigh_ritz.h>

namespace CGAL::Spectral_segmentation::internal {

/// One step of block steepest descent: adds the preconditioned residuals to the basis and keeps the best half.
/// Returns the largest estimated relative error of the first `count` eigenvalues before the step.
inline double descend(const Graph& graph, Index level, Multigrid& multigrid, Spectrum& spectrum, Index count,
                      double negligible, const Execution& execution)
{
  const Block& x = spectrum.vectors;
  const Eigen::Index width = x.columns();
  Eigen::VectorXd values = Eigen::VectorXd::Zero(width);
  values.head(spectrum.values.size()) = spectrum.values;
  const Block value_lanes(Eigen::MatrixXd(values.transpose()));
  multigrid.right_side(level).assign(execution, [&](Index node, Index lane) -> Lane {
    return laplacian_at(graph, x, node, lane) - graph.masses[node] * value_lanes(0, lane) * x(node, lane);
  });
  const Block& directions = multigrid.solve(level);
  const Projections added = project(graph, {&x, &directions}, directions, execution);

  Projections all{Eigen::MatrixXd::Zero(2 * width, 2 * width), Eigen::MatrixXd::Zero(2 * width, 2 * width)};
  all.stiffness.diagonal().head(width) = values;
  all.mass.diagonal().head(spectrum.values.size()).setOnes();
  all.stiffness.bottomRows(width) = added.stiffness.transpose();
  all.mass.bottomRows(width) = added.mass.transpose();
  double error = 0;
  for(Index i = 1; i < count; ++i) // r^T B r, with r = L x - lambda M x and B the preconditioner
    error = (std::max)(error, (added.stiffness(i, i) - values[i] * added.mass(i, i)) / (values[i] + negligible));
  rayleigh_ritz({&x, &directions}, all, spectrum, multigrid.scratch(level), execution);
  return spectrum.values.size() >= count ? error : 1;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Spectrum multilevel_eigenpairs(const Levels& levels, Index finest, Index count,
                                                                 const Execution& execution, Index most_steps)
{
  constexpr double coarse_tolerance = 1e-4; // The coarsest level is itself only an approximation.
  // Errors before a step, which divides them by about twenty. Interpolation alone leaves about 0.2.
  constexpr double final_tolerance = 0.05, passing_tolerance = 0.4;
  const Graph& coarsest = levels.graph(levels.coarsest());
  const Index width = block_width(count);
  const Eigenpairs start = exact_eigenpairs(
      coarsest, (std::min)(finest == levels.coarsest() ? count : width, coarsest.size()), execution, coarse_tolerance);
  Spectrum spectrum{start.values, Block(start.vectors)};
  if(finest == levels.coarsest())
    return spectrum;

  // Without a shift, the cycle would magnify rounding along the constant and other nearly null vectors.
  const double shift = 0.1 * start.values[width - 1] + 1e-10 * spectral_scale(coarsest);
  Multigrid multigrid(levels, finest, static_cast<float>(shift), width, execution);
  // Eigenvalues far below the others, or near the energy of rounding, need no relative accuracy.
  const double negligible = 0.01 * shift + 1e-11 * spectral_scale(levels.graph(finest));
  for(Index level = levels.coarsest() - 1; level >= finest; --level)
  {
    const Graph& graph = levels.graph(level);
    spectrum.vectors = levels.prolong(level, spectrum.vectors, execution);
    rayleigh_ritz(graph, spectrum, multigrid.scratch(level), execution);
    const double tolerance = level == finest ? final_tolerance : passing_tolerance;
    for(Index step = 1; !(descend(graph, level, multigrid, spectrum, count, negligible, execution) <= tolerance);
        ++step)
      if(step == most_steps)
        throw Not_converged("the multilevel eigensolver did not converge; the exact one may");
    execution.report(0.4 + 0.45 * graph.size() / levels.graph(0).size());
  }
  spectrum.values.conservativeResize(count);
  spectrum.values[0] = 0;
  return spectrum;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_MULTILEVEL_IMPL_H
