// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/interface/parameters.h>
#include <CGAL/Spectral_segmentation/internal/interface/shape_traits.h>
#include <CGAL/Spectral_segmentation/internal/support/checks.h>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>

namespace CGAL::Spectral_segmentation::internal {

/// The vertices come in the order of `vertices(graph)`. A directed graph counts as `(W + W^T) / 2`.
template <typename UserGraph, typename NamedParameters>
Edge_list read_graph(const UserGraph& graph, [[maybe_unused]] const NamedParameters& np)
{
  const auto weights = [&] {
    if constexpr(has_parameter<NamedParameters, internal_np::edge_weight_t>)
      return parameters::get_parameter(np, internal_np::edge_weight_t());
    else
      return get(boost::edge_weight, graph);
  }();
  constexpr double share = boost::is_directed_graph<UserGraph>::value ? 0.5 : 1;
  check_size(num_vertices(graph), "vertices");
  const Vertex_positions<UserGraph> positions(graph);
  Edge_list list{positions.size(), {}};
  for(const auto& edge : make_range(edges(graph)))
    list.edges.push_back({positions[source(edge, graph)], positions[target(edge, graph)],
                          share * static_cast<double>(get(weights, edge))});
  return list;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_GRAPH_H
