// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_GROWER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_GROWER_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Contest.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A model, and the connected regions that it could take over. Candidates overlap until some are chosen.
struct Candidate
{
  Model model;
  Indices regions;
  std::vector<float> costs; ///< Of each region under the model, with half of the borders that would remain.
  double price = 0;
};

/// Proposes primitives for one smooth piece: fits each to a few neighboring regions, and grows it from there.
class Grower
{
public:
  /// In `visits`, for a region that a primitive has taken.
  static constexpr float taken = HUGE_VALF;

  /// Growers may share this while they work on different pieces.
  struct Board
  {
    const Energy& energy;
    const Region_graph& graph;
    const Labels& pieces;
    const Buffer<double>& costs;
    Repertoire repertoire;
    Indices marks;
    Buffer<float> visits; ///< In how many failed seeds each region has been.
  };

  Grower(Board& board, const Execution& execution)
      : m_board(board)
      , m_energy(board.energy)
      , m_graph(board.graph)
      , m_execution(execution)
  {}

  std::vector<Candidate> operator()(Span<const Index> piece)
  {
    try_seed(Indices(piece.begin(), piece.end()));
    // Heavy regions first. Golden-ratio steps scatter the others, so that few fall on the rim of what has been tried.
    std::vector<double> priorities;
    priorities.reserve(piece.size());
    for(Index i = 0; i < piece.size(); ++i)
      priorities.push_back(2 * m_graph.masses[piece[i]].weight + std::fmod(0.6180339887 * i, 1.));
    for(Index i : descending_order(priorities))
      if(m_board.visits[piece[i]] < most_visits && ++m_failures <= most_failures)
      {
        m_execution.poll();
        seed_from(piece[i]);
      }
    return std::move(m_found);
  }

private:
  /// Seeds are scattered, so after this many failures in a row, what is left of a piece is free-form.
  static constexpr Index most_failures = 60;
  static constexpr Index most_seeds = 32;
  static constexpr float most_visits = 3;
  /// For each unit of weight: about three deviations.
  static constexpr double most_misfit = 4;

  /// The cells of some regions.
  struct Haul
  {
    Indices cells;
    Mass mass;
  };

  void add(Haul& haul, Index region) const
  {
    haul.cells.insert(haul.cells.end(), m_graph.cells(region).begin(), m_graph.cells(region).end());
    haul.mass += m_graph.masses[region];
  }

  Witnesses witnesses(const Haul& haul, Index count, const Model* model = nullptr) const
  {
    return m_energy.witnesses(span_of(haul.cells), count, haul.mass.weight, model);
  }

  bool is_open(Index region, const Contact& border) const
  {
    return border.is_smooth() && m_board.pieces[border.target] == m_board.pieces[region];
  }

  /// From this weight on, whether a primitive fits is no longer chance.
  double telling_weight() const
  {
    return (parameters_of(Surface_type::torus) - 2) * (m_energy.seen().are_points ? 2 : 1) *
           (m_board.repertoire.has_tight ? 1 : 3);
  }

  /// A step is long if two regions are rarely one face: they differ in area or meet at an angle, or one is taken.
  float step_length(Index region, const Region_graph::Border& border) const
  {
    constexpr double to_taken = 4;
    const Index other = border.target;
    return static_cast<float>(0.5 + (m_board.visits[other] == taken ? to_taken : 0) +
                              std::abs(std::log(m_graph.masses[region].area / m_graph.masses[other].area)) +
                              m_energy.seen().angle(border.cell, m_graph.cells(other)[0]));
  }

  /// The regions nearest to one.
  Indices neighborhood(Index start)
  {
    const Index most_regions = m_board.repertoire.has_tight ? most_seeds : 2 * most_seeds;
    std::priority_queue<std::pair<float, Index>, std::vector<std::pair<float, Index>>, std::greater<>> queue;
    queue.emplace(0.F, start);
    Indices found;
    for(++m_mark; !queue.empty() && size_of(found) < most_regions;)
    {
      const auto [distance, region] = queue.top();
      queue.pop();
      if(std::exchange(m_board.marks[region], m_mark) == m_mark)
        continue;
      found.push_back(region);
      const auto borders = m_graph.borders[region];
      for(Index i = 0; i < borders.size(); i += borders.size() / most_regions + 1)
        if(const Index other = borders[i].target; is_open(region, borders[i]) && m_board.marks[other] != m_mark)
          queue.emplace(distance + step_length(region, borders[i]), other);
    }
    return found;
  }

