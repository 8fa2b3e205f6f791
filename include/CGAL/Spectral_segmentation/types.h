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
  plane,     ///< flat
  cylinder,  ///< circular
  cone,      ///< circular
  sphere,    ///< or a part of one
  torus,     ///< any circle turned about an axis in its plane, as in a fillet
  other,     ///< free-form
  extrusion, ///< a free-form curve moved along a line
  revolution ///< a free-form curve turned about an axis
};

/// \ingroup PkgSpectralSegmentationSolids
/// What the coordinates of a shape are in.
enum class Length_unit
{
  millimeter, ///< as nearly all STL files
  centimeter, ///< 10 mm
  meter,      ///< 1,000 mm
  inch        ///< 25.4 mm
};

/// \ingroup PkgSpectralSegmentationTypes
/// Coordinates for the vertices of a graph, in which strongly tied vertices lie close together.
struct Embedding
{
  Eigen::MatrixXd coordinates; ///< a row for each vertex index, a column for each vector
  Eigen::VectorXd eigenvalues; ///< one for each column, ascending
};

/// \ingroup PkgSpectralSegmentationResults
/// The measures of the Princeton benchmark \cgalCite{chen2009benchmark}. All are symmetric, and 0 for equal segmentations.
struct Segmentation_difference
{
  double rand_error;               ///< the share of pairs of faces that one joins and the other separates
  double hamming_distance;         ///< the share of area outside each segment's best match, averaged both ways
  double global_consistency_error; ///< by area; 0 also if one segmentation refines the other
  double local_consistency_error;  ///< by area; 0 also if each refines the other in places
  /// the sum of the mean distances, along edges, from each one's boundaries to the other's, over the mean distance of
  /// the surface from its centroid; infinite if a connected piece has boundaries in only one of the two
  double cut_discrepancy;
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
