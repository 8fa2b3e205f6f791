// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_COMPARE_SEGMENTATIONS_H
#define CGAL_SPECTRAL_SEGMENTATION_COMPARE_SEGMENTATIONS_H

#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/methods/comparison.h>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationResults
/// The measures of the Princeton benchmark \cgalCite{chen2009benchmark}. All are symmetric, and 0 for equal segmentations.
struct Segmentation_difference
{
  double rand_error;               ///< the share of pairs of faces that one joins and the other separates
  double hamming_distance;         ///< the share of area outside each segment's best match, averaged both ways
  double global_consistency_error; ///< by area; 0 also if one segmentation refines the other
  double local_consistency_error;  ///< by area; 0 also if each refines the other in places
  /// the sum of the mean distances, along edges, from each one's boundaries to the other's, over the mean distance of
  /// the surface from its centroid; infinite if a connected piece has boundaries in only one of the two
  double cut_discrepancy;
};

/*!
 * \ingroup PkgSpectralSegmentationResults
 * measures how two segmentations of the same faces differ. Ids may be any integers.
 *
 * \tparam Shape a model of `SegmentableShape` other than a point cloud
 * \tparam FirstMap a model of `ReadablePropertyMap` from faces to integers
 * \tparam SecondMap likewise
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh or polygon soup
 * \param first one segmentation
 * \param second the other
 * \param np an optional sequence of the \ref Spectral_segmentation_parameters "common named parameters"
 * \exception std::invalid_argument if the shape is empty or a coordinate is not finite
 */
template <typename Shape, typename FirstMap, typename SecondMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
Segmentation_difference compare_segmentations(const Shape& shape, FirstMap first, SecondMap second,
                                              const CGAL_NP_CLASS& np = parameters::default_values())
{
  using namespace internal;
  static_assert(keyed_element<Shape, FirstMap>() == Element::face && keyed_element<Shape, SecondMap>() == Element::face,
                "Spectral_segmentation: only maps keyed by faces can be compared");
  const Execution execution = read_execution(np);
  const Input input = read_polygons(shape, np, execution);
  const internal::Shape prepared = prepare(input, execution);
  const Labels a = read_labels(
      [&](const auto& add) { for_each_key<FirstMap>(shape, [&](Index, const auto& key) { add(get(first, key)); }); });
  const Labels b = read_labels(
      [&](const auto& add) { for_each_key<SecondMap>(shape, [&](Index, const auto& key) { add(get(second, key)); }); });
  const Overlaps by_area(a, b, execution.map<double>(a.size(), [&](Index i) {
    return area_vector(input.points, input.polygons[i]).norm();
  }));
  const auto [global, local] = by_area.consistency_errors();
  return {Overlaps(a, b, Indices(a.size(), 1)).rand_error(), by_area.hamming_distance(), global, local,
          cut_discrepancy(prepared, a, b, execution)};
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_COMPARE_SEGMENTATIONS_H
