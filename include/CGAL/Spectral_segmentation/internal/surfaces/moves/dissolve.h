// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_DISSOLVE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_DISSOLVE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <functional>
#include <tuple>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Shares out, lightest first, each region whose neighbors explain it for less than its model and borders cost.
class Dissolver
{
public:
  Dissolver(const Energy& energy, Regions& regions, const Execution& execution)
      : m_energy(energy)
      , m_regions(regions)
      , m_labels(regions.labels)
      , m_execution(execution)
      , m_owners(regions.labels)
      , m_first(regions.size(), none)
      , m_next(regions.labels.size())
  {
    for(Index cell = size_of(m_labels) - 1; cell >= 0; --cell)
      enlist(cell);
  }

  void run() &&
  {
    std::vector<double> lightness(m_regions.size(), 0.);
    for(Index cell = 0; cell < size_of(m_labels); ++cell)
      lightness[m_labels[cell]] -= m_energy.seen()[cell].weight;
    for(Index region : descending_order(lightness))
    {
      m_execution.poll();
      m_cells.clear();
      for(Index cell = m_first[region]; cell != none; cell = m_next[cell])
        m_cells.push_back(cell);
      const bool lowers = !m_cells.empty() && has_heavier_neighbor(region, lightness) && flood(region);
      for(Index cell : m_cells)
        if(lowers)
          enlist(cell);
        else
          m_labels[cell] = region;
    }
  }

private:
  void enlist(Index cell)
  {
    m_owners[cell] = m_labels[cell];
    m_next[cell] = std::exchange(m_first[m_labels[cell]], cell);
  }

  bool has_heavier_neighbor(Index region, const std::vector<double>& lightness) const
  {
    return std::any_of(m_cells.begin(), m_cells.end(), [&](Index cell) {
      const Span<const Contact> contacts = m_energy.contacts()[cell];
      return std::any_of(contacts.begin(), contacts.end(), [&](const Contact& contact) {
        return m_labels[contact.target] != region && lightness[m_labels[contact.target]] <= lightness[region] / 2;
      });
    });
  }

  /// Of the borders at the cells of a region, whatever their labels are now.
  double border_price_of(Index region) const
  {
    double sum = 0;
    for(Index cell : m_cells)
      for(const Contact& contact : m_energy.contacts()[cell])
        if(contact.is_smooth() && m_labels[contact.target] != m_labels[cell])
          sum += m_owners[contact.target] == region ? contact.price / 2 : contact.price;
    return sum;
  }

  /// The neighbors flood a region, the best fitting cell first. Tells whether that lowers the energy.
  bool flood(Index region)
  {
    const Model& model = m_regions.models[region];
    double budget = m_energy.price(model, m_energy.mass(span_of(m_cells))) + border_price_of(region);
    // On a scan, what is all border and rough is a rounded edge, and its misfit is partly excused.
    constexpr double excused = 0.2;
    if(m_energy.seen().is_blurred && std::none_of(m_cells.begin(), m_cells.end(), [&](Index cell) {
         return m_regions.is_inside(cell, m_energy.contacts());
       }))
      for(Index cell : m_cells)
        budget += excused * m_energy.seen()[cell].rough_loss;
    m_offers.clear();
    const auto offer = [&](Index cell, Index taker) {
      m_offers.emplace_back(m_energy.loss(cell, m_regions.models[taker]) / m_energy.seen()[cell].weight, cell, taker);
      std::push_heap(m_offers.begin(), m_offers.end(), std::greater<>());
    };
    for(Index cell : m_cells)
    {
      Index last = region;
      for(const Contact& contact : m_energy.contacts()[cell])
        if(const Index taker = m_labels[contact.target];
           taker != region && taker != last && m_regions.models[taker].reaches_over(contact))
          offer(cell, last = taker);
    }
    Index left = size_of(m_cells);
    while(!m_offers.empty() && budget > 0)
    {
      std::pop_heap(m_offers.begin(), m_offers.end(), std::greater<>());
      const auto [loss, cell, taker] = m_offers.back();
      m_offers.pop_back();
      if(m_labels[cell] != region)
        continue;
      m_execution.poll(left--);
      budget -= loss * m_energy.seen()[cell].weight - m_energy.loss(cell, model);
      m_labels[cell] = taker;
      for(const Contact& contact : m_energy.contacts()[cell])
        if(m_labels[contact.target] == region && m_regions.models[taker].reaches_over(contact))
          offer(contact.target, taker);
    }
    // Points are closer across an edge than along a face, so the new border would keep a false strip on every edge.
    return left == 0 && budget > (m_energy.seen().are_points ? 0 : border_price_of(region));
  }

  const Energy& m_energy;
  Regions& m_regions;
  Indices& m_labels;
  const Execution& m_execution;
  Indices m_owners;        ///< The labels without the flood that is being tried.
  Indices m_first, m_next; ///< A list of cells for each region.
  Indices m_cells;
  std::vector<std::tuple<double, Index, Index>> m_offers;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_DISSOLVE_H
