// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_BLOCK_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_BLOCK_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>
#include <CGAL/Spectral_segmentation/internal/support/Lane.h>

#include <Eigen/Core>

#include <array>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Several vectors over the nodes of a graph, stored node by node, so that one pass over the arcs serves them all.
/// The width is padded to whole lanes.
class Block
{
public:
  using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

  Block() = default;
  Block(Index rows, Index columns)
      : m_rows(rows)
      , m_lanes((columns + lane_width - 1) / lane_width)
      , m_data(std::size_t(rows) * m_lanes)
  {}

  explicit Block(const Eigen::MatrixXd& values)
      : Block(Index(values.rows()), Index(values.cols()))
  {
    matrix().setZero();
    matrix().leftCols(values.cols()) = values.cast<float>();
  }

  Index rows() const { return m_rows; }
  Index lanes() const { return m_lanes; }
  Index columns() const { return m_lanes * lane_width; }
  Lane& operator()(Index row, Index lane) { return m_data[std::size_t(row) * m_lanes + lane]; }
  const Lane& operator()(Index row, Index lane) const { return m_data[std::size_t(row) * m_lanes + lane]; }
  Eigen::Map<Matrix> matrix() { return {m_data.data()->data(), m_rows, columns()}; }
  Eigen::Map<const Matrix> matrix() const { return {m_data.data()->data(), m_rows, columns()}; }

  /// Sets every lane to `value(row, lane)`.
  template <typename Value>
  void assign(const Execution& execution, const Value& value)
  {
    execution.for_chunks(m_rows, Execution::default_grain, [&](Index, Index begin, Index end) {
      for(Index row = begin; row < end; ++row)
        for(Index lane = 0; lane < m_lanes; ++lane)
          (*this)(row, lane) = value(row, lane);
    });
  }

private:
  Index m_rows = 0, m_lanes = 0;
  Buffer<Lane> m_data;
};

/// Eigenpairs, or stand-ins for them, in ascending order. The vectors are orthonormal under the masses.
struct Spectrum
{
  Eigen::VectorXd values;
  Block vectors; ///< At least as many columns as there are values.
};

/// Columns to carry for `count` eigenvectors. The spare ones catch eigenvalues whose order the coarse levels mistake.
inline Index block_width(Index count)
{
  const Index with_spares = count + 2 + count / 8;
  return (with_spares + lane_width - 1) / lane_width * lane_width;
}

/// A lane of `L x`. Taking differences first keeps small eigenvalues accurate in single precision.
EIGEN_ALWAYS_INLINE Lane laplacian_at(const Graph& graph, const Block& x, Index node, Index lane)
{
  const Lane& own = x(node, lane);
  Lane sum = Lane::Zero();
  for(const Arc& arc : graph.arcs[node])
    sum += arc.weight * (own - x(arc.target, lane));
  return sum;
}

/// A lane of the product of a sparse matrix and `x`.
EIGEN_ALWAYS_INLINE Lane product_at(const Rows<Arc>& matrix, const Block& x, Index row, Index lane)
{
  Lane sum = Lane::Zero();
  for(const Arc& arc : matrix[row])
    sum += arc.weight * x(arc.target, lane);
  return sum;
}

/// Rows that the dense kernels take at once: their operands then stay in the first-level cache.
inline constexpr Index tile_rows = 128;

/// Adds `a^T b` to `sum`, over the rows of `a` from `first` on and the first `count` rows of `b`.
/// Eigen's general product spends more time packing such narrow operands than multiplying them.
inline void add_products(const Block& a, Index first, const Block& b, Index count, Eigen::Ref<Eigen::MatrixXd> sum)
{
  constexpr Index step = 8; // Independent sums, to fill the pipeline.
  for(Index lane = 0; lane < b.lanes(); ++lane)
    for(Index column = 0; column < a.columns(); column += step)
    {
      std::array<Lane, step> sums;
      sums.fill(Lane::Zero());
      for(Index row = 0; row < count; ++row)
      {
        const float* factors = a(first + row, 0).data() + column;
        const Lane& values = b(row, lane);
        for(Index i = 0; i < step; ++i)
          sums[i] += factors[i] * values;
      }
      for(Index i = 0; i < step; ++i)
        sum.block<1, lane_width>(column + i, Eigen::Index(lane) * lane_width) +=
            sums[i].matrix().transpose().cast<double>();
    }
}

/// A lane of `x(row) * factors`.
EIGEN_ALWAYS_INLINE Lane combination_at(const Block& x, Index row, const Block& factors, Index lane)
{
  const float* values = x(row, 0).data();
  std::array<Lane, 4> sums;
  sums.fill(Lane::Zero());
  for(Index column = 0; column < factors.rows(); column += 4)
    for(Index i = 0; i < 4; ++i)
      sums[i] += values[column + i] * factors(column + i, lane);
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// `B^T L y` and `B^T M y`, where `B` is the blocks of a basis side by side.
struct Projections
{
  Eigen::MatrixXd stiffness, mass;
};

inline Projections project(const Graph& graph, const std::vector<const Block*>& basis, const Block& y,
                           const Execution& execution)
{
  const Eigen::Index width = y.columns();
  const Eigen::MatrixXd zero = Eigen::MatrixXd::Zero(width * size_of(basis), width);
  constexpr Index most_chunks = 64; // Each holds its own sums.
  const Index grain = (std::max)(graph.size() / most_chunks, 4 * tile_rows);
  std::vector<Projections> partial(Execution::number_of_chunks(graph.size(), grain), {zero, zero});
  execution.for_chunks(graph.size(), grain, [&](Index chunk, Index begin, Index end) {
    Block stiff(tile_rows, y.columns()), heavy(tile_rows, y.columns());
    for(Index first = begin; first < end; first += tile_rows)
    {
      execution.poll();
      const Index count = (std::min)(tile_rows, end - first);
      for(Index row = 0; row < count; ++row)
        for(Index lane = 0; lane < y.lanes(); ++lane)
        {
          stiff(row, lane) = laplacian_at(graph, y, first + row, lane);
          heavy(row, lane) = graph.masses[first + row] * y(first + row, lane);
        }
      for(Index i = 0; i < size_of(basis); ++i)
      {
        add_products(*basis[i], first, stiff, count, partial[chunk].stiffness.middleRows(i * width, width));
        add_products(*basis[i], first, heavy, count, partial[chunk].mass.middleRows(i * width, width));
      }
    }
  });
  Projections sum{zero, zero};
  for(const Projections& part : partial)
  {
    sum.stiffness += part.stiffness;
    sum.mass += part.mass;
  }
  return sum;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_BLOCK_H
