// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_ADJACENCY_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_ADJACENCY_H

#include <CGAL/Spectral_segmentation/internal/support/Rows.h>

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <boost/property_map/property_map.hpp>

#include <cstddef>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Rows of arcs, each with a `target`, as a model of Boost's `VertexListGraph`, `IncidenceGraph` and `EdgeListGraph`.
/// It is directed: an undirected edge is two arcs. A vertex is its own index.
template <typename AnyArc>
struct Adjacency : Rows<AnyArc>
{
  Adjacency() = default;
  Adjacency(Rows<AnyArc>&& rows)
      : Rows<AnyArc>(std::move(rows))
  {}

  struct edge_descriptor
  {
    Index source, position; ///< The position is in `items`.

    bool operator==(const edge_descriptor& other) const { return position == other.position; }
    bool operator!=(const edge_descriptor& other) const { return position != other.position; }
  };

  /// Steps through the arcs of one row, or if `Changes_rows` through all.
  template <bool Changes_rows>
  class Arc_iterator : public boost::iterator_facade<Arc_iterator<Changes_rows>, edge_descriptor,
                                                     boost::forward_traversal_tag, edge_descriptor>
  {
  public:
    Arc_iterator() = default;
    Arc_iterator(const Adjacency& graph, const edge_descriptor& edge)
        : m_graph(&graph)
        , m_edge(edge)
    {
      find_row();
    }

    edge_descriptor dereference() const { return m_edge; }
    bool equal(const Arc_iterator& other) const { return m_edge == other.m_edge; }
    void increment()
    {
      ++m_edge.position;
      find_row();
    }

  private:
    void find_row()
    {
      while(Changes_rows && m_edge.source < m_graph->size() && m_edge.position == m_graph->starts[m_edge.source + 1])
        ++m_edge.source;
    }

    const Adjacency* m_graph = nullptr;
    edge_descriptor m_edge{};
  };

  struct traversal_category : boost::vertex_list_graph_tag, boost::incidence_graph_tag, boost::edge_list_graph_tag
  {};
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using vertex_descriptor = Index;
  using vertex_iterator = boost::counting_iterator<Index>;
  using out_edge_iterator = Arc_iterator<false>;
  using edge_iterator = Arc_iterator<true>;
  using vertices_size_type = std::size_t;
  using edges_size_type = std::size_t;
  using degree_size_type = std::size_t;

  static Index null_vertex() { return none; }
  const AnyArc& arc(const edge_descriptor& edge) const { return this->items[edge.position]; }

  // Friends, so that they hide none of CGAL's and Boost's functions of the same names.
  friend std::size_t num_vertices(const Adjacency& graph) { return graph.size(); }
  friend std::size_t num_edges(const Adjacency& graph) { return graph.items.size(); }
  friend std::size_t out_degree(Index vertex, const Adjacency& graph) { return graph[vertex].size(); }
  friend Index source(const edge_descriptor& edge, const Adjacency&) { return edge.source; }
  friend Index target(const edge_descriptor& edge, const Adjacency& graph) { return graph.arc(edge).target; }
  friend std::pair<vertex_iterator, vertex_iterator> vertices(const Adjacency& graph) { return {0, graph.size()}; }
  friend std::pair<edge_iterator, edge_iterator> edges(const Adjacency& graph)
  {
    return {{graph, {0, 0}}, {graph, {graph.size(), size_of(graph.items)}}};
  }
  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(Index vertex, const Adjacency& graph)
  {
    return {{graph, {vertex, graph.starts[vertex]}}, {graph, {vertex, graph.starts[vertex + 1]}}};
  }
};

using Vertex_index_map = boost::typed_identity_property_map<Index>;

/// The property map from vertices to the entries of `values`. A bare pointer is a map only if Boost's headers come in
/// the right order.
template <typename Values>
auto vertex_map(Values& values)
{
  return boost::make_iterator_property_map(values.data(), Vertex_index_map());
}

/// The property map from the edges of a graph to `value(edge)`.
template <typename AnyGraph, typename Value>
auto edge_map(const AnyGraph&, const Value& value)
{
  return boost::make_function_property_map<typename AnyGraph::edge_descriptor>(value);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_ADJACENCY_H
