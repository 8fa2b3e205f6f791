// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_POLYGON_SOUP_H
#define CGAL_SPECTRAL_SEGMENTATION_POLYGON_SOUP_H

namespace CGAL::Spectral_segmentation {
/// \ingroup PkgSpectralSegmentationTypes
/// A view of points and polygons, which must outlive it. It is a model of `SegmentableShape`.
template <typename PointRange, typename PolygonRange>
struct Polygon_soup
{
  const PointRange& points;     ///< the points
  const PolygonRange& polygons; ///< for each polygon, the positions of its points
};

/*!
 * \ingroup PkgSpectralSegmentationTypes
 * presents points and polygons as a shape. They need not be welded, oriented or manifold.
 * A segment map for a soup has the position of a polygon, a `std::size_t`, as key.
 *
 * \tparam PointRange a model of `ConstRange` of points
 * \tparam PolygonRange a model of `RandomAccessContainer` of ranges of integers
 */
template <typename PointRange, typename PolygonRange>
Polygon_soup<PointRange, PolygonRange> polygon_soup(const PointRange& points, const PolygonRange& polygons)
{
  return {points, polygons};
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_POLYGON_SOUP_H
