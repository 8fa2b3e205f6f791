// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SOUP_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SOUP_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>

#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Points and polygons in any order and state of repair. A point cloud has no polygons.
struct Soup
{
  Vectors points;
  Vectors normals; ///< At the points, or empty.
  Rows<Index> polygons;
  std::vector<std::pair<Index, Index>> constrained_edges; ///< Pairs of points.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SOUP_H
