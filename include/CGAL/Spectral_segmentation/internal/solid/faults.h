// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_FAULTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_FAULTS_H

#include <CGAL/Spectral_segmentation/internal/solid/Wireframe.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The border of one face as short straight steps on its surface, to find where it cannot bound that face.
class Fault_finder
{
public:
  explicit Fault_finder(const Carrier& face)
      : m_face(face)
  {}

  void add(const Outline::Loop& loop, const Wireframe& frame, const Vectors& vertices)
  {
    constexpr Index steps_in_curve = 4;
    const Index first = size_of(m_steps);
    const Vector& hub = vertices[frame.outline().chains[loop.uses[0].chain].vertices[0]];
    Vector area = Vector::Zero(), area_in_mesh = Vector::Zero();
    for(const auto& [chain, is_reversed] : loop.uses)
    {
      const std::size_t start = m_steps.size();
      for(const Track& track : frame.tracks(chain))
      {
        const Index count = track.conic && track.conic->type == Curve_type::line ? 1 : steps_in_curve;
        for(Index i = 0; i + 1 < size_of(track.knots); ++i)
          for(Index j = 0; j < count; ++j)
            m_steps.push_back({stop(track.between(i, 1. * j / count), is_reversed),
                               stop(track.between(i, (j + 1.) / count), is_reversed)});
      }
      const double sign = is_reversed ? -1 : 1;
      for(std::size_t i = start; i < m_steps.size(); ++i)
        area += sign * (m_steps[i].from.point - hub).cross(m_steps[i].to.point - hub);
      const Indices& path = frame.outline().chains[chain].vertices;
      for(std::size_t i = 1; i < path.size(); ++i)
        area_in_mesh += sign * (vertices[path[i - 1]] - hub).cross(vertices[path[i]] - hub);
      if(is_reversed)
        std::reverse(m_steps.begin() + start, m_steps.end());
    }
    for(Index i = first; i < size_of(m_steps); ++i)
      m_steps[i].next = i + 1 < size_of(m_steps) ? i + 1 : first;
    if(area.dot(area_in_mesh) <= 0) // It has been turned inside out.
      for(Index i = first; i < size_of(m_steps); ++i)
        m_faults.push_back(m_steps[i].from.point);
  }

  /// Where the border is too far from the surface, or crosses itself.
  std::vector<Vector> run(const Execution& execution) &&
  {
    std::vector<Eigen::AlignedBox3d> boxes;
    std::vector<double> starts;
    Eigen::AlignedBox3d all;
    for(const Step& step : m_steps)
    {
      const Vector bulge = Vector::Constant((step.to.point - step.from.point).norm() / 10);
      boxes.emplace_back(step.from.point.cwiseMin(step.to.point) - bulge,
                         step.from.point.cwiseMax(step.to.point) + bulge);
      all.extend(boxes.back());
    }
    Index axis = 0;
    all.sizes().maxCoeff(&axis);
    starts.reserve(boxes.size());
    for(const Eigen::AlignedBox3d& box : boxes)
      starts.push_back(-(box.min)()[axis]);
    const Indices order = descending_order(starts);
    for(Index i = 0; i < size_of(order); ++i)
    {
      execution.poll(i + 1);
      for(Index a = order[i], j = i + 1; j < size_of(order) && -starts[order[j]] <= (boxes[a].max)()[axis]; ++j)
        if(const Index b = order[j]; m_steps[a].next != b && m_steps[b].next != a && boxes[a].intersects(boxes[b]))
          add_crossing(m_steps[a], m_steps[b]);
    }
    return std::move(m_faults);
  }

private:
  struct Stop
  {
    Vector point, normal;
  };
  struct Step
  {
    Stop from, to;
    Index next = none;
  };

  Stop stop(Knot knot, bool on_right)
  {
    constexpr double usable = 0.9; // Of the limit. A kernel measures at other points.
    Vector_2& place = knot.anchors[on_right ? 1 : 0].place;
    const Carrier::Foot foot =
        m_face.patch ? Carrier::Foot{0, m_face.patch->spline.at(place).normal()} : m_face.foot(knot.point, place);
    const Vector point = m_face.patch ? m_face.patch->spline.at(place).point : knot.point - foot.distance * foot.normal;
    if(!((point - knot.point).norm() < usable * m_face.precision.limit()))
      m_faults.push_back(knot.point);
    return {point, foot.normal};
  }

  void add_crossing(const Step& a, const Step& b)
  {
    const Vector normal = a.from.normal + b.from.normal, along = a.to.point - a.from.point,
                 other = b.to.point - b.from.point, between = b.from.point - a.from.point;
    const double area = normal.dot(along.cross(other)), s = normal.dot(between.cross(other)) / area,
                 t = normal.dot(between.cross(along)) / area;
    if(a.from.normal.dot(b.from.normal) > 0 && 0 <= s && s <= 1 && 0 <= t && t <= 1)
      m_faults.emplace_back(a.from.point + s * along);
  }

  const Carrier& m_face;
  std::vector<Step> m_steps;
  std::vector<Vector> m_faults;
};

/// For each fault of a face, the vertices of its border around it, the nearest first. `loops` are in the outline.
inline std::vector<Indices> vertices_at_faults(const Carrier& face, Span<const Index> loops, const Wireframe& frame,
                                               const Vectors& vertices, const Execution& execution)
{
  const Outline& outline = frame.outline();
  Fault_finder finder(face);
  Indices border;
  for(Index loop : loops)
  {
    finder.add(outline.loops[loop], frame, vertices);
    for(const Outline::Use& use : outline.loops[loop].uses)
      border.insert(border.end(), outline.chains[use.chain].vertices.begin(), outline.chains[use.chain].vertices.end());
  }
  std::vector<Indices> found;
  for(const Vector& fault : std::move(finder).run(execution))
  {
    execution.poll();
    const auto distance = [&](Index vertex) { return (frame.point(vertex) - fault).norm(); };
    Indices& around = found.emplace_back(1, *std::min_element(border.begin(), border.end(), [&](Index a, Index b) {
                                           return distance(a) < distance(b);
                                         }));
    const double radius = distance(around[0]) + face.precision.reach / 2;
    std::copy_if(border.begin(), border.end(), std::back_inserter(around),
                 [&](Index vertex) { return distance(vertex) < radius; });
  }
  return found;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_FAULTS_H
