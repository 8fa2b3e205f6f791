// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_PART_HIERARCHY_H
#define CGAL_SPECTRAL_SEGMENTATION_PART_HIERARCHY_H

#include <CGAL/Spectral_segmentation/Part_structure.h>
#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>

#include <functional>
#include <type_traits>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationMethods
 * The results of `segment_parts()` for all counts at once, as a slider needs them. Levels nest: going from `n` to
 * `n + 1` segments divides one segment of faces and leaves the others as they are.
 *
 * \tparam Shape a model of `SegmentableShape`; deduced from the constructor
 */
template <typename Shape>
class Part_hierarchy
{
public:
  /*!
   * computes all levels. `shape` must outlive this object, and keep its elements.
   *
   * \param shape the mesh, polygon soup or point cloud
   * \param np the named parameters of `segment_parts()`, other than `number_of_segments` and `part_structure`
   * \exception std::invalid_argument as `segment_parts()`
   */
  template <typename CGAL_NP_TEMPLATE_PARAMETERS>
  explicit Part_hierarchy(const Shape& shape, const CGAL_NP_CLASS& np = parameters::default_values())
      : m_shape(shape)
  {
    static_assert(!internal::has_parameter<CGAL_NP_CLASS, internal_np::number_of_segments_t>,
                  "Spectral_segmentation: a hierarchy holds all counts; give the number of segments to its segment()");
    const internal::Execution execution =
        internal::read_execution<internal_np::edge_is_constrained_t, internal_np::face_seed_map_t>(np);
    internal::Parts_options options = internal::read_parts_options(np);
    options.wants_all_counts = true;
    m_levels = internal::core().part_levels(internal::read_shape(shape, np, execution), options, execution);
  }

#ifndef DOXYGEN_RUNNING
  // A temporary mesh would be gone before the first call of segment().
  template <typename... Rest, typename Same = Shape, typename = std::enable_if_t<!internal::is_soup<Same>>>
  explicit Part_hierarchy(const Shape&&, const Rest&...) = delete;
#endif

  /// returns the count that `segment_parts()` chooses.
  std::size_t natural_number_of_segments() const { return m_levels.natural_count; }

  /// returns the lowest count; above 1 only with seeds or constrained edges.
  std::size_t minimum_number_of_segments() const { return m_levels.least_count; }

  /// returns the highest count: the number of distinct faces or points that count, less those that seeds tie together.
  /// Of a large cloud, only its sample counts. A map keyed by vertices also needs a distinct vertex for each segment.
  std::size_t maximum_number_of_segments() const { return m_levels.largest_count; }

  /*!
   * writes what `segment_parts()` would for this count, in time linear in the faces.
   *
   * \param number_of_segments the count
   * \param segment_map a map as for `segment_parts()`
   * \returns `number_of_segments`
   * \exception std::invalid_argument if the count is out of range; \p segment_map is then unchanged
   */
  template <typename SegmentMap>
  std::size_t segment(std::size_t number_of_segments, SegmentMap segment_map) const
  {
    const internal::Labels ids =
        m_levels.ids(internal::to_count(number_of_segments), internal::keyed_element<Shape, SegmentMap>());
    return internal::write_ids<Shape>(m_shape, ids, segment_map);
  }

  /// returns the tree above that many segments, and their joints. The ids are those in a map keyed by faces or points.
  /// \exception std::invalid_argument if the count is out of range
  Part_structure structure(std::size_t number_of_segments) const
  {
    Part_structure result;
    m_levels.describe(internal::to_count(number_of_segments),
                      internal::is_cloud<Shape> ? internal::Element::vertex : internal::Element::face, result);
    return result;
  }

private:
  // A soup is a view, and usually a temporary.
  std::conditional_t<internal::is_soup<Shape>, Shape, std::reference_wrapper<const Shape>> m_shape;
  internal::Part_levels m_levels;
};

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_PART_HIERARCHY_H
