// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_OWN_AXES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_OWN_AXES_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>

#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Turns a shape into its own axes, and rounds it there. However it was moved, nearly all its numbers are then the same
/// to the last bit, and so are the choices among equal lengths. An input point is then
/// `origin + unit * axes.transpose() * point`.
inline void turn_into_own_axes(Shape& shape, const Execution& execution)
{
  constexpr double steps = 1 << 28, least_steps_between_points = 100;
  const auto rounded = [&](const Vector& vector) -> Vector { return (steps * vector).array().rint() / steps; };
  // Beside one far outlier, the whole shape may be smaller than a step.
  std::vector<double> gaps;
  for(Index point : spread(identity(size_of(shape.points)), survey_size))
    if(point > 0)
      gaps.push_back((shape.points[point] - shape.points[point - 1]).norm());
  const bool may_round = steps * quantile(std::move(gaps), 0.5) > least_steps_between_points;
  execution.for_each(size_of(shape.points), [&](Index i) {
    const Vector turned = shape.axes * shape.points[i];
    shape.points[i] = may_round ? rounded(turned) : turned;
  });
  execution.for_each(size_of(shape.normals),
                     [&](Index i) { shape.normals[i] = rounded(shape.axes * shape.normals[i].normalized()); });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_OWN_AXES_H
