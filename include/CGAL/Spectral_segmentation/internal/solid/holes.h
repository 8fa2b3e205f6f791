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
#include <map>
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

  /// Tells for each face whether it is a further wall or the countersink of one of the holes.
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
  /// Radii that differ by less than this share are one.
  static constexpr double same_radius = 0.01;

  /// How far a loop reaches along an axis, and away from it.
  struct Reach
  {
    double height = -HUGE_VAL, radius = 0;
  };
  /// A face around the axis, and where it begins and ends on the way out.
  struct Stage
  {
    std::size_t face;
    Reach from, to;
  };
  /// What lies beyond one end of a wall. Heights grow outward.
  struct End
  {
    Reach rim; ///< The last.
    std::vector<Stage> stages{};
    bool is_open = true;
    bool has_core = false; ///< Whether a shaft rises from its floor, which makes it a groove.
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

  Reach reach(const Loop& loop, const Axis& axis) const
  {
    Reach found;
    for_each_point(m_solid, loop, [&](const Vector& point) {
      found = {(std::max)(found.height, axis.height(point)), (std::max)(found.radius, axis.radial(point).norm())};
    });
    return found;
  }

  /// What most of the length of a rim has of `property(coedge)`.
  template <typename Property>
  auto mostly(const Loop& rim, const Property& property) const
  {
    std::map<decltype(property(rim[0])), double> lengths;
    for(const Solid::Coedge& coedge : rim)
      lengths[property(coedge)] += length_of(m_solid.edges[coedge.edge]);
    return std::max_element(lengths.begin(), lengths.end(),
                            [](const auto& a, const auto& b) { return a.second < b.second; })
        ->first;
  }

  Convexity convexity(const Loop& rim) const
  {
    return mostly(rim, [&](const Solid::Coedge& coedge) { return m_solid.edges[coedge.edge].convexity; });
  }

  /// The face beyond most of a rim if it has the same axis; else `none`.
  std::size_t face_beyond(const Loop& rim, const Axis& axis) const
  {
    const double radius = reach(rim, axis).radius;
    return mostly(rim, [&](const Solid::Coedge& coedge) {
      const std::size_t face = face_across(m_solid, coedge);
      return face != Solid::none && is_around(face, axis, radius) ? face : Solid::none;
    });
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

  /// The rim of a face that does not touch `before`.
  const Loop* far_rim(std::size_t face, std::size_t before, const Axis& axis) const
  {
    for(const Loop* rim : rims(face, axis))
      if(std::none_of(rim->begin(), rim->end(),
                      [&](const Solid::Coedge& coedge) { return face_across(m_solid, coedge) == before; }))
        return rim;
    return nullptr;
  }

  /// Whether a plane is a step from one wall of the bore to another, and no outer face or floor of a pocket.
  bool is_step(std::size_t plane, const Loop& outer, const Axis& axis) const
  {
    const std::size_t next = face_beyond(outer, axis);
    return m_solid.faces[plane].loops.size() == 2 && next != Solid::none && surface(next).type != Surface_type::plane;
  }

  /// Goes from face to face while they lead outward, or across a step.
  End follow(std::size_t face, const Loop* rim, const Axis& axis) const
  {
    End end{reach(*rim, axis)};
    for(bool has_narrowed = false;;)
    {
      const std::size_t next = face_beyond(*rim, axis);
      const Convexity bend = convexity(*rim);
      end.is_open = bend == Convexity::tangent ? !has_narrowed : bend != Convexity::concave;
      if(next == Solid::none || end.stages.size() > m_solid.faces.size())
        return end;
      const bool is_plane = surface(next).type == Surface_type::plane;
      const Loop* beyond = far_rim(next, face, axis);
      if(beyond == nullptr)
        return add_last_stage(std::move(end), next, axis);
      const Reach to = reach(*beyond, axis);
      has_narrowed = to.radius < (1 - same_radius) * end.rim.radius;
      if(is_plane ? !is_step(next, *beyond, axis) : to.height <= end.rim.height)
        return end;
      // A step leads on if it widens to a floor, or narrows to a ledge. Else the far side turns back.
      if(const Convexity onward = convexity(*beyond);
         is_plane && !turns_outward(next, *beyond, axis, onward, has_narrowed))
      {
        end.has_core = has_narrowed;
        return end;
      }
      end.stages.push_back({next, end.rim, to});
      end.rim = to;
      face = next;
      rim = beyond;
    }
  }

  bool turns_outward(std::size_t plane, const Loop& rim, const Axis& axis, Convexity bend, bool has_narrowed) const
  {
    if(bend != Convexity::tangent)
      return bend == (has_narrowed ? Convexity::convex : Convexity::concave);
    const Loop* beyond = far_rim(face_beyond(rim, axis), plane, axis);
    return beyond != nullptr && reach(*beyond, axis).height > reach(rim, axis).height;
  }

  /// A face with no other rim is a cap, or a wall that has broken through the side of the part.
  End add_last_stage(End end, std::size_t face, const Axis& axis) const
  {
    const bool goes_around = !rims(face, axis).empty();
    Reach to;
    for(const Loop& loop : m_solid.faces[face].loops)
      to.height = (std::max)(to.height, reach(loop, axis).height);
    if(goes_around)
      end.is_open = end.is_open && !(surface(face).is_concave && m_solid.faces[face].loops.size() == 1);
    else if(surface(face).type == Surface_type::cylinder && surface(face).is_concave && !end.stages.empty())
    {
      end.stages.push_back({face, end.rim, {to.height, surface(face).radius}});
      end.rim = end.stages.back().to;
      end.is_open = true;
    }
    return end;
  }

  /// Where the wall ends, or the last that goes on at its radius after a groove.
  double end_of_wall(const End& end, double radius, double height) const
  {
    for(const Stage& stage : end.stages)
      if(surface(stage.face).type == Surface_type::cylinder &&
         std::abs(surface(stage.face).radius - radius) < same_radius * radius)
        height = stage.to.height;
    return height;
  }

  /// A counterbore or countersink counts only if nothing narrower comes after it.
  void describe_entry(const End& entry, Hole& hole)
  {
    double narrowest = HUGE_VAL;
    for(auto stage = entry.stages.rbegin(); stage != entry.stages.rend(); ++stage)
    {
      const Fitted_surface<Solid::Kernel>& own = surface(stage->face);
      const double radius = own.type == Surface_type::cylinder ? own.radius : stage->to.radius;
      const bool widens = 2 * radius > (1 + same_radius) * hole.diameter && radius < (1 + same_radius) * narrowest;
      if(own.type == Surface_type::cylinder && widens)
      {
        hole.counterbore_diameter = 2 * radius;
        hole.counterbore_depth = entry.rim.height - stage->from.height;
      }
      if(own.type == Surface_type::cone && widens && 2 * stage->from.radius < (1 + same_radius) * hole.diameter)
      {
        m_is_taken[stage->face] = true;
        hole.countersink_diameter = 2 * radius;
        hole.countersink_angle = 2 * own.half_angle;
      }
      narrowest = (std::min)(narrowest, radius);
    }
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
    End entry = follow(wall, ends[0], up), exit = follow(wall, ends[1], down);
    if(std::pair(exit.is_open, exit.rim.radius) > std::pair(entry.is_open, 1.001 * entry.rim.radius))
    {
      std::swap(entry, exit);
      std::swap(up, down);
      std::swap(ends[0], ends[1]);
    }
    for(const End* end : {&entry, &exit})
      for(const Stage& stage : end->stages)
        if(surface(stage.face).type == Surface_type::cylinder)
          m_is_taken[stage.face] = true;
    if(!entry.is_open || exit.has_core)
      return;
    const double radius = surface(wall).radius,
                 bottom = exit.is_open ? exit.rim.height : end_of_wall(exit, radius, reach(*ends[1], down).height);
    const Vector place = up.origin + entry.rim.height * up.direction;
    Hole& hole = holes.emplace_back(Hole{wall,
                                         2 * radius,
                                         {place.x(), place.y(), place.z()},
                                         {down.direction.x(), down.direction.y(), down.direction.z()},
                                         entry.rim.height + bottom,
                                         exit.is_open,
                                         0,
                                         0,
                                         0,
                                         0});
    describe_entry(entry, hole);
  }

  const Solid& m_solid;
  std::vector<bool> m_is_taken;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_HOLES_H
