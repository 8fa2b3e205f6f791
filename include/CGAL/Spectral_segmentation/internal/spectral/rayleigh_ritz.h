// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_RAYLEIGH_RITZ_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_RAYLEIGH_RITZ_H

#include <CGAL/Spectral_segmentation/internal/spectral/Block.h>

#include <Eigen/Eigenvalues>

#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Replaces `spectrum` by the lowest eigenpairs within the span of `basis`, which may include its own vectors.
/// `projections` holds the lower triangles of `B^T L B` and `B^T M B`; `scratch` has the size of one block.
inline void rayleigh_ritz(const std::vector<const Block*>& basis, const Projections& projections, Spectrum& spectrum,
                          Block& scratch, const Execution& execution)
{
  CGAL_precondition(projections.mass.rows() == size_of(basis) * scratch.columns());
  // Directions that are this close to dependent hold only the rounding of single precision.
  constexpr double dependent = 1e-5;
  const Eigen::VectorXd scales =
      projections.mass.diagonal().unaryExpr([](double m) { return m > 0 ? 1 / std::sqrt(m) : 0.; });
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
      Eigen::MatrixXd(scales.asDiagonal() * projections.mass * scales.asDiagonal()));
  const Eigen::Index rank = (solver.eigenvalues().array() > dependent).count(), width = scratch.columns();
  const Eigen::MatrixXd orthonormal = scales.asDiagonal() * solver.eigenvectors().rightCols(rank) *
                                      solver.eigenvalues().tail(rank).cwiseSqrt().cwiseInverse().asDiagonal();
  const Eigen::MatrixXd stiffness = projections.stiffness.selfadjointView<Eigen::Lower>(),
                        transposed = orthonormal.transpose();
  solver.compute(Eigen::MatrixXd(transposed * Eigen::MatrixXd(stiffness * orthonormal)));
  if(solver.info() != Eigen::Success || rank == 0)
    throw Not_converged("the eigensolver lost its basis");

  const Eigen::Index kept = (std::min)(rank, width);
  Eigen::MatrixXd rotation = orthonormal * solver.eigenvectors();
  rotation.conservativeResizeLike(Eigen::MatrixXd::Zero(rotation.rows(), width));
  std::vector<Block> factors;
  factors.reserve(basis.size());
  for(Index i = 0; i < size_of(basis); ++i)
    factors.emplace_back(rotation.middleRows(i * width, width));
  scratch.assign(execution, [&](Index row, Index lane) {
    Lane sum = combination_at(*basis[0], row, factors[0], lane);
    for(Index i = 1; i < size_of(basis); ++i)
      sum += combination_at(*basis[i], row, factors[i], lane);
    return sum;
  });
  std::swap(spectrum.vectors, scratch);
  spectrum.values = solver.eigenvalues().head(kept).cwiseMax(0);
}

/// Makes the vectors of `spectrum` orthonormal, and the best approximations to eigenvectors within their span.
inline void rayleigh_ritz(const Graph& graph, Spectrum& spectrum, Block& scratch, const Execution& execution)
{
  rayleigh_ritz({&spectrum.vectors}, project(graph, {&spectrum.vectors}, spectrum.vectors, execution), spectrum,
                scratch, execution);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_RAYLEIGH_RITZ_H
