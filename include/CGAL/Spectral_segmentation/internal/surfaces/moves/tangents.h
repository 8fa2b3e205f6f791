// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_TANGENTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_TANGENTS_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Near the line where two primitives touch, both explain a cell, and noise decides between them. But they part on both
/// sides of that line. So a cell belongs to the face that is met by walking the way in which they part fastest.
inline Index side_of_tangent(const Energy& energy, const Regions& regions, Index cell, Index rival)
{
  constexpr double clear = 4;        // A lead in the loss, for each unit of weight, that is not noise.
  constexpr double most_angle = 0.3; // Radians, between the two at a cell near the line.
  constexpr Index most_steps = 12;
  const Observations& seen = energy.seen();
  const Index own = regions.labels[cell];
  const Model &first = regions.models[own], &second = regions.models[rival];
  const auto parting = [&](Index at) -> Vector {
    return first.primitive()->normal_at(seen.points[at]) - second.primitive()->normal_at(seen.points[at]);
  };
  const auto is_open = [&](Index at) {
    return std::abs(energy.loss(at, second) - energy.loss(at, first)) < clear * seen[at].weight;
  };
  const Vector start = parting(cell);
  if(start.norm() > most_angle)
    return own;
  Index at = cell;
  for(Index step = 0; is_open(at); ++step)
  {
    std::pair best(parting(at).dot(start), at);
    for(const Contact& contact : seen.contacts[at])
      if(const Index label = regions.labels[contact.target]; contact.is_smooth() && (label == own || label == rival))
        best = (std::max)(best, {parting(contact.target).dot(start), contact.target});
    if(std::exchange(at, best.second) == best.second || step == most_steps)
      return own;
  }
  return regions.labels[at];
}

/// Moves the borders between the tangent primitives of a scan to where those touch. No cell moves twice.
inline void settle_tangents(const Energy& energy, Regions& regions, const Execution& execution)
{
  const Rows<Contact>& contacts = energy.contacts();
  Buffer<char> has_moved(contacts.size(), 0);
  Indices front;
  for(Index cell = 0; cell < contacts.size(); ++cell)
    if(!regions.is_inside(cell, contacts))
      front.push_back(cell);
  while(!front.empty())
  {
    const Indices labels = execution.map<Index>(size_of(front), [&](Index i) {
      const Index cell = front[i], own = regions.labels[cell];
      for(const Contact& contact : contacts[cell])
        if(const Index rival = regions.labels[contact.target];
           rival != own && contact.is_smooth() && regions.models[own].primitive() != nullptr &&
           regions.models[rival].primitive() != nullptr && side_of_tangent(energy, regions, cell, rival) == rival)
          return rival;
      return own;
    });
    Indices next;
    for(Index i = 0; i < size_of(front); ++i)
      if(std::exchange(regions.labels[front[i]], labels[i]) != labels[i])
      {
        has_moved[front[i]] = 1;
        for(const Contact& contact : contacts[front[i]])
          next.push_back(contact.target);
      }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    next.erase(std::remove_if(next.begin(), next.end(), [&](Index cell) { return has_moved[cell] != 0; }), next.end());
    front = std::move(next);
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_TANGENTS_H
