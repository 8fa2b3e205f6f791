// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEAMS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEAMS_H

#include <CGAL/Spectral_segmentation/internal/geometry/normals.h>
#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A segment that touches itself at a vertex would be no manifold. If it has the lowest label there, it gets all
/// faces at that vertex, and else it gives its own to the one that has. Labels only fall, so this ends.
inline void fill_pinches(const Shape& shape, Indices& labels, const Execution& execution)
{
  const Polygons& faces = shape.faces;
  Indices queue = identity(shape.corners.size()), starts;
  for(Index next = 0; next < size_of(queue); ++next)
  {
    execution.poll(next);
    const Span<const Index> corners = shape.corners[queue[next]];
    starts.clear();
    for(Index corner : corners)
      if(is_manifold_edge(shape, corner) && labels[faces.face(corner)] != labels[faces.face(shape.mates[corner])])
        starts.push_back(labels[faces.face(corner)]);
    std::sort(starts.begin(), starts.end());
    if(const auto twice = std::adjacent_find(starts.begin(), starts.end()); twice != starts.end())
      for(Index corner : corners)
        if(const Index face = faces.face(corner);
           labels[face] != starts[0] && (*twice == starts[0] || labels[face] == *twice))
        {
          labels[face] = starts[0];
          queue.insert(queue.end(), faces[face].begin(), faces[face].end());
        }
  }
}

/// Prepares the caps between the segments of a mesh. A cap that started from the seam itself would leave the solid
/// wherever the surface curves in, so it starts from a narrow collar that runs straight into the material.
class Seams
{
public:
  Seams(Cut_mesh& mesh, const Execution& execution)
      : m_mesh(mesh)
      , m_networks(size_of(mesh.points))
  {
    m_shape.points =
        execution.map<Vector>(size_of(mesh.points), [&](Index i) { return Vector(mesh.points[i].data()); });
    static_cast<Rows<Index>&>(m_shape.faces) = mesh.polygons;
    connect_faces(m_shape, execution);
    fill_pinches(m_shape, mesh.labels, execution);
    const Polygons& faces = m_shape.faces;
    for(Index corner = 0; corner < size_of(m_shape.mates); ++corner)
      if(const Index own = mesh.labels[faces.face(corner)], other = mesh.labels[faces.face(m_shape.mates[corner])];
         own < other && is_manifold_edge(m_shape, corner))
      {
        const Index a = faces.source(corner), b = faces.target(corner);
        m_edges.emplace(a, Edge{b, own, other});
        m_networks.unite(a, b);
        m_nodes[a].neighbors.push_back(b);
        m_nodes[b].neighbors.push_back(a);
      }
  }

  /// Adds the collars and the openings. A ring is one as it is. Where three segments meet, or at a hole in the mesh,
  /// the arcs are closed through a new point in their midst.
  void run() &&
  {
    std::map<Index, Indices> networks;
    for(const auto& [point, node] : m_nodes)
      networks[m_networks.find(point)].push_back(point);
    for(const auto& [root, points] : networks)
    {
      add_inner_points(points);
      Indices junctions;
      std::copy_if(points.begin(), points.end(), std::back_inserter(junctions),
                   [&](Index point) { return is_junction(point); });
      const Index hub = junctions.empty() ? none : add_point(place_of_hub(points));
      for(Index start : junctions.empty() ? Indices(1, root) : junctions)
        while(m_edges.count(start) > 0)
          add_opening(start, hub);
    }
    nest_rings();
  }

private:
  /// It runs as the border of the first segment does.
  struct Edge
  {
    Index target, first, second;
  };
  struct Node
  {
    Indices neighbors;
    Vector inward;
    Index inner; ///< The point at the other rim of the collar.
  };

  bool is_junction(Index point) const { return m_nodes.at(point).neighbors.size() != 2; }

  Index add_point(const Vector& place)
  {
    m_mesh.points.push_back(to_coordinates(place));
    return size_of(m_mesh.points) - 1;
  }

  /// Each face counts by its angle, so that slivers do not tilt it.
  Vector normal_at(Index point) const
  {
    const Polygons& faces = m_shape.faces;
    Vector sum = Vector::Zero();
    for(Index corner : m_shape.corners[point])
    {
      const Vector a = m_shape.points[faces.target(corner)] - m_shape.points[point],
                   b = m_shape.points[faces.source(faces.previous(corner))] - m_shape.points[point];
      sum += std::atan2(a.cross(b).norm(), a.dot(b)) * a.cross(b).normalized();
    }
    return sum.normalized();
  }

  /// Whether an edge of the mesh joins two points of a seam that are not neighbors on it.
  bool has_chord(const Indices& points) const
  {
    return std::any_of(points.begin(), points.end(), [&](Index point) {
      const Span<const Index> corners = m_shape.corners[point];
      return std::count_if(corners.begin(), corners.end(),
                           [&](Index corner) { return position_in(points, m_shape.faces.target(corner)) != none; }) > 2;
    });
  }

