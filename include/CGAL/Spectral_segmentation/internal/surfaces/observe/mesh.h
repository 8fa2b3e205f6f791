// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_MESH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_MESH_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/flat_cells.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// The edges that two cells share. Until they are priced, `price` is their number.
struct Shared_edges : Contact
{
  float length;
};

inline Rows<Shared_edges> shared_edges(const Shape& shape, const Labels& cells, const Rows<Index>& members,
                                       const Execution& execution)
{
  const Rows<Index> touching = vertex_contacts(shape, execution);
  return build_rows<Shared_edges>(cells.count, execution, [&](Index cell, Buffer<Shared_edges>& items) {
    const std::size_t first = items.size();
    for(Index face : members[cell])
    {
      for(Index corner = shape.faces.starts[face]; corner < shape.faces.starts[face + 1]; ++corner)
        for_each_mate(shape, corner, [&](Index mate) {
          if(const Index other = cells[shape.faces.face(mate)]; other != cell)
            items.push_back(
                {{other, is_constrained(shape, corner) ? Contact::constrained : 1},
                 static_cast<float>(
                     (shape.points[shape.faces.target(corner)] - shape.points[shape.faces.source(corner)]).norm())});
        });
      for(Index other : touching[face])
        items.push_back({{cells[other], 0}, 0});
    }
    add_up_by_target(items, first, [](Shared_edges& sum, const Shared_edges& other) { sum.length += other.length; });
  });
}

/// The sharper an edge, the less a border surprises there. One that is far sharper than those around it is a crease.
inline Rows<Contact> price_borders(const Observations& seen, const Rows<Shared_edges>& shared, double crease_angle,
                                   const Execution& execution)
{
  constexpr double share_of_information = 0.3; // What a flat edge costs, of what one vertex does.
  Buffer<float> angles(shared.items.size());
  const Buffer<Bends> bends = execution.map<Bends>(seen.size(), [&](Index cell) {
    Bends found;
    for(Index i = shared.starts[cell]; i < shared.starts[cell + 1]; ++i)
    {
      angles[i] = excess_angle(seen, cell, shared.items[i].target);
      if(angles[i] < crease_angle)
        found.add(angles[i]);
    }
    return found;
  });
  Rows<Contact> contacts{shared.starts, Buffer<Contact>(shared.items.size())};
  execution.for_each(seen.size(), [&](Index cell) {
    for(Index i = shared.starts[cell]; i < shared.starts[cell + 1]; ++i)
    {
      const Shared_edges& edges = shared.items[i];
      const Observation &a = seen[cell], &b = seen[edges.target];
      const double around = (std::max)(bends[cell].other_than(angles[i]), bends[edges.target].other_than(angles[i])) +
                            a.tilt + b.tilt,
                   flatness = (std::max)(1 - angles[i] / (std::min)(crease_angle, crease_angle / 4 + 2 * around), 0.),
                   price =
                       share_of_information * edges.price * flatness * std::sqrt(flatness) *
                       Observations::information(std::sqrt((std::min)(a.area, b.area)), (std::max)(a.noise, b.noise));
      contacts.items[i] = {edges.target, edges.is_constrained() ? Contact::constrained : static_cast<float>(price)};
    }
  });
  return contacts;
}

/// A cell with more vertices inside than most have is flat by design, and no facet of a free form.
inline void mark_filled_cells(Observations& seen, const Shape& shape, const Rows<Index>& members,
                              const Rows<Shared_edges>& shared, const Execution& execution)
{
  constexpr double surprise = 3; // Times the logarithm of the ratio.
  const Buffer<double> inner = execution.map<double>(seen.size(), [&](Index cell) {
    double twice = 2; // By Euler's formula.
    for(Index face : members[cell])
      twice += shape.faces[face].size() - 2;
    for(const Shared_edges& edges : shared[cell])
      twice -= edges.price;
    return std::clamp<double>(twice / 2, 0, members[cell].size() - 1);
  });
  std::vector<double> some;
  for(Index cell : spread(identity(seen.size()), survey_size))
    some.push_back(inner[cell]);
  const double usual = 1 + quantile(std::move(some), 0.5);
  execution.for_each(seen.size(), [&](Index cell) {
    seen.cells[cell].rough_loss += static_cast<float>(surprise * std::log1p(inner[cell] / usual));
  });
}

/// A mesh with sharp edges, as flat cells. `cells` receives the cell of each face. `segments` may be empty.
inline Observations observe_mesh(const Shape& shape, const Noise& noise, double crease_angle, const Indices& segments,
                                 Labels& cells, const Execution& execution)
{
  Observations seen{shape.points, observe_faces(shape, noise, execution), {}};
  cells = flat_cells(shape, seen.cells, segments, execution);
  const Rows<Index> members = group_by(cells.of, cells.count, execution);
  seen.cells = observe_cells(shape, seen.cells, members, execution);
  const Rows<Shared_edges> shared = shared_edges(shape, cells, members, execution);
  execution.for_each(cells.count, [&](Index cell) {
    seen.cells[cell].weight =
        static_cast<float>((std::max)(shared[cell].size(), seen[cell].is_quadrangle() ? 4 : 3) - 2) / 2;
  });
  seen.contacts = price_borders(seen, shared, crease_angle, execution);
  measure_bending(seen, execution, [&](Index cell, Index position) {
    const auto extent = [&](const Observation& of) {
      return (of.is_quadrangle() ? 1.F : 2.F) * of.area / shared.items[position].length;
    };
    return std::pair(extent(seen[cell]), (std::min)(extent(seen[cell]), extent(seen[shared.items[position].target])));
  });
  mark_filled_cells(seen, shape, members, shared, execution);
  return seen;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_MESH_H
