// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_BOUNDARY_REFINER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_BOUNDARY_REFINER_H

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/graph/minimum_cut.h>

#include <array>
#include <functional>
#include <map>
#include <queue>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Moves the boundary between two sides of a region to the cheapest place nearby.
/// Cells carry the label of a leaf; a side is a set of leaves, and a cell that changes sides joins the nearest leaf
/// there.
class Boundary_refiner
{
public:
  /// The last argument tells whether constrained edges hold the boundary in place.
  using Cost = std::function<float(Index, const Link&, bool)>;

  Boundary_refiner(const Cell_graph& graph, Cost cost, Indices& leaves, const Execution& execution)
      : m_graph(graph)
      , m_cost(std::move(cost))
      , m_leaves(leaves)
      , m_execution(execution)
      , m_sides(graph.size(), none)
      , m_slots(graph.size(), none)
  {}

  /// Splits a region by `side_of_leaf` and returns the cells of both sides. Sides of a connected region are connected,
  /// except for pinned cells. The boundary moves by at most `most_depth` cells.
  std::array<Indices, 2> split(const Indices& region, const Indices& side_of_leaf, Index most_depth)
  {
    for(Index cell : region)
      m_sides[cell] = side_of_leaf[m_leaves[cell]];
    cut(band(region, most_depth), has_stroke(region));
    give_away_strays(region);
    adopt_leaves(region, side_of_leaf);
    std::array<Indices, 2> sides;
    for(Index cell : region)
      sides[std::exchange(m_sides[cell], none)].push_back(cell);
    return sides;
  }

private:
  template <typename Visit>
  void for_each_link(Index cell, const Visit& visit) const
  {
    for(const Link& link : m_graph.links[cell])
      if(m_sides[link.target] != none && !link.is_constrained())
        visit(link);
  }

  bool has_stroke(const Indices& region) const
  {
    return std::any_of(region.begin(), region.end(), [&](Index cell) {
      const auto links = m_graph.links[cell];
      return m_graph.cells[cell].pin != 0 && std::any_of(links.begin(), links.end(), [&](const Link& link) {
               return link.is_constrained() && m_sides[link.target] == 1 - m_sides[cell];
             });
    });
  }

  /// The free cells near the boundary, with their distances to it. Part of each side stays out, so that none vanishes.
  std::vector<std::pair<Index, float>> band(const Indices& region, Index most_depth)
  {
    constexpr float reach = 0.2F;      // Of the boundary's length.
    constexpr float most_share = 0.3F; // Of each side's area.
    using Entry = std::tuple<float, Index, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::array<float, 2> allowance{};
    float length = 0;
    for(Index cell : region)
    {
      allowance[m_sides[cell]] += most_share * m_graph.cells[cell].area;
      for_each_link(cell, [&](const Link& link) {
        if(m_sides[link.target] != m_sides[cell])
        {
          length += link.length / 2;
          queue.emplace(link.distance / 2, cell, 1);
        }
      });
    }
    std::vector<std::pair<Index, float>> cells;
    for(; !queue.empty() && std::get<0>(queue.top()) < reach * length; queue.pop())
    {
      const float distance = std::get<0>(queue.top());
      const Index cell = std::get<1>(queue.top()), depth = std::get<2>(queue.top());
      if(m_slots[cell] != none || m_graph.cells[cell].pin != 0)
        continue;
      allowance[m_sides[cell]] -= m_graph.cells[cell].area;
      if(allowance[m_sides[cell]] < 0)
        continue;
      m_execution.poll(size_of(cells));
      m_slots[cell] = size_of(cells);
      cells.emplace_back(cell, distance / (reach * length));
      for_each_link(cell, [&](const Link& link) {
        if(m_slots[link.target] == none && depth < most_depth)
          queue.emplace(distance + link.distance, link.target, depth + 1);
      });
    }
    return cells;
  }

