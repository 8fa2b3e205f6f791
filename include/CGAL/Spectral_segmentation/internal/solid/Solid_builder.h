// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SOLID_BUILDER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SOLID_BUILDER_H

#include <CGAL/Spectral_segmentation/internal/interface/to_fitted_surface.h>
#include <CGAL/Spectral_segmentation/internal/solid/Assembler.h>
#include <CGAL/Spectral_segmentation/internal/solid/blends.h>
#include <CGAL/Spectral_segmentation/internal/solid/holes.h>
#include <CGAL/Spectral_segmentation/internal/solid/patches.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/describe.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Holds the faces of a segmented shape, so that those that a CAD kernel refuses can be made anew in a plainer way.
class Solid_builder
{
public:
  /// There is a surface and an id for each region of `found`.
  Solid_builder(Shape shape, Shells shells, const Faces& found, std::vector<Surface_description> surfaces,
                std::vector<std::size_t> ids, const Execution& execution)
      : m_shape(std::move(shape))
      , m_shells(std::move(shells))
      , m_models(found.regions.models)
      , m_surfaces(std::move(surfaces))
      , m_ids(std::move(ids))
  {
    const Indices& labels = found.regions.labels;
    const Buffer<double> areas = face_areas(m_shape, execution);
    const std::vector<double> shell_areas = totals(m_shells.of_face, areas),
                              counts = totals(m_shells.of_face, Indices(areas.size(), 1));
    m_areas = totals({labels, found.regions.size()}, areas);
    constexpr double reach_in_faces = 5;
    for(std::size_t shell = 0; shell < m_shells.all.size(); ++shell)
      m_precisions.push_back(
          {m_shells.all[m_shells.all[shell].around == none ? shell : m_shells.all[shell].around].box.diagonal().norm(),
           found.is_exact ? 0 : reach_in_faces * std::sqrt(shell_areas[shell] / counts[shell]),
           found.is_exact ? 0 : found.error});
    for(Index label : labels)
      m_primitives.push_back(type_of(m_models[label].surface) == m_surfaces[label].type ? m_models[label].primitive()
                                                                                        : nullptr);
    const Labels parts = joined_faces(m_shape, execution, [&](Index a, Index b) { return labels[a] == labels[b]; });
    const Rows<Index> members = group_by(parts.of, parts.count, execution);
    replace_faces(parts.count, execution, [&](Index part) {
      return first_faces({members[part].begin(), members[part].end()}, labels[members[part][0]], execution);
    });
  }

  /// Makes a spline of a primitive, two of a spline or else facets, and triangles of a facet.
  void give_up(const Refusal& refusal, const Execution& execution)
  {
    for(std::size_t edge : refusal.edges)
      m_chords.insert(m_origins.at(edge));
    replace_faces(size_of(m_faces), execution, [&](Index i) -> std::vector<Carrier> {
      Carrier& face = m_faces[i];
      if(refusal.faces.count(i) == 0)
        return {std::move(face)};
      if(refusal.wants_facets || face.polygons.size() == 1 ||
         (!face.patch && face.primitive.type == Surface_type::plane))
        return facets(face, execution);
      return face.patch ? patcher(face, execution).divide(face.polygons)
                        : patcher(face, execution).cover(face.polygons);
    });
  }

  Boundary_representation build(const Execution& execution)
  {
    using Result = Boundary_representation;
    std::vector<Precision> precisions;
    precisions.reserve(m_faces.size());
    for(const Carrier& face : m_faces)
      precisions.push_back(precision(face));
    m_origins.clear();
    Result result = Assembler(m_shape, m_faces, std::move(precisions), m_chords, execution).run(m_origins);
    for(std::size_t i = 0; i < m_faces.size(); ++i)
    {
      Result::Face& face = result.faces[i];
      face.segment = m_ids[m_faces[i].segment];
      face.shell = m_shells.of_face[m_faces[i].polygons[0]];
      face.surface = to_fitted_surface<Result::Kernel>(description(m_faces[i], execution));
      face.is_facet = m_faces[i].kind == Carrier::Kind::facet;
      for(Index polygon : m_faces[i].polygons)
        face.area +=
            m_shape.unit * m_shape.unit * area_vector(m_shape.points, std::as_const(m_shape.faces)[polygon]).norm();
    }
    for(std::size_t i = 0; i < m_shells.all.size(); ++i)
      result.shells.push_back({m_shells.all[i].is_closed,
                               m_shells.all[i].around == none ? Result::none : std::size_t(m_shells.all[i].around),
                               m_shape.unit * m_precisions[i].limit()});
    find_blends(result, Hole_finder(result).run(result.holes));
    return result;
  }

private:
  const Precision& precision(const Carrier& face) const { return m_precisions[m_shells.of_face[face.polygons[0]]]; }

