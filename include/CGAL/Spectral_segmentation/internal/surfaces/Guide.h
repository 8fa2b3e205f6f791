// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_GUIDE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_GUIDE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/search.h>

#include <algorithm>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// What a user has said of the faces of a mesh: the segment of each, or one from which to grow a surface, or nothing.
struct Guide
{
  Labels labels;       ///< Dense, or empty.
  Indices user_labels; ///< Behind each of those.
  Index seed = none;

  Guide() = default;

  /// From labels of the input's polygons.
  Guide(const Shape& shape, const Labels& of_polygons)
  {
    Indices given(shape.faces.size(), none);
    for(Index polygon = 0; polygon < of_polygons.size(); ++polygon)
      if(shape.stand_ins.empty() || !shape.stand_ins[polygon])
        given[shape.face_of_polygon[polygon]] = of_polygons[polygon];
    labels = dense_labels(given, of_polygons.count);
    user_labels.resize(labels.count);
    for(Index face = 0; face < labels.size(); ++face)
      user_labels[labels[face]] = given[face];
  }

  bool has_labels() const { return labels.count > 0; }

  /// `cells` are those of the faces.
  Regions search(const Observations& seen, const Indices& cells, Surface_types types, const Execution& execution) const
  {
    if(has_labels())
      return fit_labels(Energy(seen, types), cells, execution);
    return seed == none ? minimize(seen, types, execution)
                        : minimize(around(cells[seed], seen, execution), types, execution);
  }

private:
  /// Beyond the creases around a cell, all cells are cut apart, which leaves nothing to search there.
  static Observations around(Index cell, Observations seen, const Execution& execution)
  {
    const Labels pieces =
        components(seen.contacts, execution, [](Index, const Contact& contact) { return contact.is_smooth(); });
    execution.for_each(seen.size(), [&](Index other) {
      for(Contact& contact : seen.contacts[other])
        contact.price = pieces[other] == pieces[cell] ? contact.price : (std::min)(contact.price, 0.F);
    });
    return seen;
  }

  /// A cell of a scan may reach over several segments, and is then a witness of each.
  Regions fit_labels(const Energy& energy, const Indices& cells, const Execution& execution) const
  {
    Regions regions{Indices(energy.seen().size()), std::vector<Model>(labels.count)};
    for(Index face = 0; face < labels.size(); ++face)
      regions.labels[cells[face]] = labels[face];
    const Rows<Index> faces = group_by(labels.of, labels.count, execution);
    execution.for_each(
        labels.count,
        [&](Index region) {
          Indices own = compose(Indices(faces[region].begin(), faces[region].end()), cells);
          std::sort(own.begin(), own.end());
          own.erase(std::unique(own.begin(), own.end()), own.end());
          regions.models[region] = best_model(energy, span_of(own), nullptr, Repertoire::all(Effort::thorough));
        },
        8);
    return regions;
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_GUIDE_H
