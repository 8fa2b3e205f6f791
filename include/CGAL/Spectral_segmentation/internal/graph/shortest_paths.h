// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_SHORTEST_PATHS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_SHORTEST_PATHS_H

#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>

#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <cmath>
#include <functional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

struct Shortest_paths
{
  Indices parents;           ///< The source and what it does not reach are their own.
  std::vector<double> costs; ///< Infinite for the latter.
};

/// `cost(edge)` may be infinite.
template <typename Cost>
Shortest_paths shortest_paths(const Adjacency<Arc>& graph, Index source, const Cost& cost)
{
  Shortest_paths paths{Indices(graph.size()), std::vector<double>(graph.size())};
  boost::dijkstra_shortest_paths_no_color_map(graph, source, vertex_map(paths.parents), vertex_map(paths.costs),
                                              edge_map(graph, cost), Vertex_index_map(), std::less<>(), std::plus<>(),
                                              HUGE_VAL, 0., boost::default_dijkstra_visitor());
  return paths;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_SHORTEST_PATHS_H
