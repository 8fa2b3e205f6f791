// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_LIKELY_COUNTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_LIKELY_COUNTS_H

#include <CGAL/Spectral_segmentation/internal/spectral/Piecewise_spectrum.h>
#include <CGAL/Spectral_segmentation/internal/spectral/k_means.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The most segments that are chosen without being asked for, unless there are more pieces.
inline constexpr Index most_chosen_segments = 11;

/// Sums of squared distances: from the mean, and from the nearest center.
struct Scatter
{
  double total = 0, unexplained = 0;
};

/// For each count up to `largest`, how well that many centers explain as many vectors, on a sample drawn by mass.
inline std::vector<Scatter> scatters(const Graph& graph, const Block& vectors, Index largest,
                                     const Execution& execution)
{
  constexpr Index sample_size = 1024, starts = 2;
  const double step = std::accumulate(graph.masses.begin(), graph.masses.end(), 0.) / sample_size;
  Block::Matrix sample = Block::Matrix::Zero(largest, sample_size);
  double reached = 0;
  for(Index node = 0, drawn = 0; node < graph.size(); ++node)
    for(reached += graph.masses[node]; drawn < sample_size && (drawn + 0.5) * step <= reached; ++drawn)
      for(Index column = 1; column < largest; ++column) // The first is constant.
        sample(column, drawn) = static_cast<float>(std::sqrt(step)) * vectors.matrix()(node, column);

  std::vector<Scatter> result(largest + 1);
  execution.for_each(
      largest - 1,
      [&](Index i) {
        const Index count = i + 2;
        const Weighted_points points{sample.middleRows(1, count - 1), Eigen::ArrayXf::Ones(sample_size)};
        result[count] = {points.coordinates.squaredNorm(), HUGE_VAL};
        Random random(0);
        for(Index start = 0; start < starts; ++start)
        {
          Centers centers = seed_centers(points, count, random, execution);
          result[count].unexplained =
              (std::min)(result[count].unexplained, improve_centers(points, centers, execution));
        }
      },
      1);
  return result;
}

/// The counts that the spectrum allows, the likeliest first. A good one comes before a wide gap, and its vectors are
/// nearly constant on that many clusters. Gaps alone also follow the waves around a smooth tube.
inline Indices likely_counts(const Pieces& pieces, const Piecewise_spectrum& spectrum, const Execution& execution)
{
  const auto& entries = spectrum.ascending;
  const Index least = (std::min)((std::max)(pieces.size(), 2), size_of(entries)), most = size_of(entries) - 1;
  if(most <= least)
    return Indices(1, least);
  const Indices largest_shares = spectrum.shares(most);
  std::vector<std::vector<Scatter>> of_piece(pieces.size());
  pieces.for_each(execution, [&](Index piece, const Graph& graph) {
    of_piece[piece] = scatters(graph, spectrum.of_piece[piece].vectors, largest_shares[piece], execution);
  });

  // Gaps are ratios, but of eigenvalues raised by the last that their piece has, or one thin neck would
  // outweigh all other cuts.
  const double lift = spectrum.of_piece[entries.back().piece].values.maxCoeff() + least_weight;
  constexpr double tolerated = 0.04; // Of the scatter: what even the faces of a drum leave unexplained.
  std::vector<double> scores;
  for(Index count = least; count <= most; ++count)
  {
    Scatter sum{least_weight, 0};
    const Indices shares = spectrum.shares(count);
    for(Index piece = 0; piece < pieces.size(); ++piece)
    {
      sum.total += of_piece[piece][shares[piece]].total;
      sum.unexplained += of_piece[piece][shares[piece]].unexplained;
    }
    const double gap = std::log((entries[count].value + lift) / (entries[count - 1].value + lift));
    scores.push_back(gap / square(tolerated + sum.unexplained / sum.total));
  }
  Indices counts = descending_order(scores);
  for(Index& count : counts)
    count += least;
  return counts;
}

/// Whether a segment is only a line between others. The vertices along a sharp edge have normals unlike those of either
/// side, and so form a cluster, but none of them has all its neighbors in it.
inline bool has_seam_segment(const Graph& graph, const Labels& labels, const Execution& execution)
{
  std::vector<bool> has_inside(labels.count, false), lies_between(labels.count, false);
  Indices first_neighbor(labels.count, none);
  for(Index node = 0; node < graph.size(); ++node)
  {
    execution.poll(node);
    const Index label = labels[node];
    if(has_inside[label])
      continue;
    has_inside[label] = true;
    for(const Arc& arc : graph.arcs[node])
      if(const Index other = labels[arc.target]; other != label)
      {
        has_inside[label] = false;
        first_neighbor[label] = first_neighbor[label] == none ? other : first_neighbor[label];
        lies_between[label] = lies_between[label] || other != first_neighbor[label];
      }
  }
  for(Index label = 0; label < labels.count; ++label)
    if(lies_between[label] && !has_inside[label])
      return true;
  return false;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_LIKELY_COUNTS_H
