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
  Count count;
  Eigensolver eigensolver;
};

struct Surfaces_options
{
  Count count;
  std::optional<double> tolerance;
  bool describes_surfaces;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_OPTIONS_H
