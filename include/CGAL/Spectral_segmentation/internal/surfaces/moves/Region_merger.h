// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REGION_MERGER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REGION_MERGER_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Contest.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Merges neighbors while that lowers the energy, as their witnesses tell it. In each round all pairs are judged side
/// by side, and then each region joins its best partner, if that is still as it was.
class Region_merger
{
public:
  Region_merger(const Energy& energy, Regions& regions, const Repertoire& repertoire, const Execution& execution)
      : m_energy(energy)
      , m_regions(regions)
      , m_repertoire(repertoire)
      , m_execution(execution)
      , m_nodes(regions.size())
      , m_sets(regions.size())
  {
    const Region_graph graph(energy, regions, execution);
    execution.for_each(
        graph.size(),
        [&](Index region) {
          if(graph.borders[region].size() == 0)
            return;
          m_nodes[region].cells.assign(graph.cells(region).begin(), graph.cells(region).end());
          m_nodes[region].mass = graph.masses[region];
          update(region);
        },
        grain);
    for(Index region = 0; region < graph.size(); ++region)
      for(const Region_graph::Border& border : graph.borders[region])
        if(region < border.target)
          m_pairs.push_back({region, border.target, border.cell, border.price});
  }

  void run() &&
  {
    for(std::vector<Offer> offers; !(offers = choose_offers()).empty();)
      carry_out(offers);
    m_regions.redirect(roots());
  }

private:
  static constexpr Index grain = 32;

  struct Node
  {
    std::vector<Index> cells;
    Mass mass;
    double weight_when_seen = 0;
    double energy = 0; ///< The witnesses' loss, and the model's price.
    Index version = 0;
  };

  struct Pair
  {
    Index a, b, cell; ///< The cell lies on their border.
    float border;
    std::pair<Index, Index> versions{none, none};
    float change = 0; ///< Of the energy, leaving out the border.
    bool needs_fit = false;
  };

  struct Offer
  {
    double change;
    Index light, heavy;
    bool needs_fit;
  };

  Indices roots()
  {
    Indices found = identity(m_regions.size());
    for(Index& region : found)
      region = m_sets.find(region);
    return found;
  }

  double evidence(Index region) const
  {
    return (std::min)(m_nodes[region].mass.weight, most_weight_per_witness * witness_count);
  }

  Witnesses witnesses(Index region, Index count = witness_count) const
  {
    return m_energy.witnesses(span_of(m_nodes[region].cells), count, evidence(region), &m_regions.models[region]);
  }

  void update(Index region)
  {
    Node& node = m_nodes[region];
    const Model& model = m_regions.models[region];
    node.energy = m_energy.loss(witnesses(region), model).total + m_energy.price(model, node.mass);
    node.weight_when_seen = node.mass.weight;
    ++node.version;
  }

  Proposal fit_both(Index a, Index b) const
  {
    return Contest::hold(m_energy, {witnesses(a), witnesses(b)}, m_nodes[a].mass + m_nodes[b].mass, m_repertoire);
  }

  /// No one surface is tried on two primitives that meet at nearly a right angle.
  bool may_be_one(const Pair& pair) const
  {
    constexpr double least_cosine = 0.3;
    const Primitive *a = m_regions.models[pair.a].primitive(), *b = m_regions.models[pair.b].primitive();
    if(a == nullptr || b == nullptr)
      return true;
    const Probe probe = m_energy.seen().probe(pair.cell);
    const double cosine = a->normal_at(probe.center()).dot(b->normal_at(probe.center()));
    return (probe.is_unoriented ? std::abs(cosine) : cosine) > least_cosine;
  }

  Offer judge(Pair& pair) const
  {
    const auto [lighter, heavier] = m_nodes[pair.a].mass.weight < m_nodes[pair.b].mass.weight
                                        ? std::pair(pair.a, pair.b)
                                        : std::pair(pair.b, pair.a);
    const Node &light = m_nodes[lighter], &heavy = m_nodes[heavier];
    if(const std::pair versions(m_nodes[pair.a].version, m_nodes[pair.b].version);
       versions != std::exchange(pair.versions, versions))
    {
      const double taken = m_energy.loss(witnesses(lighter), m_regions.models[heavier]).total - light.energy;
      const double fitted =
          m_repertoire.has_curved && heavy.mass.weight < dominance * light.mass.weight && may_be_one(pair)
              ? fit_both(lighter, heavier).energy - light.energy - heavy.energy
              : HUGE_VAL;
      pair.needs_fit = fitted < taken;
      pair.change = static_cast<float>((std::min)(taken, fitted));
    }
    // The witnesses of a large region stand for only part of it, and so for only that part of its border.
    return {pair.change - evidence(lighter) / light.mass.weight * pair.border, lighter, heavier, pair.needs_fit};
  }

