// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_FEATURES_H
#define CGAL_SPECTRAL_SEGMENTATION_FEATURES_H

#include <CGAL/Simple_cartesian.h>

#include <cstddef>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationSolids
/// A bore, named by its narrowest wall: a concave cylinder that goes all the way around. Its steps and grooves belong
/// to it, but a pocket with several holes in its floor does not, and a ring groove is none. The entry of a through hole
/// is the end that is widened more. Numbers for what it does not have are zero.
struct Hole
{
  std::size_t face;                        ///< its wall in the `Boundary_representation`
  double diameter;                         ///< of the wall
  Simple_cartesian<double>::Point_3 entry; ///< on the axis, level with the outermost point of the opening
  Simple_cartesian<double>::Vector_3 axis; ///< of unit length, from the entry inward
  double depth;                            ///< from the entry to the exit, or to the end of the wall if it is blind
  bool is_through;                         ///< whether both ends are open
  double counterbore_diameter;             ///< of the first wider cylinder toward the entry
  double counterbore_depth;                ///< from the entry to its floor
  double countersink_diameter;             ///< at the wide end of a cone that leads into the wall
  double countersink_angle;                ///< between opposite sides of that cone, in radians
};

/// \ingroup PkgSpectralSegmentationSolids
/// A cylinder or a torus that is tangent, along both its sides, to faces that bend less.
struct Fillet
{
  std::size_t face; ///< in the `Boundary_representation`
  double radius;    ///< across it
  bool is_concave;  ///< whether it fills a corner, and does not round one off
};

/// \ingroup PkgSpectralSegmentationSolids
/// A strip of a plane or a cone that takes the place of the edge between two wider faces. If those are at right angles,
/// one wider face is enough. A countersink is none.
struct Chamfer
{
  std::size_t face;      ///< in the `Boundary_representation`
  std::size_t reference; ///< the larger of the two faces
  double width;          ///< how far it cuts back the reference from where the two would meet
  double angle;          ///< between its normal and that of the reference, in radians
};

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_FEATURES_H
