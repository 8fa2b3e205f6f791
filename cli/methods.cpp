// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "methods.h"

#include <CGAL/spectral_segmentation.h>

#include <boost/range/irange.hpp>

namespace cli {
namespace {

/// Named parameters are types, so an optional one needs a call of its own.
template <typename Shape, typename NamedParameters>
std::size_t call(const Shape& shape, std::uint32_t* ids, const Settings& settings, Surfaces& surfaces,
                 const NamedParameters& np)
{
  switch(settings.method)
  {
  case Method::ncuts:
    return SS::normalized_cuts(shape, ids, np);
  case Method::pic:
    return SS::power_iteration_clustering(shape, ids, np);
  case Method::surfaces: {
    const auto describing = np.fitted_surfaces(std::back_inserter(surfaces))
                                .surface_types(settings.types)
                                .crease_angle(settings.crease_angle);
    return settings.tolerance ? SS::segment_surfaces(shape, ids, describing.maximum_distance(*settings.tolerance))
                              : SS::segment_surfaces(shape, ids, describing);
  }
  case Method::parts:
    if constexpr(std::is_same_v<Shape, SS::Polygon_soup<std::vector<Point>, std::vector<Polygon>>>)
      return SS::segment_parts(shape, ids, np);
    break;
  case Method::solid:
    throw std::logic_error("a solid is made by make_solid()");
  }
  throw std::runtime_error("this is a point cloud, and the method needs faces");
}

} // namespace

Segments segment(const Model& model, const Settings& settings, const std::function<bool(double)>& visitor,
                 Surfaces& surfaces)
{
  Segments segments{std::vector<std::uint32_t>(model.number_of_elements())};
  const auto run = [&](const auto& shape, const auto& np) {
    return settings.count ? call(shape, segments.ids.data(), settings, surfaces, np.number_of_segments(*settings.count))
                          : call(shape, segments.ids.data(), settings, surfaces, np);
  };
  const auto np = CGAL::parameters::alpha(settings.alpha)
                      .eta(settings.eta)
                      .similarity(settings.cosine ? SS::Similarity::cosine : SS::Similarity::exponential)
                      .use_recursive_cuts(settings.recursive)
                      .use_single_vector(settings.single_vector)
                      .eigensolver(settings.eigensolver)
                      .random_seed(settings.seed)
                      .visitor(visitor);
  const auto soup = SS::polygon_soup(model.points, model.polygons);
  segments.count = model.is_point_cloud()         ? run(boost::irange(model.points.size()),
                                                        np.point_map(model.points.data()).normal_map(model.normals.data()))
                   : settings.stitching_tolerance ? run(soup, np.stitching_tolerance(*settings.stitching_tolerance))
                                                  : run(soup, np);
  return segments;
}

std::vector<std::pair<std::string, double>> compare(const Model& model, const std::vector<std::size_t>& first,
                                                    const std::vector<std::size_t>& second)
{
  const auto difference =
      SS::compare_segmentations(SS::polygon_soup(model.points, model.polygons), first.data(), second.data());
  return {{"rand_error", difference.rand_error},
          {"hamming_distance", difference.hamming_distance},
          {"global_consistency_error", difference.global_consistency_error},
          {"local_consistency_error", difference.local_consistency_error},
          {"cut_discrepancy", difference.cut_discrepancy}};
}

} // namespace cli
