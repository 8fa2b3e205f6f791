// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_PATCHES_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_PATCHES_H

#include <CGAL/Spectral_segmentation/internal/graph/shortest_paths.h>
#include <CGAL/Spectral_segmentation/internal/solid/Spline_fitter.h>
#include <CGAL/Spectral_segmentation/internal/solid/shells.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Some faces of a shape, and how far it is from each to its neighbors among them, mostly by how the normal turns.
class Face_distances
{
public:
  /// `faces` ascend.
  Face_distances(const Shape& shape, const Indices& faces)
  {
    constexpr double gain_at_creases = 4;
    Eigen::AlignedBox3d box;
    for(Index face : faces)
      box.extend(center(shape.points, shape.faces[face]));
    const auto normal = [&](Index face) { return area_vector(shape.points, shape.faces[face]).normalized(); };
    for(Index face : faces)
    {
      for_each_twin(shape, face, [&](Index, Index other) {
        const Index position = position_in(faces, other);
        if(position == none)
          return;
        const double turn = (normal(face) - normal(other)).norm(),
                     step = (center(shape.points, shape.faces[face]) - center(shape.points, shape.faces[other])).norm();
        m_graph.items.push_back({position, static_cast<float>(turn * (1 + gain_at_creases * turn) +
                                                              step / (box.diagonal().norm() + 1e-300))});
      });
      m_graph.close_row();
    }
  }

  /// Two connected halves, around two faces that are far apart.
  Labels halves(const Execution& execution) const
  {
    const std::vector<double> first = from(farthest(from(0))), second = from(farthest(first));
    Indices sides(first.size());
    for(Index i = 0; i < size_of(sides); ++i)
      sides[i] = Index(second[i] < first[i]);
    sides[farthest(first)] = 1;
    // Teeth along the border would each be two edges.
    const Index largest_unsmoothed = 8;
    for(Index i = 0; i < size_of(sides) && size_of(sides) > largest_unsmoothed; ++i)
    {
      Index lead = 0;
      for(const Arc& arc : m_graph[i])
        lead += sides[arc.target] == sides[i] ? 1 : -1;
      if(lead < 0 && first[i] > 0 && second[i] > 0)
        sides[i] = 1 - sides[i];
    }
    return components(m_graph, execution, [&](Index i, const Arc& arc) { return sides[i] == sides[arc.target]; });
  }

private:
  static Index farthest(const std::vector<double>& distances)
  {
    return static_cast<Index>(std::max_element(distances.begin(), distances.end()) - distances.begin());
  }

  std::vector<double> from(Index source) const
  {
    return shortest_paths(m_graph, source, [&](const auto& edge) { return double(m_graph.arc(edge).weight); }).costs;
  }

  Adjacency<Arc> m_graph;
};

/// Covers connected faces with splines, halving them until each part has one.
class Patcher
{
public:
  /// `primitives` has that of each polygon, or null.
  Patcher(const Shape& shape, const std::vector<const Primitive*>& primitives, const Carrier& whole, double tolerance,
          const Execution& execution)
      : m_shape(shape)
      , m_primitives(primitives)
      , m_whole(whole)
      , m_tolerance(tolerance)
      , m_execution(execution)
  {}

  std::vector<Carrier> cover(const Indices& faces) const
  {
    // Larger ones are rarely one spline, and take long to show it.
    constexpr Index most_faces = 20000;
    if(size_of(faces) <= most_faces)
      if(Chart chart = with_rims(faces); chart.flatten())
        if(std::optional<Spline_surface> spline = Spline_fitter(chart, m_tolerance, m_execution).run())
          return {{Carrier::Kind::spline,
                   m_whole.segment,
                   m_whole.precision,
                   faces,
                   {},
                   0,
                   std::make_shared<Carrier::Patch>(Carrier::Patch{std::move(chart), std::move(*spline)})}};
    if(faces.size() > 1)
      return divide(faces);
    return {{Carrier::Kind::facet, m_whole.segment, m_whole.precision, faces}};
  }

  std::vector<Carrier> divide(const Indices& faces) const
  {
    const Labels parts = Face_distances(m_shape, faces).halves(m_execution);
    const Rows<Index> members = group_by(parts.of, parts.count, m_execution);
    std::vector<std::vector<Carrier>> covers(parts.count);
    m_execution.for_each(
        parts.count,
        [&](Index part) { covers[part] = cover(compose(Indices(members[part].begin(), members[part].end()), faces)); },
        1);
    for(Index part = 1; part < parts.count; ++part)
      std::move(covers[part].begin(), covers[part].end(), std::back_inserter(covers[0]));
    return std::move(covers[0]);
  }

private:
  Chart with_rims(const Indices& faces) const
  {
    Chart chart(m_shape, faces);
    for(Index face : faces)
      for_each_twin(m_shape, face, [&](Index corner, Index other) {
        if(position_in(faces, other) == none)
          chart.rims.push_back({chart.position(m_shape.faces.source(corner)),
                                chart.position(m_shape.faces.target(corner)),
                                position_in(m_whole.polygons, other) == none ? m_primitives[other] : nullptr});
      });
    return chart;
  }

  const Shape& m_shape;
  const std::vector<const Primitive*>& m_primitives;
  const Carrier& m_whole;
  double m_tolerance;
  const Execution& m_execution;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_PATCHES_H
