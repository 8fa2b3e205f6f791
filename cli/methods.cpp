// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "methods.h"

#include <CGAL/spectral_segmentation.h>

#include <CGAL/squared_distance_3.h>

#include <boost/range/irange.hpp>

#include <format>
#include <ranges>

namespace cli {
namespace {

/// Named parameters are types, so an optional one needs a call of its own.
template <typename Shape, typename NamedParameters>
std::size_t call(const Shape& shape, std::uint32_t* ids, const Settings& settings, std::vector<int>& seeds,
                 Details& details, const NamedParameters& np)
{
  switch(settings.method)
  {
  case Method::ncuts:
    return SS::normalized_cuts(shape, ids, np);
  case Method::pic:
    return SS::power_iteration_clustering(shape, ids, np);
  case Method::surfaces: {
    const auto describing = np.fitted_surfaces(std::back_inserter(details.surfaces))
                                .surface_types(settings.types)
                                .crease_angle(settings.crease_angle);
    return settings.tolerance ? SS::segment_surfaces(shape, ids, describing.maximum_distance(*settings.tolerance))
                              : SS::segment_surfaces(shape, ids, describing);
  }
  case Method::parts:
    return SS::segment_parts(
        shape, ids,
        np.face_seed_map(seeds.data()).granularity(settings.granularity).part_structure(&details.structure));
  case Method::solid:
    break;
  }
  throw std::logic_error("a solid is made by make_solid()");
}

/// Each seed point labels the point of a cloud or the face that is nearest to it.
std::vector<int> seed_labels(const Model& model, const Settings& settings)
{
  std::vector<int> labels(model.number_of_elements(), 0);
  for(const auto& [point, label] : settings.seed_points)
  {
    std::pair<double, std::size_t> nearest(HUGE_VAL, 0);
    for(std::size_t i = 0; i < labels.size(); ++i)
      if(model.is_point_cloud())
        nearest = (std::min)(nearest, {CGAL::squared_distance(point, model.points[i]), i});
      else
        for(const auto& [a, b, c] : triangulate(model, model.polygons[i]))
          if(const Kernel::Triangle_3 triangle(model.points[a], model.points[b], model.points[c]);
             !triangle.is_degenerate())
            nearest = (std::min)(nearest, {CGAL::squared_distance(point, triangle), i});
    if(const int old = std::exchange(labels[nearest.second], label); old != 0 && old != label)
      throw std::runtime_error(std::format("seed points with the labels {} and {} fall on the same place", old, label));
  }
  return labels;
}

Segments segment_valid(const Model& model, const Settings& settings, const std::function<bool(double)>& visitor,
                       Details& details)
{
  std::vector<int> seeds = settings.method == Method::parts ? seed_labels(model, settings) : std::vector<int>();
  Segments segments{std::vector<std::uint32_t>(model.number_of_elements())};
  const auto run = [&](const auto& shape, const auto& np) {
    return settings.count
               ? call(shape, segments.ids.data(), settings, seeds, details, np.number_of_segments(*settings.count))
               : call(shape, segments.ids.data(), settings, seeds, details, np);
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
  segments.count = model.is_point_cloud() ? run(boost::irange(model.points.size()),
                                                np.point_map(model.points.data()).normal_map(model.normals.data()))
                   : settings.stitching_tolerance ? run(soup, np.stitching_tolerance(*settings.stitching_tolerance))
                                                  : run(soup, np);
  return segments;
}

} // namespace

Segments segment(const Model& model, const Settings& settings, const std::function<bool(double)>& visitor,
                 Details& details)
{
  if(!model.is_point_cloud() || count_invalid_points(model) == 0)
    return segment_valid(model, settings, visitor, details);
  Model valid;
  std::vector<std::size_t> stand_ins; // The last valid point so far, or else the first.
  for(const auto& [point, normal] : std::views::zip(model.points, model.normals))
  {
    if(is_finite(point))
    {
      valid.points.push_back(point);
      valid.normals.push_back(normal);
    }
    stand_ins.push_back(valid.points.empty() ? 0 : valid.points.size() - 1);
  }
  if(valid.points.empty())
    throw std::runtime_error("no point has finite coordinates");
  const Segments found = segment_valid(valid, settings, visitor, details);
  Segments segments{{}, found.count};
  for(const std::size_t point : stand_ins)
    segments.ids.push_back(found.ids[point]);
  return segments;
}

std::vector<Piece> split(const Model& model, const Segments& segments, const Settings& settings)
{
  const auto soup = SS::polygon_soup(model.points, model.polygons);
  const auto np = CGAL::parameters::close_segments(settings.closed);
  static_assert(Piece::cap == SS::Segment_soup::cap);
  std::vector<Piece> parts;
  for(SS::Segment_soup& part :
      settings.stitching_tolerance
          ? SS::split_segments(soup, segments.ids.data(), np.stitching_tolerance(*settings.stitching_tolerance))
          : SS::split_segments(soup, segments.ids.data(), np))
  {
    parts.push_back({{std::move(part.points), {}, {}}, std::move(part.origins)});
    for(const std::vector<std::size_t>& polygon : part.polygons)
      parts.back().model.polygons.emplace_back(polygon.begin(), polygon.end());
  }
  return parts;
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
