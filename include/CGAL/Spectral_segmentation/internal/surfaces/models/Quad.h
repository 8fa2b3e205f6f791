// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_QUAD_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_QUAD_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>
#include <CGAL/Spectral_segmentation/internal/support/config.h>

namespace CGAL::Spectral_segmentation::internal {

/// Four numbers at once: square roots dominate fitting, and come four for the price of one.
using Quad = Eigen::Array4d;

struct Quad_vector
{
  Quad x, y, z;

  static Quad_vector of(const Vector& v)
  {
    return {Quad::Constant(v.x()), Quad::Constant(v.y()), Quad::Constant(v.z())};
  }
  static Quad_vector of(const Vector& a, const Vector& b, const Vector& c, const Vector& d)
  {
    return {Quad(a.x(), b.x(), c.x(), d.x()), Quad(a.y(), b.y(), c.y(), d.y()), Quad(a.z(), b.z(), c.z(), d.z())};
  }
  Vector operator[](Index i) const { return {x[i], y[i], z[i]}; }
  void set(Index i, const Vector& v)
  {
    x[i] = v.x();
    y[i] = v.y();
    z[i] = v.z();
  }
  EIGEN_ALWAYS_INLINE Quad_vector operator-(const Vector& v) const { return {x - v.x(), y - v.y(), z - v.z()}; }
  EIGEN_ALWAYS_INLINE Quad dot(const Vector& v) const { return x * v.x() + y * v.y() + z * v.z(); }
  EIGEN_ALWAYS_INLINE Quad dot(const Quad_vector& v) const { return x * v.x + y * v.y + z * v.z; }
  EIGEN_ALWAYS_INLINE Vector sum(const Quad& shares) const
  {
    return {(shares * x).sum(), (shares * y).sum(), (shares * z).sum()};
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_QUAD_H
