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
#include <CGAL/Spectral_segmentation/internal/solid/facets.h>
#include <CGAL/Spectral_segmentation/internal/solid/faults.h>
#include <CGAL/Spectral_segmentation/internal/solid/holes.h>
#include <CGAL/Spectral_segmentation/internal/solid/patches.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/find_faces.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Holds the faces of a segmented shape, so that those that are invalid can be made anew in a plainer way.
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
      , m_holds(m_shape.points.size(), Hold::surfaces)
  {
    const Indices& labels = found.regions.labels;
    const Buffer<double> areas = face_areas(m_shape, execution);
    const std::vector<double> shell_areas = totals(m_shells.of_face, areas),
                              counts = totals(m_shells.of_face, Indices(areas.size(), 1));
    m_areas = totals({labels, found.regions.size()}, areas);
    for(const Shells::Shell& shell : m_shells.all)
    {
      // However coarse or noisy a mesh is, its solid must still look like it.
      constexpr double reach_in_faces = 8, most_reach = 0.1, most_noise = 0.002; // The last two are shares of the size.
      const double size = (shell.around == none ? shell : m_shells.all[shell.around]).box.diagonal().norm(),
                   spacing = std::sqrt(shell_areas[m_precisions.size()] / counts[m_precisions.size()]);
      m_precisions.push_back({size,
                              found.accuracy.is_exact ? 0 : (std::min)(reach_in_faces * spacing, most_reach * size),
                              (std::min)(found.accuracy.error, most_noise * size), found.accuracy.rounding});
    }
    for(Index label : labels)
      m_primitives.push_back(type_of(m_models[label].surface) == m_surfaces[label].type ? m_models[label].primitive()
                                                                                        : nullptr);

    const Labels parts = joined_faces(m_shape, execution, [&](Index a, Index b) { return labels[a] == labels[b]; });
    const Rows<Index> members = group_by(parts.of, parts.count, execution);
    replace_faces(parts.count, execution, [&](Index part) {
      return first_faces({members[part].begin(), members[part].end()}, labels[members[part][0]], execution);
    });
  }

  /// Edges that cross give way before their face does, and on a scan all its edges do.
  void give_up(const Refusal& refusal, const Execution& execution)
  {
    std::vector<Indices> suspects(m_faces.size()), faults(m_faces.size());
    const auto append = [](Indices& all, const Indices& more) { all.insert(all.end(), more.begin(), more.end()); };
    for(const auto& [faces, corners, vertices] : m_origins)
      for(Index face : faces)
        if(face != none && refusal.faces.count(face) > 0)
        {
          if(is_rough() && !refusal.wants_facets)
            append(suspects[face], vertices);
          for(Index end : {0, 1})
            if(refusal.corners.count(corners[end]) > 0)
              faults[face].push_back(end == 0 ? vertices[0] : vertices.back());
        }
    for(const auto& [face, edges] : refusal.crossings)
      for(std::size_t edge : edges)
      {
        append(suspects[face], m_origins[edge].vertices);
        append(faults[face], m_origins[edge].vertices);
      }
    Indices loosened;
    for(Indices& vertices : suspects)
      append(loosened, vertices = firmest(std::move(vertices)));
    loosen(loosened);
    replace_faces(size_of(m_faces), execution, [&](Index i) -> std::vector<Carrier> {
      const bool has_bad_border = refusal.faces.count(i) + refusal.crossings.count(i) > 0 && suspects[i].empty();
      if(!has_bad_border && refusal.surfaces.count(i) == 0)
        return {std::move(m_faces[i])};
      return plainer(m_faces[i], faults[i], refusal.wants_facets, execution);
    });
  }

  Boundary_representation build(const Execution& execution)
  {
    constexpr Index most_rounds = 20;
    for(Index round = 0;; ++round)
      if(const Wireframe frame(m_shape, m_faces, m_holds, execution);
         round == most_rounds || !untangle(frame, execution))
        return assemble(frame, execution);
  }

