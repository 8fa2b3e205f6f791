// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SURFACE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SURFACE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Observations.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Analytic.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Extrusion.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Free_form.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Revolution.h>

#include <variant>

namespace CGAL::Spectral_segmentation::internal {

/// Each kind of surface is a class in a file of its own, named in this list. It has
///
/// - `type`, a `Surface_type`;
/// - `freedom`, how much it leaves open about each cell: 0 for a primitive, 1 for a free form;
/// - `parameters()`, its degrees of freedom, which set its price;
/// - `misfit(probe)`;
/// - `propose(contest)`, static, which enters fits to the sample of a `Contest`;
/// - `describe(segment)`, the user's view of it.
using Surface = std::variant<Analytic, Extrusion, Revolution, Free_form>;

inline Surface_type type_of(const Surface& surface)
{
  return std::visit([](const auto& kind) { return kind.type; }, surface);
}

inline double parameters_of(const Surface& surface)
{
  return std::visit([](const auto& kind) { return kind.parameters(); }, surface);
}

/// A region this many times as heavy as another keeps its model when it takes that one in.
inline constexpr double dominance = 10;

/// What the cells of a region are taken to lie on.
struct Model
{
  Surface surface;
  bool is_loose = false; ///< Whether the vertices may lie on chords of the surface, as they do after a remeshing.
  float tolerance =
      HUGE_VALF; ///< How far the facets are expected to be from a true surface, once the search has ended.

  std::uint64_t fitted_to = 0; ///< A checksum of the cells for which it last won against all primitives.

  /// Only a primitive can show that what meets at a crease is one face.
  bool reaches_over(const Contact& contact) const
  {
    return contact.is_smooth() || (!contact.is_constrained() && primitive() != nullptr);
  }

  /// Null for the other kinds.
  const Primitive* primitive() const { return std::get_if<Analytic>(&surface); }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_SURFACE_H
