// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_PARTITION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_PARTITION_H

#include <CGAL/Spectral_segmentation/internal/surfaces/moves/Region_grower.h>

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Facets assigned to models.
struct Partition
{
  Indices labels; ///< `none` where no model explains a facet.
  std::vector<Model> models;

  Rows<Index> members(const Execution& execution) const { return group_by(labels, size_of(models), execution); }
};

/// Takes new labels, each of which lies within an old one and inherits its model.
inline void relabel(Partition& partition, Labels labels)
{
  CGAL_precondition(labels.size() == size_of(partition.labels) && is_dense(labels));
  std::vector<Model> models(labels.count);
  for(Index facet = 0; facet < labels.size(); ++facet)
    models[labels[facet]] = partition.models[partition.labels[facet]];
  partition = {std::move(labels.of), std::move(models)};
}

/// Greedily takes the region that shortens the description most, until none does. A later region takes from an
/// earlier one the facets that it explains better.
inline Partition select_regions(const Facets& facets, const std::vector<Region>& regions, const Execution& execution)
{
  Buffer<float> current = execution.map<float>(facets.size(), [&](Index facet) { return facets.cost(facet); });
  std::vector<std::vector<float>> costs(regions.size());
  execution.for_each(
      size_of(regions),
      [&](Index i) {
        for(Index facet : regions[i].facets)
        {
          execution.poll(size_of(costs[i]) + 1);
          costs[i].push_back(facets.cost(facet, regions[i].model));
        }
      },
      16);
  Partition partition{Indices(facets.size(), none), {}};
  const auto gain = [&](Index i) {
    double sum = -model_cost(regions[i].model, facets.mean_width(regions[i].facets), facets.are_points());
    for(Index j = 0; j < size_of(costs[i]); ++j)
    {
      constexpr float hysteresis = 0.3F; // Of two fits to the same face, each is better on half of it by chance.
      const Index facet = regions[i].facets[j];
      sum += (std::max)(current[facet] - costs[i][j] - (partition.labels[facet] == none ? 0 : hysteresis), 0.F);
    }
    return sum;
  };
  // Gains only fall, so one that is still the highest after an update is the highest.
  std::priority_queue<std::pair<double, Index>> queue;
  for(Index i = 0; i < size_of(regions); ++i)
  {
    execution.poll();
    queue.emplace(gain(i), i);
  }
  while(!queue.empty() && queue.top().first > 0)
  {
    execution.poll();
    const Index i = queue.top().second;
    queue.pop();
    if(const double updated = gain(i); updated <= 0 || (!queue.empty() && updated < queue.top().first))
    {
      queue.emplace(updated, i);
      continue;
    }
    for(Index j = 0; j < size_of(costs[i]); ++j)
      if(const Index facet = regions[i].facets[j]; costs[i][j] < current[facet])
      {
        current[facet] = costs[i][j];
        partition.labels[facet] = size_of(partition.models);
      }
    partition.models.push_back(regions[i].model);
  }
  return partition;
}

/// The description length of a boundary all around one facet, in nats.
inline constexpr double boundary_cost = 3;

/// Lets neighboring models compete for each facet, with a price on the boundary (iterated conditional modes).
inline void compete(const Facets& facets, Partition& partition, const Execution& execution)
{
  const Rows<Link>& links = facets.graph().links;
  Indices& labels = partition.labels;
  Indices queue;
  Buffer<char> queued = execution.map<char>(facets.size(), [&](Index facet) {
    return std::any_of(links[facet].begin(), links[facet].end(),
                       [&](const Link& link) { return labels[link.target] != labels[facet]; });
  });
  for(Index facet = 0; facet < facets.size(); ++facet)
    if(queued[facet] != 0)
      queue.push_back(facet);
  for(Index next = 0; next < size_of(queue) && next / 8 < facets.size(); ++next)
  {
    execution.poll(next);
    const Index facet = queue[next], old = labels[facet];
    queued[facet] = 0;
    const auto energy = [&](Index label) {
      if(label == none)
        return facets.cost(facet) + 2 * boundary_cost;
      double agreeing = 0;
      for(const Link& link : links[facet])
        agreeing += static_cast<double>(labels[link.target] == label && !link.is_constrained());
      return facets.cost(facet, partition.models[label]) - boundary_cost * agreeing / links[facet].size();
    };
    double least = energy(old);
    for(const Link& link : links[facet])
      if(const Index label = labels[link.target]; label != none && label != labels[facet] && !link.is_constrained())
        if(const double value = energy(label); value < least)
        {
          least = value;
          labels[facet] = label;
        }
    if(labels[facet] != old)
      for(const Link& link : links[facet])
        if(labels[link.target] != labels[facet] && std::exchange(queued[link.target], 1) == 0)
          queue.push_back(link.target);
  }
}

