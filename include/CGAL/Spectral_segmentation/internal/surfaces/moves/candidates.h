// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_CANDIDATES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_CANDIDATES_H

#include <CGAL/Spectral_segmentation/internal/surfaces/moves/Region_grower.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Proposes surfaces for one smooth piece. Planes come first and divide it into flat patches; a few neighboring
/// patches of like size then seed each curved surface.
class Candidate_search
{
public:
  enum class Cover : char
  {
    none,
    loose,
    tight
  };

  /// Per facet. Searches may share it while they work on different pieces.
  struct Scratch
  {
    Indices marks, patch_of;
    Buffer<Cover> covers; ///< By curved candidates.

    explicit Scratch(Index size)
        : marks(size, 0)
        , patch_of(size, none)
        , covers(size, Cover::none)
    {}
  };

  Candidate_search(const Facets& facets, const Rows<Index>& smooth, Scratch& scratch, const Execution& execution)
      : m_facets(facets)
      , m_smooth(smooth)
      , m_scratch(scratch)
      , m_execution(execution)
      , m_grower(facets, smooth, scratch.marks, execution)
  {}

  std::vector<Region> operator()(Span<const Index> piece)
  {
    grow_planes(piece);
    if(m_patches.size() == 1)
      return std::move(m_regions);
    link_patches();
    try_seed(Indices(piece.begin(), piece.end()), Cover::tight);
    // Large patches first. Golden-ratio steps scatter those of equal size, so that few fall on the rim of what has been
    // covered.
    std::vector<double> priorities;
    priorities.reserve(m_patches.size());
    for(Index patch = 0; patch < m_patches.size(); ++patch)
      priorities.push_back(m_patches[patch].size() + std::fmod(0.6180339887 * patch, 1.));
    for(Index patch : descending_order(priorities))
    {
      m_execution.poll();
      const Span<Index> members = m_patches[patch];
      // An exactly flat patch would win against a loose surface, so only a tight one settles it.
      const Cover needed = members.size() > 2 ? Cover::tight : Cover::loose;
      if(covered_share(members, needed) <= 0.5)
        seed_from(patch, needed);
    }
    return std::move(m_regions);
  }

private:
  /// From this many facets on, whether a primitive fits is no longer chance.
  static constexpr Index telling_size = 12;

  template <typename Range>
  double covered_share(const Range& facets, Cover least) const
  {
    const auto is_covered = [&](Index facet) { return m_scratch.covers[facet] >= least; };
    return static_cast<double>(std::count_if(facets.begin(), facets.end(), is_covered)) / size_of(facets);
  }

  void grow_planes(Span<const Index> piece)
  {
    std::vector<float> flatness;
    for(Index facet : piece)
    {
      double sum = 0;
      for(Index neighbor : m_smooth[facet])
        sum += m_facets.cosine(m_facets.normal(facet), m_facets.normal(neighbor)) - 1;
      flatness.push_back(static_cast<float>(sum - std::pow(m_facets.slack(facet), 2)));
    }
    for(Index position : descending_order(flatness))
    {
      const Index seed = piece[position];
      m_execution.poll(position + 1);
      if(m_scratch.patch_of[seed] != none)
        continue;
      const Primitive plane{Surface_type::plane, m_facets.point(m_facets.vertices(seed)[0]),
                            m_facets.normal(seed).normalized()};
      Region region = m_grower.grow({plane, Tolerances(m_facets, m_facets.width(seed)).least}, Indices(1, seed), true,
                                    [](const Region&) { return false; });
      for(Index facet : region.facets)
        if(m_scratch.patch_of[facet] == none)
        {
          m_scratch.patch_of[facet] = m_patches.size();
          m_patches.items.push_back(facet);
        }
      m_patches.close_row();
      if(region.facets.size() > 1)
        m_regions.push_back(std::move(region));
    }
  }

  /// A step between patches is long if they differ in area or meet at an angle: they are then rarely of one face.
  void link_patches()
  {
    std::vector<double> areas(m_patches.size(), 0.);
    for(Index facet : m_patches.items)
      areas[m_scratch.patch_of[facet]] += m_facets.graph().cells[facet].area;
    Indices seen_by(m_patches.size(), none);
    for(Index patch = 0; patch < m_patches.size(); ++patch)
    {
      m_execution.poll(patch + 1);
      for(Index facet : m_patches[patch])
        for(Index neighbor : m_smooth[facet])
          if(const Index other = m_scratch.patch_of[neighbor];
             other != patch && std::exchange(seen_by[other], patch) != patch)
            m_steps.items.push_back(
                {other, static_cast<float>(1 + 2 * (std::abs(std::log(areas[patch] / areas[other])) +
                                                    m_facets.angle(facet, neighbor)))});
      m_steps.close_row();
    }
    m_reached_from.assign(m_patches.size(), none);
  }