  /// Merges that lower the energy and do not get in each other's way.
  std::vector<Offer> choose_offers()
  {
    std::vector<Offer> all(m_pairs.size()), chosen;
    m_execution.for_each(size_of(m_pairs), [&](Index i) { all[i] = judge(m_pairs[i]); }, grain);
    all.erase(std::remove_if(all.begin(), all.end(), [](const Offer& offer) { return !(offer.change < 0); }),
              all.end());
    std::stable_sort(all.begin(), all.end(), [](const Offer& a, const Offer& b) { return a.change < b.change; });
    std::vector<bool> has_better(m_nodes.size(), false), is_spent(m_nodes.size(), false),
        has_grown(m_nodes.size(), false);
    for(const Offer& offer : all)
    {
      if(!has_better[offer.light] && !is_spent[offer.heavy] && !(offer.needs_fit && has_grown[offer.heavy]))
      {
        chosen.push_back(offer);
        is_spent[offer.light] = has_grown[offer.heavy] = true;
        is_spent[offer.heavy] = offer.needs_fit;
      }
      has_better[offer.light] = has_better[offer.heavy] = true;
    }
    return chosen;
  }

  void carry_out(const std::vector<Offer>& offers)
  {
    m_execution.for_each(
        size_of(offers),
        [&](Index i) {
          if(const Offer& offer = offers[i]; offer.needs_fit)
          {
            m_regions.models[offer.heavy] = fit_both(offer.light, offer.heavy).model;
            m_nodes[offer.heavy].weight_when_seen = 0;
          }
        },
        grain);
    for(const Offer& offer : offers)
    {
      const Node light = std::exchange(m_nodes[offer.light], {});
      Node& heavy = m_nodes[offer.heavy];
      heavy.cells.insert(heavy.cells.end(), light.cells.begin(), light.cells.end());
      heavy.mass += light.mass;
      m_sets.attach(offer.heavy, offer.light);
    }
    m_execution.for_each(
        size_of(m_nodes),
        [&](Index region) {
          if(m_nodes[region].mass.weight <= (1 + 1 / dominance) * m_nodes[region].weight_when_seen)
            return;
          if(Model& model = m_regions.models[region]; m_repertoire.has_curved && model.primitive() != nullptr)
          {
            const Witnesses more = witnesses(region, 4 * witness_count);
            const Model improved{Analytic{refit(*model.primitive(), m_energy.sample({more}), 3).surface},
                                 model.is_loose};
            if(m_energy.loss(more, improved).total <= m_energy.loss(more, model).total)
              model = improved;
          }
          update(region);
        },
        grain);
    contract_pairs();
  }

  /// Leaves one pair for each two neighbors, with the verdict of an earlier round if there is one.
  void contract_pairs()
  {
    const Rows<Pair> rows = collect_rows<Pair>(size_of(m_nodes), [&](const auto& emit) {
      for(const Pair& pair : m_pairs)
        if(const auto [a, b] = std::minmax({m_sets.find(pair.a), m_sets.find(pair.b)}); a != b)
          emit(a, a == pair.a && b == pair.b ? pair : Pair{a, b, pair.cell, pair.border});
    });
    m_pairs.clear();
    Indices positions(m_nodes.size(), none);
    for(const Pair& pair : rows.items)
      if(Index& known = positions[pair.b]; known == none || m_pairs[known].a != pair.a)
      {
        known = size_of(m_pairs);
        m_pairs.push_back(pair);
      }
      else
      {
        const float border = m_pairs[known].border + pair.border;
        if(pair.versions.first != none)
          m_pairs[known] = pair;
        m_pairs[known].border = border;
      }
  }

  const Energy& m_energy;
  Regions& m_regions;
  Repertoire m_repertoire;
  const Execution& m_execution;
  std::vector<Node> m_nodes;
  std::vector<Pair> m_pairs;
  Disjoint_sets m_sets;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REGION_MERGER_H
