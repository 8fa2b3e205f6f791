// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_PART_TREE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_PART_TREE_H

#include <CGAL/Spectral_segmentation/internal/geometry/orientation.h>
#include <CGAL/Spectral_segmentation/internal/graph/Boundary_refiner.h>
#include <CGAL/Spectral_segmentation/internal/graph/ward.h>
#include <CGAL/Spectral_segmentation/internal/parts/Fine_mesh.h>
#include <CGAL/Spectral_segmentation/internal/parts/Mirror.h>
#include <CGAL/Spectral_segmentation/internal/parts/Nested_labels.h>
#include <CGAL/Spectral_segmentation/internal/parts/cloud_graph.h>
#include <CGAL/Spectral_segmentation/internal/parts/merge_patches.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The patches of a shape and the order in which they merge into parts.
class Part_tree
{
public:
  Part_tree(Shape& shape, Eigensolver solver, const Execution& execution)
      : m_faces(outward_face_graph(shape, execution))
      , m_fine(Fine_mesh::of(shape, execution))
      , m_fine_faces(m_fine ? face_graph(m_fine->shape, execution) : Cell_graph())
      , m_tiers(m_fine ? m_fine_faces : m_faces, working_size, execution)
      , m_cues(m_tiers.coarsest(), solver, execution)
      , m_mirror(Mirror::of(m_tiers.coarsest(), execution))
      , m_execution(execution)
  {
    constexpr Index most_atoms = 6000;
    constexpr Index patches = 64;
    const Cell_graph& graph = m_tiers.coarsest();
    m_atoms = graph.size() > most_atoms ? group_cells(graph, m_cues.weights(), execution)
                                        : Labels{identity(graph.size()), graph.size()};
    auto ward = ward_agglomeration(
        graph, m_atoms, execution, [&](Index cell) { return m_cues.position(cell); },
        [](Index, Index) { return true; });
    std::map<Index, Index> first_with_seed;
    for(Index cell = 0; cell < graph.size(); ++cell)
      if(graph.cells[cell].pin > 0)
        if(const Index a = ward.current(first_with_seed.emplace(graph.cells[cell].pin, m_atoms[cell]).first->second),
           b = ward.current(m_atoms[cell]);
           a != b)
          ward.merge(a, b);
    ward.run(patches - 1 + Pieces(m_cues.weights(), execution).size(), execution, ward_cost);
    const Labels merged = ward.labels();
    m_patches = {compose(m_atoms.of, merged.of), merged.count};
    if(m_mirror)
      m_mirror->reflect(m_patches, execution);
    m_merges = merge_patches(graph, m_cues, m_patches, m_mirror ? m_mirror->twins() : Indices(), execution);
    execution.report(0.88);
  }

  Index natural_count(double granularity) const
  {
    constexpr double range = 3.3; // At a granularity of 0, no border is distinct enough.
    const double threshold = least_distinctness - range * (granularity - Parts_options::usual_granularity);
    const auto last_made =
        std::find_if(m_merges.rbegin(), m_merges.rend(), [&](const Merge& merge) { return merge.cost < threshold; });
    return m_patches.count - static_cast<Index>(m_merges.rend() - last_made);
  }

  /// The segmentations into at most `count` parts. Asking for more changes none of these.
  Nested_labels levels(Index count) const
  {
    // Moving a boundary can swallow a small patch whole, and its merge is then no level.
    for(Index made = (std::max)(m_patches.count - count, 0);;)
    {
      made = (std::min)(made, size_of(m_merges));
      Nested_labels levels = refined_levels(made);
      if(levels.leaves.count >= count)
        return levels;
      if(made == 0)
      {
        subdivide(levels);
        return levels;
      }
      made = (std::max)(made - (count - levels.leaves.count), 0);
    }
  }

private:
  /// Cues are measured on at most this many cells: finer detail is below the width of a crease.
  static constexpr Index working_size = 30000;
  static constexpr Index wide_band = 20, narrow_band = 4; ///< How far a border may move, in cells.

  static Cell_graph outward_face_graph(Shape& shape, const Execution& execution)
  {
    if(shape.is_point_cloud())
      return cloud_graph(shape, execution);
    orient_outward(shape, execution);
    return face_graph(shape, execution);
  }

  /// What it costs to run a boundary along a link.
  static float cut_cost(const Link& link, float concavity, float stretch)
  {
    constexpr float crease_gain = 1.5F, ridge_loss = 0.1F, stretch_gain = 0.1F, least = 0.05F;
    const float ease = concavity > 0 ? 1 / (1 + crease_gain * concavity) : 1 + ridge_loss * (std::min)(-concavity, 3.F);
    return link.length * (least + ease / (1 + stretch_gain * stretch));
  }

