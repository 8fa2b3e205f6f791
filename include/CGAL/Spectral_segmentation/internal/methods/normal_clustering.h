// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_NORMAL_CLUSTERING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_NORMAL_CLUSTERING_H

#include <CGAL/Spectral_segmentation/internal/clustering/spectral_clustering.h>
#include <CGAL/Spectral_segmentation/internal/clustering/two_way_cuts.h>
#include <CGAL/Spectral_segmentation/internal/graph/normal_similarity.h>
#include <CGAL/Spectral_segmentation/internal/methods/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/solver/power_iteration.h>

namespace CGAL::Spectral_segmentation::internal {

/// What 3D-NCuts and 3D-PIC share: the graph of normals, an embedding of it, and clusters in the embedding.
inline Segmentation cluster_vertices(Shape& shape, const Options& options, Element output, const Execution& execution,
                                     const Embedder& embed, const Clusterer& cluster)
{
  const std::optional<Index> count = requested_count(options, shape, Element::vertex, output);
  const Graph graph = normal_similarity_graph(shape, options, execution);
  Labels labels = spectral_clustering(
      graph, count, embed, cluster, [&] { return vertex_areas(shape, execution); }, execution);
  return to_segmentation(shape, std::move(labels), Element::vertex, output, execution);
}

inline Segmentation normalized_cuts(Shape shape, const Options& options, Element output, const Execution& execution)
{
  return cluster_vertices(
      shape, options, output, execution,
      [&](const Graph& graph, Index count) { return lowest_eigenpairs(graph, count, options.eigensolver, execution); },
      [&](const Graph& graph, const auto& spectrum, Index count) {
        return options.recursive ? recursive_cuts(graph, count, options.eigensolver, execution)
                                 : k_means(spectrum().vectors, count, count, options.seed, execution);
      });
}

inline Segmentation power_iteration_clustering(Shape shape, const Options& options, Element output,
                                               const Execution& execution)
{
  return cluster_vertices(
      shape, options, output, execution,
      [&](const Graph& graph, Index count) { return power_iteration(graph, count, options.seed, execution); },
      [&](const Graph& graph, const auto& spectrum, Index count) {
        return options.single_vector
                   ? k_means(standardized(lin_cohen_vector(graph, execution)), 1, count, options.seed, execution)
                   : k_means(spectrum().vectors, count, count, options.seed, execution);
      });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_METHODS_NORMAL_CLUSTERING_H
