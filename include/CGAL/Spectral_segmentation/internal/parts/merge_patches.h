// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MERGE_PATCHES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MERGE_PATCHES_H

#include <CGAL/Spectral_segmentation/internal/graph/ward.h>
#include <CGAL/Spectral_segmentation/internal/parts/Part_cues.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A union of patches that may be a part.
struct Part : Guided_cluster
{
  double thickness = 0;                        ///< Logarithmic, summed over the area.
  std::vector<std::pair<Index, double>> cells; ///< A sample, with the area that each stands for.
  std::optional<Oriented_points> points;       ///< Fewer of them, evenly by area.
  double convexity = 0;                        ///< The mutual sight of those.
};

/// Sums along a border between parts.
struct Part_border : Guided_border
{
  double length = 0, crease = 0, stretch = 0, thickness = 0;

  Part_border& operator+=(const Part_border& other)
  {
    Guided_border::operator+=(other);
    length += other.length;
    crease += other.crease;
    stretch += other.stretch;
    thickness += other.thickness;
    return *this;
  }
};

/// Tuned on the Princeton benchmark; the manual tells how well they carry over to other meshes.
struct Evidence_weights
{
  static constexpr double crease = 3.3;         ///< The border is concave,
  static constexpr double stretch = 0.47;       ///< is a bottleneck of the embedding,
  static constexpr double length = 0.8;         ///< is short for what it cuts off,
  static constexpr double winding = 0.35;       ///< and is no longer than a ring, about e^2 times the thickness.
  static constexpr double thickness = 2.15;     ///< The two sides differ in thickness,
  static constexpr double joint_convexity = 3;  ///< are not convex together,
  static constexpr double own_convexity = 2.35; ///< and the smaller is convex alone.
  static constexpr double doubt = 0.33;         ///< Evidence saturates, or any sharp detail would outrank a limb.
  static constexpr double size = 0.26;
};

/// How much two neighbors deserve to stay apart, on a logarithmic scale: the evidence for their border, plus their
/// size.
inline double distinctness(const Part& a, const Part& b, const Part_border& border)
{
  if(!may_merge(a, b, border))
    return HUGE_VAL;
  const double size = a.area * b.area / (a.area + b.area), sight = a.points->mutual_sight(*b.points);
  const double evidence = Evidence_weights::crease * border.crease / border.length +
                          Evidence_weights::stretch * border.stretch / border.length -
                          Evidence_weights::length * border.length / std::sqrt(size) -
                          Evidence_weights::winding * (std::log(border.length) - border.thickness / border.length - 2) +
                          Evidence_weights::thickness * std::abs(a.thickness / a.area - b.thickness / b.area) -
                          Evidence_weights::joint_convexity * sight +
                          Evidence_weights::own_convexity * (a.area < b.area ? a : b).convexity;
  constexpr double speck = 1e-3; // Of the area. What is about this small is texture, whatever the evidence.
  return Evidence_weights::size * std::log(size) - speck / size -
         std::log(Evidence_weights::doubt + std::exp(-evidence));
}

/// Merges less distinct than this are made when no count is given.
inline constexpr double least_distinctness = -0.85;

/// `count` of the weighted cells, evenly by weight; heavy ones repeat.
inline Indices resample(const std::vector<std::pair<Index, double>>& cells, double total, Index count)
{
  Indices chosen;
  double reached = 0;
  for(const auto& [cell, weight] : cells)
    for(reached += weight; size_of(chosen) < count && (size_of(chosen) + 0.5) * total / count <= reached;)
      chosen.push_back(cell);
  return chosen;
}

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

/// The order in which patches merge into parts, and at last into as few segments as the guidance allows.
inline std::vector<Merge> merge_patches(const Cell_graph& graph, const Part_cues& cues, const Labels& patches,
                                        const Execution& execution)
{
  constexpr Index sample_size = 4 * lane_width;
  const auto look = [&](Part& part) {
    part.points.emplace(graph, resample(part.cells, part.area, sample_size),
                        [&](Index cell) { return cues.normal(cell); });
    part.convexity = part.points->mutual_sight(*part.points);
  };
  std::vector<Part> parts(patches.count);
  for(Index cell = 0; cell < graph.size(); ++cell)
  {
    Part& part = parts[patches[cell]];
    part.add(graph.cells[cell]);
    part.thickness += graph.cells[cell].area * cues.thickness(cell);
    part.cells.emplace_back(cell, graph.cells[cell].area);
  }
  execution.for_each(
      patches.count,
      [&](Index patch) {
        Part& part = parts[patch];
        const Indices kept = resample(part.cells, part.area, sample_size);
        part.cells.clear();
        for(Index cell : kept)
          part.cells.emplace_back(cell, part.area / sample_size);
        look(part);
      },
      64);

  std::vector<double> areas;
  areas.reserve(parts.size());
  for(const Part& part : parts)
    areas.push_back(part.area);
  Agglomeration<Part, Part_border> agglomeration(std::move(parts));
  connect_clusters(agglomeration, graph, patches.of, execution, [&](Index cell, const Link& link) {
    const double bend = (std::max)(cues.concavity(cell, link), 0.F), length = link.length;
    return Part_border{{link.is_constrained()},
                       length,
                       length * bend / (1 + bend),
                       length * std::log1p(cues.stretch(cell, link)),
                       length * (cues.thickness(cell) + cues.thickness(link.target)) / 2};
  });
  std::vector<Merge> merges = agglomeration.run(1, execution, distinctness, [&](Part a, const Part& b) {
    a.add(b);
    a.thickness += b.thickness;
    a.cells.insert(a.cells.end(), b.cells.begin(), b.cells.end());
    look(a);
    return a;
  });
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