  /// Undoes the merges after the first `made`, last first, and moves each boundary within the part that it divides.
  void refine(const Cell_graph& graph, const Boundary_refiner::Cost& cost, Index most_depth, Index made,
              Indices& patch_of) const
  {
    std::vector<Indices> patches_of(m_patches.count), absorbed_patches;
    for(Index patch = 0; patch < m_patches.count; ++patch)
      patches_of[patch].push_back(patch);
    for(const Merge& merge : m_merges)
      if(merge.cost < HUGE_VAL)
      {
        absorbed_patches.push_back(std::exchange(patches_of[merge.absorbed], {}));
        patches_of[merge.kept].insert(patches_of[merge.kept].end(), absorbed_patches.back().begin(),
                                      absorbed_patches.back().end());
      }
    Indices root_of(m_patches.count), sides(m_patches.count, 0);
    for(Index root = 0; root < m_patches.count; ++root)
      for(Index patch : patches_of[root])
        root_of[patch] = root;
    std::vector<Indices> regions(m_patches.count);
    for(Index cell = 0; cell < graph.size(); ++cell)
      regions[root_of[patch_of[cell]]].push_back(cell);

    Boundary_refiner refiner(graph, cost, patch_of, m_execution);
    const auto split = [&](Index first, Index second, const Indices& second_patches, Index depth) {
      for(Index patch : second_patches)
        sides[patch] = 1;
      regions[first].insert(regions[first].end(), regions[second].begin(), regions[second].end());
      std::array<Indices, 2> halves = refiner.split(regions[first], sides, depth);
      regions[first] = std::move(halves[0]);
      regions[second] = std::move(halves[1]);
      for(Index patch : second_patches)
        sides[patch] = 0;
    };
    // Seeds and constrained edges keep some neighbors from ever merging. Their borders have no evidence behind them,
    // and may be far off.
    constexpr Index most_rounds = 8;
    std::set<std::pair<Index, Index>> forced;
    for(Index cell = 0; cell < graph.size() && size_of(absorbed_patches) + 1 < m_patches.count; ++cell)
      for(const Link& link : graph.links[cell])
        if(root_of[patch_of[cell]] < root_of[patch_of[link.target]] && !link.is_constrained())
          forced.emplace(root_of[patch_of[cell]], root_of[patch_of[link.target]]);
    for(const auto& [first, second] : forced)
      for(Index round = 0, before = none;
          round < most_rounds && std::exchange(before, size_of(regions[first])) != size_of(regions[first]); ++round)
        split(first, second, patches_of[second], most_depth);
    for(Index i = size_of(absorbed_patches) - 1; i >= made; --i)
    {
      const Index first = m_merges[i].kept, second = m_merges[i].absorbed;
      for(Index patch : absorbed_patches[i])
        root_of[patch] = second;
      const bool is_copy = m_mirror && &graph == &m_tiers.coarsest() &&
                           m_mirror->copy_border(first, second, regions[first], root_of, patch_of);
      split(first, second, absorbed_patches[i], is_copy ? narrow_band : most_depth);
    }
  }

  Nested_labels refined_levels(Index made) const
  {
    constexpr Index fine_smoothing_steps = 3;
    Indices patch_of = m_patches.of;
    refine(
        m_tiers.coarsest(),
        [&](Index cell, const Link& link, bool has_stroke) { // That distorts the embedding.
          return cut_cost(link, m_cues.concavity(cell, link), has_stroke ? 0 : m_cues.stretch(cell, link));
        },
        wide_band, made, patch_of);
    const auto follow_creases = [&](const Cell_graph& graph) {
      const Concavity concavity(graph, fine_smoothing_steps, 1, m_execution);
      refine(
          graph, [&](Index cell, const Link& link, bool) { return cut_cost(link, concavity(cell, link), 0); },
          narrow_band, made, patch_of);
    };
    for(Index tier = m_tiers.depth() - 1; tier >= 0; --tier)
    {
      patch_of = m_tiers.to_finer(tier, patch_of);
      follow_creases(m_tiers[tier]);
    }
    if(m_fine)
    {
      patch_of = compose(m_fine->typical_pieces(patch_of), patch_of);
      follow_creases(m_faces);
    }

    Disjoint_sets sets(m_patches.count);
    for(Index i = 0; i < made; ++i)
      sets.attach(m_merges[i].kept, m_merges[i].absorbed);
    for(Index& patch : patch_of)
      patch = sets.find(patch);
    Nested_labels levels{dense_labels(patch_of, m_patches.count), Merge_sequence(), Merge_sequence()};
    levels.largest_count = levels.leaves.count;
    levels.above = Merge_sequence(levels.leaves.count);
    Indices leaf_of(m_patches.count, none);
    for(Index face = 0; face < size_of(patch_of); ++face)
      leaf_of[patch_of[face]] = levels.leaves[face];
    for(Index i = made; i < size_of(m_merges); ++i)
    {
      Index &kept = leaf_of[m_merges[i].kept], absorbed = leaf_of[m_merges[i].absorbed];
      if(kept != none && absorbed != none)
        levels.above.add(kept, absorbed);
      kept = (std::max)(kept, absorbed);
    }
    return levels;
  }

  /// Extends the levels down to single faces.
  void subdivide(Nested_labels& levels) const
  {
    const Cell_graph& faces = m_faces;
    levels.within = Merge_sequence(faces.size());
    levels.within.add_classes(m_execution.map<Index>(
        faces.size(), [&](Index face) { return faces.cells[face].pin > 0 ? faces.cells[face].pin : none; }));
    levels.largest_count = levels.within.least_count();
    Indices cells = m_tiers.coarsest_cells();
    if(m_fine)
      cells = compose(m_fine->typical_pieces(cells), cells);
    add_merges_within(levels.within, faces, levels.leaves.of, compose(cells, m_atoms.of), m_execution,
                      [&](Index face) { return m_cues.position(cells[face]); });
    levels.within.add_classes(levels.leaves.of);
  }

  Cell_graph m_faces;
  std::optional<Fine_mesh> m_fine;
  Cell_graph m_fine_faces;
  Tiers m_tiers;
  Part_cues m_cues;
  std::optional<Mirror> m_mirror;
  const Execution& m_execution;
  Labels m_atoms, m_patches; ///< Of the cells of the coarsest tier.
  std::vector<Merge> m_merges;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_PART_TREE_H
