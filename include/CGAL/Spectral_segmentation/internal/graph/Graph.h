// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/graph/Adjacency.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// An entry of a sparse row.
struct Arc
{
  Index target;
  float weight;
};

/// GCC does not inline the `push_back()` of a temporary, which costs 4 percent of 3D-NCuts.
inline void append(Buffer<Arc>& arcs, const Arc& arc) { arcs.push_back(arc); }

/// The problem `L u = lambda M u`, with `(L u)_i = sum_j w_ij (u_i - u_j)` and `M` the diagonal of the masses.
/// Each edge is stored as two arcs of the same weight; there are no loops.
struct Graph
{
  Adjacency<Arc> arcs;
  Buffer<float> masses;

  Index size() const { return arcs.size(); }
};

/// Relative to the largest weight, the least that keeps single precision products in range.
inline constexpr double least_weight = 1e-18;

/// The graph of normalized cuts, whose masses are the degrees.
inline Graph with_degree_masses(Rows<Arc> arcs, const Execution& execution)
{
  Buffer<float> degrees = execution.map<float>(arcs.size(), [&](Index node) {
    double degree = 0;
    for(const Arc& arc : std::as_const(arcs)[node])
      degree += arc.weight;
    return static_cast<float>(degree > 0 ? degree : 1);
  });
  return {std::move(arcs), std::move(degrees)};
}

/// The total degree over the total mass: the size of the large eigenvalues.
inline double spectral_scale(const Graph& graph)
{
  double degree = 0, mass = 0;
  for(const Arc& arc : graph.arcs.items)
    degree += arc.weight;
  for(float node_mass : graph.masses)
    mass += node_mass;
  return degree / mass;
}

/// The classes of nodes joined by the arcs for which `joins(node, arc)` holds.
/// Union-find reads the rows in order; Boost's `connected_components()` searches depth first, and takes 4 times as
/// long.
template <typename Link, typename Joins>
Labels components(const Rows<Link>& arcs, const Execution& execution, const Joins& joins)
{
  Disjoint_sets sets(arcs.size());
  for(Index node = 0; node < arcs.size(); ++node)
  {
    execution.poll(node);
    for(const Link& arc : arcs[node])
      if(arc.target < node && joins(node, arc))
        sets.unite(node, arc.target);
  }
  return sets.labels();
}

/// The connected pieces of a graph, or any other partition of it, each of which can be taken out as a graph.
class Pieces
{
public:
  Pieces(const Graph& graph, Labels labels, const Execution& execution)
      : m_graph(graph)
      , m_labels(std::move(labels))
  {
    m_nodes = group_by(m_labels.of, m_labels.count, execution);
    m_positions.resize(graph.size());
    for(Index piece = 0; piece < size(); ++piece)
      for(Index i = 0; i < nodes(piece).size(); ++i)
        m_positions[nodes(piece)[i]] = i;
  }

  Pieces(const Graph& graph, const Execution& execution)
      : Pieces(graph, components(graph.arcs, execution, [](Index, const Arc&) { return true; }), execution)
  {}

  Index size() const { return m_labels.count; }
  const Labels& labels() const { return m_labels; }
  Span<const Index> nodes(Index piece) const { return m_nodes[piece]; }

  Graph extract(Index piece, const Execution& execution) const
  {
    const Span<const Index> members = nodes(piece);
    return {build_rows<Arc>(members.size(), execution,
                            [&](Index i, Buffer<Arc>& arcs) {
                              for(const Arc& arc : m_graph.arcs[members[i]])
                                if(m_labels[arc.target] == piece)
                                  arcs.push_back({m_positions[arc.target], arc.weight});
                            }),
            execution.map<float>(members.size(), [&](Index i) { return m_graph.masses[members[i]]; })};
  }

  /// Calls `body(piece, its graph)` for each piece, in parallel. A connected graph is not copied.
  template <typename Body>
  void for_each(const Execution& execution, const Body& body) const
  {
    if(size() == 1)
      return body(0, m_graph);
    // Large pieces keep the threads busy by themselves, and stay on the thread that the visitor hears from.
    const auto is_large = [&](Index piece) { return nodes(piece).size() > 8 * Execution::default_grain; };
    for(Index piece = 0; piece < size(); ++piece)
      if(is_large(piece))
        body(piece, extract(piece, execution));
    execution.for_each(
        size(),
        [&](Index piece) {
          if(!is_large(piece))
            body(piece, extract(piece, execution));
        },
        1);
  }

private:
  const Graph& m_graph;
  Labels m_labels;
  Rows<Index> m_nodes;
  Indices m_positions;
};

/// The result for fewer segments than pieces: the `count - 1` largest stay apart, and the others share a label.
inline Labels keep_largest(const Labels& pieces, const std::vector<double>& sizes, Index count)
{
  CGAL_precondition(1 <= count && count <= pieces.count);
  Indices ranks = inverse(descending_order(sizes));
  for(Index& rank : ranks)
    rank = (std::min)(rank, count - 1);
  return {compose(pieces.of, ranks), count};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_GRAPH_H
