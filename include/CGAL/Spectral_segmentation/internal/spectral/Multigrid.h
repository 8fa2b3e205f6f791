// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_MULTIGRID_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_MULTIGRID_H

#include <CGAL/Spectral_segmentation/internal/spectral/Levels.h>
#include <CGAL/Spectral_segmentation/internal/spectral/exact.h>

#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Approximates `(L + shift * M)^-1` on any level by one V-cycle.
class Multigrid
{
public:
  Multigrid(const Levels& levels, Index finest, float shift, Index width, const Execution& execution)
      : m_levels(levels)
      , m_shift(shift)
      , m_execution(execution)
      , m_work(levels.coarsest() + 1)
      , m_coarsest(shifted_laplacian(levels.graph(levels.coarsest()), shift))
  {
    for(Index level = finest; level <= levels.coarsest(); ++level)
    {
      const Index size = levels.graph(level).size();
      m_work[level] = {Block(size, width), Block(size, width), Block(size, width),
                       jacobi_steps(levels.graph(level), shift, execution)};
    }
  }

  /// Fill this, then call `solve()`, which leaves it as it is.
  Block& right_side(Index level) { return m_work[level].right_side; }
  /// Free for other uses between calls.
  Block& scratch(Index level) { return m_work[level].scratch; }

  const Block& solve(Index level)
  {
    Work& work = m_work[level];
    if(level == m_levels.coarsest())
    {
      m_execution.for_each(
          work.solution.columns(),
          [&](Index column) {
            const Eigen::VectorXd solution =
                m_coarsest.solve(Eigen::VectorXd(work.right_side.matrix().col(column).cast<double>()));
            work.solution.matrix().col(column) = solution.cast<float>();
          },
          lane_width);
      return work.solution;
    }
    const Graph& graph = m_levels.graph(level);
    const auto residual = [&](const Block& x, Index node, Index lane) -> Lane {
      return work.right_side(node, lane) - laplacian_at(graph, x, node, lane) -
             m_shift * graph.masses[node] * x(node, lane);
    };
    const auto first_step = [&](Index node, Index lane) -> Lane {
      return work.steps[node] * work.right_side(node, lane);
    };
    work.solution.assign(m_execution, first_step);
    work.scratch.assign(m_execution, [&](Index node, Index lane) { return residual(work.solution, node, lane); });
    right_side(level + 1).assign(m_execution, [&](Index node, Index lane) {
      return product_at(m_levels.restriction(level), work.scratch, node, lane);
    });
    const Block& correction = solve(level + 1);
    work.scratch.assign(m_execution, [&](Index node, Index lane) -> Lane {
      return first_step(node, lane) + product_at(m_levels.prolongation(level), correction, node, lane);
    });
    work.solution.assign(m_execution, [&](Index node, Index lane) -> Lane {
      return work.scratch(node, lane) + work.steps[node] * residual(work.scratch, node, lane);
    });
    return work.solution;
  }

private:
  struct Work
  {
    Block right_side, solution, scratch;
    Buffer<float> steps;
  };

  const Levels& m_levels;
  float m_shift;
  const Execution& m_execution;
  std::vector<Work> m_work;
  Factorization m_coarsest;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_MULTIGRID_H
