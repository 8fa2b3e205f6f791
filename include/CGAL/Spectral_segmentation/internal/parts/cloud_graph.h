// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_CLOUD_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_CLOUD_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/parts/outward_normals.h>

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace CGAL::Spectral_segmentation::internal {

/// The Voronoi cell of a point in its tangent plane.
class Tangent_cell
{
public:
  /// A square, which bounds the cell of a point on a border.
  explicit Tangent_cell(double radius)
      : m_sides{{{radius, 0}, none}, {{0, radius}, none}, {{-radius, 0}, none}, {{0, -radius}, none}}
  {}

  /// Cuts off what is nearer to the point at `place`.
  void clip(const Eigen::Vector2d& place, Index neighbor)
  {
    const auto beyond = [&](const Side& side) { return side.start.dot(place) - place.squaredNorm() / 2; };
    if(std::none_of(m_sides.begin(), m_sides.end(), [&](const Side& side) { return beyond(side) > 0; }))
      return;
    Sides kept;
    for(std::size_t i = 0; i < m_sides.size(); ++i)
    {
      const Side &side = m_sides[i], &next = m_sides[(i + 1) % m_sides.size()];
      const double from = beyond(side), to = beyond(next);
      if(from <= 0)
        kept.push_back(side);
      if((from <= 0) != (to <= 0))
        kept.push_back(
            {side.start + from / (from - to) * (next.start - side.start), from <= 0 ? neighbor : side.neighbor});
    }
    m_sides = kept;
  }

  /// Calls `visit(neighbor, length)` for each side that has one, and returns the area.
  template <typename Visit>
  double measure(const Visit& visit) const
  {
    double area = 0;
    for(std::size_t i = 0; i < m_sides.size(); ++i)
    {
      const Eigen::Vector2d &a = m_sides[i].start, &b = m_sides[(i + 1) % m_sides.size()].start;
      area += (a.x() * b.y() - a.y() * b.x()) / 2;
      if(m_sides[i].neighbor != none)
        visit(m_sides[i].neighbor, (b - a).norm());
    }
    return area;
  }

private:
  struct Side
  {
    Eigen::Vector2d start;
    Index neighbor;
  };
  using Sides = boost::container::small_vector<Side, 12>;
  Sides m_sides;
};

/// What `face_graph()` is for a mesh: each point is its Voronoi cell among the neighbors on its side of a wall.
inline Cell_graph cloud_graph(Shape& cloud, const Execution& execution)
{
  constexpr double facing_away = -0.3, least_width = 0.05; // A cosine, and a share of the distance.
  constexpr Index nearest_few = 5;
  turn_normals_outward(cloud, execution);
  const Index count = size_of(cloud.points);
  const Rows<Index>& neighbors = cloud.neighbors;
  Buffer<float> lengths(neighbors.items.size(), 0);
  const Buffer<double> areas = execution.map<double>(count, [&](Index point) {
    const Vector &normal = cloud.normals[point], x = normal.unitOrthogonal(), y = normal.cross(x);
    Tangent_cell cell(neighborhood_radius(cloud, point) + 1e-9);
    for(Index i = neighbors.starts[point]; i < neighbors.starts[point + 1]; ++i)
    {
      const Vector offset = cloud.points[neighbors.items[i]] - cloud.points[point];
      if(normal.dot(cloud.normals[neighbors.items[i]]) > facing_away)
        cell.clip(offset.norm() * Eigen::Vector2d(offset.dot(x), offset.dot(y)).normalized(), i);
    }
    return cell.measure([&](Index i, double length) { lengths[i] = static_cast<float>(length); });
  });
  const double total = std::accumulate(areas.begin(), areas.end(), 0.), scale = 1 / std::sqrt(total),
               least_area = 1e-6 / count;

  Cell_graph graph;
  graph.cells = execution.map<Cell>(count, [&](Index point) {
    return Cell{(scale * cloud.points[point]).cast<float>(), cloud.normals[point].cast<float>(),
                static_cast<float>((std::max)(areas[point] / total, least_area)), 0};
  });
  pin_seeds(cloud, graph);
  graph.links = build_rows<Link>(count, execution, [&](Index point, Buffer<Link>& links) {
    for(Index i = neighbors.starts[point]; i < neighbors.starts[point + 1]; ++i)
    {
      const Index other = neighbors.items[i];
      const auto back = std::find(neighbors[other].begin(), neighbors[other].end(), point) - neighbors.items.data();
      const Vector offset = scale * (cloud.points[other] - cloud.points[point]),
                   up = (cloud.normals[point] + cloud.normals[other]).normalized();
      const double distance = offset.norm() + std::sqrt(least_area);
      // The nearest few stay linked whatever their normals say, or the rim of a thin wall would come apart.
      const bool is_near = (std::min<Index>)(i - neighbors.starts[point], back - neighbors.starts[other]) < nearest_few;
      if(const double length =
             (std::max)(scale * (lengths[i] + lengths[back]) / 2, is_near ? least_width * distance : 0);
         length > 0)
        links.push_back({other, static_cast<float>(length), static_cast<float>(distance),
                         (offset - offset.dot(up) * up).normalized().cast<float>()});
    }
  });
  return graph;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_CLOUD_GRAPH_H
