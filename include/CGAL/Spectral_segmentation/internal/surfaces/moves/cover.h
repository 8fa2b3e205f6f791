// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COVER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COVER_H

#include <CGAL/Spectral_segmentation/internal/support/quantile.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Contest.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Lays one model over many regions at once, where no two of them would gain by merging.
class Cover
{
public:
  Cover(const Energy& energy, Regions& regions, Index least_regions, const Execution& execution)
      : m_least_regions(least_regions)
      , m_energy(energy)
      , m_regions(regions)
      , m_execution(execution)
      , m_graph(energy, regions, execution)
      , m_costs(m_graph.costs(energy, regions, execution))
      , m_owners(identity(m_graph.size()))
      , m_floods(m_graph.size(), none)
  {}

  /// `model_at(region, graph)` gives the model to spread from there, if any. Only regions that are `eligible` are
  /// taken.
  template <typename Model_at, typename Eligible>
  void run(const Model_at& model_at, const Eligible& eligible) &&
  {
    for(Index start = 0; start < m_graph.size(); ++start)
    {
      m_execution.poll(start);
      if(m_floods[start] == none && m_graph.borders[start].size() > 0 && eligible(start, m_graph))
        if(const std::optional<Model> model = model_at(start, m_graph))
          spread(*model, start, eligible);
    }
    m_regions.redirect(m_owners);
  }

private:
  template <typename Eligible>
  void spread(const Model& model, Index start, const Eligible& eligible)
  {
    Indices taken;
    Mass mass;
    double gain = 0;
    const auto offer = [&](Index region) {
      if(m_floods[region] != none || !eligible(region, m_graph))
        return;
      const double saved = m_costs[region] - m_graph.loss(m_energy, region, model).total;
      if(!(saved > 0))
        return;
      m_floods[region] = start;
      taken.push_back(region);
      mass += m_graph.masses[region];
      gain += saved;
    };
    offer(start);
    for(Index next = 0; next < size_of(taken); ++next)
    {
      m_execution.poll(next + 1);
      for(const Contact& border : m_graph.borders[taken[next]])
      {
        if(border.is_smooth())
          offer(border.target);
        gain -= border.is_smooth() && m_floods[border.target] != start ? border.price / 2 : 0;
      }
    }
    if(size_of(taken) < m_least_regions || gain <= m_energy.price(model, mass))
      return;
    for(Index region : taken)
      m_owners[region] = m_regions.size();
    m_regions.models.push_back(model);
  }

  Index m_least_regions;
  const Energy& m_energy;
  Regions& m_regions;
  const Execution& m_execution;
  Region_graph m_graph;
  Buffer<double> m_costs;
  Indices m_owners, m_floods;
};

/// Joins in free forms the regions of at most `most_cells` cells that do not earn their price.
inline void cover_with_free_forms(const Energy& energy, Regions& regions, Index most_cells, const Execution& execution)
{
  Cover(energy, regions, 1, execution)
      .run([](Index, const Region_graph&) { return std::optional(Model{Free_form(), true}); },
           [&](Index region, const Region_graph& graph) { return graph.cells(region).size() <= most_cells; });
}

/// Any primitive osculates a free form somewhere, but then it fades out: the cells beyond its border are barely off it.
/// A real face ends where the curvature jumps. Makes free forms of those that fade.
inline void drop_fading_primitives(const Energy& energy, Regions& regions, const Execution& execution)
{
  constexpr double barely_in_sags = 0.4, barely_in_chords = 10;
  const Observations& seen = energy.seen();
  const Rows<Index> members = regions.members(execution);
  execution.for_each(
      regions.size(),
      [&](Index region) {
        const Primitive* surface = regions.models[region].primitive();
        if(surface == nullptr || members[region].size() < 2)
          return;
        Index balance = 0;
        for(Index cell : members[region])
          for(const Contact& contact : seen.contacts[cell])
            if(contact.is_smooth() && regions.labels[contact.target] != region)
            {
              const Observation& beyond = seen[contact.target];
              const double distance = std::sqrt(surface->misfit(seen.probe(contact.target)).squared_distance);
              const double barely = (std::min)(barely_in_sags * beyond.sag, barely_in_chords * beyond.chord);
              balance += distance < (regions.models[region].is_loose ? 3 : 1) * barely ? 1 : -1;
            }
        if(balance > 2)
          regions.models[region] = {Free_form(), true};
      },
      8);
}

/// The facets of one face sag alike. Makes planes of those that sag far more than the rest, as two flats side by side
/// on a shaft do: each makes the other look like a step of a coarse cylinder.
inline void free_wide_chords(const Energy& energy, Regions& regions, const Execution& execution)
{
  constexpr double far_more = 8, least_slope = 0.02; // The latter is the sag over the size.
  const Observations& seen = energy.seen();
  const Buffer<double> sags = execution.map<double>(seen.size(), [&](Index cell) {
    const Primitive* surface = regions.models[regions.labels[cell]].primitive();
    return surface != nullptr && has_axis(*surface) ? surface->misfit(seen.probe(cell)).sag : 0;
  });
  const Rows<Index> members = regions.members(execution);
  for(Index region = 0; region < members.size(); ++region)
  {
    std::vector<double> own;
    for(Index cell : spread(members[region], witness_count))
      own.push_back(sags[cell]);
    const double usual = quantile(std::move(own), 0.75);
    for(Index cell : members[region])
      if(seen[cell].is_quadrangle() && sags[cell] > far_more * usual &&
         sags[cell] > least_slope * std::sqrt(seen[cell].area))
      {
        regions.labels[cell] = regions.size();
        regions.models.push_back(energy.own_plane(cell));
      }
  }
  regions.separate(seen.contacts, execution);
}

/// In an export, each row of a free-form revolution is an exact cone, and any two rows are an exact torus. Joins those.
inline void cover_with_revolutions(const Energy& energy, Regions& regions, const Execution& execution)
{
  const auto about_own_axis = [&](Index region, const Region_graph& graph) -> std::optional<Model> {
    const Primitive* surface = regions.models[region].primitive();
    if(surface == nullptr || !has_axis(*surface) || regions.models[region].is_loose)
      return std::nullopt;
    const Witnesses some = energy.witnesses(graph.cells(region), witness_count, 1);
    return Model{Revolution({surface->origin, surface->axis}, energy.sample({some})), true};
  };
  constexpr Index least_regions = 4; // Fewer are a shaft with its chamfers.
  if(energy.allows(Surface_type::revolution))
    Cover(energy, regions, least_regions, execution).run(about_own_axis, [&](Index region, const Region_graph& graph) {
      return type_of(regions.models[region].surface) != Surface_type::plane || graph.masses[region].weight <= 1;
    });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_COVER_H
