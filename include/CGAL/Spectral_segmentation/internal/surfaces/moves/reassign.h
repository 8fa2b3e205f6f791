// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REASSIGN_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REASSIGN_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Gives each cell to the neighboring region in which it costs least, border included (iterated conditional modes).
/// If `may_found`, a cell that no model explains becomes a plane of its own.
inline void reassign_cells(const Energy& energy, Regions& regions, bool may_found, const Execution& execution)
{
  const Rows<Contact>& contacts = energy.contacts();
  // One cell at a time cannot straighten a jagged border, and at the full price it could hardly move one.
  constexpr double border_share = 0.2;
  Indices& labels = regions.labels;
  const auto cost_alone = [&](Index cell) {
    return may_found ? energy.price(3, energy.mass({&cell, &cell + 1})) : HUGE_VAL;
  };
  Buffer<float> losses = execution.map<float>(
      contacts.size(), [&](Index cell) { return static_cast<float>(energy.loss(cell, regions.models[labels[cell]])); });
  Buffer<char> queued = execution.map<char>(contacts.size(), [&](Index cell) {
    return losses[cell] > cost_alone(cell) || !regions.is_inside(cell, contacts);
  });
  Indices queue;
  for(Index cell = 0; cell < contacts.size(); ++cell)
    if(queued[cell] != 0)
      queue.push_back(cell);
  std::vector<Contact> choices;
  for(Index next = 0; next < size_of(queue); ++next)
  {
    execution.poll(next);
    const Index cell = queue[next], old = labels[cell];
    queued[cell] = 0;
    choices.clear();
    double staying = 0;
    for(const Contact& contact : contacts[cell])
      if(!contact.is_constrained() && labels[contact.target] == old)
        staying += contact.price;
      else if(contact.is_constrained() || regions.models[labels[contact.target]].reaches_over(contact))
        choices.push_back({labels[contact.target], contact.price});
    add_up_by_target(choices, 0);
    constexpr double least_gain = 1e-3; // So that rounding cannot send a cell back and forth.
    double least = losses[cell] - border_share * staying - least_gain;
    for(const Contact& choice : choices)
      if(-border_share * choice.price < least)
        if(const double loss = energy.loss(cell, regions.models[choice.target]);
           loss - border_share * choice.price < least)
        {
          least = loss - border_share * choice.price;
          losses[cell] = static_cast<float>(loss);
          labels[cell] = choice.target;
        }
    if(labels[cell] == old && losses[cell] - staying > cost_alone(cell))
      if(const Model plane = energy.own_plane(cell);
         energy.loss(cell, plane) + cost_alone(cell) < losses[cell] - staying)
      {
        losses[cell] = static_cast<float>(energy.loss(cell, plane));
        labels[cell] = regions.size();
        regions.models.push_back(plane);
      }
    if(labels[cell] != old)
      for(const Contact& contact : contacts[cell])
        if(labels[contact.target] != labels[cell] && std::exchange(queued[contact.target], 1) == 0)
          queue.push_back(contact.target);
  }
}

/// Keeps each region connected: all but its largest piece go to the regions around them.
inline void return_strays(const Rows<Contact>& contacts, Regions& regions, const Execution& execution)
{
  Indices& labels = regions.labels;
  const Labels pieces = components(
      contacts, execution, [&](Index cell, const Contact& contact) { return labels[cell] == labels[contact.target]; });
  const std::vector<double> sizes = totals(pieces, Indices(labels.size(), 1));
  Indices largest(regions.models.size(), none);
  for(Index cell = 0; cell < pieces.size(); ++cell)
    if(Index& piece = largest[labels[cell]]; piece == none || sizes[pieces[cell]] > sizes[piece])
      piece = pieces[cell];
  Buffer<char> is_stray =
      execution.map<char>(pieces.size(), [&](Index cell) { return pieces[cell] != largest[labels[cell]]; });
  Indices queue;
  for(Index cell = 0; cell < pieces.size(); ++cell)
    if(is_stray[cell] != 0)
      queue.push_back(cell);
  for(Index next = 0; next < size_of(queue); ++next)
    for(const Contact& contact : contacts[queue[next]])
      if(is_stray[queue[next]] != 0 && is_stray[contact.target] == 0 && !contact.is_constrained())
      {
        labels[queue[next]] = labels[contact.target];
        is_stray[queue[next]] = 0;
        for(const Contact& onward : contacts[queue[next]])
          queue.push_back(onward.target);
      }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REASSIGN_H
