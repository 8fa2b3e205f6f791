// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MERGE_PATCHES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MERGE_PATCHES_H

#include <CGAL/Spectral_segmentation/internal/parts/Part_cues.h>
#include <CGAL/Spectral_segmentation/internal/parts/distinctness.h>

#include <algorithm>
#include <array>
#include <map>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Reorders the merges, children still before parents, so that undoing them from the end makes the large distinct
/// cuts first. Past those it takes off details, and halves a smooth body only as a last resort.
inline void order_by_benefit(std::vector<Merge>& merges, std::vector<double> areas)
{
  Indices latest(areas.size(), none);
  std::vector<std::array<Index, 2>> children;
  std::vector<double> benefits;
  for(const Merge& merge : merges)
  {
    const double a = areas[merge.kept], b = areas[merge.absorbed], margin = merge.cost - least_distinctness;
    benefits.push_back(margin * a * b / (a + b));
    areas[merge.kept] += b;
    children.push_back(
        {std::exchange(latest[merge.kept], size_of(children)), std::exchange(latest[merge.absorbed], none)});
  }
  std::priority_queue<std::pair<double, Index>> ready;
  const auto release = [&](const auto& indices) {
    for(Index merge : indices)
      if(merge != none)
        ready.emplace(benefits[merge], merge);
  };
  std::vector<Merge> undone;
  for(release(latest); !ready.empty();)
  {
    const Index merge = ready.top().second;
    ready.pop();
    undone.push_back(merges[merge]);
    release(children[merge]);
  }
  merges.assign(undone.rbegin(), undone.rend());
}

/// Pairs of patches that tie all pieces together, across the narrowest gaps.
inline std::vector<std::pair<Index, Index>> bridges(const Cell_graph& graph, const Labels& patches,
                                                    const std::vector<Part>& parts, const Execution& execution)
{
  Disjoint_sets pieces(patches.count);
  for(Index cell = 0; cell < graph.size(); ++cell)
    for(const Link& link : graph.links[cell])
      if(patches[link.target] < patches[cell])
        pieces.unite(patches[cell], patches[link.target]);
  if(pieces.labels().count == 1)
    return {};
  // Patches lie along a curve through space, so those nearby in the list are good candidates, and enough.
  constexpr Index most_apart = 96, feelers = 8;
  std::vector<std::tuple<float, Index, Index>> gaps;
  for(Index b = 0; b < patches.count; ++b)
  {
    execution.poll(b);
    const std::size_t first = gaps.size();
    for(Index a = (std::max)(b - most_apart, 0); a < b; ++a)
      if(pieces.find(a) != pieces.find(b))
      {
        float least = HUGE_VALF;
        for(std::size_t i = 0; i < parts[a].cells.size(); i += parts[a].cells.size() / feelers + 1)
          for(std::size_t j = 0; j < parts[b].cells.size(); j += parts[b].cells.size() / feelers + 1)
            least = (std::min)(least, (parts[a].cells[i].center - parts[b].cells[j].center).squaredNorm());
        gaps.emplace_back(least, a, b);
      }
    std::sort(gaps.begin() + first, gaps.end());
    gaps.resize((std::min)(gaps.size(), first + feelers));
  }
  std::sort(gaps.begin(), gaps.end());
  std::vector<std::pair<Index, Index>> found;
  for(const auto& [gap, a, b] : gaps)
    if(pieces.unite(a, b))
      found.emplace_back(a, b);
  return found;
}

inline std::vector<Part> describe_patches(const Cell_graph& graph, const Part_cues& cues, const Labels& patches,
                                          const Execution& execution)
{
  std::vector<Part> parts(patches.count);
  for(Index i = 0; i < graph.size(); ++i)
  {
    const Cell& cell = graph.cells[i];
    Part& part = parts[patches[i]];
    part.add(cell);
    ++part.count;
    part.thickness += cell.area * cues.thickness(i);
    part.opening += (cell.area * cell.normal).cast<double>();
    part.flux += cell.area * cell.normal.dot(cell.center);
    part.cells.push_back({cell.center, cues.normal(i), cell.area, 0});
  }
  execution.for_each(patches.count, [&](Index patch) { parts[patch].look(Part::sample_size); }, 64);
  return parts;
}

