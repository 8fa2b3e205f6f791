// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_H
#define CGAL_SPECTRAL_SEGMENTATION_H

/// \file spectral_segmentation.h
/// Includes all public headers of the package.

#include <CGAL/Spectral_segmentation/Boundary_representation.h>
#include <CGAL/Spectral_segmentation/Fitted_surface.h>
#include <CGAL/Spectral_segmentation/Part_hierarchy.h>
#include <CGAL/Spectral_segmentation/Part_structure.h>
#include <CGAL/Spectral_segmentation/compare_segmentations.h>
#include <CGAL/Spectral_segmentation/describe_segments.h>
#include <CGAL/Spectral_segmentation/estimate_normals.h>
#include <CGAL/Spectral_segmentation/face_adjacency_graph.h>
#include <CGAL/Spectral_segmentation/features.h>
#include <CGAL/Spectral_segmentation/fit_surface.h>
#include <CGAL/Spectral_segmentation/grow_surface.h>
#include <CGAL/Spectral_segmentation/k_means.h>
#include <CGAL/Spectral_segmentation/make_boundary_representation.h>
#include <CGAL/Spectral_segmentation/named_parameters.h>
#include <CGAL/Spectral_segmentation/normalized_cut_value.h>
#include <CGAL/Spectral_segmentation/normalized_cuts.h>
#include <CGAL/Spectral_segmentation/polygon_soup.h>
#include <CGAL/Spectral_segmentation/power_iteration_clustering.h>
#include <CGAL/Spectral_segmentation/power_iteration_embedding.h>
#include <CGAL/Spectral_segmentation/recursive_cuts.h>
#include <CGAL/Spectral_segmentation/segment_boundaries.h>
#include <CGAL/Spectral_segmentation/segment_parts.h>
#include <CGAL/Spectral_segmentation/segment_surfaces.h>
#include <CGAL/Spectral_segmentation/similarity_graph.h>
#include <CGAL/Spectral_segmentation/spectral_embedding.h>
#include <CGAL/Spectral_segmentation/split_segments.h>
#include <CGAL/Spectral_segmentation/types.h>
#include <CGAL/Spectral_segmentation/write_STEP.h>

#endif // CGAL_SPECTRAL_SEGMENTATION_H
