// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_FITTED_SURFACE_H
#define CGAL_SPECTRAL_SEGMENTATION_FITTED_SURFACE_H

#include <CGAL/Spectral_segmentation/internal/interface/projection.h>
#include <CGAL/Spectral_segmentation/types.h>

#include <vector>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationTypes
 * The surface that `segment_surfaces()` fitted to a segment. Fields that a type does not use are zero.
 *
 * | `type` | `point` | `axis` | `radius` | also |
 * |---|---|---|---|---|
 * | plane | on it, at the mean of the vertices | the outward normal | | |
 * | cylinder | on the axis, level with the mean of the vertices | its direction | the radius | |
 * | cone | the apex | from the apex into the cone | | `half_angle` |
 * | sphere | the center | | the radius | |
 * | torus | the center | its direction | from the axis to the middle of the tube | `minor_radius` |
 * | extrusion | the mean of the vertices | the direction | | `profile`, in the plane through `point` across the axis |
 * | revolution | as for a cylinder | its direction | | `profile`, in a half-plane from the axis |
 *
 * The outside is the side from which faces turn counterclockwise. Only if many of them disagree, or a closed mesh
 * is inside out, is it taken to be the side away from the center.
 *
 * Where the data supports it, surfaces share a direction, an axis or a cylinder's radius exactly, and a plane is
 * exactly perpendicular to another.
 *
 * The deviations cover the whole of each facet, so on a tessellated cylinder they are the sag of its chords. In a point
 * cloud they leave out the outliers: points that are seven times as far from the surface as the median one.
 *
 * \tparam Kernel a model of `Kernel`
 */
template <typename Kernel>
struct Fitted_surface
{
  Surface_type type;                     ///< the simplest that fits
  typename Kernel::Point_3 point;        ///< see the table
  typename Kernel::Vector_3 axis;        ///< of unit length
  typename Kernel::FT radius;            ///< negative for the inner sheet of a torus whose tube crosses its axis
  typename Kernel::FT minor_radius;      ///< of the tube of a torus
  typename Kernel::FT half_angle;        ///< between a cone and its axis, in radians
  bool is_concave;                       ///< true for a hole or an inner fillet; arbitrary for a point cloud
  typename Kernel::FT rms_deviation;     ///< by area; for `Surface_type::other`, from the nearest primitive found
  typename Kernel::FT maximum_deviation; ///< from the same surface
  std::vector<typename Kernel::Point_3> profile{}; ///< a polyline; if it is closed, its last point is its first

  /// returns the nearest point of the whole surface, not only of the segment. It is computed in `double`.
  /// \exception std::invalid_argument if the type is `other`
  typename Kernel::Point_3 projection(const typename Kernel::Point_3& query) const
  {
    using FT = typename Kernel::FT;
    const Eigen::Vector3d foot = internal::projection(*this, internal::to_vector(query));
    return {FT(foot.x()), FT(foot.y()), FT(foot.z())};
  }

  /// returns the distance from `query` to its `projection()`.
  typename Kernel::FT distance(const typename Kernel::Point_3& query) const
  {
    const Eigen::Vector3d place = internal::to_vector(query);
    return typename Kernel::FT((internal::projection(*this, place) - place).norm());
  }
};

/// \ingroup PkgSpectralSegmentationTypes
/// returns the name of the enumerator, such as `"plane"`.
inline const char* to_string(Surface_type type)
{
  switch(type)
  {
  case Surface_type::plane:
    return "plane";
  case Surface_type::cylinder:
    return "cylinder";
  case Surface_type::cone:
    return "cone";
  case Surface_type::sphere:
    return "sphere";
  case Surface_type::torus:
    return "torus";
  case Surface_type::extrusion:
    return "extrusion";
  case Surface_type::revolution:
    return "revolution";
  default:
    return "other";
  }
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_FITTED_SURFACE_H
