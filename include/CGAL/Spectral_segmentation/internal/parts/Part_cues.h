// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_PART_CUES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_PART_CUES_H

#include <CGAL/Spectral_segmentation/internal/graph/concavity.h>
#include <CGAL/Spectral_segmentation/internal/parts/Oriented_points.h>
#include <CGAL/Spectral_segmentation/internal/spectral/eigenpairs.h>

#include <algorithm>
#include <cmath>

namespace CGAL::Spectral_segmentation::internal {

/// What tells parts apart, on each cell and link: concavity, thickness, and an embedding that concavity stretches.
class Part_cues
{
public:
  Part_cues(const Cell_graph& graph, Eigensolver solver, const Execution& execution)
      : m_concavity(graph, smoothing_steps, most_rounds, execution)
      , m_thickness(log_thickness(graph, execution))
      , m_positions(graph.size(), Lane::Zero())
  {
    const double mean =
        execution.reduce(graph.size(), 0., [&](Index cell) { return graph.cells[cell].area * m_thickness[cell]; });
    m_relief = execution.map<float>(
        graph.size(), [&](Index cell) { return static_cast<float>(std::exp((m_thickness[cell] - mean) / 4)); });
    m_weights = weighted_graph(graph, execution, [&](Index cell, const Link& link) {
      // A crease acts as a long detour. Convex edges do a little, which parts the faces of a box before its middle.
      constexpr float stiffness = 3, convex_share = 0.03F, longest_detour = 1e4F;
      const float bend = concavity(cell, link), crease = stiffness * (bend > 0 ? bend : convex_share * bend);
      return link.length / (link.distance + Concavity::extent(link) * (std::min)(crease * crease, longest_detour));
    });
    execution.report(0.35);
    embed(solver, execution);
    const Eigen::Vector2d sums =
        execution.reduce<Eigen::Vector2d>(graph.size(), Eigen::Vector2d::Zero(), [&](Index cell) {
          Eigen::Vector2d sum = Eigen::Vector2d::Zero();
          for(const Link& link : graph.links[cell])
            if(!link.is_constrained())
              sum += link.length * link.distance * Eigen::Vector2d(stretch(cell, link), 1);
          return sum;
        });
    m_stretch_scale = sums[0] > 0 ? static_cast<float>(sums[1] / sums[0]) : 1;
  }

  /// Grows with the root of the thickness: on a thin body all curvatures are high, and a bend means less.
  float concavity(Index cell, const Link& link) const
  {
    return m_concavity(cell, link) * m_relief[cell] * m_relief[link.target];
  }
  /// The gradient of the embedding, relative to its mean.
  float stretch(Index cell, const Link& link) const
  {
    return m_stretch_scale * (m_positions[cell] - m_positions[link.target]).matrix().norm() / link.distance;
  }
  float thickness(Index cell) const { return m_thickness[cell]; }
  const Eigen::Vector3f& normal(Index cell) const { return m_concavity.normal(cell); }
  const Lane& position(Index cell) const { return m_positions[cell]; }
  const Graph& weights() const { return m_weights; }

private:
  static constexpr Index smoothing_steps = 6, most_rounds = 6;

  /// Eigenvectors over the roots of their eigenvalues, so that distances approximate commute times.
  void embed(Eigensolver solver, const Execution& execution)
  {
    constexpr Index vectors = 13;           // What fits one lane with its spares.
    constexpr Index resolution = 8000;      // Finer levels are only interpolated.
    constexpr double least_area = 0.002;    // Smaller pieces are never cut before all larger ones are.
    constexpr double regularization = 0.02; // Of the last eigenvalue: one thin neck must not drown all else.
    const Pieces pieces(m_weights, execution);
    pieces.for_each(execution, [&](Index piece, const Graph& graph) {
      if(graph.size() == 1 || std::accumulate(graph.masses.begin(), graph.masses.end(), 0.) < least_area)
        return;
      const Spectrum spectrum =
          lowest_eigenpairs(graph, (std::min)(vectors, graph.size()), solver, execution, resolution);
      Lane scales = Lane::Zero();
      for(Index i = 1; i < spectrum.values.size(); ++i)
        scales[i] =
            static_cast<float>(1 / std::sqrt(spectrum.values[i] + regularization * spectrum.values.maxCoeff() + 1e-12));
      for(Index i = 0; i < graph.size(); ++i)
        m_positions[pieces.nodes(piece)[i]] = scales * spectrum.vectors(i, 0);
    });
  }

  Concavity m_concavity;
  Buffer<float> m_thickness, m_relief;
  Graph m_weights;
  Buffer<Lane> m_positions;
  float m_stretch_scale = 1;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_PART_CUES_H
