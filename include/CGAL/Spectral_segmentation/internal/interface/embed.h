// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_EMBED_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_EMBED_H

#include <CGAL/Spectral_segmentation/internal/clustering/spectral_clustering.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_graph.h>

namespace CGAL::Spectral_segmentation::internal {

/// Embeds a user's graph with `embedder(piece, count, options, execution)`.
template <typename UserGraph, typename NamedParameters, typename Piece_embedder>
Embedding embed(const UserGraph& graph, std::size_t dimension, const NamedParameters& np,
                const Piece_embedder& embedder)
{
  const Execution execution = read_execution(np);
  const Options options = read_options(np);
  const Scaled_graph input = read_graph(graph, np, execution);
  return embed_pieces(input.graph, input.scale, to_count(dimension), execution,
                      [&](const Graph& piece, Index count) { return embedder(piece, count, options, execution); });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_EMBED_H
