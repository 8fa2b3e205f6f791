// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_ENTRY_POINTS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_ENTRY_POINTS_H

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>
#include <CGAL/Spectral_segmentation/internal/interface/options.h>
#include <CGAL/Spectral_segmentation/internal/support/config.h>

namespace CGAL::Spectral_segmentation::internal {

/// \name Methods
/// Each gives ids to the input's points or polygons, largest area first.
/// @{
Labels normalized_cuts(Input input, const Normalized_cuts_options& options, Element output, const Execution& execution);
Labels power_iteration_clustering(Input input, const Power_iteration_options& options, Element output,
                                  const Execution& execution);
Described_labels segment_surfaces(Input input, const Surfaces_options& options, Element output,
                                  const Execution& execution);
/// @}

/// \name CAD faces of a mesh
/// Labels and positions are those of the input's polygons.
/// @{
std::vector<Surface_description> describe_segments(Input input, const Labels& labels, const Surfaces_options& options,
                                                   const Execution& execution);
Surface_description fit_surface(Input input, const Indices& polygons, const Surfaces_options& options,
                                const Execution& execution);
/// The polygons on the one surface have the label 1.
Described_labels grow_surface(Input input, Index polygon, const Surfaces_options& options, const Execution& execution);
/// Without labels, it segments the shape.
Solid_maker make_solid(Input input, const Labels& labels, const Surfaces_options& options, const Execution& execution);
/// @}

/// With a count, that one takes the place of the natural count.
Part_levels part_levels(Input input, const Parts_options& options, const Execution& execution);
/// The labels are those of the input's polygons. If `is_closed`, only the openings are left to fill.
Cut_mesh cut_mesh(Input input, const Labels& labels, bool is_closed, const Execution& execution);
Segmentation_difference compare(const Input& input, const Labels& a, const Labels& b, const Execution& execution);

/// \name Stages
/// @{
Buffer<Coordinates> estimate_normals(Input input, const Execution& execution);
/// Each edge comes in both directions.
Edge_list similarity_edges(Input input, const Similarity_options& options, const Execution& execution);
Flat_embedding spectral_embedding(const Edge_list& graph, long long dimension, Eigensolver solver,
                                  const Execution& execution);
Flat_embedding power_iteration_embedding(const Edge_list& graph, long long dimension, unsigned seed,
                                         const Execution& execution);
Labels cluster_rows(const Matrix_view& points, long long count, unsigned seed, const Execution& execution);
Labels cut_recursively(const Edge_list& graph, long long count, Eigensolver solver, const Execution& execution);
double cut_value(const Edge_list& graph, const Labels& labels);
/// @}

/// One compiled copy of all entry points. The public functions call them only through `core()`.
struct Core
{
  decltype(&internal::normalized_cuts) normalized_cuts = internal::normalized_cuts;
  decltype(&internal::power_iteration_clustering) power_iteration_clustering = internal::power_iteration_clustering;
  decltype(&internal::segment_surfaces) segment_surfaces = internal::segment_surfaces;
  decltype(&internal::describe_segments) describe_segments = internal::describe_segments;
  decltype(&internal::fit_surface) fit_surface = internal::fit_surface;
  decltype(&internal::grow_surface) grow_surface = internal::grow_surface;
  decltype(&internal::make_solid) make_solid = internal::make_solid;
  decltype(&internal::part_levels) part_levels = internal::part_levels;
  decltype(&internal::cut_mesh) cut_mesh = internal::cut_mesh;
  decltype(&internal::compare) compare = internal::compare;
  decltype(&internal::estimate_normals) estimate_normals = internal::estimate_normals;
  decltype(&internal::similarity_edges) similarity_edges = internal::similarity_edges;
  decltype(&internal::spectral_embedding) spectral_embedding = internal::spectral_embedding;
  decltype(&internal::power_iteration_embedding) power_iteration_embedding = internal::power_iteration_embedding;
  decltype(&internal::cluster_rows) cluster_rows = internal::cluster_rows;
  decltype(&internal::cut_recursively) cut_recursively = internal::cut_recursively;
  decltype(&internal::cut_value) cut_value = internal::cut_value;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_ENTRY_POINTS_H