private:
  /// Where in the mesh an edge comes from.
  struct Origin_of_edge
  {
    std::array<Index, 2> faces;
    std::array<std::size_t, 2> corners;
    Indices vertices;
  };

  Boundary_representation assemble(const Wireframe& frame, const Execution& execution)
  {
    using Result = Boundary_representation;
    Result result = Assembler(m_shape, m_faces, frame, execution).run();
    m_origins.clear();
    for(Index i = 0; i < size_of(frame.outline().chains); ++i)
      for(const Track& track : frame.tracks(i))
      {
        const Outline::Chain& chain = frame.outline().chains[i];
        const Result::Edge& edge = result.edges[m_origins.size()];
        m_origins.push_back(
            {{chain.left, chain.right}, {edge.source, edge.target}, frame.vertices_under(track, chain)});
      }
    execution.for_each(size_of(m_faces), [&](Index i) {
      Result::Face& face = result.faces[i];
      face.segment = m_ids[m_faces[i].segment];
      face.shell = m_shells.of_face[m_faces[i].polygons[0]];
      face.surface = to_fitted_surface<Result::Kernel>(description(m_faces[i], execution));
      face.is_facet = m_faces[i].kind == Carrier::Kind::facet;
      for(Index polygon : m_faces[i].polygons)
        face.area +=
            m_shape.unit * m_shape.unit * area_vector(m_shape.points, std::as_const(m_shape.faces)[polygon]).norm();
    });
    for(std::size_t i = 0; i < m_shells.all.size(); ++i)
      result.shells.push_back({m_shells.all[i].is_closed,
                               m_shells.all[i].around == none ? Result::none : std::size_t(m_shells.all[i].around),
                               m_shape.unit * m_precisions[i].limit()});
    find_blends(result, Hole_finder(result).run(result.holes));
    return result;
  }

  bool is_rough() const { return m_precisions[0].is_rough(); }

  /// Those of some vertices that have the firmest hold, unless that is the mesh.
  Indices firmest(Indices vertices) const
  {
    Hold hold = Hold::border;
    for(Index vertex : vertices)
      hold = (std::min)(hold, m_holds[vertex]);
    vertices.erase(
        std::remove_if(vertices.begin(), vertices.end(), [&](Index vertex) { return m_holds[vertex] != hold; }),
        vertices.end());
    return vertices;
  }

  /// By one step, however often a vertex is named.
  void loosen(const Indices& vertices)
  {
    const std::vector<Hold> before = m_holds;
    for(Index vertex : vertices)
      m_holds[vertex] = before[vertex] == Hold::surfaces && is_rough() ? Hold::border : Hold::mesh;
  }

  /// Where a scan has lost a narrow face, its neighbors meet far off or not at all. Lets the border give way at each
  /// such fault, and at last the polygons there. Tells whether there was one.
  bool untangle(const Wireframe& frame, const Execution& execution)
  {
    if(!is_rough())
      return false;
    const Outline& outline = frame.outline();
    Indices owners;
    for(const Outline::Loop& loop : outline.loops)
      owners.push_back(loop.face);
    const Rows<Index> loops = group_by(owners, size_of(m_faces), execution);
    std::vector<Indices> loosened(m_faces.size()), shed(m_faces.size());
    execution.for_each(
        size_of(m_faces),
        [&](Index face) {
          if(m_faces[face].kind == Carrier::Kind::facet)
            return;
          for(const Indices& around : vertices_at_faults(m_faces[face], loops[face], frame, m_shape.points, execution))
            if(const Indices firm = firmest(around); firm.empty())
              shed[face].push_back(around[0]);
            else
              loosened[face].insert(loosened[face].end(), firm.begin(), firm.end());
        },
        4);
    Indices all;
    for(const Indices& some : loosened)
      all.insert(all.end(), some.begin(), some.end());
    if(all.empty() && std::all_of(shed.begin(), shed.end(), [](const Indices& some) { return some.empty(); }))
      return false;
    loosen(all);
    replace_faces(size_of(m_faces), execution, [&](Index face) -> std::vector<Carrier> {
      if(shed[face].empty())
        return {std::move(m_faces[face])};
      return with_cover(shed_polygons(m_shape, m_faces[face], shed[face], execution),
                        [&](const Carrier& part) { return facets(m_shape, part, execution); });
    });
    return true;
  }

  /// A primitive loses its polygons at the `faults`, or all if there are none or little would be left. Those of a
  /// curved one become splines. A spline becomes two, a plane facets, and a facet triangles.
  std::vector<Carrier> plainer(const Carrier& face, const Indices& faults, bool wants_facets,
                               const Execution& execution) const
  {
    const auto cover = [&](const Carrier& part) {
      if(wants_facets || (!face.patch && face.primitive.type == Surface_type::plane) ||
         (face.patch && part.polygons.size() == 1))
        return facets(m_shape, part, execution);
      return face.patch ? patcher(part, execution).divide(part.polygons)
                        : patcher(part, execution).cover(part.polygons);
    };
    if(face.is_primitive() && !faults.empty())
      if(Shedding parts = shed_polygons(m_shape, face, faults, execution);
         (wants_facets ? 10 : 2) * polygons_in(parts.shed) < polygons_in(parts.kept))
        return with_cover(std::move(parts), cover);
    return cover(face);
  }

  static std::size_t polygons_in(const std::vector<Carrier>& faces)
  {
    std::size_t count = 0;
    for(const Carrier& face : faces)
      count += face.polygons.size();
    return count;
  }

  template <typename Cover>
  static std::vector<Carrier> with_cover(Shedding parts, const Cover& cover)
  {
    for(const Carrier& part : parts.shed)
      for(Carrier& piece : cover(part))
        parts.kept.push_back(std::move(piece));
    return std::move(parts.kept);
  }

  /// A small segment on a large part must be followed more closely.
  Patcher patcher(const Carrier& face, const Execution& execution) const
  {
    constexpr double share_of_segment = 0.005;
    const Precision& own = face.precision;
    return {m_shape, m_primitives, face,
            (std::min)(own.goal(), share_of_segment * std::sqrt(m_areas[face.segment]) + own.roughness()), execution};
  }

  template <typename Make>
  void replace_faces(Index count, const Execution& execution, const Make& make)
  {
    std::vector<std::vector<Carrier>> made(count);
    execution.for_each(count, [&](Index i) { made[i] = make(i); }, 1);
    m_faces.clear();
    for(std::vector<Carrier>& some : made)
      std::move(some.begin(), some.end(), std::back_inserter(m_faces));
    std::stable_sort(m_faces.begin(), m_faces.end(),
                     [&](const Carrier& a, const Carrier& b) { return m_ids[a.segment] < m_ids[b.segment]; });
    for(const Carrier& face : m_faces)
      for(Index polygon : face.polygons)
      {
        m_primitives[polygon] = face.is_primitive() ? m_primitives[polygon] : nullptr;
        for(Index vertex : m_shape.faces[polygon])
          m_holds[vertex] = face.kind == Carrier::Kind::facet && is_rough() ? Hold::mesh : m_holds[vertex];
      }
  }

  /// The primitive of a segment if the vertices bear it out, and else splines.
  std::vector<Carrier> first_faces(Indices polygons, Index segment, const Execution& execution) const
  {
    Carrier face{Carrier::Kind::primitive, segment, m_precisions[m_shells.of_face[polygons[0]]], std::move(polygons)};
    const Precision& own = face.precision;
    const Primitive* surface = m_primitives[face.polygons[0]];
    if(surface == nullptr)
      return patcher(face, execution).cover(face.polygons);
    face.primitive = *surface;
    std::vector<double> distances;
    Indices strays;
    for(Index polygon : face.polygons)
      for(Index vertex : m_shape.faces[polygon])
        if(const double distance = std::abs(surface->distance(m_shape.points[vertex]));
           own.is_rough() || distance < own.widest_deviation())
          distances.push_back(distance);
        else
          strays.push_back(vertex);
    constexpr double share_off_edges = 0.8; // Of a scan, whose edges are rounded.
    face.deviation = quantile(std::move(distances), own.is_rough() ? share_off_edges : 1 - 1e-9);
    if(strays.empty() && face.deviation < own.widest_deviation())
      return {std::move(face)};
    return strays.empty() ? patcher(face, execution).cover(face.polygons) : plainer(face, strays, false, execution);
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
  std::vector<Hold> m_holds;                   ///< Of the vertices.
  std::vector<Carrier> m_faces;
  std::vector<Origin_of_edge> m_origins; ///< Of the last build.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SOLID_BUILDER_H
