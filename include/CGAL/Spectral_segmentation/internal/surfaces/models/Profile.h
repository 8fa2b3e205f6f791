// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PROFILE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PROFILE_H

#include <CGAL/Spectral_segmentation/internal/graph/shortest_paths.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Segment.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The curve that a swept segment projects to: a shortest path along its edges, from one end to the other.
class Profile
{
public:
  /// `project` takes a point along the sweep into the plane of the profile.
  template <typename Project>
  Profile(const Segment& segment, const Project& project)
      : m_segment(segment)
  {
    for(Index vertex : segment.vertices())
      m_places.push_back(project(segment.shape().points[vertex]));
    connect();
    const auto length = [&](Index a, Index b) { return (m_places[a] - m_places[b]).norm(); };
    // Squares prefer many short steps, so that the path visits every row of vertices.
    const auto square = [&](Index a, Index b) { return (m_places[a] - m_places[b]).squaredNorm(); };
    const Index first = path(0, none, length).back(), last = path(first, none, length).back();
    Indices way = path(first, last, square);
    if(way.size() > 2)
    {
      // The curve is closed if there is a way back that avoids the middle of the way there.
      const Indices back = path(last, first, [&, cut = middle_of(way)](Index a, Index b) {
        return cut.blocks(m_places[a], m_places[b]) ? HUGE_VAL : square(a, b);
      });
      if(back.size() > 1 && middle_of(back).is_apart_from(way, m_places))
        way.insert(way.end(), back.begin() + 1, back.end());
    }
    // Closer points would only show the noise.
    const double least_step = 8 * segment.noise() + 1e-6 * (m_places[way[way.size() / 2]] - m_places[first]).norm();
    for(Index place : way)
      if(m_points.empty() || (m_places[place] - m_points.back()).norm() > least_step)
        m_points.push_back(m_places[place]);
    m_points.resize((std::max<std::size_t>)(m_points.size(), 2));
    m_points.back() = m_places[way.back()];
  }

  template <typename Project>
  Surface_description describe(Surface_type type, const Vector& point, const Vector& axis, const Project& project) const
  {
    Surface_description description{type, m_segment.to_input(point), to_coordinates(with_usual_sign(axis))};
    for(const Vector& place : m_points)
      description.profile.push_back(m_segment.to_input(place));
    Search search;
    return m_segment.measured(std::move(description), [&](const Quad_vector& points) {
      Quad found;
      for(Index i = 0; i < 4; ++i)
        found[i] = distance(project(points[i]), search);
      return found;
    });
  }

private:
  /// A place on a path, and the direction there.
  struct Cut
  {
    Vector point, step;

    bool blocks(const Vector& a, const Vector& b) const
    {
      return (step.dot(a - point) < 0) != (step.dot(b - point) < 0) &&
             (a - point).norm() + (b - point).norm() < 2 * (a - b).norm() + step.norm();
    }

    bool is_apart_from(const Indices& way, const std::vector<Vector>& places) const
    {
      return std::none_of(way.begin(), way.end(),
                          [&](Index place) { return (places[place] - point).norm() < 2 * step.norm(); });
    }
  };

  /// Consecutive points of a segment are near each other, so each search starts where the last one ended.
  struct Search
  {
    Index piece = 0;
    double largest = 0;
  };

  /// Only by the segment's own edges: those of a cap beside it would be short cuts.
  void connect()
  {
    const Shape& shape = m_segment.shape();
    const Indices& vertices = m_segment.vertices();
    const auto place_of = [&](Index vertex) {
      return static_cast<Index>(std::lower_bound(vertices.begin(), vertices.end(), vertex) - vertices.begin());
    };
    m_edges = collect_rows<Arc>(size_of(vertices), [&](const auto& emit) {
      for(Index member : m_segment.members())
      {
        m_segment.execution().poll(member);
        if(shape.is_point_cloud())
        {
          for(Index neighbor : shape.neighbors[member])
            if(std::binary_search(vertices.begin(), vertices.end(), neighbor))
              emit(place_of(member), Arc{place_of(neighbor), 0});
          continue;
        }
        for(Index corner = shape.faces.starts[member]; corner < shape.faces.starts[member + 1]; ++corner)
        {
          const Index a = place_of(shape.faces.source(corner)), b = place_of(shape.faces.target(corner));
          emit(a, Arc{b, 0});
          emit(b, Arc{a, 0});
        }
      }
    });
  }

  /// The cheapest path, to the farthest place if `to` is `none`. Only `to` if there is no path.
  template <typename Cost>
  Indices path(Index from, Index to, const Cost& cost) const
  {
    Index steps = 0;
    auto [parents, costs] = shortest_paths(m_edges, from, [&](const Adjacency<Arc>::edge_descriptor& edge) {
      m_segment.execution().poll(++steps);
      return cost(edge.source, m_edges.arc(edge).target);
    });
    std::replace(costs.begin(), costs.end(), HUGE_VAL, -1.);
    Indices way(1, to != none ? to : static_cast<Index>(std::max_element(costs.begin(), costs.end()) - costs.begin()));
    while(parents[way.back()] != way.back())
      way.push_back(parents[way.back()]);
    std::reverse(way.begin(), way.end());
    return way;
  }

  /// At the longest step of the middle half, which noise turns least.
  Cut middle_of(const Indices& way) const
  {
    Cut cut{m_places[way[0]], Vector::Zero()};
    for(std::size_t i = way.size() / 4; i + 1 < way.size() - way.size() / 4; ++i)
      if(const Vector step = m_places[way[i + 1]] - m_places[way[i]]; step.norm() > cut.step.norm())
        cut = {m_places[way[i]] + step / 2, step};
    return cut;
  }

  /// Never too small, and exact whenever it is the largest so far.
  double distance(const Vector& place, Search& search) const
  {
    const auto to_piece = [&](Index i) {
      const Vector span = m_points[i + 1] - m_points[i], offset = place - m_points[i];
      return (offset - std::clamp(span.dot(offset) / (span.squaredNorm() + 1e-300), 0., 1.) * span).norm();
    };
    const Index pieces = size_of(m_points) - 1;
    double least = to_piece(search.piece);
    for(Index step : {-1, 1})
      for(Index next = search.piece + step; 0 <= next && next < pieces && to_piece(next) < least; next += step)
        least = to_piece(search.piece = next);
    for(Index piece = 0; piece < pieces && least > search.largest; ++piece)
      if(to_piece(piece) < least)
        least = to_piece(search.piece = piece);
    search.largest = (std::max)(search.largest, least);
    return least;
  }

  const Segment& m_segment;
  std::vector<Vector> m_places, m_points;
  Adjacency<Arc> m_edges;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MODELS_PROFILE_H
