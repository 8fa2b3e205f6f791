// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_REGIONS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_REGIONS_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Energy.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Cells assigned to models.
struct Regions
{
  Indices labels;
  std::vector<Model> models;

  Index size() const { return size_of(models); }
  Rows<Index> members(const Execution& execution) const { return group_by(labels, size(), execution); }

  bool is_inside(Index cell, const Rows<Contact>& contacts) const
  {
    return std::all_of(contacts[cell].begin(), contacts[cell].end(),
                       [&](const Contact& contact) { return labels[contact.target] == labels[cell]; });
  }

  /// Gives the cells of each region to the model `targets[region]`.
  void redirect(const Indices& targets)
  {
    labels = compose(std::move(labels), targets);
    drop_unused();
  }

  void drop_unused() { relabel(dense_labels(labels, size()), labels); }

  /// Takes new labels, each with the model that `origins` names for its cells.
  void relabel(Labels fresh, const Indices& origins)
  {
    Indices sources(fresh.count);
    for(Index cell = 0; cell < fresh.size(); ++cell)
      sources[fresh[cell]] = origins[cell];
    std::vector<Model> kept;
    kept.reserve(sources.size());
    for(Index source : sources)
      kept.push_back(models[source]);
    labels = std::move(fresh.of);
    models = std::move(kept);
  }

  /// Makes each connected part of a region a region.
  void separate(const Rows<Contact>& contacts, const Execution& execution)
  {
    relabel(components(contacts, execution,
                       [&](Index cell, const Contact& contact) {
                         return labels[cell] == labels[contact.target] && models[labels[cell]].reaches_over(contact);
                       }),
            labels);
  }
};

/// Leaves one of the items from `first` on for each target, with the sum of their prices.
template <typename Items, typename Add_rest>
void add_up_by_target(Items& items, std::size_t first, const Add_rest& add_rest)
{
  std::sort(items.begin() + first, items.end(), [](const auto& a, const auto& b) { return a.target < b.target; });
  std::size_t end = first;
  for(std::size_t i = first; i < items.size(); ++i)
    if(end > first && items[end - 1].target == items[i].target)
    {
      items[end - 1].price += items[i].price;
      add_rest(items[end - 1], items[i]);
    }
    else
      items[end++] = items[i];
  items.resize(end);
}

template <typename Items>
void add_up_by_target(Items& items, std::size_t first)
{
  add_up_by_target(items, first, [](const auto&, const auto&) {});
}

/// The regions as nodes. Those that meet only at creases are not neighbors.
struct Region_graph
{
  struct Border : Contact
  {
    Index cell; ///< One that lies on it.
  };

  Rows<Index> members;
  Buffer<Mass> masses;
  Rows<Border> borders;

  Region_graph(const Energy& energy, const Regions& regions, const Execution& execution)
      : members(regions.members(execution))
      , masses(execution.map<Mass>(size(), [&](Index region) { return energy.mass(cells(region)); }))
      , borders(build_rows<Border>(size(), execution, [&](Index region, Buffer<Border>& items) {
        const std::size_t first = items.size();
        for(Index cell : cells(region))
          for(const Contact& contact : energy.contacts()[cell])
            if(regions.labels[contact.target] != region && contact.price != 0)
              items.push_back({{regions.labels[contact.target], contact.price}, cell});
        add_up_by_target(items, first);
      }))
  {}

  Index size() const { return members.size(); }
  Span<const Index> cells(Index region) const { return members[region]; }

  /// The loss of a region's cells under any model, as a few of them tell it.
  Energy::Loss loss(const Energy& energy, Index region, const Model& model) const
  {
    return energy.loss(energy.witnesses(cells(region), witness_count / 4, masses[region].weight), model);
  }

  /// What each region costs as it is, with half of each border.
  Buffer<double> costs(const Energy& energy, const Regions& regions, const Execution& execution) const
  {
    return execution.map<double>(size(), [&](Index region) {
      double sum =
          loss(energy, region, regions.models[region]).total + energy.price(regions.models[region], masses[region]);
      for(const Border& border : borders[region])
        sum += border.is_smooth() ? border.price / 2 : 0;
      return sum;
    });
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_REGIONS_H
