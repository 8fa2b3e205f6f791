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

#include <CGAL/Kd_tree.h>
#include <CGAL/Orthogonal_k_neighbor_search.h>
#include <CGAL/Search_traits_3.h>
#include <CGAL/Search_traits_adapter.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/property_map.h>

#include <boost/iterator/function_output_iterator.hpp>

#include <algorithm>
#include <functional>
#include <utility>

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
};

/// Finds, among some of the given points, those near a place. Threads may search side by side.
class Point_tree
{
public:
  Point_tree(const Vectors& points, const Indices& chosen, const Execution& execution)
  {
    m_tree.reserve(chosen.size());
    for(Index point : chosen)
      m_tree.insert({to_point(points[point]), point});
    execution.poll();
    m_tree.build();
  }

  template <typename Visit>
  void for_each_nearest(const Vector& place, Index count, const Visit& visit) const
  {
    for(const auto& found : Search(m_tree, to_point(place), count))
      visit(found.first.second);
  }

  template <typename Visit>
  void for_each_in(const Capsule& capsule, const Visit& visit) const
  {
    m_tree.search(boost::make_function_output_iterator(
                      std::function<void(const Entry&)>([&](const Entry& entry) { visit(entry.second); })),
                  Query{capsule});
  }

private:
  using Kernel = Simple_cartesian<double>;
  using Entry = std::pair<Kernel::Point_3, Index>;
  using Search = Orthogonal_k_neighbor_search<
      Search_traits_adapter<Entry, First_of_pair_property_map<Entry>, Search_traits_3<Kernel>>>;

  static Kernel::Point_3 to_point(const Vector& point) { return {point.x(), point.y(), point.z()}; }

  /// A model of `FuzzyQueryItem`.
  struct Query
  {
    const Capsule& capsule;

    bool contains(const Entry& entry) const
    {
      return capsule.distance({entry.first.x(), entry.first.y(), entry.first.z()}) <= capsule.radius;
    }

    /// Whether the segment passes through the box, widened by the radius.
    template <typename Box>
    bool inner_range_intersects(const Box& box) const
    {
      double first = 0, last = 1;
      for(int axis = 0; axis < 3; ++axis)
      {
        const double low = box.min_coord(axis) - capsule.radius - capsule.start[axis],
                     high = box.max_coord(axis) + capsule.radius - capsule.start[axis], step = capsule.span[axis];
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

    template <typename Box>
    bool outer_range_contains(const Box&) const
    {
      return false;
    }
  };

  Search::Tree m_tree;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_POINT_TREE_H
