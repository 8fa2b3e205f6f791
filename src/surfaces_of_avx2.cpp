// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

// Surfaces are fitted four points at a time, so AVX-512 would only make the longest step of the build longer.

#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>

namespace CGAL::Spectral_segmentation::internal {

extern "C" const Core cgal_spectral_segmentation_avx2;

Described_labels segment_surfaces(Input input, const Surfaces_options& options, Element output,
                                  const Execution& execution)
{
  return cgal_spectral_segmentation_avx2.segment_surfaces(std::move(input), options, output, execution);
}

std::vector<Surface_description> describe_segments(Input input, const Labels& labels, const Surfaces_options& options,
                                                   const Execution& execution)
{
  return cgal_spectral_segmentation_avx2.describe_segments(std::move(input), labels, options, execution);
}

Surface_description fit_surface(Input input, const Indices& polygons, const Surfaces_options& options,
                                const Execution& execution)
{
  return cgal_spectral_segmentation_avx2.fit_surface(std::move(input), polygons, options, execution);
}

Described_labels grow_surface(Input input, Index polygon, const Surfaces_options& options, const Execution& execution)
{
  return cgal_spectral_segmentation_avx2.grow_surface(std::move(input), polygon, options, execution);
}

Solid_maker make_solid(Input input, const Labels& labels, const Surfaces_options& options, const Execution& execution)
{
  return cgal_spectral_segmentation_avx2.make_solid(std::move(input), labels, options, execution);
}

} // namespace CGAL::Spectral_segmentation::internal
