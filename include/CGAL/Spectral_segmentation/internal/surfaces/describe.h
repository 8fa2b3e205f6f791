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

/// A fitted surface in the input's coordinates; the fields mean what they do in `Fitted_surface`.
struct Surface_description
{
  Surface_type type = Surface_type::other;
  Vector point = Vector::Zero(), axis = Vector::Zero();
  double radius = 0, minor_radius = 0, half_angle = 0;
  bool is_concave = false;
  double rms_deviation = 0, maximum_deviation = 0;
};

/// The usual parameters of a primitive. `middle` is the mean of its points.
inline Surface_description usual_parameters(const Primitive& surface, const Vector& middle)
{
  Surface_description result{surface.type, surface.origin, surface.axis};
  const double out = surface.normal.x(), up = surface.normal.y();
  if(surface.type == Surface_type::plane)
  {
    result.axis *= up;
    return result;
  }
  if(surface.type == Surface_type::cylinder)
  {
    result.point += surface.axis.dot(middle - surface.origin) * surface.axis;
    result.radius = surface.radius;
    result.is_concave = out < 0;
  }
  else if(surface.type == Surface_type::cone)
  {
    result.point += surface.radius * out / up * surface.axis;
    result.axis *= out * up > 0 ? -1 : 1;
    result.half_angle = std::atan2(std::abs(up), std::abs(out));
    result.is_concave = out < 0;
    return result;
  }
  else
  {
    const bool sphere = surface.type == Surface_type::sphere;
    result.point -= up / surface.curvature * surface.axis;
    result.radius = sphere ? 1 / std::abs(surface.curvature) : surface.radius - out / surface.curvature;
    result.minor_radius = sphere ? 0 : 1 / std::abs(surface.curvature);
    result.is_concave = surface.curvature < 0;
    if(sphere)
      result.axis.setZero();
  }
  // The sign of these axes is free; make it repeatable.
  result.axis *= result.axis.maxCoeff() + 1e-6 < -result.axis.minCoeff() ? -1 : 1;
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
        {
          description = usual_parameters(surface, sample.mean);
          description.point = shape.origin + shape.unit * description.point;
          description.radius *= shape.unit;
          description.minor_radius *= shape.unit;
        }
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
