// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_CLOUD_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_CLOUD_H

#include <CGAL/Spectral_segmentation/internal/geometry/Rounding.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/bending.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/noise.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Estimates the normals anew if the given ones are not those of the points, as when colors were taken for them.
inline void distrust_wrong_normals(Shape& cloud, const Execution& execution)
{
  const auto estimate = [&](Index point) {
    return plane_normal(cloud.points, point, std::as_const(cloud.neighbors)[point]);
  };
  std::vector<double> agreements;
  for(Index point : spread(identity(size_of(cloud.points)), survey_size))
    agreements.push_back(std::abs(estimate(point).dot(cloud.normals[point].normalized())));
  // Most points are far enough from an edge for their neighbors to tell the normal this well.
  constexpr double share = 0.25, least_cosine = 0.7;
  if(quantile(agreements, share) < least_cosine)
  {
    cloud.normals = execution.map<Vector>(size_of(cloud.points), estimate);
    cloud.has_estimated_normals = true;
  }
}

/// Each point as a cell.
inline Observations observe_cloud(const Shape& cloud, const Noise& known, const Execution& execution)
{
  constexpr double surprise_of_outlier = 2;    // In nats: about one point in ten is one.
  constexpr double contacts_across_border = 5; // For each spacing of its length.
  Observations seen{cloud.points, {}, {}, true};
  seen.cells = execution.map<Observation>(size_of(cloud.points), [&](Index point) {
    double sum = 0;
    for(Index neighbor : cloud.neighbors[point])
      sum += (cloud.points[neighbor] - cloud.points[point]).squaredNorm();
    // n points evenly over a disk: the mean squared radius is the disk's area over 2 pi.
    const double count = cloud.neighbors[point].size() + 1, spacing = std::sqrt(6.28 * sum + 1e-30) / count;
    // The floor is high, or each facet of a mesh from which the points were drawn would be an exact plane.
    const double noise = (std::max)({known(point), (std::min)(known.rounding(point), coarsest_rounding * spacing),
                                     coarsest_rounding / 2 * spacing});
    Observation result{};
    result.corners.fill(point);
    result.normal = cloud.normals[point].normalized().cast<float>();
    result.area = static_cast<float>(spacing * spacing);
    result.weight = 1;
    result.noise = static_cast<float>(noise);
    result.tilt = static_cast<float>(noise / spacing / std::sqrt(2));
    return result;
  });
  execution.for_each(seen.size(), [&](Index point) {
    Observation& own = seen.cells[point];
    double isolation = 0; // The farther a point is from the others, the less it surprises as an outlier.
    for(Index neighbor : cloud.neighbors[point])
      isolation += std::log(own.area / seen[neighbor].area) / cloud.neighbors[point].size();
    own.outlier_loss = static_cast<float>(surprise_of_outlier * std::clamp(1 - 2 * isolation, 0., 1.) +
                                          Observations::information(std::sqrt(own.area), own.noise));
  });
  seen.contacts.starts = cloud.neighbors.starts;
  seen.contacts.items = execution.map<Contact>(size_of(cloud.neighbors.items), [&](Index i) {
    return Contact{cloud.neighbors.items[i], static_cast<float>(border_price / contacts_across_border)};
  });
  measure_bending(seen, execution, [&](Index point, Index position) {
    const auto distance =
        static_cast<float>((cloud.points[point] - cloud.points[cloud.neighbors.items[position]]).norm());
    return std::pair(0.F, distance / 2); // The neighbors reach over two spacings.
  });
  // Points on one facet share their error, so they do not each pay for it in full.
  constexpr float independent_share = 0.4F;
  execution.for_each(seen.size(), [&](Index point) {
    seen.cells[point].free_loss = seen.cells[point].loose_loss *= independent_share;
  });
  return seen;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_CLOUD_H
