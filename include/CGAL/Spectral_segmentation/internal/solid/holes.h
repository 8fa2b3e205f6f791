// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_HOLES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_HOLES_H

#include <CGAL/Spectral_segmentation/internal/solid/measures.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Follows each bore outward, from face to face around its axis.
class Hole_finder
{
public:
  explicit Hole_finder(const Solid& solid)
      : m_solid(solid)
      , m_is_taken(solid.faces.size(), false)
  {}

  /// Tells for each face whether it is a counterbore or a countersink of the holes.
  std::vector<bool> run(std::vector<Hole>& holes) &&
  {
    std::vector<std::size_t> walls;
    for(std::size_t face = 0; face < m_solid.faces.size(); ++face)
      if(surface(face).type == Surface_type::cylinder && surface(face).is_concave)
        walls.push_back(face);
    std::stable_sort(walls.begin(), walls.end(),
                     [&](std::size_t a, std::size_t b) { return surface(a).radius < surface(b).radius; });
    for(std::size_t wall : walls)
      if(!m_is_taken[wall])
        add_hole(wall, holes);
    return std::move(m_is_taken);
  }

private:
  /// What lies beyond one end of a wall. Heights grow outward.
  struct End
  {
    bool is_open = true;
    double height = 0, radius = 0; ///< Of the last rim.
    std::size_t countersink = Solid::none;
    double floor = 0, sink_radius = 0;
    std::vector<std::size_t> wider_walls{};
  };

  const Fitted_surface<Solid::Kernel>& surface(std::size_t face) const { return m_solid.faces[face].surface; }

  std::vector<const Loop*> rims(std::size_t face, const Axis& axis) const
  {
    std::vector<const Loop*> found;
    for(const Loop& loop : m_solid.faces[face].loops)
      if(axis.winding(m_solid, loop) != 0)
        found.push_back(&loop);
    return found;
  }

  /// The greatest height and the mean radius.
  std::pair<double, double> measure(const Loop& rim, const Axis& axis) const
  {
    double height = -HUGE_VAL, sum = 0, count = 0;
    for_each_point(m_solid, rim, [&](const Vector& point) {
      height = (std::max)(height, axis.height(point));
      sum += axis.radial(point).norm();
      ++count;
    });
    return {height, sum / count};
  }

  /// Whether most of a rim is a concave edge, as around a floor.
  bool is_concave(const Loop& rim) const
  {
    double balance = 0;
    for(const Solid::Coedge& coedge : rim)
      balance += (m_solid.edges[coedge.edge].convexity == Convexity::concave ? 1 : -1) *
                 double(m_solid.edges[coedge.edge].points.size());
    return balance > 0;
  }

  bool is_around(std::size_t face, const Axis& axis, double radius) const
  {
    constexpr double slack = 0.03; // In radians, and in radii.
    const Fitted_surface<Solid::Kernel>& own = surface(face);
    if(m_solid.faces[face].is_facet || m_solid.faces[face].spline.u_spans > 0)
      return false;
    return to_vector(own.axis).cross(axis.direction).norm() < slack &&
           (own.type == Surface_type::plane || axis.radial(to_vector(own.point)).norm() < slack * radius);
  }

  /// Goes on while the faces turn toward the axis or outward, and widen the hole.
  End follow(const Loop* rim, const Axis& axis) const
  {
    End end;
    for(bool is_first = true;; is_first = false)
    {
      std::tie(end.height, end.radius) = measure(*rim, axis);
      const std::size_t next = face_across(m_solid, (*rim)[0]);
      const bool is_one_face = std::all_of(
          rim->begin(), rim->end(), [&](const Solid::Coedge& coedge) { return face_across(m_solid, coedge) == next; });
      if(next == Solid::none || !is_one_face || !is_around(next, axis, end.radius))
      {
        end.is_open = !is_first || !is_concave(*rim);
        return end;
      }
      const Loop* beyond = far_rim(next, *rim, axis);
      if(beyond == nullptr || (is_first && measure(*beyond, axis).second < end.radius))
      {
        end.is_open =
            !is_first || (beyond == nullptr && surface(next).type == Surface_type::plane && !is_concave(*rim));
        return end;
      }
      const auto [height, radius] = measure(*beyond, axis);
      const Surface_type type = surface(next).type;
      if(type == Surface_type::plane ? !leads_to_wall(*beyond, axis, radius)
                                     : height <= end.height || radius < 0.999 * end.radius)
        return end;
      if(type == Surface_type::cone && is_first)
      {
        end.countersink = next;
        end.sink_radius = radius;
      }
      if(type == Surface_type::cylinder)
      {
        end.floor = end.wider_walls.empty() ? end.height : end.floor;
        end.wider_walls.push_back(next);
      }
      rim = beyond;
    }
  }

  const Loop* far_rim(std::size_t face, const Loop& near_rim, const Axis& axis) const
  {
    for(const Loop* rim : rims(face, axis))
      if(std::none_of(rim->begin(), rim->end(),
                      [&](const Solid::Coedge& coedge) { return coedge.edge == near_rim[0].edge; }))
        return rim;
    return nullptr;
  }

  /// Whether a rim of a plane is the foot of a wider bore.
  bool leads_to_wall(const Loop& rim, const Axis& axis, double radius) const
  {
    const std::size_t next = face_across(m_solid, rim[0]);
    return rim.size() == 1 && next != Solid::none && surface(next).is_concave && is_around(next, axis, radius) &&
           m_solid.edges[rim[0].edge].convexity != Convexity::convex;
  }

  void add_hole(std::size_t wall, std::vector<Hole>& holes)
  {
    Axis up(surface(wall)), down = up;
    down.direction = -up.direction;
    std::vector<const Loop*> ends = rims(wall, up);
    if(ends.size() != 2)
      return;
    // With a concave face on its left, the upper rim runs counterclockwise.
    if(up.winding(m_solid, *ends[0]) < 0)
      std::swap(ends[0], ends[1]);
    End entry = follow(ends[0], up), exit = follow(ends[1], down);
    if(std::pair(exit.is_open, exit.radius) > std::pair(entry.is_open, 1.001 * entry.radius))
    {
      std::swap(entry, exit);
      std::swap(up, down);
    }
    if(!entry.is_open)
      return;
    const Vector place = up.origin + entry.height * up.direction;
    Hole hole{wall,
              2 * surface(wall).radius,
              {place.x(), place.y(), place.z()},
              {down.direction.x(), down.direction.y(), down.direction.z()},
              entry.height + exit.height,
              exit.is_open,
              0,
              0,
              0,
              0};
    if(!entry.wider_walls.empty())
    {
      m_is_taken[entry.wider_walls[0]] = true;
      hole.counterbore_diameter = 2 * surface(entry.wider_walls[0]).radius;
      hole.counterbore_depth = entry.height - entry.floor;
    }
    if(entry.countersink != Solid::none)
    {
      m_is_taken[entry.countersink] = true;
      hole.countersink_diameter = 2 * entry.sink_radius;
      hole.countersink_angle = 2 * surface(entry.countersink).half_angle;
    }
    holes.push_back(hole);
  }

  const Solid& m_solid;
  std::vector<bool> m_is_taken;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_HOLES_H