  /// A small segment on a large part must be followed more closely.
  Patcher patcher(const Carrier& face, const Execution& execution) const
  {
    constexpr double share_of_segment = 0.005;
    const Precision& own = precision(face);
    return {m_shape, m_primitives, face.segment,
            (std::min)(own.goal(),
                       share_of_segment * std::sqrt(m_areas[face.segment]) + deviations_in_tolerance * own.noise),
            execution};
  }

  template <typename Make>
  void replace_faces(Index count, const Execution& execution, const Make& make)
  {
    std::vector<std::vector<Carrier>> made(count);
    execution.for_each(
        count, [&](Index i) { made[i] = make(i); }, 1);
    m_faces.clear();
    for(std::vector<Carrier>& some : made)
      std::move(some.begin(), some.end(), std::back_inserter(m_faces));
    std::stable_sort(m_faces.begin(), m_faces.end(),
                     [&](const Carrier& a, const Carrier& b) { return m_ids[a.segment] < m_ids[b.segment]; });
  }

  /// The primitive of a segment if the vertices bear it out, and else splines.
  std::vector<Carrier> first_faces(Indices polygons, Index segment, const Execution& execution) const
  {
    Carrier face{Carrier::Kind::primitive, segment, std::move(polygons)};
    const Precision& own = precision(face);
    if(const Primitive* surface = m_primitives[face.polygons[0]])
    {
      std::vector<double> distances;
      for(Index polygon : face.polygons)
        for(Index vertex : m_shape.faces[polygon])
          distances.push_back(std::abs(surface->distance(m_shape.points[vertex])));
      constexpr double share_off_edges = 0.8; // Of a scan, whose edges are rounded.
      face.primitive = *surface;
      face.deviation = quantile(std::move(distances), own.is_rough() ? share_off_edges : 1 - 1e-9);
      if(face.deviation < own.widest_deviation())
        return {std::move(face)};
    }
    return patcher(face, execution).cover(face.polygons);
  }

  /// Coplanar polygons stay together, unless the face is a plane already. One without area joins a neighbor.
  std::vector<Carrier> facets(const Carrier& face, const Execution& execution) const
  {
    const Indices& polygons = face.polygons;
    const Precision& own = precision(face);
    const bool may_join = !own.is_rough() && face.kind != Carrier::Kind::facet;
    Disjoint_sets sets(size_of(polygons));
    for(Index i = 0; i < size_of(polygons); ++i)
    {
      const Vector normal = area_vector(m_shape.points, m_shape.faces[polygons[i]]);
      const double longest = longest_edge(m_shape, polygons[i]);
      for_each_twin(m_shape, polygons[i], [&](Index corner, Index other) {
        const auto found = std::lower_bound(polygons.begin(), polygons.end(), other);
        const double length =
            (m_shape.points[m_shape.faces.source(corner)] - m_shape.points[m_shape.faces.target(corner)]).norm();
        if(found != polygons.end() && *found == other &&
           ((length >= longest && normal.norm() < own.rounding() * longest) ||
            (may_join &&
             (normal.normalized() - area_vector(m_shape.points, m_shape.faces[other]).normalized()).norm() < 1e-5)))
          sets.unite(i, static_cast<Index>(found - polygons.begin()));
      });
    }
    const Labels groups = sets.labels();
    const Rows<Index> members = group_by(groups.of, groups.count, execution);
    std::vector<Carrier> all;
    all.reserve(groups.count);
    for(Index group = 0; group < groups.count; ++group)
      all.push_back({Carrier::Kind::facet, face.segment,
                     compose(Indices(members[group].begin(), members[group].end()), polygons)});
    return all;
  }

  Surface_description description(const Carrier& face, const Execution& execution) const
  {
    const Surface_description& of_segment = m_surfaces[face.segment];
    if(face.kind == Carrier::Kind::facet)
      return Analytic{face.primitive}.describe(Segment(m_shape, span_of(face.polygons), 0, execution));
    return face.is_primitive() || !of_segment.profile.empty() ? of_segment : Surface_description();
  }

  Shape m_shape;
  Shells m_shells;
  std::vector<Model> m_models;                 ///< Of the segments.
  std::vector<Surface_description> m_surfaces; ///< Likewise.
  std::vector<std::size_t> m_ids;              ///< Likewise.
  std::vector<double> m_areas;                 ///< Likewise.
  std::vector<Precision> m_precisions;         ///< Of the shells.
  std::vector<const Primitive*> m_primitives;  ///< Of the polygons, or null.
  std::vector<Carrier> m_faces;
  std::vector<Vertex_pair> m_origins; ///< Of the edges of the last build.
  std::set<Vertex_pair> m_chords;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SOLID_BUILDER_H
