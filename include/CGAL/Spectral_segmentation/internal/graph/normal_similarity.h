// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_NORMAL_SIMILARITY_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_NORMAL_SIMILARITY_H

#include <CGAL/Spectral_segmentation/internal/geometry/normals.h>
#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>
#include <CGAL/Spectral_segmentation/internal/interface/options.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace CGAL::Spectral_segmentation::internal {

/// Equations 5 and 6 of the 3D-NCuts paper, divided by the weight of equal normals so that no `alpha` overflows.
class Normal_similarity
{
public:
  explicit Normal_similarity(const Similarity_options& options)
      : m_exponential(options.formula == Similarity::exponential)
      , m_alpha(static_cast<float>(options.alpha))
      , m_floor(static_cast<float>((std::max)(options.eta * std::exp(-options.alpha), least_weight)))
  {
    if(!(options.alpha >= 0 && options.alpha <= Similarity_options::largest_alpha))
      throw std::invalid_argument("alpha must be between 0 and 500");
    if(!(options.eta >= 0 && options.eta <= Similarity_options::largest_eta))
      throw std::invalid_argument("eta must be between 0 and 1e6");
  }

  float operator()(double cosine) const
  {
    // A Laplacian needs positive weights, which the plain cosine stops giving at a right angle.
    constexpr double least_cosine = 1e-6;
    return m_exponential ? std::exp(m_alpha * static_cast<float>(cosine - 1)) + m_floor
                         : static_cast<float>((std::max)(cosine, least_cosine));
  }

  /// What the weights were divided by.
  double scale() const { return m_exponential ? std::exp(static_cast<double>(m_alpha)) : 1; }

private:
  bool m_exponential;
  float m_alpha, m_floor;
};

/// The graph of 3D-NCuts and 3D-PIC on the vertices. The normals of a point cloud may point either way.
inline Graph normal_similarity_graph(Shape& shape, const Similarity_options& options, const Execution& execution)
{
  const Normal_similarity similarity(options);
  const Vectors normals = vertex_normals(shape, execution);
  Rows<Arc> arcs = build_rows<Arc>(size_of(normals), execution, [&](Index vertex, Buffer<Arc>& row) {
    for_each_neighbor(shape, vertex, [&](Index neighbor) {
      const double cosine = normals[vertex].dot(normals[neighbor]);
      append(row, {neighbor, similarity(shape.is_point_cloud() ? std::abs(cosine) : cosine)});
    });
  });
  execution.report(0.3);
  return with_degree_masses(std::move(arcs), execution);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_NORMAL_SIMILARITY_H
