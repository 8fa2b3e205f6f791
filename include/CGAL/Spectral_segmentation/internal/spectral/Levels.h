// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_LEVELS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_LEVELS_H

#include <CGAL/Spectral_segmentation/internal/spectral/Block.h>
#include <CGAL/Spectral_segmentation/internal/spectral/coarsening.h>

#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Ever coarser versions of a connected graph, by smoothed aggregation. Level 0 is the graph itself.
class Levels
{
public:
  /// Coarsens until a level is cheap to solve for `width` vectors, yet fine enough to hold them.
  Levels(const Graph& graph, Index width, const Execution& execution)
      : m_finest(graph)
  {
    const Index cheap_size = 768 + 16 * width, least_size = 4 * width;
    while(this->graph(coarsest()).size() > cheap_size)
    {
      const Graph& fine = this->graph(coarsest());
      const Arc_strength strength(fine, execution);
      Step step;
      step.aggregates = aggregate(fine, strength, execution);
      constexpr double stalled = 0.9;
      if(step.aggregates.count < least_size || step.aggregates.count > stalled * fine.size())
        break;
      step.prolongation = smoothed_prolongation(fine, step.aggregates, strength, execution);
      step.restriction = transposed(step.prolongation, step.aggregates.count, execution);
      step.coarse = galerkin_graph(fine, step.prolongation, step.restriction, execution);
      m_steps.push_back(std::move(step));
    }
  }

  Index coarsest() const { return size_of(m_steps); }
  const Graph& graph(Index level) const { return level == 0 ? m_finest : m_steps[level - 1].coarse; }
  /// These three lead from `level` to `level + 1` or back.
  const Labels& aggregates(Index level) const { return m_steps[level].aggregates; }
  const Rows<Arc>& prolongation(Index level) const { return m_steps[level].prolongation; }
  const Rows<Arc>& restriction(Index level) const { return m_steps[level].restriction; }

  /// Interpolates vectors from `level + 1` to `level`.
  Block prolong(Index level, const Block& coarse, const Execution& execution) const
  {
    Block fine(graph(level).size(), coarse.columns());
    fine.assign(execution, [&](Index node, Index lane) { return product_at(prolongation(level), coarse, node, lane); });
    return fine;
  }

private:
  struct Step
  {
    Labels aggregates;
    Rows<Arc> prolongation, restriction;
    Graph coarse;
  };

  const Graph& m_finest;
  std::vector<Step> m_steps;
};

/// For each node, a Jacobi step for `L + shift * M` that is stable by Gershgorin's bound, negative weights included.
inline Buffer<float> jacobi_steps(const Graph& graph, float shift, const Execution& execution)
{
  constexpr float damping = 0.8F;
  return execution.map<float>(graph.size(), [&](Index node) {
    float degree = shift * graph.masses[node];
    for(const Arc& arc : graph.arcs[node])
      degree += (std::max)(arc.weight, 0.F);
    return damping / degree;
  });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_LEVELS_H