inline Labels connected_parts(const Facets& facets, const Partition& partition, const Execution& execution)
{
  const Indices& labels = partition.labels;
  return components(facets.graph().links, execution, [&](Index facet, const Link& link) {
    return labels[facet] != none && labels[facet] == labels[link.target] && !link.is_constrained();
  });
}

/// Gives each connected part of a label a model of its own, fitted anew.
inline void refit_parts(const Facets& facets, Partition& partition, const Execution& execution)
{
  constexpr Index sample_size = 150;
  const Indices& labels = partition.labels;
  Labels parts = connected_parts(facets, partition, execution);
  const Rows<Index> members = group_by(parts.of, parts.count, execution);
  std::vector<Model> models(parts.count);
  execution.for_each(
      parts.count,
      [&](Index part) {
        const Index label = labels[members[part][0]];
        if(label != none && partition.models[label].fitted_size == members[part].size())
        {
          models[part] = partition.models[label];
          return;
        }
        const Tolerances tolerances(facets, facets.mean_width(members[part]));
        const Sample sample = facets.sample(members[part], sample_size);
        models[part] = tolerances.model(
            label == none ? best_fit(sample, tolerances.precision())
                          : best_fit(sample, tolerances.precision(), {partition.models[label].surface}));
        models[part].fitted_size = members[part].size();
      },
      4);
  partition = {std::move(parts.of), std::move(models)};
}

/// Drops, smallest first, the models whose facets the neighbors explain nearly as well, and those with fewer facets
/// than `least_size` at any price.
inline void dissolve_needless(const Facets& facets, Partition& partition, const Execution& execution,
                              Index least_size = 0)
{
  const Rows<Link>& links = facets.graph().links;
  const Rows<Index> members = partition.members(execution);
  Indices& labels = partition.labels;
  std::vector<Indices> owned;
  std::vector<Index> smallness;
  for(Index label = 0; label < members.size(); ++label)
  {
    execution.poll(label);
    owned.emplace_back(members[label].begin(), members[label].end());
    smallness.push_back(-members[label].size());
  }
  for(Index label : descending_order(smallness))
  {
    execution.poll();
    if(owned[label].empty())
      continue;
    const Model& model = partition.models[label];
    // A scrap's model was fitted to it and the neighbors' were not, which flatters it about this much.
    constexpr double flattery = 4;
    const bool must_go = members[label].size() < least_size;
    double budget =
        must_go ? HUGE_VAL : flattery * model_cost(model, facets.mean_width(owned[label]), facets.are_points());
    using Offer = std::tuple<float, Index, Index>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    const auto offer = [&](Index facet, Index taker) {
      offers.emplace(facets.cost(facet, partition.models[taker]) - facets.cost(facet, model), facet, taker);
    };
    for(Index facet : owned[label])
      for(const Link& link : links[facet])
        if(labels[link.target] != label && labels[link.target] != none &&
           !(must_go ? link.is_constrained() : facets.is_crease(facet, link)))
          offer(facet, labels[link.target]);
    Index left = size_of(owned[label]);
    while(!offers.empty() && budget > 0)
    {
      execution.poll(left);
      const auto [loss, facet, taker] = offers.top();
      offers.pop();
      if(labels[facet] != label)
        continue;
      budget -= loss;
      labels[facet] = taker;
      --left;
      for(const Link& link : links[facet])
        if(labels[link.target] == label && !link.is_constrained())
          offer(link.target, taker);
    }
    for(Index facet : owned[label])
      if(left > 0 || budget <= 0)
        labels[facet] = label;
      else
        owned[labels[facet]].push_back(facet);
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_PARTITION_H
