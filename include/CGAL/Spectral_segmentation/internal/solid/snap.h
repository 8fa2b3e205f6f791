// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SNAP_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SNAP_H

#include <CGAL/Spectral_segmentation/internal/solid/Carrier.h>

#include <Eigen/LU>

#include <algorithm>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A surface on which a point is to lie, and where on it if it is a spline.
struct Anchor
{
  const Carrier* carrier;
  Vector_2 place;
};

/// Moves points to where surfaces meet.
class Snapper
{
public:
  explicit Snapper(const Precision& precision)
      : m_precision(precision)
  {}

  /// Onto the primitives among the anchors, and if `heeds_splines`, as near to the splines as that allows.
  template <typename Anchors>
  Vector operator()(const Vector& start, Anchors& anchors, bool heeds_splines) const
  {
    const bool has_splines = std::any_of(anchors.begin(), anchors.end(), [](const Anchor& anchor) {
      return anchor.carrier != nullptr && anchor.carrier->patch;
    });
    Vector point = solve(heeds_splines && has_splines ? solve(start, anchors, true) : start, anchors, false);
    if(!point.allFinite())
      point = start;
    for(Anchor& anchor : anchors)
      if(anchor.carrier != nullptr && anchor.carrier->patch)
        anchor.carrier->foot(point, anchor.place);
    return point;
  }

private:
  struct Equations
  {
    /// The damping keeps a point from sliding far along surfaces that are nearly one.
    Eigen::Matrix3d matrix = 0.01 * Eigen::Matrix3d::Identity();
    Vector right_side = Vector::Zero();

    void add(const Carrier::Foot& foot)
    {
      matrix += foot.normal * foot.normal.transpose();
      right_side -= foot.distance * foot.normal;
    }
  };

  template <typename Anchors>
  Vector solve(Vector point, Anchors& anchors, bool heeds_splines) const
  {
    constexpr Index most_steps = 10;
    constexpr std::size_t most_for_tangents = 8;
    for(Index step = 0; step < most_steps; ++step)
    {
      Equations equations;
      for(auto anchor = anchors.begin(); anchor != anchors.end(); ++anchor)
        if(const Carrier* own = anchor->carrier;
           own != nullptr && (own->is_primitive() || (own->patch && heeds_splines)))
        {
          equations.add(own->foot(point, anchor->place));
          if(m_precision.is_rough() && own->is_primitive() && anchors.size() <= most_for_tangents)
            for(auto other = anchors.begin(); other != anchor; ++other)
              if(other->carrier != nullptr && other->carrier->is_primitive())
                add_tangency(own->primitive, other->carrier->primitive, point, equations);
        }
      const Vector move = equations.matrix.inverse() * equations.right_side;
      point += move;
      if(move.norm() < 1e-4 * m_precision.rounding())
        break;
    }
    return point;
  }

  /// Distances do not tell where two tangent surfaces touch, but their normals do: they are equal there.
  void add_tangency(const Primitive& a, const Primitive& b, const Vector& point, Equations& equations) const
  {
    constexpr double most_angle = 0.4;
    const auto parting = [&](const Vector& at) -> Vector { return a.normal_at(at) - b.normal_at(at); };
    const Vector here = parting(point), across = here.normalized();
    const double step = m_precision.reach / 100, angle = here.norm();
    if(angle > most_angle || angle == 0)
      return;
    const double growth = (parting(point + step * across) - here).dot(across) / step;
    if(angle < m_precision.reach * std::abs(growth))
      equations.add({angle / growth, across});
  }

  Precision m_precision;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SNAP_H
