// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_SPECTRAL_CLUSTERING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_SPECTRAL_CLUSTERING_H

#include <CGAL/Spectral_segmentation/internal/spectral/likely_counts.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Cuts a connected graph into that many clusters. The function gives its spectrum, if that is needed.
using Clusterer = std::function<Labels(const Graph&, const std::function<const Spectrum&()>&, Index)>;

/// Each piece gets as many segments as it has vectors among the `count` lowest.
inline Labels cluster_pieces(const Pieces& pieces, const Piecewise_spectrum& spectrum, Index count,
                             const Clusterer& cluster, const Execution& execution)
{
  const Indices shares = spectrum.shares(count);
  Indices first_label(pieces.size() + 1, 0);
  std::partial_sum(shares.begin(), shares.end(), first_label.begin() + 1);
  Labels labels{Indices(pieces.labels().size()), count};
  pieces.for_each(execution, [&](Index piece, const Graph& graph) {
    const auto vectors = [&]() -> const Spectrum& { return spectrum.of_piece[piece]; };
    const Labels local =
        shares[piece] > 1 ? cluster(graph, vectors, shares[piece]) : Labels{Indices(graph.size(), 0), 1};
    execution.for_each(local.size(),
                       [&](Index i) { labels.of[pieces.nodes(piece)[i]] = first_label[piece] + local[i]; });
  });
  return labels;
}

/// Steps 3 to 5 of 3D-NCuts.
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
  {
    Spectrum spectrum;
    return cluster(graph, [&]() -> const Spectrum& { return spectrum = embed(graph, *count); }, *count);
  }

  const Piecewise_spectrum spectrum(pieces, count.value_or((std::min)(most_chosen_segments + 1, graph.size())), embed,
                                    execution);
  execution.report(0.85);
  const Indices counts = count ? Indices(1, *count) : likely_counts(pieces, spectrum, execution);
  Labels likeliest = cluster_pieces(pieces, spectrum, counts[0], cluster, execution);
  if(count || !has_seam_segment(graph, likeliest, execution))
    return likeliest;
  for(Index i = 1; i < size_of(counts); ++i)
    if(Labels labels = cluster_pieces(pieces, spectrum, counts[i], cluster, execution);
       !has_seam_segment(graph, labels, execution))
      return labels;
  return likeliest;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_SPECTRAL_CLUSTERING_H