  void cut(const std::vector<std::pair<Index, float>>& band, bool is_held)
  {
    if(band.empty())
      return;
    Minimum_cut problem(size_of(band));
    for(Index slot = 0; slot < size_of(band); ++slot)
    {
      const Index cell = band[slot].first;
      for_each_link(cell, [&](const Link& link) {
        const Index other = m_slots[link.target];
        if(other > slot)
          return;
        // Dearer away from the old boundary, so that a cut does not slide down a tapering limb for a trifle. Hardly so
        // near it, or a small step would stay.
        const float remoteness = is_held ? 0 : band[slot].second,
                    cost = m_cost(cell, link, is_held) * (1 + remoteness * remoteness);
        if(other == none)
          problem.attract(slot, m_sides[link.target], cost);
        else
          problem.tie(slot, other, cost);
      });
    }
    const Indices sides = std::move(problem).solve();
    for(Index slot = 0; slot < size_of(band); ++slot)
    {
      m_sides[band[slot].first] = sides[slot];
      m_slots[band[slot].first] = none;
    }
  }

  /// Each side keeps its largest piece, those with pins, and those that do not touch the other side.
  void give_away_strays(const Indices& region)
  {
    // Union-find reads the cells in their order, where a flood would jump about in memory.
    Disjoint_sets pieces(size_of(region));
    Indices on_boundary;
    for(Index slot = 0; slot < size_of(region); ++slot)
    {
      m_execution.poll(slot);
      const Index cell = region[slot];
      m_slots[cell] = slot;
      for_each_link(cell, [&](const Link& link) {
        if(m_sides[link.target] != m_sides[cell])
          on_boundary.push_back(cell);
        else if(m_slots[link.target] != none)
          pieces.unite(slot, m_slots[link.target]);
      });
    }
    for(Index side : {0, 1})
      give_away_strays(region, side, on_boundary, pieces);
    for(Index cell : region)
      m_slots[cell] = none;
  }

  void give_away_strays(const Indices& region, Index side, const Indices& on_boundary, Disjoint_sets& pieces)
  {
    const auto piece_of = [&](Index cell) { return pieces.find(m_slots[cell]); };
    std::map<Index, double> areas; // Of the pieces that touch the other side.
    for(Index cell : on_boundary)
      for_each_link(cell, [&](const Link& link) {
        if(m_sides[cell] == side && m_sides[link.target] != side)
          areas[piece_of(cell)] = 0;
      });
    if(areas.size() < 2)
      return;
    std::set<Index> kept;
    for(Index cell : region)
      if(const auto piece = areas.find(piece_of(cell)); piece != areas.end())
      {
        piece->second += m_graph.cells[cell].area;
        if(m_graph.cells[cell].pin != 0)
          kept.insert(piece->first);
      }
    kept.insert(std::max_element(areas.begin(), areas.end(), [](const auto& a, const auto& b) {
                  return a.second < b.second;
                })->first);
    for(Index cell : region)
      if(areas.count(piece_of(cell)) > kept.count(piece_of(cell)))
        m_sides[cell] = 1 - side;
    for(Index cell : on_boundary)
      for_each_link(cell, [&](const Link& link) {
        if(m_sides[link.target] == m_sides[cell])
          pieces.unite(m_slots[cell], m_slots[link.target]);
      });
  }

  void adopt_leaves(const Indices& region, const Indices& side_of_leaf)
  {
    const auto has_moved = [&](Index cell) { return side_of_leaf[m_leaves[cell]] != m_sides[cell]; };
    std::vector<std::pair<Index, Index>> queue; // A cell, and the leaf that reaches it.
    for(Index cell : region)
      if(has_moved(cell))
        for_each_link(cell, [&](const Link& link) {
          if(m_sides[link.target] == m_sides[cell] && !has_moved(link.target))
            queue.emplace_back(cell, m_leaves[link.target]);
        });
    for(std::size_t i = 0; i < queue.size(); ++i)
    {
      const Index cell = queue[i].first, leaf = queue[i].second;
      if(!has_moved(cell))
        continue;
      m_leaves[cell] = leaf;
      for_each_link(cell, [&](const Link& link) {
        if(m_sides[link.target] == m_sides[cell] && has_moved(link.target))
          queue.emplace_back(link.target, leaf);
      });
    }
    for(Index cell : region) // What no leaf reached goes back.
      m_sides[cell] = side_of_leaf[m_leaves[cell]];
  }

  const Cell_graph& m_graph;
  Cost m_cost;
  Indices& m_leaves;
  const Execution& m_execution;
  Indices m_sides; ///< `none` outside the region.
  Indices m_slots; ///< Scratch; `none` between steps.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_BOUNDARY_REFINER_H
