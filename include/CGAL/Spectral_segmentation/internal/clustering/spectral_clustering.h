// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_SPECTRAL_CLUSTERING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_SPECTRAL_CLUSTERING_H

#include <CGAL/Spectral_segmentation/internal/clustering/k_means.h>
#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>
#include <CGAL/Spectral_segmentation/internal/support/Options.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Computes that many of the lowest eigenpairs of a connected graph, or stand-ins for them.
using Embedder = std::function<Spectrum(const Graph&, Index)>;

/// The spectrum of a graph is the union of those of its pieces, and solvers miss repeated zeros unless told of them.
struct Piecewise_spectrum
{
  struct Entry
  {
    double value;
    Index piece, column;
  };
  std::vector<Spectrum> of_piece;
  std::vector<Entry> ascending; ///< The constant of each piece comes first.

  Piecewise_spectrum(const Pieces& pieces, Index count, const Embedder& embed, const Execution& execution)
      : of_piece(pieces.size())
  {
    const Index beyond_constants = (std::max)(count - pieces.size(), 0);
    pieces.for_each(execution, [&](Index piece, const Graph& graph) {
      if(beyond_constants > 0 && graph.size() > 1)
        of_piece[piece] = embed(graph, (std::min)(beyond_constants + 1, graph.size()));
    });
    for(Index piece = 0; piece < pieces.size(); ++piece)
      ascending.push_back({0, piece, 0});
    for(Index piece = 0; piece < pieces.size(); ++piece)
      for(Index column = 1; column < of_piece[piece].values.size(); ++column)
        ascending.push_back({of_piece[piece].values[column], piece, column});
    std::stable_sort(ascending.begin(), ascending.end(),
                     [](const Entry& a, const Entry& b) { return a.value < b.value; });
    ascending.resize(count);
  }
};

/// The `dimension` lowest vectors of all pieces as one matrix, for a graph whose weights were divided by `scale`.
inline Embedding embed_pieces(const Graph& graph, double scale, long long dimension, const Execution& execution,
                              const Embedder& embed)
{
  const Index count = checked_count(dimension, graph.size(), "vertices", "dimension");
  const Pieces pieces(graph, execution);
  const Piecewise_spectrum spectrum(pieces, count, embed, execution);
  const std::vector<double> volumes = totals(pieces.labels(), graph.masses);
  Embedding embedding{Eigen::MatrixXd::Zero(graph.size(), count), Eigen::VectorXd(count)};
  for(Index i = 0; i < count; ++i)
  {
    const auto [value, piece, column] = spectrum.ascending[i];
    embedding.eigenvalues[i] = value;
    for(Index row = 0; row < pieces.nodes(piece).size(); ++row)
      embedding.coordinates(pieces.nodes(piece)[row], i) =
          column == 0 ? 1 / std::sqrt(volumes[piece]) : spectrum.of_piece[piece].vectors.matrix()(row, column);
  }
  embedding.coordinates /= std::sqrt(scale);
  execution.report(1);
  return embedding;
}

/// The most segments that are chosen without being asked for, unless there are more pieces.
inline constexpr Index most_chosen_segments = 11;

/// The count after which the spectrum has its widest gap. Eigenvalues of a surface grow linearly, and so would a
/// chance gap; their square roots do not.
inline Index count_at_widest_gap(const Piecewise_spectrum& spectrum)
{
  const auto& entries = spectrum.ascending;
  Index best = (std::min)((std::max)(size_of(spectrum.of_piece), 2), size_of(entries));
  const auto gap = [&](Index count) { return std::sqrt(entries[count].value) - std::sqrt(entries[count - 1].value); };
  for(Index count = best + 1; count < size_of(entries); ++count)
    if(gap(count) > gap(best))
      best = count;
  return best;
}

/// Cuts a connected graph into that many clusters. The function gives its spectrum, once, and only if it is needed.
using Clusterer = std::function<Labels(const Graph&, const std::function<Spectrum()>&, Index)>;

/// Steps 3 to 5 of 3D-NCuts. Each piece gets as many segments as it has vectors among the `count` lowest.
/// `sizes()` ranks the nodes when there are too many pieces.
inline Labels spectral_clustering(const Graph& graph, std::optional<Index> count, const Embedder& embed,
                                  const Clusterer& cluster, const std::function<Buffer<double>()>& sizes,
                                  const Execution& execution)
{
  const Pieces pieces(graph, execution);
  if(count && *count <= pieces.size())
    return keep_largest(pieces.labels(), totals(pieces.labels(), sizes()), *count);
  if(!count && pieces.size() >= most_chosen_segments)
    return pieces.labels();

  if(count && pieces.size() == 1)
    return cluster(
        graph, [&] { return embed(graph, *count); }, *count);

  Piecewise_spectrum spectrum(pieces, count.value_or((std::min)(most_chosen_segments + 1, graph.size())), embed,
                              execution);
  execution.report(0.85);
  Labels labels{Indices(graph.size()), count ? *count : count_at_widest_gap(spectrum)};
  Indices first_label(pieces.size() + 1, 0);
  for(Index i = 0; i < labels.count; ++i)
    ++first_label[spectrum.ascending[i].piece + 1];
  std::partial_sum(first_label.begin(), first_label.end(), first_label.begin());
  pieces.for_each(execution, [&](Index piece, const Graph& piece_graph) {
    const Index share = first_label[piece + 1] - first_label[piece];
    const Labels local = share > 1 ? cluster(
                                         piece_graph, [&] { return std::move(spectrum.of_piece[piece]); }, share)
                                   : Labels{Indices(piece_graph.size(), 0), 1};
    execution.for_each(local.size(),
                       [&](Index i) { labels.of[pieces.nodes(piece)[i]] = first_label[piece] + local[i]; });
  });
  return labels;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_CLUSTERING_SPECTRAL_CLUSTERING_H