/// Nearness is that of the embedding, in which creases are far to cross.
inline void find_nearest_seeds(const Cell_graph& graph, const Part_cues& cues, const Labels& patches,
                               std::vector<Part>& parts)
{
  std::map<Index, Index> seeds; // One cell for each label.
  for(Index cell = 0; cell < graph.size(); ++cell)
    if(graph.cells[cell].pin > 0)
      seeds.emplace(graph.cells[cell].pin, cell);
  if(seeds.size() < 2)
    return;
  std::vector<Lane> means(parts.size(), Lane::Zero());
  for(Index cell = 0; cell < graph.size(); ++cell)
    means[patches[cell]] +=
        static_cast<float>(graph.cells[cell].area / parts[patches[cell]].area) * cues.position(cell);
  for(std::size_t patch = 0; patch < parts.size(); ++patch)
  {
    const auto distance = [&](const auto& seed) { return (cues.position(seed.second) - means[patch]).square().sum(); };
    parts[patch].nearest_seed = parts[patch].seed > 0
                                    ? parts[patch].seed
                                    : std::min_element(seeds.begin(), seeds.end(), [&](const auto& a, const auto& b) {
                                        return distance(a) < distance(b);
                                      })->first;
  }
}

/// The order in which patches merge into parts, and at last into as few segments as the guidance allows. The `twins`
/// of patches, if there are any, merge alike.
inline std::vector<Merge> merge_patches(const Cell_graph& graph, const Part_cues& cues, const Labels& patches,
                                        const Indices& twins, const Execution& execution)
{
  std::vector<Part> parts = describe_patches(graph, cues, patches, execution);
  find_nearest_seeds(graph, cues, patches, parts);
  for(Index patch = 0; patch < size_of(twins); ++patch)
    parts[patch].twin = twins[patch];
  std::vector<double> areas;
  areas.reserve(parts.size());
  for(const Part& part : parts)
    areas.push_back(part.area);
  const auto across_gaps = bridges(graph, patches, parts, execution);
  Agglomeration<Part, Part_border> agglomeration(std::move(parts));
  for(const auto& [a, b] : across_gaps)
    agglomeration.connect(a, b, {});
  connect_clusters(agglomeration, graph, patches.of, execution, [&](Index cell, const Link& link) {
    const double bend = (std::max)(cues.concavity(cell, link), 0.F), length = link.length;
    return Part_border{{link.is_constrained()},
                       length,
                       length * bend / (1 + bend),
                       length * std::log1p(cues.stretch(cell, link)),
                       length * (cues.thickness(cell) + cues.thickness(link.target)) / 2,
                       length / 2 * (graph.cells[cell].center + graph.cells[link.target].center).cast<double>()};
  });
  const auto image_of = [&](const Part& part) {
    constexpr double most_ratio = 1.5; // Beyond it, the two sides have grown apart.
    const Index image = part.twin == none ? none : agglomeration.current(part.twin);
    return image != none && std::abs(std::log(agglomeration[image].area / part.area)) < std::log(most_ratio) ? image
                                                                                                             : none;
  };
  constexpr double slack_of_twins = 3; // Borders that differ more in distinctness are no images of each other.
  std::vector<Merge> merges = agglomeration.run(
      1, execution,
      [](const Part& a, const Part& b, const Part_border& border) {
        // Where no border is distinct, that between two seeds is to lie halfway. So merges across it come last.
        constexpr double share_of_margin = 0.01;
        const double cost = distinctness(a, b, border), margin = (std::min)(cost - least_distinctness, 0.);
        return a.nearest_seed == b.nearest_seed ? cost : cost - (1 - share_of_margin) * margin;
      },
      {}, [&](const Part& a, const Part& b) { return std::pair(image_of(a), image_of(b)); }, slack_of_twins);
  order_by_benefit(merges, std::move(areas));
  const std::vector<Merge> unconnected = gather_smallest(agglomeration, 1, [](Part a, const Part& b) {
    a.add(b);
    return a;
  });
  merges.insert(merges.end(), unconnected.begin(), unconnected.end());
  return merges;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MERGE_PATCHES_H
