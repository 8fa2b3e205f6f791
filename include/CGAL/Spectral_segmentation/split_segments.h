// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_SPLIT_SEGMENTS_H
#define CGAL_SPECTRAL_SEGMENTATION_SPLIT_SEGMENTS_H

#include <CGAL/Spectral_segmentation/internal/interface/caps.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_cad_mesh.h>

#include <CGAL/Simple_cartesian.h>

#include <cstddef>
#include <unordered_map>
#include <vector>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationMethods
/// One segment as a polygon soup with points of its own. CGAL's `polygon_soup_to_polygon_mesh()` makes a mesh of it.
struct Segment_soup
{
  std::vector<Simple_cartesian<double>::Point_3> points; ///< only those that the polygons use
  std::vector<std::vector<std::size_t>> polygons;        ///< positions in `points`; counterclockwise from outside
  /// for each polygon, the position in the shape of the face that it is a piece of, or `cap`
  std::vector<std::size_t> origins;

  static constexpr std::size_t cap = static_cast<std::size_t>(-1); ///< the origin of a polygon that closes a cut
};

/*!
 * \ingroup PkgSpectralSegmentationMethods
 * splits a shape into one soup for each segment. The cuts run along smooth curves that cross the faces, less than a
 * face away from the borders in the map; along a sharp edge they stay on it. Faces that are cut become triangles. Equal
 * points and cracks are stitched first, and repeated faces and those without area are left out.
 *
 * \tparam Shape a model of `SegmentableShape` that has faces
 * \tparam SegmentMap a model of `ReadablePropertyMap` from the faces to integers
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or polygon soup
 * \param segment_map the segment of each face, from 0
 * \param np an optional sequence of named parameters: the one below, and the
 * \ref Spectral_segmentation_parameters "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{close_segments}
 *     \cgalParamDescription{whether each cut gets a cap, which the segments on its two sides share}
 *     \cgalParamType{`bool`}
 *     \cgalParamDefault{`false`}
 *     \cgalParamExtra{The segments of a closed shape are then closed, and their volumes add up to the shape's. Holes
 *                     that the shape has stay open. A cap may pass through the surface where a cut is far from flat.}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \returns a soup for each id up to the largest
 * \pre No id is negative.
 * \exception std::invalid_argument if a precondition fails, or one of `segment_parts()`
 * \exception Cancelled if the visitor cancels
 */
template <typename Shape, typename SegmentMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::vector<Segment_soup> split_segments(const Shape& shape, SegmentMap segment_map,
                                         const CGAL_NP_CLASS& np = parameters::default_values())
{
  const internal::Execution execution = internal::read_execution(np);
  const internal::Labels labels = internal::read_ids(shape, segment_map);
  internal::Cut_mesh mesh =
      internal::core().cut_mesh(internal::read_cad_mesh(shape, np, execution), labels,
                                internal::read_flag<internal_np::close_segments_t>(np), execution);
  internal::add_caps(mesh);
  std::vector<Segment_soup> soups(labels.count);
  std::vector<std::unordered_map<internal::Index, std::size_t>> positions(labels.count);
  for(internal::Index polygon = 0; polygon < mesh.polygons.size(); ++polygon)
  {
    Segment_soup& soup = soups[mesh.labels[polygon]];
    soup.origins.push_back(mesh.origins[polygon] == internal::none ? Segment_soup::cap : mesh.origins[polygon]);
    std::vector<std::size_t>& corners = soup.polygons.emplace_back();
    for(internal::Index point : mesh.polygons[polygon])
    {
      const auto [entry, is_new] = positions[mesh.labels[polygon]].try_emplace(point, soup.points.size());
      if(is_new)
        soup.points.emplace_back(mesh.points[point][0], mesh.points[point][1], mesh.points[point][2]);
      corners.push_back(entry->second);
    }
  }
  return soups;
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_SPLIT_SEGMENTS_H
