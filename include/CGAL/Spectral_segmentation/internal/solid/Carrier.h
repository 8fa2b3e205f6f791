// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CARRIER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CARRIER_H

#include <CGAL/Spectral_segmentation/internal/solid/Chart.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Primitive.h>

#include <memory>

namespace CGAL::Spectral_segmentation::internal {

/// How exact a shell is, and how exact its surfaces and curves are to be.
struct Precision
{
  double size;  ///< The diagonal of its box.
  double reach; ///< How far a border may be from where it should be. Zero if the vertices lie on the surfaces.
  double noise;
  double digits; ///< The deviation by the rounding of the input.

  bool is_rough() const { return reach > 0; }
  /// What single precision leaves of an exact point.
  double resolution() const { return 1e-6 * size; }
  /// What the input's digits and a tessellator leave of an exact point.
  double rounding() const { return (std::max)(resolution(), (std::min)(deviations_in_tolerance * digits, goal())); }
  /// What no spline should follow: noise, and the bumps of a few faces.
  double roughness() const { return (std::max)(deviations_in_tolerance * noise, reach / 40); }
  /// For splines.
  double goal() const { return 2e-4 * size + roughness(); }
  /// Of the vertices from a primitive.
  double widest_deviation() const { return is_rough() ? limit() : 2 * goal(); }
  /// For anything. CAD programs refuse wider gaps, but where a scan has lost a narrow face, one is as wide as that.
  double limit() const { return 9.5e-4 * size + deviations_in_tolerance * noise + reach / 2; }
};

/// The surface of a face.
struct Carrier
{
  enum class Kind
  {
    primitive,
    spline,
    facet
  };

  struct Patch
  {
    Chart chart;
    Spline_surface spline;
  };

  struct Foot
  {
    double distance; ///< Positive outside.
    Vector normal;
  };

  Kind kind;
  Index segment;
  Precision precision;
  Indices polygons;      ///< Ascending.
  Primitive primitive{}; ///< Also of a facet.
  double deviation = 0;  ///< Of the vertices from a primitive.
  std::shared_ptr<const Patch> patch{};

  bool is_primitive() const { return kind == Kind::primitive; }

  /// Where a vertex of the face is on its spline.
  Vector_2 place_of(Index vertex) const
  {
    return patch ? patch->chart.places[patch->chart.position(vertex)] : Vector_2::Zero();
  }

  /// On a spline, the search starts at `place`, and leaves the foot there.
  Foot foot(const Vector& point, Vector_2& place) const
  {
    if(patch)
    {
      const Spline_surface::Jet jet = patch->spline.project(point, place);
      return {jet.normal().dot(point - jet.point), jet.normal()};
    }
    const Primitive::Feet feet = primitive.feet(Quad_vector::of(point));
    return {feet.distance[0], feet.normal[0]};
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_CARRIER_H