  /// Tries ever larger neighborhoods of a patch, until one fits no primitive.
  void seed_from(Index start, Cover needed)
  {
    constexpr Index most_patches = 24;
    std::priority_queue<std::pair<float, Index>, std::vector<std::pair<float, Index>>, std::greater<>> queue;
    queue.emplace(0.F, start);
    Indices seeds;
    for(Index count = 0, tried_size = m_facets.are_points() ? 8 : 3; !queue.empty() && count < most_patches;)
    {
      const auto [distance, patch] = queue.top();
      queue.pop();
      if(std::exchange(m_reached_from[patch], start) == start)
        continue;
      ++count;
      seeds.insert(seeds.end(), m_patches[patch].begin(), m_patches[patch].end());
      for(const Arc& step : m_steps[patch])
        if(m_reached_from[step.target] != start)
          queue.emplace(distance + step.weight, step.target);
      if(count > 1 && size_of(seeds) >= tried_size + (tried_size + 1) / 2)
      {
        tried_size = size_of(seeds);
        if(!try_seed(seeds, needed) && tried_size > telling_size)
          return;
      }
    }
  }

  /// Tells whether a primitive fits the seeds, and grows it unless it is known.
  bool try_seed(const Indices& seeds, Cover needed)
  {
    constexpr Index sample_size = 40;
    if(std::all_of(seeds.begin(), seeds.end(), [&](Index facet) {
         return m_scratch.marks[facet] == m_scratch.marks[seeds[0]] && m_last && m_facets.lies_on(facet, *m_last);
       }))
      return true;
    const Tolerances tolerances(m_facets, m_facets.mean_width(seeds));
    const Fit fit = best_fit(m_facets.sample(seeds, sample_size), tolerances.precision());
    constexpr double chance = 1.3; // How much a few noisy points can overstate their deviation.
    if(std::sqrt(fit.error) > chance * tolerances.most)
      return false;
    if(fit.surface.type == Surface_type::plane)
      return true;
    const auto cover_by = [&](const Model& model) {
      return model.deviation <= tolerances.tight ? Cover::tight : Cover::loose;
    };
    // Else each flat patch of a finely remeshed tessellation would grow the whole curved face again.
    const auto is_known = [&](const Region& grown) {
      constexpr double known_share = 0.9;
      return size_of(grown.facets) >= sample_size && cover_by(grown.model) == Cover::loose &&
             covered_share(grown.facets, Cover::loose) > known_share;
    };
    Region region = m_grower.grow(tolerances.model(fit), seeds, false, is_known);
    if(region.facets.size() < 2)
      return false;
    const Cover cover = cover_by(region.model);
    if(cover >= needed)
      m_last = region.model;
    // A region that is little more than its seed may be a coincidence, and must not keep others from being tried.
    if(size_of(region.facets) >= telling_size)
      for(Index facet : region.facets)
        m_scratch.covers[facet] = (std::max)(m_scratch.covers[facet], cover);
    m_regions.push_back(std::move(region));
    return true;
  }

  const Facets& m_facets;
  const Rows<Index>& m_smooth;
  Scratch& m_scratch;
  const Execution& m_execution;
  Region_grower m_grower;
  Rows<Index> m_patches;
  Rows<Arc> m_steps;
  Indices m_reached_from;

  std::optional<Model> m_last;
  std::vector<Region> m_regions;
};

inline std::vector<Region> candidate_regions(const Facets& facets, const Execution& execution)
{
  const Rows<Link>& links = facets.graph().links;
  // Facets lie along a curve through space, so a range of them is a compact block. Searching block by block keeps all
  // threads busy on one smooth piece; merging joins the faces again that the blocks cut.
  constexpr Index largest_block = 16384;
  const Index block_size = facets.size() / Execution::number_of_chunks(facets.size(), largest_block) + 1;
  const Rows<Index> smooth = build_rows<Index>(facets.size(), execution, [&](Index facet, Indices& neighbors) {
    for(const Link& link : links[facet])
      if(facet / block_size == link.target / block_size && !facets.is_crease(facet, link))
        neighbors.push_back(link.target);
  });
  const Labels labels = components(links, execution, [&](Index facet, const Link& link) {
    return std::count(smooth[facet].begin(), smooth[facet].end(), link.target) +
               std::count(smooth[link.target].begin(), smooth[link.target].end(), facet) >
           0;
  });
  const Rows<Index> pieces = group_by(labels.of, labels.count, execution);
  Candidate_search::Scratch scratch(facets.size());
  std::vector<std::vector<Region>> found(pieces.size());
  execution.for_each(
      pieces.size(),
      [&](Index piece) { found[piece] = Candidate_search(facets, smooth, scratch, execution)(pieces[piece]); }, 1);
  std::vector<Region> regions;
  for(std::vector<Region>& some : found)
    std::move(some.begin(), some.end(), std::back_inserter(regions));
  return regions;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_CANDIDATES_H
