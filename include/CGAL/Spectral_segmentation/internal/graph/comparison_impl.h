// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_COMPARISON_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_COMPARISON_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/graph/Adjacency.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>

#include <boost/graph/dijkstra_shortest_paths.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// How much two segmentations share: the total weight of each pair of labels.
class Overlaps
{
public:
  template <typename Weights>
  Overlaps(const Labels& a, const Labels& b, const Weights& weights)
      : m_of_a(totals(a, weights))
      , m_of_b(totals(b, weights))
  {
    for(Index i = 0; i < a.size(); ++i)
    {
      m_shared[{a[i], b[i]}] += weights[i];
      m_total += weights[i];
    }
  }

  /// With unit weights: the share of pairs that one joins and the other separates.
  double rand_error() const
  {
    double pairs = 0;
    for(const auto& [labels, shared] : m_shared)
      pairs += shared * (m_of_a[labels.first] + m_of_b[labels.second] - 2 * shared);
    return m_total > 1 ? pairs / (m_total * (m_total - 1)) : 0;
  }

  double hamming_distance() const
  {
    std::vector<double> best_of_a(m_of_a.size(), 0.), best_of_b(m_of_b.size(), 0.);
    for(const auto& [labels, shared] : m_shared)
    {
      best_of_a[labels.first] = (std::max)(best_of_a[labels.first], shared);
      best_of_b[labels.second] = (std::max)(best_of_b[labels.second], shared);
    }
    const double matched = std::accumulate(best_of_a.begin(), best_of_a.end(), 0.) +
                           std::accumulate(best_of_b.begin(), best_of_b.end(), 0.);
    return (std::max)(1 - matched / (2 * m_total), 0.);
  }

  /// The global and the local one.
  std::pair<double, double> consistency_errors() const
  {
    double a_to_b = 0, b_to_a = 0, local = 0;
    for(const auto& [labels, shared] : m_shared)
      if(shared > 0)
      {
        const double outside_b = 1 - shared / m_of_a[labels.first], outside_a = 1 - shared / m_of_b[labels.second];
        a_to_b += shared * outside_b;
        b_to_a += shared * outside_a;
        local += shared * (std::min)(outside_a, outside_b);
      }
    return {(std::min)(a_to_b, b_to_a) / m_total, local / m_total};
  }

private:
  std::vector<double> m_of_a, m_of_b;
  std::map<std::pair<Index, Index>, double> m_shared;
  double m_total = 0;
};

/// The vertices at which faces of different labels meet.
inline Indices cut_vertices(const Shape& shape, const Labels& of_polygons)
{
  Indices of_faces(shape.faces.size()), cut;
  for(Index polygon = of_polygons.size() - 1; polygon >= 0; --polygon)
    of_faces[shape.face_of_polygon[polygon]] = of_polygons[polygon];
  for(Index vertex = 0; vertex < size_of(shape.points); ++vertex)
  {
    const Span<const Index> corners = shape.corners[vertex];
    if(std::any_of(corners.begin(), corners.end(), [&](Index corner) {
         return of_faces[shape.faces.face(corner)] != of_faces[shape.faces.face(corners[0])];
       }))
      cut.push_back(vertex);
  }
  return cut;
}

struct Mesh_edge
{
  Index target;
  double length;
};

inline Adjacency<Mesh_edge> edge_graph(const Shape& shape, const Execution& execution)
{
  return build_rows<Mesh_edge>(size_of(shape.points), execution, [&](Index vertex, Buffer<Mesh_edge>& edges) {
    for_each_neighbor(shape, vertex, [&](Index neighbor) {
      edges.push_back({neighbor, (shape.points[neighbor] - shape.points[vertex]).norm()});
    });
  });
}

/// The mean distance along edges from the vertices `from` to the nearest of `to`.
inline double mean_distance(const Adjacency<Mesh_edge>& graph, const Indices& from, const Indices& to)
{
  std::vector<double> distances(graph.size());
  std::vector<boost::default_color_type> colors(graph.size());
  boost::dijkstra_shortest_paths(graph, to.begin(), to.end(), boost::dummy_property_map(), vertex_map(distances),
                                 edge_map(graph, [&](const auto& edge) { return graph.arc(edge).length; }),
                                 Vertex_index_map(), std::less<>(), std::plus<>(), HUGE_VAL, 0.,
                                 boost::default_dijkstra_visitor(), vertex_map(colors));
  double sum = 0;
  for(Index vertex : from)
    sum += distances[vertex] / size_of(from);
  return sum;
}

inline double cut_discrepancy(const Shape& shape, const Labels& a, const Labels& b, const Execution& execution)
{
  const Buffer<double> areas = vertex_areas(shape, execution);
  const auto mean = [&](const auto& zero, const auto& value) {
    using Value = std::decay_t<decltype(zero)>;
    return Value(execution.reduce<Value>(size_of(areas), zero, [&](Index i) -> Value { return areas[i] * value(i); }) /
                 std::accumulate(areas.begin(), areas.end(), 0.));
  };
  const Vector centroid = mean(Vector(Vector::Zero()), [&](Index i) { return shape.points[i]; });
  const double radius = mean(0., [&](Index i) { return (shape.points[i] - centroid).norm(); });
  const Indices cut_a = cut_vertices(shape, a), cut_b = cut_vertices(shape, b);
  const Adjacency<Mesh_edge> graph = edge_graph(shape, execution);
  return (mean_distance(graph, cut_a, cut_b) + mean_distance(graph, cut_b, cut_a)) / radius;
}

CGAL_SPECTRAL_SEGMENTATION_INLINE Segmentation_difference compare(const Input& input, const Labels& a, const Labels& b,
                                                                  const Execution& execution)
{
  const Shape shape = prepare(input, execution);
  const auto points =
      execution.map<Vector>(size_of(input.points), [&](Index i) { return Vector(input.points[i].data()); });
  const Overlaps by_area(
      a, b, execution.map<double>(a.size(), [&](Index i) { return area_vector(points, input.polygons[i]).norm(); }));
  const auto [global, local] = by_area.consistency_errors();
  const Segmentation_difference difference{Overlaps(a, b, Indices(a.size(), 1)).rand_error(),
                                           by_area.hamming_distance(), global, local,
                                           cut_discrepancy(shape, a, b, execution)};
  execution.report(1);
  return difference;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_COMPARISON_IMPL_H
