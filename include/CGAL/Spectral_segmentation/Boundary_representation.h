// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_BOUNDARY_REPRESENTATION_H
#define CGAL_SPECTRAL_SEGMENTATION_BOUNDARY_REPRESENTATION_H

#include <CGAL/Spectral_segmentation/Fitted_surface.h>
#include <CGAL/Spectral_segmentation/features.h>

#include <CGAL/Simple_cartesian.h>

#include <array>
#include <cstddef>
#include <vector>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationSolids
/// The kinds of curve that an edge of a `Boundary_representation` lies on.
enum class Curve_type
{
  line,    ///< straight
  circle,  ///< or an arc
  ellipse, ///< or an arc
  spline   ///< any other
};

/// \ingroup PkgSpectralSegmentationSolids
/// How the two faces of an edge meet.
enum class Convexity
{
  convex,  ///< as on the outside of a box
  concave, ///< as on its inside
  tangent, ///< without a crease
  border   ///< there is only one face
};

/*!
 * \ingroup PkgSpectralSegmentationSolids
 * A shape as a CAD program holds it: trimmed surfaces that meet in curves, which end in corners. Elements name each
 * other by their positions in the vectors. Everything in it is fitted, so its numbers are `double` whatever the
 * shape's.
 *
 * \sa `make_boundary_representation()`, `face_adjacency_graph()`, `write_STEP()`
 */
struct Boundary_representation
{
  using Kernel = Simple_cartesian<double>;                          ///< of all geometry
  static constexpr std::size_t none = static_cast<std::size_t>(-1); ///< in place of a position

  /// Where edges end. A closed edge has one too.
  struct Corner
  {
    Kernel::Point_3 point; ///< on all its surfaces, as far as they meet
    double tolerance;      ///< no less than its distance from its edges and surfaces
  };

  /// A curve between two faces. A circle or an ellipse is
  /// `center + radius * cos(t) * major_axis + minor_radius * sin(t) * cross_product(axis, major_axis)`. A spline is a
  /// cubic B-spline whose knots are the `parameters`: the first and the last four times, and the others twice.
  struct Edge
  {
    std::size_t source;                  ///< the corner at which it starts
    std::size_t target;                  ///< the corner at which it ends
    std::size_t left;                    ///< the face on its left, as seen from outside
    std::size_t right;                   ///< the other face, or `none`
    Curve_type type;                     ///< the simplest that lies on both faces
    Convexity convexity;                 ///< along most of it
    std::vector<double> parameters;      ///< ascending; on a line, distances from its start
    std::vector<Kernel::Point_3> points; ///< at the parameters, close enough to draw it
    std::vector<Kernel::Point_3> poles;  ///< of a spline
    Kernel::Point_3 center;              ///< of a circle or an ellipse
    Kernel::Vector_3 axis;               ///< the unit normal of their plane
    Kernel::Vector_3 major_axis;         ///< of unit length
    double radius;                       ///< along the major axis
    double minor_radius;                 ///< across it
    double tolerance;                    ///< how far it is from the farther of its surfaces
  };

  /// An edge in a loop.
  struct Coedge
  {
    std::size_t edge; ///< its position
    bool is_reversed; ///< whether the loop runs from its target to its source
    /// on a face with a spline: the poles of the edge in that spline's parameters, with the knots of a spline edge
    std::vector<Kernel::Point_2> trace;
  };

  /// A bicubic B-spline over the unit square. Its knots are `i / u_spans` for `i` from -3 to `u_spans + 3`, and
  /// likewise in `v`. The cross product of its derivatives in `u` and `v` points outward.
  struct Spline_surface
  {
    std::size_t u_spans = 0;            ///< zero if the face has no spline
    std::size_t v_spans = 0;            ///< likewise
    std::vector<Kernel::Point_3> poles; ///< `u_spans + 3` rows of `v_spans + 3`
  };

  /// A connected part of a segment. A free-form segment that no one spline can follow is several faces.
  struct Face
  {
    std::size_t segment;            ///< the id that `segment_surfaces()` gives it, or that the user gave
    std::size_t shell;              ///< its position
    Fitted_surface<Kernel> surface; ///< its surface, unless it has a spline
    Spline_surface spline;          ///< for the types `extrusion`, `revolution` and `other`
    bool is_facet;                  ///< whether it is a flat piece of the mesh, left so because no surface would do
    double area;                    ///< in the mesh
    /// each has the face on its left, as seen from outside; a whole sphere or torus has none
    std::vector<std::vector<Coedge>> loops;
  };

  /// Faces that are connected by edges.
  struct Shell
  {
    bool is_closed;     ///< whether each of its edges has two faces
    std::size_t around; ///< if it bounds a void, the shell of the body; else `none`
    double tolerance;   ///< the widest that its edges and corners should have, by its size and its noise
  };

  std::vector<Corner> corners;              ///< all corners
  std::vector<Edge> edges;                  ///< all edges
  std::vector<Face> faces;                  ///< all faces, by ascending segment
  std::vector<Shell> shells;                ///< all shells
  std::vector<std::size_t> face_of_polygon; ///< for each face of the input, in its order, the face that it went into
  std::vector<Hole> holes;                  ///< by ascending diameter
  std::vector<Fillet> fillets;              ///< one for each such face
  std::vector<Chamfer> chamfers;            ///< likewise
};

/// \ingroup PkgSpectralSegmentationSolids
/// returns the name of the enumerator, such as `"line"`.
inline const char* to_string(Curve_type type)
{
  return std::array{"line", "circle", "ellipse", "spline"}[static_cast<std::size_t>(type)];
}

/// \ingroup PkgSpectralSegmentationSolids
/// returns the name of the enumerator, such as `"convex"`.
inline const char* to_string(Convexity convexity)
{
  return std::array{"convex", "concave", "tangent", "border"}[static_cast<std::size_t>(convexity)];
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_BOUNDARY_REPRESENTATION_H
