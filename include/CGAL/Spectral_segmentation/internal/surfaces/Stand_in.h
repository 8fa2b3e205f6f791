// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_STAND_IN_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_STAND_IN_H

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>

namespace CGAL::Spectral_segmentation::internal {

/// Fewer facets that stand for those of a shape.
struct Stand_in
{
  Shape shape; ///< Of a mesh, only the points and the faces.
  Cell_graph graph;
  Labels groups; ///< For each facet of the whole, the one that stands for it.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_STAND_IN_H
