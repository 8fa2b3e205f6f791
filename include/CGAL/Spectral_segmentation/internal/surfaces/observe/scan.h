// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_SCAN_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_SCAN_H

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/bending.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/origin.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The cells of a scan. `unit` is the length, in the shape, of one unit of the graph.
inline Observations observe_scan(const Cell_graph& graph, double unit, const Blur& blur, const Execution& execution)
{
  constexpr float sharpening = 1.5F;     // Of what diffusion takes away. More would ring beside the edges.
  constexpr double share_on_faces = 0.3; // At least this share of the cells is taken to be away from all edges.
  constexpr double reach_in_cells = 0.7; // The distance that counts as much as a radian.
  const double width = 1 / std::sqrt(graph.size()), reach = reach_in_cells * width * unit;
  Observations seen;
  seen.is_blurred = true;
  seen.contacts.starts = graph.links.starts;
  seen.contacts.items = execution.map<Contact>(size_of(graph.links.items), [&](Index i) {
    const Link& link = graph.links.items[i];
    return Contact{link.target, link.is_constrained() ? Contact::constrained
                                                      : static_cast<float>(border_price * link.length / width)};
  });
  const auto smoothed = [&](auto values, Index count) {
    return diffused(std::move(values), seen.contacts, count, execution,
                    [&](Index cell) { return graph.cells[cell].area; });
  };
  const auto own = [&](Index cell) { return graph.cells[cell].normal; };
  const auto normals = smoothed(execution.map<Eigen::Vector3f>(graph.size(), own), diffusion_steps),
             wide_normals = smoothed(normals, 1);
  const auto centers =
      smoothed(execution.map<Eigen::Vector3f>(graph.size(), [&](Index cell) { return graph.cells[cell].center; }),
               diffusion_steps);
  // Even curvature adds nothing to this. Noise does, and so does a rounded edge, where no surface is followed closely.
  // The local mean takes up about half of the error.
  const Buffer<float> variances = smoothed(
      execution.map<float>(graph.size(),
                           [&](Index cell) { return 2 * (own(cell) - wide_normals[cell].normalized()).squaredNorm(); }),
      diffusion_steps);
  std::vector<double> some;
  for(Index cell : spread(identity(graph.size()), survey_size))
    some.push_back(variances[cell]);
  constexpr double rounding = 1e-6; // Normals of single precision say no more than this.
  const double typical = (std::max)(quantile(std::move(some), share_on_faces), rounding + square(blur.waves / reach));

  // Some of the blur is undone: else a narrow plane between two edges looks like a cylinder.
  seen.points = execution.map<Vector>(graph.size(), [&](Index cell) -> Vector {
    const Eigen::Vector3f &center = graph.cells[cell].center, up = (own(cell) + normals[cell]).normalized();
    return unit * (center + sharpening * up.dot(center - centers[cell]) * up).cast<double>();
  });
  seen.cells = execution.map<Observation>(graph.size(), [&](Index cell) {
    const double variance = (std::max<double>)(variances[cell], typical),
                 area = graph.cells[cell].area / (width * width);
    Observation result{};
    result.corners.fill(cell);
    result.normal = (own(cell) + sharpening * (own(cell) - normals[cell])).normalized();
    result.area = static_cast<float>(graph.cells[cell].area * unit * unit);
    // Neighbors share their errors, so a large cell counts for at most three of the mean area.
    result.weight = static_cast<float>(1.5 * area / (area + 2));
    result.tilt = result.turn = static_cast<float>(std::sqrt(variance));
    result.noise = result.chord = static_cast<float>(reach * result.tilt);
    // So that a free form does not swallow the edges.
    result.rough_loss = result.weight * static_cast<float>(2 * std::log(variance / typical));
    result.outlier_loss = HUGE_VALF;
    return result;
  });
  return seen;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_SCAN_H
