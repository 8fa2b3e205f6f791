// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "colors.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace cli {
namespace {

/// Segments touch if they have points in one cell of a grid: a tiny cell on a mesh, a few points wide in a cloud.
std::vector<std::set<std::uint32_t>> touching_segments(const Model& model, const Segments& segments)
{
  const CGAL::Bbox_3 box = bounding_box(model);
  const double size = (std::max)({box.xmax() - box.xmin(), box.ymax() - box.ymin(), box.zmax() - box.zmin(), 1e-300});
  constexpr double finest = 1 << 20;
  const double cells = model.is_point_cloud() ? std::sqrt(static_cast<double>(model.points.size())) / 6 : finest;
  std::vector<std::pair<std::uint64_t, std::uint32_t>> entries;
  std::vector<std::int64_t> last_id(model.points.size(), -1);
  const auto add = [&](std::size_t point, std::uint32_t id) {
    if(std::exchange(last_id[point], id) == id || !is_finite(model.points[point]))
      return;
    std::uint64_t cell = 0;
    for(int axis = 0; axis < 3; ++axis)
      cell = cell << 21 | static_cast<std::uint64_t>((model.points[point][axis] - (box.min)(axis)) / size * cells);
    entries.emplace_back(cell, id);
  };
  for(std::size_t i = 0; i < segments.ids.size(); ++i)
    if(model.is_point_cloud())
      add(i, segments.ids[i]);
    else
      for(auto point : model.polygons[i])
        add(point, segments.ids[i]);
  std::sort(entries.begin(), entries.end());
  entries.erase(std::unique(entries.begin(), entries.end()), entries.end());

  std::vector<std::set<std::uint32_t>> earlier(segments.count);
  for(std::size_t i = 0; i < entries.size(); ++i)
    for(std::size_t j = i + 1;
        j < (std::min)(entries.size(), i + palette.size()) && entries[j].first == entries[i].first; ++j)
      earlier[entries[j].second].insert(entries[i].second);
  return earlier;
}

} // namespace

std::vector<Color> segment_colors(const Model& model, const Segments& segments)
{
  const auto earlier = touching_segments(model, segments);
  std::vector<std::size_t> choices;
  std::vector<Color> colors;
  for(std::size_t id = 0; id < segments.count; ++id)
  {
    std::array<int, palette.size()> clashes{};
    for(std::uint32_t neighbor : earlier[id])
      ++clashes[choices[neighbor]];
    std::size_t best = id % palette.size();
    for(std::size_t i = 1; i < palette.size(); ++i)
      if(const std::size_t other = (id + i) % palette.size(); clashes[other] < clashes[best])
        best = other;
    choices.push_back(best);
    colors.push_back(palette[best]);
  }
  return colors;
}

} // namespace cli
