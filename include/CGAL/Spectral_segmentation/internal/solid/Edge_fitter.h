// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_EDGE_FITTER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_EDGE_FITTER_H

#include <CGAL/Spectral_segmentation/internal/solid/Track.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// What a vertex on a border is held to. Where one makes a face invalid, it falls back to the next.
enum class Hold : char
{
  surfaces, ///< It goes to where they meet.
  border,   ///< On a scan: it stays near where it is, on a smooth curve.
  mesh      ///< Between two such vertices, the edge is that of the mesh.
};

/// Makes one edge of a chain of vertices, or several if it has kinks.
class Edge_fitter
{
public:
  /// Beside a facet, the edges are always those of the mesh.
  Edge_fitter(const std::array<const Carrier*, 2>& sides, Hold hold)
      : m_sides(sides)
      , m_is_polygonal(hold == Hold::mesh || has(Carrier::Kind::facet))
      , m_is_loose(hold == Hold::border && !m_is_polygonal)
      , m_precision(sides[0]->precision)
      , m_snap(m_precision)
  {}

  std::vector<Track> run(std::vector<Knot> knots, bool is_ring) &&
  {
    if(m_precision.is_rough() && !m_is_polygonal)
      smooth(knots, is_ring);
    if(is_ring)
    {
      knots.pop_back();
      const auto turn_at = [&](Index i) {
        return turn(knots[(i + size_of(knots) - 1) % size_of(knots)], knots[i], knots[(i + 1) % size_of(knots)]);
      };
      Index sharpest = 0;
      for(Index i = 1; i < size_of(knots); ++i)
        sharpest = turn_at(i) > turn_at(sharpest) ? i : sharpest;
      std::rotate(knots.begin(), knots.begin() + sharpest, knots.end());
      knots.push_back(knots[0]);
    }
    fit(std::move(knots), is_ring);
    return std::move(m_tracks);
  }

  /// By the angle between the normals along most of an edge.
  Convexity convexity(const Track& track) const
  {
    if(m_sides[1] == nullptr)
      return Convexity::border;
    std::vector<double> angles;
    for(Index i : spread(identity(size_of(track.knots) - 1), 5))
    {
      Knot knot = track.between(i, 0.5);
      const Vector left = m_sides[0]->foot(knot.point, knot.anchors[0].place).normal,
                   right = m_sides[1]->foot(knot.point, knot.anchors[1].place).normal,
                   along = (track.knots[i + 1].point - track.knots[i].point).normalized();
      angles.push_back(std::atan2(left.cross(right).dot(along), left.dot(right)));
    }
    // In radians. Noise and splines tell a normal at the rim of a face less well.
    const double flat = m_precision.is_rough() || has(Carrier::Kind::spline) ? 0.15 : 0.01,
                 angle = quantile(std::move(angles), 0.5);
    return std::abs(angle) < flat ? Convexity::tangent : angle > 0 ? Convexity::convex : Convexity::concave;
  }

private:
  bool has(Carrier::Kind kind) const
  {
    return m_sides[0]->kind == kind || (m_sides[1] != nullptr && m_sides[1]->kind == kind);
  }

  static double turn(const Knot& before, const Knot& at, const Knot& after)
  {
    return ((at.point - before.point).normalized() - (after.point - at.point).normalized()).norm();
  }

  /// Under noise a border zigzags from vertex to vertex. Keeps the local means, about a reach apart.
  void smooth(std::vector<Knot>& knots, bool is_ring) const
  {
    constexpr Index rounds = 6, least_in_ring = 8;
    const Index last = size_of(knots) - 1;
    for(Index round = 0; round < rounds; ++round)
    {
      const std::vector<Knot> old = knots;
      for(Index i = 1; i < last + Index(is_ring); ++i)
        if(const Vector pull = (old[i - 1].point + old[i % last + 1].point) / 2 - old[i].point;
           pull.norm() < m_precision.reach / 2)
          knots[i].point += pull / 2;
      knots[0].point = is_ring ? knots[last].point : knots[0].point;
    }
    std::vector<Knot> kept;
    const auto is_apart = [&](const Knot& a, const Knot& b) {
      return (a.point - b.point).norm() > m_precision.reach / 2;
    };
    for(Index i = 0, previous = 0; i <= last; ++i)
      if(i == 0 || i == last || (is_apart(knots[i], kept.back()) && is_apart(knots[i], knots[last])) ||
         (is_ring && (i - previous) * least_in_ring > last))
      {
        kept.push_back(knots[previous = i]);
        if(m_is_loose)
          project(kept.back());
        else if(is_ring || (0 < i && i < last))
          kept.back().point = m_snap(kept.back().point, kept.back().anchors, true);
      }
    knots = std::move(kept);
  }

