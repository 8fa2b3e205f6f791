// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CELL_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CELL_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/graph/Graph.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A face, or a small connected group of faces.
struct Cell
{
  Eigen::Vector3f center, normal; ///< The normal is the area-weighted mean, so it may be short.
  float area;
  /// Cells are grouped only with those of the same pin. It is the seed label if there is one, a negative number of the
  /// cell's own beside a constrained edge, and else 0.
  Index pin;
};

/// The border between two cells, as seen from one of them.
struct Link
{
  Index target;
  float length;
  float distance;            ///< Between the centers. Infinite across a constrained edge.
  Eigen::Vector3f direction; ///< Along the surface, toward the target.

  bool is_constrained() const { return std::isinf(distance); }
};

/// The dual graph of a mesh scaled to unit area, or a coarser version of it.
struct Cell_graph
{
  Buffer<Cell> cells;
  Adjacency<Link> links;

  Index size() const { return size_of(cells); }
};

/// Calls `visit(mate)` for the other corners on the edge of `corner`; where many faces meet, for the next few.
template <typename Visit>
void for_each_mate(const Shape& shape, Index corner, const Visit& visit)
{
  constexpr Index most_mates = 7;
  Index count = 0;
  for(Index mate = shape.mates[corner]; mate != corner && count <= most_mates; mate = shape.mates[mate])
    ++count;
  for(Index mate = shape.mates[corner]; mate != corner; mate = shape.mates[mate])
    if(count <= most_mates || mate == shape.mates[corner] || shape.mates[mate] == corner)
      if(shape.faces.face(mate) != shape.faces.face(corner))
        visit(mate);
}

/// For each face, the faces that it touches only at a vertex, as few as keep everything that touches connected.
inline Rows<Index> vertex_contacts(const Shape& shape, const Execution& execution)
{
  Disjoint_sets sets(shape.faces.size());
  for(Index corner = 0; corner < size_of(shape.mates); ++corner)
  {
    execution.poll(corner);
    if(shape.mates[corner] < corner || shape.mates[shape.mates[corner]] != corner)
      sets.unite(shape.faces.face(corner), shape.faces.face(shape.mates[corner]));
  }
  std::vector<std::pair<Index, Index>> contacts;
  if(sets.labels().count > 1)
    for(Index vertex = 0; vertex < shape.corners.size(); ++vertex)
      for(Index corner : shape.corners[vertex])
        if(const Index a = shape.faces.face(shape.corners[vertex][0]), b = shape.faces.face(corner); sets.unite(a, b))
          contacts.emplace_back(a, b);
  return collect_rows<Index>(shape.faces.size(), [&](const auto& emit) {
    for(const auto& [a, b] : contacts)
    {
      emit(a, b);
      emit(b, a);
    }
  });
}

inline void pin_seeds(const Shape& shape, Cell_graph& graph)
{
  for(const auto& [cell, label] : shape.seeds)
    if(const Index old = std::exchange(graph.cells[cell].pin, label); old > 0 && old != label)
      throw std::invalid_argument(shape.is_point_cloud() ? "two points that count as one have different seed labels"
                                                         : "two copies of one face have different seed labels");
}

inline Cell_graph face_graph(const Shape& shape, const Execution& execution)
{
  const Polygons& faces = shape.faces;
  const double total =
      execution.reduce(faces.size(), 0., [&](Index face) { return area_vector(shape.points, faces[face]).norm(); });
  if(!(total > 0))
    throw std::invalid_argument("no face has an area");
  const double scale = 1 / std::sqrt(total), least_area = 1e-6 / faces.size();
  Cell_graph graph;
  graph.cells = execution.map<Cell>(faces.size(), [&](Index face) {
    const Vector normal = area_vector(shape.points, faces[face]) / total;
    const double area = (std::max)(normal.norm(), least_area);
    Cell cell{(scale * center(shape.points, faces[face])).cast<float>(), (normal / area).cast<float>(),
              static_cast<float>(area), 0};
    for(Index corner = faces.starts[face]; corner < faces.starts[face + 1]; ++corner)
      if(is_constrained(shape, corner))
        cell.pin = -1 - face;
    return cell;
  });
  pin_seeds(shape, graph);

  const Rows<Index> contacts = vertex_contacts(shape, execution);
  const auto least_distance = static_cast<float>(std::sqrt(least_area));
  graph.links = build_rows<Link>(faces.size(), execution, [&](Index face, Buffer<Link>& links) {
    const Cell& own = graph.cells[face];
    for(Index corner = faces.starts[face]; corner < faces.starts[face + 1]; ++corner)
      for_each_mate(shape, corner, [&](Index mate) {
        const Cell& other = graph.cells[faces.face(mate)];
        const Vector &source = shape.points[faces.source(corner)], &target = shape.points[faces.target(corner)];
        const Eigen::Vector3f edge = (scale * (target - source)).cast<float>(),
                              middle = (scale / 2 * (source + target)).cast<float>();
        if(own.pin > 0 && own.pin == other.pin && is_constrained(shape, corner))
          throw std::invalid_argument("a constrained edge lies between two faces with the same seed label");
        const float side = faces.source(mate) == faces.source(corner) ? -1 : 1;
        const float distance = (own.center - middle).norm() + (other.center - middle).norm() + least_distance;
        links.push_back({faces.face(mate), edge.norm() + least_distance,
                         own.pin != 0 && is_constrained(shape, corner) ? HUGE_VALF : distance,
                         edge.cross(own.normal + side * other.normal).normalized()});
      });
    for(Index other : contacts[face])
    {
      const float size = std::sqrt((std::min)(own.area, graph.cells[other].area));
      links.push_back({other, size, size, Eigen::Vector3f::Zero()});
    }
  });
  return graph;
}

