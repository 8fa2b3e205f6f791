// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_STAGES_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_STAGES_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/graph/edge_lists.h>
#include <CGAL/Spectral_segmentation/internal/graph/normal_similarity.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/spectral/power_iteration.h>
#include <CGAL/Spectral_segmentation/internal/spectral/spectral_clustering.h>
#include <CGAL/Spectral_segmentation/internal/spectral/two_way_cuts.h>
#include <CGAL/Spectral_segmentation/internal/support/checks.h>

#include <cmath>
#include <stdexcept>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

CGAL_SPECTRAL_SEGMENTATION_INLINE Buffer<Coordinates> estimate_normals(Input input, const Execution& execution)
{
  input.normals.clear();
  Shape shape = prepare(std::move(input), execution);
  const Vectors normals = vertex_normals(shape, execution);
  Buffer<Coordinates> of_points = execution.map<Coordinates>(size_of(shape.vertex_of_point), [&](Index point) {
    return to_coordinates(normals[shape.vertex_of_point[point]]);
  });
  execution.report(1);
  return of_points;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Edge_list similarity_edges(Input input, const Similarity_options& options,
                                                             const Execution& execution)
{
  Shape shape = prepare(std::move(input), execution);
  const Graph graph = normal_similarity_graph(shape, options, execution);
  execution.report(1);
  return to_edge_list(graph, shape, Normal_similarity(options).scale());
}

/// The `dimension` lowest vectors of all pieces as one matrix.
inline Flat_embedding embed_pieces(const Edge_list& list, long long dimension, const Execution& execution,
                                   const Embedder& embed)
{
  const auto [graph, scale] = to_graph(list, execution);
  const Index count = checked_count(dimension, graph.size(), "vertices", "dimension");
  const Pieces pieces(graph, execution);
  const Piecewise_spectrum spectrum(pieces, count, embed, execution);
  const std::vector<double> volumes = totals(pieces.labels(), graph.masses);
  Flat_embedding embedding{std::vector<double>(std::size_t(graph.size()) * count, 0.), std::vector<double>(count)};
  auto coordinates = Eigen::MatrixXd::Map(embedding.coordinates.data(), graph.size(), count);
  for(Index i = 0; i < count; ++i)
  {
    const auto [value, piece, column] = spectrum.ascending[i];
    embedding.eigenvalues[i] = value;
    for(Index row = 0; row < pieces.nodes(piece).size(); ++row)
      coordinates(pieces.nodes(piece)[row], i) =
          column == 0 ? 1 / std::sqrt(volumes[piece]) : spectrum.of_piece[piece].vectors.matrix()(row, column);
  }
  coordinates /= std::sqrt(scale);
  execution.report(1);
  return embedding;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Flat_embedding spectral_embedding(const Edge_list& graph, long long dimension,
                                                                    Eigensolver solver, const Execution& execution)
{
  return embed_pieces(graph, dimension, execution, [&](const Graph& piece, Index count) {
    return lowest_eigenpairs(piece, count, solver, execution);
  });
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Flat_embedding power_iteration_embedding(const Edge_list& graph, long long dimension,
                                                                           unsigned seed, const Execution& execution)
{
  return embed_pieces(graph, dimension, execution,
                      [&](const Graph& piece, Index count) { return power_iteration(piece, count, seed, execution); });
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Labels cluster_rows(const Matrix_view& points, long long count, unsigned seed,
                                                      const Execution& execution)
{
  const auto matrix = Eigen::MatrixXd::Map(points.entries, points.rows, points.columns);
  if(matrix.size() == 0 || !matrix.allFinite())
    throw std::invalid_argument("the matrix is empty, or has an entry that is NaN or infinite");
  return k_means(standardized(matrix), points.columns, checked_count(count, points.rows, "rows"), seed, execution);
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Labels cut_recursively(const Edge_list& graph, long long count, Eigensolver solver,
                                                         const Execution& execution)
{
  const Graph input = to_graph(graph, execution).graph;
  return recursive_cuts(input, checked_count(count, input.size(), "vertices"), solver, execution);
}

CGAL_SPECTRAL_SEGMENTATION_INLINE double cut_value(const Edge_list& graph, const Labels& labels)
{
  return normalized_cut_value(to_graph(graph, Execution()).graph, labels);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_STAGES_IMPL_H