  void fit(std::vector<Knot> knots, bool is_ring)
  {
    std::vector<Vector> points;
    points.reserve(knots.size());
    for(const Knot& knot : knots)
      points.push_back(knot.point);
    if(const std::optional<Conic> conic =
           m_is_loose ? std::nullopt
                      : Conic_finder(std::move(points), is_ring, m_is_polygonal, m_sides, m_precision).run())
    {
      // A spline has had no say so far.
      Track track = refined(along(*conic, knots, is_ring));
      if(track.tolerance < m_precision.goal() || !has(Carrier::Kind::spline) || m_is_polygonal)
        return m_tracks.push_back(std::move(track));
    }
    const Indices cuts = kinks(knots);
    for(Index i = 1; i < size_of(cuts) && size_of(cuts) > 2; ++i)
      fit({knots.begin() + cuts[i - 1], knots.begin() + cuts[i] + 1}, false);
    if(size_of(cuts) > 2)
      return;
    for(Index i = 1; i < size_of(knots); ++i)
      knots[i].parameter =
          knots[i - 1].parameter + (knots[i].point - knots[i - 1].point).norm() + 1e-3 * m_precision.rounding();
    m_tracks.push_back(refined({std::move(knots)}));
  }

  /// With both ends. In a polygon, every turn is one.
  Indices kinks(const std::vector<Knot>& knots) const
  {
    const double sharp = m_is_polygonal ? 1e-4 : 0.6;
    Indices cuts(1, 0);
    for(Index i = 1; i + 1 < size_of(knots); ++i)
      if(turn(knots[i - 1], knots[i], knots[i + 1]) > sharp)
        cuts.push_back(i);
    if(cuts.size() == 1 && knots.size() > 2 && m_is_polygonal)
      cuts.push_back(size_of(knots) / 2);
    cuts.push_back(size_of(knots) - 1);
    return cuts;
  }

  /// Even knots on a conic. Each finds its place on a spline from the one before.
  Track along(const Conic& conic, const std::vector<Knot>& knots, bool is_ring) const
  {
    constexpr double widest_step = 0.25; // Radians.
    const Index steps =
        (std::max)(has(Carrier::Kind::spline) ? 2 * size_of(knots) : 1,
                   conic.type == Curve_type::line ? 1 : Index((conic.last - conic.first) / widest_step) + 2);
    Track track{{}, conic};
    Knot knot = knots[0];
    for(Index i = 0; i <= steps; ++i)
    {
      knot.parameter = conic.first + (conic.last - conic.first) * i / steps;
      knot.point = conic.at(knot.parameter);
      knot.anchors = i == steps && !is_ring ? knots.back().anchors : knot.anchors;
      project(knot);
      track.knots.push_back(knot);
    }
    track.knots.back().vertex = knots.back().vertex;
    return track;
  }

  /// Adds knots where that brings the edge much nearer to its surfaces, and measures what is left.
  Track refined(Track track) const
  {
    constexpr Index most_rounds = 4;
    const double goal =
        has(Carrier::Kind::spline) || m_precision.is_rough() ? m_precision.goal() / 10 : m_precision.rounding();
    for(Index round = 0; round < most_rounds && (!track.conic || has(Carrier::Kind::spline)); ++round)
    {
      std::vector<Knot> finer(1, track.knots[0]);
      for(Index i = 1; i < size_of(track.knots); ++i)
      {
        Knot middle = track.between(i - 1, 0.5);
        if(const double before = widest_gap(track, i - 1);
           before > goal + (gap(track.knots[i - 1]) + gap(track.knots[i])) / 2)
        {
          const Vector start = middle.point;
          middle.point = track.conic || m_is_loose ? start : m_snap(start, middle.anchors, true);
          project(middle);
          if(gap(middle) < before / 2 &&
             (middle.point - start).norm() < (track.knots[i].parameter - track.knots[i - 1].parameter) / 8)
            finer.push_back(middle);
        }
        finer.push_back(track.knots[i]);
      }
      if(finer.size() == track.knots.size())
        break;
      track.knots = std::move(finer);
    }
    for(Index i = 0; i + 1 < size_of(track.knots); ++i)
      track.tolerance =
          (std::max)({track.tolerance, gap(track.knots[i]), widest_gap(track, i), gap(track.knots[i + 1])});
    return track;
  }

  std::array<const Carrier*, 2> m_sides;
  bool m_is_polygonal, m_is_loose;
  Precision m_precision;
  Snapper m_snap;
  std::vector<Track> m_tracks;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_EDGE_FITTER_H
