// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_NORMAL_CLUSTERING_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_NORMAL_CLUSTERING_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/Main_shape.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/graph/normal_similarity.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/spectral/face_labels.h>
#include <CGAL/Spectral_segmentation/internal/spectral/power_iteration.h>
#include <CGAL/Spectral_segmentation/internal/spectral/spectral_clustering.h>
#include <CGAL/Spectral_segmentation/internal/spectral/two_way_cuts.h>

namespace CGAL::Spectral_segmentation::internal {

/// What 3D-NCuts and 3D-PIC share: the graph of normals, an embedding of it, and clusters in the embedding.
template <typename Options>
Labels cluster_vertices(Input input, const Options& options, Element output, const Execution& execution,
                        const Embedder& embed, const Clusterer& cluster)
{
  Shape whole = clean(std::move(input), execution);
  const std::optional<Index> count = requested_count(options.count, whole, Element::vertex, output);
  Main_shape shape(std::move(whole), {count, true}, execution);
  const Graph graph = normal_similarity_graph(shape.rest(), options.similarity, execution);
  Labels labels = spectral_clustering(
      graph, count, embed, cluster, [&] { return vertex_areas(shape.rest(), execution); }, execution);
  labels = output == Element::face ? face_labels(shape.rest(), labels, execution)
                                   : transfer(shape.rest(), std::move(labels), output, output, execution);
  return shape.to_segmentation(std::move(labels), output, execution).ids;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Labels normalized_cuts(Input input, const Normalized_cuts_options& options,
                                                         Element output, const Execution& execution)
{
  return cluster_vertices(
      std::move(input), options, output, execution,
      [&](const Graph& graph, Index count) {
        // With this many nodes for each vector, one level of interpolation cuts as well as a refinement does.
        constexpr double least_nodes = 30000, nodes_per_vector = 300;
        // Asking for fewer nodes than the graph has stops the refinement one level below it.
        const bool is_fine = graph.size() > least_nodes + nodes_per_vector * count;
        return lowest_eigenpairs(graph, count, options.eigensolver, execution,
                                 is_fine ? graph.size() - 1 : graph.size());
      },
      [&](const Graph& graph, const auto& spectrum, Index count) {
        return options.recursive ? recursive_cuts(graph, count, options.eigensolver, execution)
                                 : k_means(spectrum().vectors, count, count, options.seed, execution);
      });
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Labels power_iteration_clustering(Input input, const Power_iteration_options& options,
                                                                    Element output, const Execution& execution)
{
  return cluster_vertices(
      std::move(input), options, output, execution,
      [&](const Graph& graph, Index count) { return power_iteration(graph, count, options.seed, execution); },
      [&](const Graph& graph, const auto& spectrum, Index count) {
        return options.single_vector
                   ? k_means(standardized(lin_cohen_vector(graph, execution)), 1, count, options.seed, execution)
                   : k_means(spectrum().vectors, count, count, options.seed, execution);
      });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_NORMAL_CLUSTERING_IMPL_H
