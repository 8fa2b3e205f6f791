// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_POINT_TREE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_POINT_TREE_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>

#include <Eigen/Geometry>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The points within `radius` of the segment from `start` to `start + span`.
struct Capsule
{
  Vector start, span;
  double radius;

  /// Where on the segment, from 0 to 1, a point is nearest.
  double position(const Vector& point) const
  {
    return span.squaredNorm() > 0 ? std::clamp(span.dot(point - start) / span.squaredNorm(), 0., 1.) : 0;
  }
  double distance(const Vector& point) const { return (point - start - position(point) * span).norm(); }

  /// Whether the segment passes through a box, widened by the radius.
  bool may_meet(const Eigen::AlignedBox3d& box) const
  {
    double first = 0, last = 1;
    for(int axis = 0; axis < 3; ++axis)
    {
      const double low = (box.min)()[axis] - radius - start[axis], high = (box.max)()[axis] + radius - start[axis],
                   step = span[axis];
      if(step == 0 && (low > 0 || high < 0))
        return false;
      if(step != 0)
      {
        first = (std::max)(first, (step > 0 ? low : high) / step);
        last = (std::min)(last, (step > 0 ? high : low) / step);
      }
    }
    return first <= last;
  }
};

/// Finds, among some of the given points, those near a place. Threads may search side by side. It is a balanced k-d
/// tree in one array. With CGAL's `Kd_tree`, connecting a cloud takes over twice as long.
class Point_tree
{
public:
  static constexpr Index most_nearest = 16;

  Point_tree(const Vectors& points, const Indices& chosen, const Execution& execution)
      : m_entries(execution.map<Entry>(size_of(chosen), [&](Index i) { return Entry{points[chosen[i]], chosen[i]}; }))
  {
    while(size_of(chosen) > leaf_size * m_leaves)
      m_leaves *= 2;
    m_boxes.resize(2 * std::size_t(m_leaves));
    for(Index nodes = 1; nodes <= m_leaves; nodes *= 2)
      execution.for_each(nodes, [&](Index i) { divide(nodes, i); }, 1 + nodes / 64);
  }

  /// The nearest first. Of equally near ones, the lowest.
  template <typename Visit>
  void for_each_nearest(const Vector& place, Index count, const Visit& visit) const
  {
    CGAL_precondition(1 <= count && count <= most_nearest);
    Nearest nearest;
    std::fill_n(nearest.begin(), count, std::pair(HUGE_VAL, none));
    search(1, place, nearest, count - 1);
    for(Index i = 0; i < count && nearest[i].second != none; ++i)
      visit(nearest[i].second);
  }

  template <typename Visit>
  void for_each_in(const Capsule& capsule, const Visit& visit, Index node = 1) const
  {
    if(m_boxes[node].isEmpty() || !capsule.may_meet(m_boxes[node]))
      return;
    if(node < m_leaves)
      for(Index child : {2 * node, 2 * node + 1})
        for_each_in(capsule, visit, child);
    else
      for(const Entry& entry : entries_of(node))
        if(capsule.distance(entry.place) <= capsule.radius)
          visit(entry.point);
  }

private:
  static constexpr Index leaf_size = 24;

  struct Entry
  {
    Vector place;
    Index point;
  };
  using Nearest = std::array<std::pair<double, Index>, most_nearest>;

  /// Where the `i`-th of so many nodes of one depth starts.
  std::int64_t start(Index nodes, Index i) const { return std::int64_t(i) * size_of(m_entries) / nodes; }

  Span<const Entry> entries_of(Index leaf) const
  {
    return {m_entries.data() + start(m_leaves, leaf - m_leaves),
            m_entries.data() + start(m_leaves, leaf - m_leaves + 1)};
  }

  void divide(Index nodes, Index i)
  {
    const auto first = m_entries.begin() + start(nodes, i), end = m_entries.begin() + start(nodes, i + 1);
    Eigen::AlignedBox3d box;
    std::for_each(first, end, [&](const Entry& entry) { box.extend(entry.place); });
    m_boxes[nodes + i] = box;
    Eigen::Index axis = 0;
    box.sizes().maxCoeff(&axis);
    if(nodes < m_leaves)
      std::nth_element(first, m_entries.begin() + start(2 * nodes, 2 * i + 1), end,
                       [&](const Entry& a, const Entry& b) { return a.place[axis] < b.place[axis]; });
  }

  double squared_gap(Index node, const Vector& place) const
  {
    return ((m_boxes[node].min)() - place).cwiseMax(place - (m_boxes[node].max)()).cwiseMax(0).squaredNorm();
  }

  void search(Index node, const Vector& place, Nearest& nearest, Index last) const
  {
    if(node < m_leaves)
    {
      const std::array gaps{squared_gap(2 * node, place), squared_gap(2 * node + 1, place)};
      const Index nearer = gaps[1] < gaps[0] ? 1 : 0;
      for(Index side : {nearer, 1 - nearer})
        if(gaps[side] <= nearest[last].first)
          search(2 * node + side, place, nearest, last);
      return;
    }
    for(const Entry& entry : entries_of(node))
      if(const std::pair found((entry.place - place).squaredNorm(), entry.point); found < nearest[last])
      {
        Index i = last;
        for(; i > 0 && found < nearest[i - 1]; --i)
          nearest[i] = nearest[i - 1];
        nearest[i] = found;
      }
  }

  Buffer<Entry> m_entries;
  Index m_leaves = 1;
  std::vector<Eigen::AlignedBox3d> m_boxes; ///< The root is 1, and the children of n are 2 n and 2 n + 1.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_POINT_TREE_H
