// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CORE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CORE_H

#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>

#ifdef CGAL_SPECTRAL_SEGMENTATION_HEADER_ONLY
#include <CGAL/Spectral_segmentation/internal/geometry/Main_shape_impl.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare_impl.h>
#include <CGAL/Spectral_segmentation/internal/graph/comparison_impl.h>
#include <CGAL/Spectral_segmentation/internal/parts/cut_mesh_impl.h>
#include <CGAL/Spectral_segmentation/internal/parts/segment_parts_impl.h>
#include <CGAL/Spectral_segmentation/internal/solid/solid_impl.h>
#include <CGAL/Spectral_segmentation/internal/spectral/eigenpairs_impl.h>
#include <CGAL/Spectral_segmentation/internal/spectral/normal_clustering_impl.h>
#include <CGAL/Spectral_segmentation/internal/spectral/stages_impl.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/corrections_impl.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/segment_surfaces_impl.h>
#endif

namespace CGAL::Spectral_segmentation::internal {

#ifdef CGAL_SPECTRAL_SEGMENTATION_HEADER_ONLY
/// Files with different flags compile Eigen, and so the core, with different layouts under the same symbols, and the
/// linker keeps the first of each. Since every file compiles all of this table, the first has them all, and the program
/// gets one whole copy. It is not const, or the optimizer would inline parts of the other copies.
inline Core included_core;

static inline const Core& core() { return included_core; }
#else
/// The library's copy with the widest vectors that this processor has.
const Core& compiled_core();

static inline const Core& core() { return compiled_core(); }
#endif

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_CORE_H
