// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_OPTIONS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_OPTIONS_H

#include <CGAL/Spectral_segmentation/types.h>

#include <optional>

namespace CGAL::Spectral_segmentation::internal {

/// Still unchecked, and so wide enough for whatever the user gave.
using Count = std::optional<long long>;

struct Similarity_options
{
  static constexpr double largest_alpha = 500, largest_eta = 1e6; // The weights stay finite up to these.
  double alpha = 15, eta = 0.5;                                   // The values of the 3D-NCuts paper.
  Similarity formula = Similarity::exponential;
};

struct Normalized_cuts_options
{
  Count count;
  Similarity_options similarity;
  Eigensolver eigensolver;
  bool recursive;
  unsigned seed;
};

struct Power_iteration_options
{
  Count count;
  Similarity_options similarity;
  bool single_vector;
  unsigned seed;
};

struct Parts_options
{
  static constexpr double usual_granularity = 0.5;

  Count count;
  Eigensolver eigensolver;
  double granularity = usual_granularity;
  bool wants_all_counts = false;
};

/// A set of kinds of surface.
struct Surface_types
{
  unsigned bits = ~0U;

  void insert(Surface_type type) { bits |= 1U << static_cast<unsigned>(type); }
  bool contains(Surface_type type) const { return (bits >> static_cast<unsigned>(type) & 1U) != 0; }
};

struct Surfaces_options
{
  /// In degrees. The sides of an octagon meet at 45, and are planes; those of a nonagon, at 40, are a cylinder.
  static constexpr double default_crease_angle = 43;
  Count count;
  std::optional<double> tolerance;
  double crease_angle;
  Surface_types types;
  bool describes_surfaces;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_OPTIONS_H
