// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_TRACK_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_TRACK_H

#include <CGAL/Spectral_segmentation/internal/solid/Conic_finder.h>
#include <CGAL/Spectral_segmentation/internal/solid/snap.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A point of an edge.
struct Knot
{
  Vector point;
  std::array<Anchor, 2> anchors; ///< Left and right.
  Index vertex = none;           ///< Of the mesh, if it stands for one.
  double parameter = 0;
};

/// An edge while it is fitted: a conic, or else a smooth curve through its knots.
struct Track
{
  std::vector<Knot> knots;
  std::optional<Conic> conic{};
  double tolerance = 0;

  /// The cubic through `value(knot)` on the interval after a knot, in Bézier's form. Among vertices, its tangents
  /// follow the longer of two intervals, so that it does not swing there. Among added knots they are a parabola's.
  template <typename Value>
  auto bezier(Index first, const Value& value) const
  {
    using Type = decltype(value(knots[0]));
    const auto secant = [&](Index a, Index b) -> Type {
      return (value(knots[b]) - value(knots[a])) / (knots[b].parameter - knots[a].parameter);
    };
    const Index last = size_of(knots) - 1;
    const auto tangent = [&](Index i) -> Type {
      if(0 < i && i < last)
        return knots[i - 1].vertex != none && knots[i + 1].vertex != none && knots[i].vertex != none
                   ? secant(i - 1, i + 1)
                   : Type(secant(i - 1, i) + secant(i, i + 1) - secant(i - 1, i + 1));
      if(last == 1)
        return secant(0, 1);
      return i == 0 ? 2 * secant(0, 1) - secant(0, 2) : 2 * secant(last - 1, last) - secant(last - 2, last);
    };
    const double third = (knots[first + 1].parameter - knots[first].parameter) / 3;
    return std::array<Type, 4>{value(knots[first]), value(knots[first]) + third * tangent(first),
                               value(knots[first + 1]) - third * tangent(first + 1), value(knots[first + 1])};
  }

  /// The same for all intervals, as the poles of a B-spline with double knots.
  template <typename Value>
  auto poles(const Value& value) const
  {
    std::vector<decltype(value(knots[0]))> all{value(knots[0])};
    for(Index i = 0; i + 1 < size_of(knots); ++i)
    {
      const auto four = bezier(i, value);
      all.insert(all.end(), {four[1], four[2]});
    }
    all.push_back(value(knots.back()));
    return all;
  }

  /// At a share of the interval after a knot.
  Knot between(Index first, double share) const
  {
    const auto at = [&](const auto& value) -> decltype(value(knots[0])) {
      const auto [a, b, c, d] = bezier(first, value);
      const double rest = 1 - share;
      return rest * rest * (rest * a + 3 * share * b) + share * share * (3 * rest * c + share * d);
    };
    Knot knot{
        {}, knots[first].anchors, none, (1 - share) * knots[first].parameter + share * knots[first + 1].parameter};
    knot.point = conic ? conic->at(knot.parameter) : at([](const Knot& each) { return each.point; });
    for(Index side : {0, 1})
      knot.anchors[side].place = at([&](const Knot& each) { return each.anchors[side].place; });
    return knot;
  }
};

/// Moves the places of a knot on its splines to its feet.
inline void project(Knot& knot)
{
  for(auto& [carrier, place] : knot.anchors)
    if(carrier != nullptr && carrier->patch)
      carrier->foot(knot.point, place);
}

/// How far a knot is from the farther of its surfaces; on a spline, from its place there.
inline double gap(const Knot& knot)
{
  double widest = 0;
  for(const auto& [carrier, place] : knot.anchors)
    if(carrier != nullptr)
      widest = (std::max)(widest, carrier->patch ? (carrier->patch->spline.at(place).point - knot.point).norm()
                                                 : std::abs(carrier->primitive.distance(knot.point)));
  return widest;
}

/// Within the interval after a knot.
inline double widest_gap(const Track& track, Index first)
{
  return (std::max)({gap(track.between(first, 0.25)), gap(track.between(first, 0.5)), gap(track.between(first, 0.75))});
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_TRACK_H
