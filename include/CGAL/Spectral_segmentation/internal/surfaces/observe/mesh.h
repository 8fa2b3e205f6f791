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
  constexpr double share_of_information = 0.18; // What a flat edge costs, of what one vertex does.
  Buffer<float> angles(shared.items.size());
  // The two largest angles at each cell that are no creases.
  const auto bends = execution.map<Eigen::Array2f>(seen.size(), [&](Index cell) {
    Eigen::Array2f largest = Eigen::Array2f::Zero();
    for(Index i = shared.starts[cell]; i < shared.starts[cell + 1]; ++i)
    {
      angles[i] = excess_angle(seen, cell, shared.items[i].target);
      if(angles[i] < crease_angle)
        largest = {(std::max)(largest[0], angles[i]), (std::max)(largest[1], (std::min)(largest[0], angles[i]))};
    }
    return largest;
  });
  Rows<Contact> contacts{shared.starts, Buffer<Contact>(shared.items.size())};
  execution.for_each(seen.size(), [&](Index cell) {
    for(Index i = shared.starts[cell]; i < shared.starts[cell + 1]; ++i)
    {
      const Shared_edges& edges = shared.items[i];
      const Observation &a = seen[cell], &b = seen[edges.target];
      const auto other_bend = [&](Index of) { return bends[of][angles[i] == bends[of][0] ? 1 : 0]; };
      const double around = (std::max)(other_bend(cell), other_bend(edges.target)) + a.tilt + b.tilt,
                   flatness = (std::max)(1 - angles[i] / (std::min)(crease_angle, crease_angle / 4 + 2 * around), 0.),
                   price =
                       share_of_information * edges.price * flatness * std::sqrt(flatness) *
                       Observations::information(std::sqrt((std::min)(a.area, b.area)), (std::max)(a.noise, b.noise));
      contacts.items[i] = {edges.target, edges.is_constrained() ? Contact::constrained : static_cast<float>(price)};
    }
  });
  return contacts;
}

/// A mesh with sharp edges, as flat cells. `cells` receives the cell of each face.
inline Observations observe_mesh(const Shape& shape, const Noise& noise, double crease_angle, Labels& cells,
                                 const Execution& execution)
{
  Observations seen{shape.points, observe_faces(shape, noise, execution), {}};
  cells = flat_cells(shape, seen.cells, execution);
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
  return seen;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_MESH_H
