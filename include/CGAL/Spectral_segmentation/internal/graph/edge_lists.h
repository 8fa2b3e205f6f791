// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_EDGE_LISTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_EDGE_LISTS_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>
#include <CGAL/Spectral_segmentation/internal/graph/accumulate_arcs.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

struct Scaled_graph
{
  Graph graph;
  double scale; ///< What the weights were divided by.
};

/// Each edge ties both ways. Parallel edges add up; loops and zero weights are ignored.
inline Scaled_graph to_graph(const Edge_list& list, const Execution& execution)
{
  if(list.size == 0)
    throw std::invalid_argument("the graph is empty");
  double scale = 0;
  for(const auto& [a, b, weight] : list.edges)
  {
    if(!(weight >= 0 && std::isfinite(weight)))
      throw std::invalid_argument("the edge between vertices " + std::to_string(a) + " and " + std::to_string(b) +
                                  " has a weight that is negative, NaN or infinite");
    scale = (std::max)(scale, weight);
  }
  const Rows<Arc> repeated = collect_rows<Arc>(list.size, [&](const auto& emit) {
    for(const auto& [a, b, weight] : list.edges)
      if(weight > 0 && a != b)
      {
        const auto scaled = static_cast<float>((std::max)(weight / scale, least_weight));
        emit(a, Arc{b, scaled});
        emit(b, Arc{a, scaled});
      }
  });
  Rows<Arc> arcs = accumulate_arcs(list.size, list.size, execution, [&](Index node, const auto& add) {
    for(const Arc& arc : repeated[node])
      add(arc.target, arc.weight);
  });
  return {with_degree_masses(std::move(arcs), execution), scale > 0 ? scale : 1};
}

/// For each vertex, the first input point that it stands for. Closed pieces that share a point have a vertex each, and
/// those are consecutive.
inline Indices points_of_vertices(const Shape& shape)
{
  Indices points(shape.points.size(), none);
  for(Index point = size_of(shape.vertex_of_point) - 1; point >= 0; --point)
    points[shape.vertex_of_point[point]] = point;
  const auto borrow = [&](Index vertex, Index other) {
    if(points[vertex] == none && shape.points[vertex] == shape.points[other])
      points[vertex] = points[other];
  };
  for(Index vertex = 1; vertex < size_of(points); ++vertex)
    borrow(vertex, vertex - 1);
  for(Index vertex = size_of(points) - 1; vertex > 0; --vertex)
    borrow(vertex - 1, vertex);
  CGAL_postcondition(std::count(points.begin(), points.end(), none) == 0);
  return points;
}

/// The arcs of a graph on the vertices of `shape`, between the input's points, with the weights multiplied by `scale`.
inline Edge_list to_edge_list(const Graph& graph, const Shape& shape, double scale)
{
  const Indices points = points_of_vertices(shape);
  Edge_list list{size_of(shape.vertex_of_point), {}};
  for(Index node = 0; node < graph.size(); ++node)
    for(const Arc& arc : graph.arcs[node])
      list.edges.push_back({points[node], points[arc.target], scale * arc.weight});
  for(Index point = 0; point < list.size; ++point)
    if(const Index node = shape.vertex_of_point[point]; points[node] != point)
    {
      // Light, so that the vertex follows its stand-in and does not sway it.
      constexpr double share = 1e-3;
      list.edges.push_back({point, points[node], scale * share * graph.masses[node]});
      list.edges.push_back({points[node], point, scale * share * graph.masses[node]});
    }
  return list;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_EDGE_LISTS_H
