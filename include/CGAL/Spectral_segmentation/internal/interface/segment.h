// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_SEGMENT_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_SEGMENT_H

#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>
#include <CGAL/Spectral_segmentation/internal/methods/Segmentation.h>

namespace CGAL::Spectral_segmentation::internal {

/// What `method(shape, options, element, execution)` gives on the user's shape, for the elements that `Map` is keyed
/// by.
template <typename Map, typename UserShape, typename NamedParameters, typename Method>
auto apply_method(const UserShape& shape, const NamedParameters& np, const Method& method)
{
  constexpr Element output = keyed_element<UserShape, Map>();
  const Execution execution = read_execution(np);
  const Options options = read_options(np);
  return method(read_shape(shape, np, execution), options, output, execution);
}

/// Runs a method between reading the user's shape and writing the user's map.
template <typename UserShape, typename Map, typename NamedParameters, typename Method>
std::size_t segment(const UserShape& shape, Map map, const NamedParameters& np, const Method& method)
{
  return write_ids(shape, apply_method<Map>(shape, np, method).ids, map);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_SEGMENT_H