  /// A flat ring needs no collar, and gets a flat cap.
  void add_inner_points(const Indices& points)
  {
    constexpr Index steps = 10; // Of smoothing, without which the collar would twist between close points.
    constexpr double depth_in_radii = 0.15, depth_in_edges = 0.4, flat = 1e-5;
    const Vector middle = center(m_shape.points, span_of(points)),
                 axis = plane_normal(m_shape.points, points[0], span_of(points));
    double radius = 0, spacing = 0, height = 0;
    for(Index point : points)
    {
      Node& node = m_nodes[point];
      node.inward = -normal_at(point);
      radius += (m_shape.points[point] - middle).norm() / size_of(points);
      spacing += (m_shape.points[point] - m_shape.points[node.neighbors[0]]).norm() / size_of(points);
      height = (std::max)(height, std::abs(axis.dot(m_shape.points[point] - middle)));
    }
    for(Index step = 0; step < steps; ++step)
      for(Index point : points)
      {
        Node& node = m_nodes[point];
        for(Index neighbor : node.neighbors)
          node.inward += spacing / 2 / ((m_shape.points[point] - m_shape.points[neighbor]).norm() + 1e-300) *
                         m_nodes[neighbor].inward;
        node.inward = (node.inward - normal_at(point) / 2).normalized();
      }
    const double depth = (std::min)(depth_in_radii * radius, depth_in_edges * spacing);
    const bool is_flat_ring = height < flat * radius && !has_chord(points);
    for(Index point : points)
      m_nodes[point].inner = is_flat_ring ? point : add_point(m_shape.points[point] + depth * m_nodes[point].inward);
  }

  /// The midst of a network, moved until no collar turns its back on it, if that can be.
  Vector place_of_hub(const Indices& points) const
  {
    constexpr Index steps = 30;
    constexpr double sharpness = 5, stride = 0.1; // The collars that face away the most push the hardest.
    Vector hub = center(m_shape.points, span_of(points));
    for(Index step = 0; step < steps; ++step)
    {
      Vector push = Vector::Zero();
      double total = 1e-300;
      for(Index point : points)
      {
        const Vector toward = hub - m_shape.points[point], ray = toward.normalized(),
                     &inward = m_nodes.at(point).inward;
        const double weight = std::exp(-sharpness * ray.dot(inward));
        push += weight * toward.norm() * (inward - ray.dot(inward) * ray);
        total += weight;
      }
      hub += stride * push / total;
    }
    return hub;
  }

  /// Whether the material lies around a ring, as it does around a bore.
  bool is_hollow(const Indices& ring) const
  {
    const Vector middle = center(m_shape.points, span_of(ring));
    double sum = 0;
    for(Index point : ring)
      sum += m_nodes.at(point).inward.dot(m_shape.points[point] - middle);
    return sum > 0;
  }

  /// Whether a ring goes around a place, seen along its normal.
  bool surrounds(const Cut_mesh::Opening& ring, const Vector& place) const
  {
    const Vector normal = Vector(ring.normal.data()).normalized();
    const auto ray = [&](std::size_t i) -> Vector {
      return normal.cross(Vector(m_mesh.points[ring.points[i % ring.points.size()]].data()) - place);
    };
    double angle = 0;
    for(std::size_t i = 0; i < ring.points.size(); ++i)
      angle += std::atan2(normal.dot(ray(i).cross(ray(i + 1))), ray(i).dot(ray(i + 1)));
    return angle > EIGEN_PI;
  }

  /// A hollow ring becomes a hole in the smallest one around it that has the same segments.
  void nest_rings()
  {
    const auto area = [](const Cut_mesh::Opening& ring) { return Vector(ring.normal.data()).norm(); };
    std::map<std::pair<Index, Index>, Indices> by_segments;
    for(Index i = 0; i < size_of(m_mesh.openings); ++i)
      by_segments[{m_mesh.openings[i].first, m_mesh.openings[i].second}].push_back(i);
    for(Cut_mesh::Opening& hollow : m_hollows)
    {
      Cut_mesh::Opening* host = nullptr;
      for(Index i : by_segments[{hollow.first, hollow.second}])
        if(Cut_mesh::Opening& ring = m_mesh.openings[i];
           Vector(ring.normal.data()).dot(Vector(hollow.normal.data())) < 0 && area(hollow) < area(ring) &&
           (host == nullptr || area(ring) < area(*host)) &&
           surrounds(ring, Vector(m_mesh.points[hollow.points[0]].data())))
          host = &ring;
      if(host != nullptr)
        host->holes.push_back(std::move(hollow.points));
      else
        m_mesh.openings.push_back(std::move(hollow));
    }
  }

  /// Takes out the edges from a point to the next junction, or around to itself.
  void add_opening(Index start, Index hub)
  {
    auto edge = m_edges.find(start);
    Cut_mesh::Opening opening{edge->second.first, edge->second.second, Indices(1, m_nodes[start].inner)};
    Indices seam;
    while(edge != m_edges.end())
    {
      const Index a = edge->first, b = edge->second.target;
      seam.push_back(a);
      if(m_nodes[a].inner != a)
      {
        m_mesh.add_wall({a, b, m_nodes[b].inner}, opening);
        m_mesh.add_wall({a, m_nodes[b].inner, m_nodes[a].inner}, opening);
      }
      opening.points.push_back(m_nodes[b].inner);
      m_edges.erase(edge);
      edge = is_junction(b) ? m_edges.end() : m_edges.find(b);
    }
    // A fan has no chord that another cap could have too.
    for(std::size_t i = 1; i < opening.points.size() && hub != none; ++i)
      m_mesh.add_wall({opening.points[i - 1], opening.points[i], hub}, opening);
    if(hub != none)
      return;
    if(opening.points.back() == opening.points[0])
      opening.points.pop_back();
    opening.normal = to_coordinates(area_vector(m_shape.points, span_of(seam)));
    (is_hollow(seam) ? m_hollows : m_mesh.openings).push_back(std::move(opening));
  }

  Cut_mesh& m_mesh;
  Shape m_shape;
  std::multimap<Index, Edge> m_edges; ///< By their sources.
  std::map<Index, Node> m_nodes;
  Disjoint_sets m_networks;
  std::vector<Cut_mesh::Opening> m_hollows;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_SEAMS_H