/// The same for a point cloud. A point's area follows from the distances to its neighbors.
inline Cell_graph point_graph(const Shape& shape, const Execution& execution)
{
  Cell_graph graph;
  graph.links.starts = shape.neighbors.starts;
  graph.links.items.resize(shape.neighbors.items.size());
  graph.cells = execution.map<Cell>(size_of(shape.points), [&](Index point) {
    double sum = 1e-30;
    for(Index i = 0; i < shape.neighbors[point].size(); ++i)
    {
      const Index neighbor = shape.neighbors[point][i];
      const Eigen::Vector3f offset = (shape.points[neighbor] - shape.points[point]).cast<float>();
      graph.links[point][i] = {neighbor, offset.norm() + 1e-15F, offset.norm() + 1e-15F, offset.normalized()};
      sum += offset.squaredNorm();
    }
    // n points evenly over a disk: the mean squared radius is the disk's area over 2 pi.
    const double count = shape.neighbors[point].size() + 1, area = 6.28 * sum / (count * count);
    return Cell{shape.points[point].cast<float>(), shape.normals[point].cast<float>(), static_cast<float>(area), 0};
  });
  return graph;
}

/// A weighted graph on the cells, without the constrained links. `weight(cell, link)` must be symmetric.
template <typename Weight>
Graph weighted_graph(const Cell_graph& graph, const Execution& execution, const Weight& weight)
{
  return {build_rows<Arc>(graph.size(), execution,
                          [&](Index cell, Buffer<Arc>& arcs) {
                            for(const Link& link : graph.links[cell])
                              if(!link.is_constrained())
                                append(arcs, {link.target, weight(cell, link)});
                          }),
          execution.map<float>(graph.size(), [&](Index cell) { return graph.cells[cell].area; })};
}

/// The graph whose cells are the given groups.
inline Cell_graph contract(const Cell_graph& graph, const Labels& groups, const Execution& execution)
{
  CGAL_precondition(groups.size() == graph.size() && is_dense(groups));
  const Rows<Index> members = group_by(groups.of, groups.count, execution);
  Cell_graph coarse;
  coarse.cells = execution.map<Cell>(groups.count, [&](Index group) {
    Cell sum{Eigen::Vector3f::Zero(), Eigen::Vector3f::Zero(), 0, 0};
    for(Index member : members[group])
    {
      const Cell& cell = graph.cells[member];
      sum = {sum.center + cell.area * cell.center, sum.normal + cell.area * cell.normal, sum.area + cell.area,
             cell.pin};
    }
    return Cell{sum.center / sum.area, sum.normal / sum.area, sum.area, sum.pin};
  });
  coarse.links = build_rows<Link>(groups.count, execution, [&](Index group, Buffer<Link>& links) {
    const Index start = size_of(links);
    for(Index member : members[group])
      for(const Link& link : graph.links[member])
        if(const Index other = groups[link.target]; other != group)
        {
          auto sum = std::find_if(links.begin() + start, links.end(),
                                  [&](const Link& known) { return known.target == other; });
          if(sum == links.end())
            sum = links.insert(sum, {other, 0, (coarse.cells[other].center - coarse.cells[group].center).norm(),
                                     Eigen::Vector3f::Zero()});
          sum->length += link.length;
          sum->distance = (std::max)(sum->distance, link.distance);
          sum->direction += link.length * link.direction;
        }
    for(auto link = links.begin() + start; link != links.end(); ++link)
    {
      // A jagged border counts as its chord, unless it curls up.
      link->length = (std::max)(link->direction.norm(), link->length / 2);
      link->direction.normalize();
    }
  });
  return coarse;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_CELL_GRAPH_H
