// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_POWER_ITERATION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_POWER_ITERATION_H

#include <CGAL/Spectral_segmentation/internal/spectral/Levels.h>
#include <CGAL/Spectral_segmentation/internal/spectral/eigenpairs.h>
#include <CGAL/Spectral_segmentation/internal/spectral/rayleigh_ritz.h>
#include <CGAL/Spectral_segmentation/internal/support/Random.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Lin and Cohen's vector: `v <- D^-1 W v` from the degrees, normalized in L1, until the step stops changing.
inline Eigen::VectorXd lin_cohen_vector(const Graph& graph, const Execution& execution)
{
  constexpr Index most_steps = 1000; // Stopping early is the method: the limit of the iteration is constant.
  const double threshold = 1e-5 / graph.size();
  Eigen::VectorXd v = Eigen::Map<const Eigen::VectorXf>(graph.masses.data(), graph.size()).cast<double>();
  v /= v.sum();
  Eigen::VectorXd next = v, velocity = Eigen::VectorXd::Zero(graph.size());
  for(Index step = 0; step < most_steps; ++step)
  {
    execution.for_each(graph.size(), [&](Index node) {
      double flow = 0;
      for(const Arc& arc : graph.arcs[node])
        flow += arc.weight * (v[arc.target] - v[node]);
      next[node] = v[node] + flow / graph.masses[node];
    });
    next /= next.sum();
    const double acceleration = ((next - v).cwiseAbs() - velocity).cwiseAbs().maxCoeff();
    velocity = (next - v).cwiseAbs();
    v.swap(next);
    if(acceleration < threshold)
      break;
  }
  return v;
}

/// Takes steps `x <- x - rates * L x`. With `rates` the inverse degrees, each is a step `x <- D^-1 W x`.
inline void power_steps(const Graph& graph, const Buffer<float>& rates, Index steps, Block& x, Block& scratch,
                        const Execution& execution)
{
  for(Index step = 0; step < steps; ++step)
  {
    scratch.assign(execution, [&](Index node, Index lane) -> Lane {
      return x(node, lane) - rates[node] * laplacian_at(graph, x, node, lane);
    });
    std::swap(x, scratch);
  }
}

/// Power iteration on several vectors that are kept orthogonal, from random starts. A mesh mixes slowly, so the many
/// steps are taken on the coarsest level, and only a few on each finer one. The values are Rayleigh quotients.
inline Spectrum power_iteration(const Graph& graph, Index count, unsigned seed, const Execution& execution)
{
  check_number_of_vectors(graph, count);
  const Index width = block_width(count);
  // With hardly more nodes than vectors, some wanted vectors would die out within one step.
  if(graph.size() < 4 * width)
    return lowest_eigenpairs(graph, count, Eigensolver::exact, execution);
  const Levels levels(graph, width, execution);
  const Graph& coarsest = levels.graph(levels.coarsest());

  // One time step for all nodes, as far as stability allows; the few faster nodes then keep up with their neighbors.
  constexpr double time_step = 0.25, settled = 0.01;
  constexpr Index steps_per_round = 64, most_rounds = 100;
  Buffer<float> rates = jacobi_steps(coarsest, 0, execution);
  const double scale = spectral_scale(coarsest);
  for(Index node = 0; node < coarsest.size(); ++node)
    rates[node] = (std::min)(rates[node] / 2, static_cast<float>(time_step / scale / coarsest.masses[node]));

  Random random(seed);
  Spectrum spectrum{{}, Block(coarsest.size(), width)};
  Block scratch(coarsest.size(), width);
  for(Index node = 0; node < coarsest.size(); ++node)
    std::generate_n(spectrum.vectors(node, 0).data(), width,
                    [&] { return static_cast<float>(random() - 0.5) / std::sqrt(coarsest.masses[node]); });
  spectrum.vectors.matrix().col(0).setOnes();
  // On a small graph the wanted vectors decay so fast that long rounds would lose them to rounding.
  const Index steps = std::clamp(2 * coarsest.size() / width, 1, steps_per_round);
  double previous = HUGE_VAL;
  for(Index round = 0; round < most_rounds; ++round)
  {
    rayleigh_ritz(coarsest, spectrum, scratch, execution);
    if(spectrum.values.size() < count)
      throw Not_converged("power iteration lost a vector");
    const double current = spectrum.values.head(count).sum();
    if(current >= (1 - settled) * previous)
      break;
    previous = current;
    power_steps(coarsest, rates, steps, spectrum.vectors, scratch, execution);
  }

  for(Index level = levels.coarsest() - 1; level >= 0; --level)
  {
    constexpr Index steps_per_level = 2;
    spectrum.vectors = levels.prolong(level, spectrum.vectors, execution);
    scratch = Block(spectrum.vectors.rows(), width);
    power_steps(levels.graph(level), jacobi_steps(levels.graph(level), 0, execution), steps_per_level, spectrum.vectors,
                scratch, execution);
    rayleigh_ritz(levels.graph(level), spectrum, scratch, execution);
    execution.report(0.4 + 0.45 * levels.graph(level).size() / graph.size());
  }
  spectrum.values.conservativeResizeLike(Eigen::VectorXd::Zero(count));
  return spectrum;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_POWER_ITERATION_H
