// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EXACT_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EXACT_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>
#include <CGAL/Spectral_segmentation/internal/support/Random.h>

#include <Eigen/Eigenvalues>
#include <Eigen/SparseCholesky>

// Spectra does not guard against these macros of <windows.h>.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <Spectra/SymEigsShiftSolver.h>
#pragma pop_macro("max")
#pragma pop_macro("min")

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

struct Eigenpairs
{
  Eigen::MatrixXd vectors;
  Eigen::VectorXd values;
};

using Sparse_matrix = Eigen::SparseMatrix<double>;
using Factorization = Eigen::SimplicialLDLT<Sparse_matrix>;

/// The lower triangle of `L + shift * M`.
inline Sparse_matrix shifted_laplacian(const Graph& graph, double shift)
{
  std::vector<Eigen::Triplet<double>> entries;
  std::vector<double> degrees(graph.size(), 0.);
  for(Index node = 0; node < graph.size(); ++node)
    for(const Arc& arc : graph.arcs[node])
      if(arc.target < node)
      {
        entries.emplace_back(node, arc.target, -arc.weight);
        degrees[node] += arc.weight;
        degrees[arc.target] += arc.weight;
      }
  for(Index node = 0; node < graph.size(); ++node)
    entries.emplace_back(node, node, degrees[node] + shift * graph.masses[node]);
  Sparse_matrix matrix(graph.size(), graph.size());
  matrix.setFromTriplets(entries.begin(), entries.end());
  return matrix;
}

/// Spectra's operator `(A - shift)^-1` for `A = M^-1/2 L M^-1/2 / scale`, with the known eigenvectors projected out.
/// `A` is scaled because Spectra's thresholds are absolute.
class Deflated_inverse
{
public:
  using Scalar = double;
  /// A shift of zero gives a spurious second zero, and a large one converges slowly.
  static constexpr double shift = -1e-9;

  Deflated_inverse(const Graph& graph, const Eigen::VectorXd& roots, const Eigen::MatrixXd& known,
                   const Execution& execution)
      : m_roots(roots)
      , m_known(known)
      , m_scale(spectral_scale(graph))
      , m_factorization(shifted_laplacian(graph, -shift * m_scale))
      , m_execution(execution)
  {
    if(m_factorization.info() != Eigen::Success)
      throw Not_converged("the Laplacian could not be factorized");
  }

  Eigen::Index rows() const { return m_roots.size(); }
  Eigen::Index cols() const { return rows(); }
  double scale() const { return m_scale; }
  void set_shift(double) const {}
  void deflate(Eigen::VectorXd& x) const { x -= m_known * Eigen::VectorXd(m_known.transpose() * x); }

  void perform_op(const double* in, double* out) const
  {
    m_execution.poll();
    Eigen::VectorXd x = Eigen::Map<const Eigen::VectorXd>(in, rows());
    deflate(x);
    x = m_factorization.solve(Eigen::VectorXd(x.cwiseProduct(m_roots)));
    x = m_scale * x.cwiseProduct(m_roots);
    deflate(x);
    std::copy_n(x.data(), rows(), out);
  }

private:
  const Eigen::VectorXd& m_roots;
  const Eigen::MatrixXd& m_known;
  double m_scale;
  Factorization m_factorization;
  const Execution& m_execution;
};

/// Up to `count` of the lowest eigenpairs of `A` that `inverse` has not deflated: those that converge.
inline Eigenpairs lanczos(Deflated_inverse& inverse, Index count, double tolerance, Random& random)
{
  constexpr Index most_restarts = 100, least_basis = 12;
  Spectra::SymEigsShiftSolver<Deflated_inverse> solver(inverse, count, (std::max)(2 * count + 1, least_basis),
                                                       Deflated_inverse::shift);
  Eigen::VectorXd start(inverse.rows());
  std::generate_n(start.data(), start.size(), [&] { return random() - 0.5; });
  inverse.deflate(start);
  solver.init(start.data());
  if(solver.compute(Spectra::SortRule::LargestMagn, most_restarts, tolerance, Spectra::SortRule::SmallestAlge) == 0)
    return {};
  return {solver.eigenvectors(), inverse.scale() * solver.eigenvalues()};
}

