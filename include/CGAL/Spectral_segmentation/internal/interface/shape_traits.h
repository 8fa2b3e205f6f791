// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_SHAPE_TRAITS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_SHAPE_TRAITS_H

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>
#include <CGAL/Spectral_segmentation/polygon_soup.h>

#include <CGAL/Kernel_traits.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/boost/graph/iterator.h>
#include <CGAL/boost/graph/properties.h>
#include <CGAL/property_map.h>

#include <boost/functional/hash.hpp>
#include <boost/type_traits/detected_or.hpp>
#include <boost/type_traits/is_detected.hpp>

#include <iterator>
#include <type_traits>
#include <unordered_map>

namespace CGAL::Spectral_segmentation {
// Boost makes pointers property maps in the global namespace, which CGAL's own overloads would hide.
using ::get;
using ::put;
} // namespace CGAL::Spectral_segmentation

namespace CGAL::Spectral_segmentation::internal {

template <typename T>
using Face_range = decltype(faces(std::declval<const T&>()));
template <typename T>
using Range_value = std::decay_t<decltype(*std::begin(std::declval<const T&>()))>;
template <typename T>
using Own_point_map = decltype(std::declval<const T&>().point_map());

template <typename T>
inline constexpr bool is_mesh = boost::is_detected_v<Face_range, T>;
template <typename T>
inline constexpr bool is_soup = false;
template <typename Points, typename Polygons>
inline constexpr bool is_soup<Polygon_soup<Points, Polygons>> = true;
template <typename T>
inline constexpr bool is_cloud = !is_mesh<T> && boost::is_detected_v<Range_value, T>;
/// `Point_set_3`, without including it.
template <typename T>
inline constexpr bool is_point_set = boost::is_detected_v<Own_point_map, T>;

template <typename Point>
using Own_kernel = typename Kernel_traits<typename Kernel_traits<Point>::Kernel::Point_3>::Kernel;
/// Points such as `std::array<double, 3>` have no kernel of their own.
template <typename Point>
using Kernel_of = boost::detected_or_t<Simple_cartesian<double>, Own_kernel, Point>;

template <typename Map>
using Key = std::decay_t<typename boost::property_traits<Map>::key_type>;

template <typename Map, typename Value = std::size_t>
using Put = decltype(put(std::declval<Map&>(), std::declval<const Key<Map>&>(), std::declval<Value>()));

/// What the keys of a map over a shape stand for.
template <typename UserShape, typename Map>
constexpr Element keyed_element()
{
  static_assert(is_mesh<UserShape> || is_soup<UserShape> || is_cloud<UserShape>,
                "Spectral_segmentation: the shape must be a FaceListGraph, a polygon_soup() or a range of points");
  static_assert(boost::is_detected_v<Key, Map>,
                "Spectral_segmentation: the map must be a property map; for a std::vector, pass its data()");
  if constexpr(is_mesh<UserShape>)
  {
    constexpr bool by_faces = std::is_same_v<Key<Map>, typename boost::graph_traits<UserShape>::face_descriptor>;
    static_assert(by_faces || std::is_same_v<Key<Map>, typename boost::graph_traits<UserShape>::vertex_descriptor>,
                  "Spectral_segmentation: the map must be keyed by the faces or the vertices of the mesh");
    return by_faces ? Element::face : Element::vertex;
  }
  else if constexpr(is_soup<UserShape>)
  {
    static_assert(std::is_integral_v<Key<Map>>,
                  "Spectral_segmentation: the map must be keyed by the positions of the polygons");
    return Element::face;
  }
  else
  {
    static_assert(std::is_integral_v<Key<Map>> || std::is_same_v<Key<Map>, Range_value<UserShape>>,
                  "Spectral_segmentation: the map must be keyed by the elements of the range or by their positions");
    return Element::vertex;
  }
}

/// Calls `visit(position, key)` for each key of a map over a shape, in the order in which the shape lists them.
template <typename Map, typename UserShape, typename Visit>
void for_each_key(const UserShape& shape, const Visit& visit)
{
  Index position = 0;
  const auto over = [&](const auto& range) {
    for(const auto& key : range)
      if constexpr(is_mesh<UserShape> || !std::is_integral_v<Key<Map>>)
        visit(position++, key);
      else
      {
        visit(position, static_cast<Key<Map>>(position));
        ++position;
      }
  };
  if constexpr(is_soup<UserShape>)
    over(shape.polygons);
  else if constexpr(is_cloud<UserShape>)
  {
    // Indices into the user's arrays are keys of the point map, and so of this one.
    if constexpr(std::is_integral_v<Range_value<UserShape>>)
      for(const auto element : shape)
        visit(position++, static_cast<Key<Map>>(element));
    else
      over(shape);
  }
  else if constexpr(keyed_element<UserShape, Map>() == Element::face)
    over(make_range(faces(shape)));
  else
    over(make_range(vertices(shape)));
}

/// The position of each vertex in `vertices(graph)`. Index maps will not do: those of a `Polyhedron_3` may be missing
/// or stale, and those of a `Surface_mesh` with removed elements have gaps.
template <typename UserGraph>
class Vertex_positions
{
  using Vertex = typename boost::graph_traits<UserGraph>::vertex_descriptor;
  static constexpr bool is_number = std::is_convertible_v<Vertex, std::size_t>;

public:
  explicit Vertex_positions(const UserGraph& graph)
  {
    for(Vertex vertex : make_range(vertices(graph)))
    {
      if constexpr(is_number)
        if(const std::size_t number = vertex; number >= m_positions.size())
          m_positions.resize(2 * number + 1);
      m_positions[vertex] = m_size++;
    }
  }

  Index size() const { return m_size; }
  Index operator[](Vertex vertex) const { return m_positions.at(vertex); }

private:
  std::conditional_t<is_number, Indices, std::unordered_map<Vertex, Index, boost::hash<Vertex>>> m_positions;
  Index m_size = 0;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_SHAPE_TRAITS_H
