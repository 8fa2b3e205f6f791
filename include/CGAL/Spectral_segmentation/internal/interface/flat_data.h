// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_FLAT_DATA_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_FLAT_DATA_H

#include <CGAL/Spectral_segmentation/internal/support/Labels.h>
#include <CGAL/Spectral_segmentation/internal/support/Rows.h>
#include <CGAL/Spectral_segmentation/types.h>

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation {
struct Boundary_representation;
struct Part_structure;
} // namespace CGAL::Spectral_segmentation

namespace CGAL::Spectral_segmentation::internal {

// What passes between the user's file and the core. None of it is Eigen's, whose layouts and allocations follow the
// compiler's flags.

using Coordinates = std::array<double, 3>;

/// What labels are attached to. The points of a cloud are vertices.
enum class Element
{
  vertex,
  face
};

/// A user's mesh, soup or point cloud, copied as it is.
struct Input
{
  Buffer<Coordinates> points;
  Buffer<Coordinates> normals; ///< Empty unless the user gave them.
  Rows<Index> polygons;
  std::vector<std::pair<Index, Index>> constrained_edges; ///< Pairs of points.
  std::vector<std::pair<Index, Index>> seeds;             ///< A polygon, or a point of a cloud, and its label.
  std::optional<double> stitching_tolerance;
};

/// A weighted graph as the user sees it.
struct Edge_list
{
  struct Edge
  {
    Index source, target;
    double weight;
  };
  Index size = 0; ///< The number of vertices.
  std::vector<Edge> edges;
};

/// A view of a matrix that is stored column by column.
struct Matrix_view
{
  const double* entries;
  Index rows, columns;
};

/// The fields mean what they do in `Embedding`; the coordinates are stored column by column.
struct Flat_embedding
{
  std::vector<double> coordinates, eigenvalues;
};

/// The fields mean what they do in `Fitted_surface`.
struct Surface_description
{
  Surface_type type = Surface_type::other;
  Coordinates point{}, axis{};
  double radius = 0, minor_radius = 0, half_angle = 0;
  bool is_concave = false;
  double rms_deviation = 0, maximum_deviation = 0;
  std::vector<Coordinates> profile{};
};

/// Labels, and the surface of each if the options ask for them.
struct Described_labels
{
  Labels labels;
  std::vector<Surface_description> surfaces;
};

/// What a CAD kernel has found wrong with a boundary representation.
struct Refusal
{
  std::set<std::size_t> faces;                               ///< Their borders do not bound them.
  std::set<std::size_t> surfaces;                            ///< Faces that no other border would mend.
  std::map<std::size_t, std::vector<std::size_t>> crossings; ///< Faces, and their edges that cross.
  std::set<std::size_t> corners;                             ///< Where some of the `faces` leave too wide a gap.
  bool wants_facets = false;                                 ///< Whether splines have been tried enough.

  bool is_empty() const { return faces.empty() && surfaces.empty() && crossings.empty(); }
};

/// A segmented shape, ready to be a solid.
struct Solid_maker
{
  std::function<void(Boundary_representation&, const Execution&)> build;
  std::function<void(const Refusal&, const Execution&)> give_up; ///< Positions are those of the last build.
};

/// The parts of a shape at every count, or up to one.
struct Part_levels
{
  Index natural_count = 0, least_count = 0, largest_count = 0;
  std::function<Labels(long long count, Element output)> ids;
  /// Its segments have the ids for `output`.
  std::function<void(long long count, Element output, Part_structure&)> describe;
};

/// A mesh that is cut along the borders of its segments.
struct Cut_mesh
{
  /// A closed polygon, with a segment on either side. It runs as the border of the first does.
  struct Opening
  {
    Index first, second;
    Indices points;
    Coordinates normal{};         ///< It runs counterclockwise about this.
    std::vector<Indices> holes{}; ///< Where the cut goes through a hollow wall. They run the other way.
  };

  Buffer<Coordinates> points;
  Rows<Index> polygons;
  Indices labels;
  Indices origins; ///< The polygon that each is a piece of, or `none` in a cap.
  std::vector<Opening> openings;

  /// A triangle for both sides of an opening. It runs as that does.
  void add_wall(const std::array<Index, 3>& corners, const Opening& opening)
  {
    polygons.items.insert(polygons.items.end(), corners.rbegin(), corners.rend());
    polygons.close_row();
    polygons.items.insert(polygons.items.end(), corners.begin(), corners.end());
    polygons.close_row();
    labels.insert(labels.end(), {opening.first, opening.second});
    origins.insert(origins.end(), 2, none);
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_FLAT_DATA_H