/// The lowest eigenpairs of `M^-1/2 L M^-1/2`. Spectra can report success with copies of a repeated eigenvalue
/// missing, or with wrong pairs, so each pair is checked, and the search goes on until it finds nothing lower.
inline Eigenpairs sparse_eigenpairs(const Graph& graph, const Eigen::VectorXd& roots, Index count, double tolerance,
                                    const Execution& execution)
{
  constexpr double search_tolerance = 1e-3, loosening = 30, loosest_tolerance = 1e-2;
  const Sparse_matrix laplacian = shifted_laplacian(graph, 0);
  Eigen::MatrixXd known = roots.normalized();
  std::vector<double> values{-1.}; // The constant stays first, whatever else rounds to zero.
  Deflated_inverse inverse(graph, roots, known, execution);
  // What rounding leaves of an eigenvalue, and what the tolerance does, which is relative to its distance from the
  // shift.
  const auto resolution = [&] { return (1e-13 - tolerance * Deflated_inverse::shift) * inverse.scale(); };
  Random random(0);
  const auto add_checked = [&](const Eigenpairs& found) {
    const Index before = size_of(values);
    for(Index i = 0; i < found.values.size(); ++i)
    {
      Eigen::VectorXd x = found.vectors.col(i);
      inverse.deflate(x);
      x.normalize();
      const Eigen::VectorXd image =
          (laplacian.selfadjointView<Eigen::Lower>() * Eigen::VectorXd(x.cwiseQuotient(roots))).cwiseQuotient(roots);
      const double value = x.dot(image);
      // The energy of a vector equals the eigenvalue of the inverse iteration only if it is an eigenvector.
      if(!(std::abs(value - found.values[i]) <= std::sqrt(tolerance) * std::abs(value) + resolution()))
        continue;
      known.conservativeResize(Eigen::NoChange, known.cols() + 1);
      known.rightCols<1>() = x;
      values.push_back((std::max)(value, 0.));
    }
    // Weights of very different sizes give many eigenvalues that differ by less than the rounding of a solve. No tight
    // tolerance can be met among those, and none is needed, since any mixture of their vectors is as good.
    if(size_of(values) != before)
      return;
    tolerance *= loosening;
    if(tolerance > loosest_tolerance)
      throw Not_converged("the exact eigensolver did not converge");
  };
  while(size_of(values) < count)
    add_checked(lanczos(inverse, count - size_of(values), tolerance, random));
  for(;;)
  {
    const double last = values[descending_order(values)[values.size() - count]];
    const Eigen::VectorXd next = lanczos(inverse, 1, search_tolerance, random).values;
    if(next.size() == 0)
      throw Not_converged("the exact eigensolver did not converge");
    if(next[0] >= (1 - std::sqrt(tolerance)) * last - resolution())
      break;
    add_checked(lanczos(inverse, 1, tolerance, random));
  }
  const Indices order = descending_order(values);
  Eigenpairs result{Eigen::MatrixXd(graph.size(), count), Eigen::VectorXd(count)};
  for(Index i = 0; i < count; ++i)
  {
    const Index source = order[order.size() - 1 - i];
    result.vectors.col(i) = known.col(source);
    result.values[i] = values[source];
  }
  return result;
}

/// The `count` lowest eigenpairs of a connected graph, in double precision; the first is the constant.
inline Eigenpairs exact_eigenpairs(const Graph& graph, Index count, const Execution& execution,
                                   double tolerance = 1e-10)
{
  // Lanczos needs room for its basis, and returns wrong values on small matrices.
  constexpr Index dense_size = 64;
  const Eigen::VectorXd roots =
      Eigen::Map<const Eigen::VectorXf>(graph.masses.data(), graph.size()).cast<double>().cwiseSqrt();
  Eigenpairs result;
  if(count == 1)
    result = {roots.normalized(), Eigen::VectorXd::Zero(1)};
  else if(graph.size() > dense_size + 3 * count)
    result = sparse_eigenpairs(graph, roots, count, tolerance, execution);
  else
  {
    Eigen::MatrixXd matrix = shifted_laplacian(graph, 0);
    matrix = roots.cwiseInverse().asDiagonal() * matrix * roots.cwiseInverse().asDiagonal();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(matrix);
    if(solver.info() != Eigen::Success)
      throw Not_converged("the dense eigensolver did not converge");
    result = {solver.eigenvectors().leftCols(count), solver.eigenvalues().head(count).cwiseMax(0)};
  }
  result.vectors = roots.cwiseInverse().asDiagonal() * result.vectors;
  result.values[0] = 0;
  return result;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_EXACT_H
