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
#include <CGAL/Spectral_segmentation/internal/methods/Segmentation.h>

#include <limits>
#include <stdexcept>
#include <type_traits>

namespace CGAL::Spectral_segmentation::internal {

/// Throws if the values of a map cannot hold `count` ids.
template <typename Map>
void check_id_type(Index count)
{
  using Id = typename boost::property_traits<Map>::value_type;
  static_assert(std::is_integral_v<Id>, "Spectral_segmentation: the values of a segment map must be integers");
  static_assert(
      std::is_convertible_v<typename boost::property_traits<Map>::category, boost::writable_property_map_tag> ||
          boost::is_detected_v<Put, Map, Id>,
      "Spectral_segmentation: the segment map must be writable");
  if(static_cast<double>(count - 1) > static_cast<double>((std::numeric_limits<Id>::max)()))
    throw std::invalid_argument("the value type of the map cannot hold " + std::to_string(count) + " ids");
}

/// The last step, and the only one that touches the user's map.
template <typename UserShape, typename Map>
std::size_t write_ids(const UserShape& shape, const Labels& ids, Map map)
{
  check_id_type<Map>(ids.count);
  for_each_key<Map>(shape, [&](Index position, const auto& key) {
    put(map, key, static_cast<typename boost::property_traits<Map>::value_type>(ids[position]));
  });
  return ids.count;
}

/// Runs `method(shape, options, element, execution)` between reading the user's shape and writing the user's map.
template <typename UserShape, typename Map, typename NamedParameters, typename Method>
std::size_t segment(const UserShape& shape, Map map, const NamedParameters& np, const Method& method)
{
  constexpr Element output = keyed_element<UserShape, Map>();
  const Execution execution = read_execution(np);
  return write_ids(shape, method(read_shape(shape, np, execution), read_options(np), output, execution).ids, map);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_SEGMENT_H
