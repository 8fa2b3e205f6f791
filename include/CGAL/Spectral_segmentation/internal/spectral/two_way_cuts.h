// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_TWO_WAY_CUTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_TWO_WAY_CUTS_H

#include <CGAL/Spectral_segmentation/internal/spectral/eigenpairs.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The sum over the labels of the weight that leaves them over their degree: equation 2 of the 3D-NCuts paper.
inline double normalized_cut_value(const Graph& graph, const Labels& labels)
{
  std::vector<double> cuts(labels.count, 0.), volumes(labels.count, 0.);
  for(Index node = 0; node < graph.size(); ++node)
    for(const Arc& arc : graph.arcs[node])
    {
      volumes[labels[node]] += arc.weight;
      cuts[labels[node]] += labels[arc.target] != labels[node] ? arc.weight : 0;
    }
  double value = 0;
  for(Index label = 0; label < labels.count; ++label)
    value += cuts[label] > 0 ? cuts[label] / volumes[label] : 0;
  return value;
}

/// Splits a graph in two where the second eigenvector gives the lowest Ncut value (Shi and Malik 2000).
inline Labels best_two_way_cut(const Graph& graph, Eigensolver solver, const Execution& execution)
{
  if(const Pieces pieces(graph, execution); pieces.size() > 1)
    return keep_largest(pieces.labels(), totals(pieces.labels(), graph.masses), 2);
  const Spectrum spectrum = lowest_eigenpairs(graph, 2, solver, execution);
  const Indices order = descending_order(Eigen::VectorXf(spectrum.vectors.matrix().col(1))), ranks = inverse(order);
  const double total = std::accumulate(graph.masses.begin(), graph.masses.end(), 0.);
  double cut = 0, volume = 0, least = HUGE_VAL;
  Index last = 0;
  for(Index rank = 0; rank + 1 < graph.size(); ++rank)
  {
    execution.poll(rank);
    for(const Arc& arc : graph.arcs[order[rank]])
      cut += ranks[arc.target] > rank ? arc.weight : -arc.weight;
    volume += graph.masses[order[rank]];
    if(const double value = cut / volume + cut / (total - volume); value < least)
    {
      least = value;
      last = rank;
    }
  }
  return {execution.map<Index>(graph.size(), [&](Index node) { return Index(ranks[node] > last); }), 2};
}

/// Section 2.1 of the 3D-NCuts paper: keeps splitting the segment whose best two-way cut has the lowest value.
inline Labels recursive_cuts(const Graph& graph, Index count, Eigensolver solver, const Execution& execution)
{
  struct Segment
  {
    Indices nodes;
    Graph graph;
    Labels halves;
    double value = HUGE_VAL;
  };
  std::vector<Segment> segments(1);
  segments[0] = {identity(graph.size()), graph, {}};
  while(size_of(segments) < count)
  {
    for(Segment& segment : segments)
      if(segment.halves.count == 0 && segment.graph.size() > 1)
      {
        segment.halves = best_two_way_cut(segment.graph, solver, execution);
        segment.value = normalized_cut_value(segment.graph, segment.halves);
      }
    const auto best = std::min_element(segments.begin(), segments.end(),
                                       [](const Segment& a, const Segment& b) { return a.value < b.value; });
    const Segment parent = std::move(*best);
    segments.erase(best);
    const Pieces halves(parent.graph, parent.halves, execution);
    for(Index half : {0, 1})
      segments.push_back({compose(Indices(halves.nodes(half).begin(), halves.nodes(half).end()), parent.nodes),
                          with_degree_masses(halves.extract(half, execution).arcs, execution),
                          {}});
  }
  Labels labels{Indices(graph.size()), count};
  for(Index label = 0; label < count; ++label)
    for(Index node : segments[label].nodes)
      labels.of[node] = label;
  return labels;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_TWO_WAY_CUTS_H
