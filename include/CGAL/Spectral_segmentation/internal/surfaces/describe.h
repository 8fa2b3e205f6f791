// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_DESCRIBE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_DESCRIBE_H

#include <CGAL/Spectral_segmentation/internal/surfaces/final_fits.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The usual parameters of a primitive, in the input's coordinates. `middle` is the mean of its points.
inline Surface_description usual_parameters(const Primitive& surface, const Vector& middle, const Shape& shape)
{
  Surface_description result{surface.type};
  Vector point = surface.origin, axis = surface.axis;
  const double out = surface.normal.x(), up = surface.normal.y();
  // The sign of the axis of a cylinder or a torus is free; make it repeatable.
  const double usual_sign = axis.maxCoeff() + 1e-6 < -axis.minCoeff() ? -1 : 1;
  if(surface.type == Surface_type::plane)
    axis *= up;
  else if(surface.type == Surface_type::cylinder)
  {
    point += axis.dot(middle - point) * axis;
    axis *= usual_sign;
    result.radius = surface.radius;
    result.is_concave = out < 0;
  }
  else if(surface.type == Surface_type::cone)
  {
    point += surface.radius * out / up * axis;
    axis *= out * up > 0 ? -1 : 1;
    result.half_angle = std::atan2(std::abs(up), std::abs(out));
    result.is_concave = out < 0;
  }
  else
  {
    const bool sphere = surface.type == Surface_type::sphere;
    point -= up / surface.curvature * axis;
    axis = sphere ? Vector::Zero() : Vector(usual_sign * axis);
    result.radius = sphere ? 1 / std::abs(surface.curvature) : surface.radius - out / surface.curvature;
    result.minor_radius = sphere ? 0 : 1 / std::abs(surface.curvature);
    result.is_concave = surface.curvature < 0;
  }
  result.point = to_coordinates(shape.origin + shape.unit * point);
  result.axis = to_coordinates(axis);
  result.radius *= shape.unit;
  result.minor_radius *= shape.unit;
  return result;
}

/// Fits each segment's surface to many more of its vertices than the search did, and measures the deviations.
inline std::vector<Surface_description> describe_surfaces(const Facets& facets, const Partition& partition,
                                                          const Execution& execution)
{
  constexpr Index most_facets = 20000, most_steps = 20; // More facets no longer sharpen a fit.
  const Shape& shape = facets.shape();
  const Rows<Index> members = partition.members(execution);
  std::vector<Surface_description> descriptions(members.size());
  execution.for_each(
      members.size(),
      [&](Index label) {
        const Model& model = partition.models[label];
        const Sample sample = facets.sample(members[label], most_facets);
        const Indices inner = inner_facets(facets, partition, members[label]);
        const Primitive surface =
            refit(model.surface, size_of(inner) == members[label].size() ? sample : facets.sample(inner, most_facets),
                  model.is_free_form ? 0 : most_steps, model.has_borrowed_axis)
                .surface;
        Surface_description& description = descriptions[label];
        if(!model.is_free_form)
          description = usual_parameters(surface, sample.mean, shape);
        description.rms_deviation = shape.unit * std::sqrt(mean_squared_distance(surface, sample));
        for(Index i = 0; i < members[label].size(); ++i)
        {
          execution.poll(i + 1);
          description.maximum_deviation = (std::max)(description.maximum_deviation,
                                                     shape.unit * facets.deviation(members[label][i], surface).largest);
        }
      },
      4);
  return descriptions;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_DESCRIBE_H
