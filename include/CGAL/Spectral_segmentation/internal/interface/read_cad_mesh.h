// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_CAD_MESH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_CAD_MESH_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <unordered_set>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// For the functions on CAD faces that need polygons, and cannot keep to a count.
template <typename UserShape, typename NamedParameters>
Input read_cad_mesh(const UserShape& shape, const NamedParameters& np, const Execution& execution)
{
  static_assert(is_mesh<UserShape> || is_soup<UserShape>,
                "Spectral_segmentation: this function needs a FaceListGraph or a polygon_soup()");
  static_assert(!has_parameter<NamedParameters, internal_np::number_of_segments_t>,
                "Spectral_segmentation: this function cannot honor number_of_segments; call segment_surfaces first");
  return read_shape(shape, np, execution);
}

/// The face descriptors of a mesh, or the positions of the polygons of a soup.
template <typename UserShape>
auto face_keys(const UserShape& shape)
{
  if constexpr(is_soup<UserShape>)
  {
    std::vector<std::size_t> keys(shape.polygons.size());
    std::iota(keys.begin(), keys.end(), 0);
    return keys;
  }
  else
  {
    const auto all = make_range(faces(shape));
    return std::vector<typename boost::graph_traits<UserShape>::face_descriptor>(all.begin(), all.end());
  }
}

/// Where some faces come in a shape.
template <typename UserShape, typename FaceRange>
Indices face_positions(const UserShape& shape, const FaceRange& chosen)
{
  const auto keys = face_keys(shape);
  using Face = typename decltype(keys)::value_type;
  const std::unordered_set<Face, boost::hash<Face>> wanted(std::begin(chosen), std::end(chosen));
  Indices positions;
  for(Index i = 0; i < size_of(keys); ++i)
    if(wanted.count(keys[i]) > 0)
      positions.push_back(i);
  if(positions.size() != wanted.size())
    throw std::invalid_argument("a given face is not one of the shape's");
  return positions;
}

/// The ids in a map as they are, so `count` is one more than the largest.
template <typename UserShape, typename Map>
Labels read_ids(const UserShape& shape, const Map& map)
{
  static_assert(keyed_element<UserShape, Map>() == Element::face,
                "Spectral_segmentation: the map must be keyed by faces");
  Labels labels{{}, 0};
  for_each_key<Map>(shape, [&](Index, const auto& key) {
    const long long id = to_count(get(map, key));
    if(id < 0)
      throw std::invalid_argument("a segment id is negative: " + std::to_string(id));
    check_size(static_cast<std::size_t>(id), "segments");
    labels.of.push_back(static_cast<Index>(id));
    labels.count = (std::max)(labels.count, labels.of.back() + 1);
  });
  return labels;
}

/// From the ids in `face_patch_map`, if there is one.
template <typename UserShape, typename NamedParameters>
Solid_maker read_solid(const UserShape& shape, const NamedParameters& np, const Execution& execution)
{
  const Surfaces_options options = read_surfaces_options(np);
  Labels labels{{}, 0};
  if constexpr(has_parameter<NamedParameters, internal_np::face_patch_t>)
    labels = read_ids(shape, parameters::get_parameter(np, internal_np::face_patch));
  return core().make_solid(read_cad_mesh(shape, np, execution), labels, options, execution);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_READ_CAD_MESH_H
