// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_GROW_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_GROW_H

#include <CGAL/Spectral_segmentation/internal/surfaces/moves/Grower.h>

#include <algorithm>
#include <iterator>
#include <queue>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Greedily takes the candidate that lowers the energy most, until none does. A later one takes from an earlier one the
/// regions that it explains better. `costs` are those of the regions as they are.
inline void adopt_candidates(const std::vector<Candidate>& candidates, Buffer<double> costs, const Region_graph& graph,
                             Regions& regions, const Execution& execution)
{
  Indices owners = identity(regions.size());
  const auto gain = [&](const Candidate& candidate) {
    double sum = -candidate.price;
    for(Index i = 0; i < size_of(candidate.regions); ++i)
    {
      // Of two fits to the same face, each is better on half of it by chance.
      const Index region = candidate.regions[i];
      const double chance = owners[region] == region ? 0 : graph.masses[region].weight / 2;
      sum += (std::max)(costs[region] - candidate.costs[i] - chance, 0.);
    }
    return sum;
  };
  // Gains only fall, so one that is still the highest after an update is the highest.
  std::priority_queue<std::pair<double, Index>> queue;
  for(Index i = 0; i < size_of(candidates); ++i)
    queue.emplace(gain(candidates[i]), i);
  while(!queue.empty() && queue.top().first > 0)
  {
    execution.poll();
    const Index position = queue.top().second;
    const Candidate& candidate = candidates[position];
    queue.pop();
    if(const double updated = gain(candidate); updated <= 0 || (!queue.empty() && updated < queue.top().first))
    {
      queue.emplace(updated, position);
      continue;
    }
    for(Index i = 0; i < size_of(candidate.regions); ++i)
      if(const Index region = candidate.regions[i]; candidate.costs[i] < costs[region])
      {
        costs[region] = candidate.costs[i];
        owners[region] = regions.size();
      }
    regions.models.push_back(candidate.model);
  }
  regions.redirect(owners);
}

/// Replaces groups of regions by primitives that were grown over them.
inline void grow_primitives(const Energy& energy, Regions& regions, const Repertoire& repertoire,
                            const Execution& execution)
{
  const Region_graph graph(energy, regions, execution);
  // Regions lie along a curve through space, so a range of them is a compact block. Growing block by block keeps all
  // threads busy on one smooth piece; merging joins the faces again that the blocks cut.
  constexpr Index block_size = 16384;
  const Labels pieces = components(graph.borders, execution, [&](Index region, const Contact& border) {
    return border.is_smooth() && region / block_size == border.target / block_size;
  });
  const Rows<Index> members = group_by(pieces.of, pieces.count, execution);
  Buffer<double> costs = graph.costs(energy, regions, execution);
  Grower::Board board{energy,
                      graph,
                      pieces,
                      costs,
                      repertoire,
                      Indices(graph.size(), 0),
                      execution.map<float>(graph.size(), [&](Index region) {
                        return type_of(regions.models[region].surface) == Surface_type::plane ? 0 : Grower::taken;
                      })};
  Indices searched;
  for(Index piece = 0; piece < pieces.count; ++piece)
    if(members[piece].size() > 1)
      searched.push_back(piece);
  std::vector<std::vector<Candidate>> found(searched.size());
  execution.for_each(size_of(searched), [&](Index i) { found[i] = Grower(board, execution)(members[searched[i]]); }, 1);
  std::vector<Candidate> candidates;
  for(std::vector<Candidate>& some : found)
    std::move(some.begin(), some.end(), std::back_inserter(candidates));
  adopt_candidates(candidates, std::move(costs), graph, regions, execution);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_GROW_H
