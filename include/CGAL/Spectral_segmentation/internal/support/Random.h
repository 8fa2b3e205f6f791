// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_RANDOM_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_RANDOM_H

#include <random>

namespace CGAL::Spectral_segmentation::internal {

/// Seeded numbers that are the same with every standard library, unlike those of its distributions.
class Random
{
public:
  explicit Random(unsigned seed)
      : m_engine(seed)
  {}

  /// Uniform in [0, 1).
  double operator()() { return static_cast<double>(m_engine()) / (static_cast<double>((std::mt19937::max)()) + 1); }

private:
  std::mt19937 m_engine;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_RANDOM_H
