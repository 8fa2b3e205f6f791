// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_TYPES_H
#define CGAL_SPECTRAL_SEGMENTATION_TYPES_H

#include <Eigen/Core>

#include <stdexcept>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationTypes
/// How the angle between two neighboring normals becomes the weight of their edge.
enum class Similarity
{
  exponential, ///< `exp(alpha * cos) + eta`, equation 6 of \cgalCite{toony2014ncuts}
  cosine       ///< the plain cosine, its equation 5; from a right angle on, the weight is 10<sup>-6</sup>
};

/// \ingroup PkgSpectralSegmentationTypes
/// How eigenvectors are computed.
enum class Eigensolver
{
  automatic, ///< `exact` up to 2,000 nodes and `multilevel` above
  exact,     ///< shift-invert Lanczos on a sparse factorization; the factorization cannot be cancelled
  multilevel ///< near-linear time; eigenvalues are right to about one percent
};

/// \ingroup PkgSpectralSegmentationTypes
/// The kinds of surface that `segment_surfaces()` tells apart.
enum class Surface_type
{
  plane,    ///< flat
  cylinder, ///< circular
  cone,     ///< circular
  sphere,   ///< or a part of one
  torus,    ///< any circle turned about an axis in its plane, as in a fillet
  other     ///< free-form
};

/// \ingroup PkgSpectralSegmentationTypes
/// Coordinates for the vertices of a graph, in which strongly tied vertices lie close together.
struct Embedding
{
  Eigen::MatrixXd coordinates; ///< a row for each vertex index, a column for each vector
  Eigen::VectorXd eigenvalues; ///< one for each column, ascending
};

/// \ingroup PkgSpectralSegmentationTypes
/// Thrown when a visitor returns `false`.
struct Cancelled : std::runtime_error
{
  Cancelled()
      : std::runtime_error("cancelled")
  {}
};

/// \ingroup PkgSpectralSegmentationTypes
/// Thrown when an eigensolver does not reach its tolerance.
struct Not_converged : std::runtime_error
{
  using std::runtime_error::runtime_error;
};

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_TYPES_H
