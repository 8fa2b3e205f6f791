// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_FLAT_CELLS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_FLAT_CELLS_H

#include <CGAL/Spectral_segmentation/internal/geometry/Rounding.h>
#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/bending.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/noise.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// The normal and size of each face, and how far noise may have moved and turned it.
inline Buffer<Observation> observe_faces(const Shape& shape, const Noise& known, const Execution& execution)
{
  const Buffer<float> roundings = execution.map<float>(
      size_of(shape.points), [&](Index point) { return static_cast<float>(known.rounding(point)); });
  return execution.map<Observation>(shape.faces.size(), [&](Index face) {
    const Polygons& faces = shape.faces;
    const double longest = longest_edge(shape, face);
    double digits = 0, roughness = 0;
    for(Index vertex : faces[face])
    {
      digits = (std::max<double>)(digits, roundings[vertex]);
      roughness = (std::max)(roughness, known(vertex));
    }
    const Vector normal = area_vector(shape.points, faces[face]);
    const double area = (std::max)(normal.norm(), 1e-9 * longest * longest);
    const double noise =
        (std::max)({roughness, (std::min)(digits, coarsest_rounding * longest), least_noise_share * std::sqrt(area)});
    Observation seen{};
    seen.normal =
        normal.squaredNorm() > 0 ? Eigen::Vector3f(normal.normalized().cast<float>()) : Eigen::Vector3f::UnitZ();
    seen.area = static_cast<float>(area);
    seen.noise = static_cast<float>(noise);
    seen.tilt = static_cast<float>(noise * longest / area);
    return seen;
  });
}

/// Groups of faces that lie in one plane, up to rounding. A tessellator's facet stays one, however it was divided.
/// None reaches over two of the `segments`, if there are any.
inline Labels flat_cells(const Shape& shape, const Buffer<Observation>& faces, const Indices& segments,
                         const Execution& execution)
{
  constexpr float most_turn = 0.001F; // Radians. Noise that turns normals more makes faces flat only by chance.
  Labels cells{Indices(faces.size(), none), 0};
  Indices queue;
  for(Index seed = 0; seed < size_of(faces); ++seed)
  {
    execution.poll(seed);
    if(cells[seed] != none)
      continue;
    queue.assign(1, seed);
    cells.of[seed] = cells.count;
    Index steadiest = seed;
    for(Index next = 0; next < size_of(queue); ++next)
    {
      execution.poll(next + 1);
      for(Index corner = shape.faces.starts[queue[next]]; corner < shape.faces.starts[queue[next] + 1]; ++corner)
        for_each_mate(shape, corner, [&](Index mate) {
          const Index face = shape.faces.face(mate);
          const float slack = (std::min)(slack_in_tilts * (faces[face].tilt + faces[steadiest].tilt), most_turn);
          if(cells[face] != none || (faces[face].normal - faces[steadiest].normal).squaredNorm() > slack * slack ||
             is_constrained(shape, corner) || (!segments.empty() && segments[face] != segments[seed]))
            return;
          cells.of[face] = cells.count;
          queue.push_back(face);
          // Only a much steadier face takes over, or the plane would creep over a gentle curve.
          steadiest = 2 * faces[face].tilt < faces[steadiest].tilt ? face : steadiest;
        });
    }
    ++cells.count;
  }
  return cells;
}

/// Three or four vertices that span a flat group of faces: all the corners of a triangle or a quadrangle.
inline std::array<Index, 4> spanning_corners(const Shape& shape, Span<const Index> faces, const Vector& normal)
{
  if(const Span<const Index> face = shape.faces[faces[0]]; faces.size() == 1 && face.size() == 3)
    return {face[0], face[1], face[2], face[2]};
  const Vectors& points = shape.points;
  const auto farthest = [&](const auto& measure) {
    std::pair<double, Index> best(-HUGE_VAL, shape.faces[faces[0]][0]);
    for(Index face : faces)
      for(Index vertex : shape.faces[face])
        if(const double value = measure(points[vertex]); value > best.first)
          best = {value, vertex};
    return best.second;
  };
  const auto farthest_from = [&](Index from) {
    return farthest([&](const Vector& p) { return (p - points[from]).squaredNorm(); });
  };
  const Index a = farthest_from(shape.faces[faces[0]][0]), b = farthest_from(a);
  const auto left_of = [&](Index from, Index to, const Vector& p) {
    return (points[to] - points[from]).cross(p - points[from]).dot(normal);
  };
  // Along a parallel side, this share of the distance picks an end.
  constexpr double tie_break = 1e-3;
  const double length = (points[b] - points[a]).norm();
  const Index c = farthest([&](const Vector& p) {
    return std::abs(left_of(a, b, p)) * (1 + tie_break * (p - points[a]).squaredNorm() / (length * length));
  });
  const double inside = left_of(a, b, points[c]);
  const auto outside = [&](const Vector& p) {
    return (std::max)({-left_of(a, b, p) / inside, -left_of(b, c, p) / inside, -left_of(c, a, p) / inside}) *
           (1 + tie_break * (p - points[a]).squaredNorm() / (length * length));
  };
  const Index d = farthest(outside);
  return {a, b, c, outside(points[d]) > tie_break ? d : c};
}

/// The sum of each flat group of faces.
inline Buffer<Observation> observe_cells(const Shape& shape, const Buffer<Observation>& faces,
                                         const Rows<Index>& members, const Execution& execution)
{
  return execution.map<Observation>(members.size(), [&](Index cell) {
    Observation sum = faces[members[cell][0]];
    Vector normal = Vector::Zero();
    double area = 0;
    for(Index face : members[cell])
    {
      normal += faces[face].area * faces[face].normal.cast<double>();
      area += faces[face].area;
      sum.noise = (std::max)(sum.noise, faces[face].noise);
      sum.tilt = (std::min)(sum.tilt, faces[face].tilt);
    }
    sum.normal = normal.normalized().cast<float>();
    sum.area = static_cast<float>(area);
    sum.corners = spanning_corners(shape, members[cell], normal.normalized());
    sum.outlier_loss = HUGE_VALF;
    return sum;
  });
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_FLAT_CELLS_H