  /// Tries ever larger neighborhoods of a region, until one fits no primitive or one has grown well.
  void seed_from(Index start)
  {
    const Indices around = neighborhood(start);
    Indices seeds;
    double weight = 0, wanted = telling_weight() / 2;
    for(Index region : around)
    {
      seeds.push_back(region);
      weight += m_graph.masses[region].weight;
      if(seeds.size() == 1 || (weight < wanted && region != around.back()))
        continue;
      wanted = 1.5 * weight;
      if(!try_seed(seeds) && weight >= telling_weight())
        break;
      if(m_board.visits[start] == taken)
        return;
    }
    for(Index region : seeds)
      m_board.visits[region] += 1;
  }

  /// Tells whether a primitive fits the seeds, and grows it.
  bool try_seed(const Indices& seeds)
  {
    Haul haul;
    for(Index seed : seeds)
      add(haul, seed);
    const Proposal fit = Contest::hold(m_energy, {witnesses(haul, most_seeds)}, haul.mass, m_board.repertoire);
    if(!(fit.misfit < most_misfit / 2 * haul.mass.weight))
      return false;
    Candidate candidate = grow(fit.model, seeds);
    ++m_mark;
    Mass mass;
    for(Index region : candidate.regions)
    {
      m_board.marks[region] = m_mark;
      mass += m_graph.masses[region];
    }
    if(candidate.regions.size() < 2)
      return false;
    candidate.price = m_energy.price(candidate.model, mass);
    double gain = -candidate.price, gain_on_free_form = gain;
    for(Index region : candidate.regions)
    {
      double cost = m_graph.loss(m_energy, region, candidate.model).total;
      for(const Contact& border : m_graph.borders[region])
        if(border.is_smooth() && !(is_open(region, border) && m_board.marks[border.target] == m_mark))
          cost += border.price / 2;
      candidate.costs.push_back(static_cast<float>(cost));
      gain += m_board.costs[region] - cost;
      gain_on_free_form += m_graph.loss(m_energy, region, {Free_form(), true}).total - cost;
    }
    m_failures = gain_on_free_form > 0 ? 0 : m_failures;
    // A candidate that is little more than its seed may be a coincidence, and must not keep others from being tried.
    if(gain > candidate.price)
      for(Index region : candidate.regions)
        m_board.visits[region] = taken;
    if(gain > 0)
      m_found.push_back(std::move(candidate));
    return true;
  }

  bool takes(const Model& model, Index region) const
  {
    const Energy::Loss loss = m_graph.loss(m_energy, region, model);
    return loss.misfit < most_misfit * m_graph.masses[region].weight && loss.total < m_board.costs[region];
  }

  /// Takes in what the model explains, and fits it again whenever that has doubled or stalls. The type may change then.
  Candidate grow(const Model& start, const Indices& seeds)
  {
    Candidate grown{start, {}, {}};
    Haul haul;
    Indices queue = seeds, rejected;
    ++m_mark;
    for(Index seed : seeds)
      m_board.marks[seed] = m_mark;
    std::size_t fitted = seeds.size(), typed = fitted;
    for(std::size_t next = 0;;)
    {
      for(; next < queue.size() && grown.regions.size() < 2 * fitted; ++next)
      {
        m_execution.poll(Index(next) + 1);
        const Index region = queue[next];
        if(!takes(grown.model, region))
        {
          rejected.push_back(region);
          continue;
        }
        grown.regions.push_back(region);
        add(haul, region);
        for(const Contact& border : m_graph.borders[region])
          if(is_open(region, border) && std::exchange(m_board.marks[border.target], m_mark) != m_mark)
            queue.push_back(border.target);
      }
      const std::size_t size = grown.regions.size();
      const bool has_grown = size > fitted + fitted / 16;
      if(!has_grown && size <= typed + typed / 4)
        return grown;
      const Witnesses some = witnesses(haul, next < queue.size() ? most_seeds : 2 * most_seeds, &grown.model);
      if(has_grown)
        grown.model.surface = Analytic{refit(*grown.model.primitive(), m_energy.sample({some}), 3).surface};
      else
      {
        grown.model = Contest::hold(m_energy, {some}, haul.mass, m_board.repertoire).model;
        typed = size;
      }
      fitted = size;
      queue.insert(queue.end(), rejected.begin(), rejected.end());
      rejected.clear();
    }
  }

  Board& m_board;
  const Energy& m_energy;
  const Region_graph& m_graph;
  const Execution& m_execution;
  Index m_mark = 0, m_failures = 0;
  std::vector<Candidate> m_found;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_GROWER_H
