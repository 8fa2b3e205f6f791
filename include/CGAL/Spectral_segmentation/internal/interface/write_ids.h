// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_IDS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_IDS_H

#include <CGAL/Spectral_segmentation/internal/interface/shape_traits.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <limits>
#include <stdexcept>
#include <string>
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

/// Writes labels to the given keys, in order, the label with the most elements first.
template <typename Keys, typename Map>
std::size_t write_labels(const Keys& keys, const Labels& labels, Map map, const Execution& execution)
{
  execution.report(1);
  check_id_type<Map>(labels.count);
  const Indices ids = inverse(descending_order(totals(labels, Indices(labels.size(), 1))));
  Index position = 0;
  for(const auto& key : keys)
    put(map, key, static_cast<typename boost::property_traits<Map>::value_type>(ids[labels[position++]]));
  return labels.count;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_WRITE_IDS_H
