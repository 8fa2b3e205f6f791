// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FACETS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FACETS_H

#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/best_fit.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/noise.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A coarse cylinder turns by up to twice this from facet to facet; an octagonal prism, at 45 degrees, is planes.
inline constexpr double half_turn = 0.38;
/// Vertices this many deviations away are not on a surface.
inline constexpr double outlier = 3.5;
/// What a facet pays, in nats, for facing away from its surface.
inline constexpr double misalignment_cost = 4;
/// Without a model, a vertex is taken to be at least this many deviations less certain than with one.
inline constexpr double least_model_gain = 20;

/// Facets in the patches on which a scan's waviness is measured.
inline constexpr Index waviness_patch_size = 256;

/// A surface, and how closely the vertices that it stands for follow it.
struct Model
{
  Primitive surface;
  double deviation;
  bool has_borrowed_axis = false;
  Index fitted_size = 0;     ///< The number of facets at the last full fit.
  bool is_free_form = false; ///< The surface then fits only a part.
};

/// The faces of a mesh or the points of a cloud, with what it takes to judge whether they lie on a surface.
class Facets
{
public:
  Facets(const Shape& shape, const Cell_graph& graph, const Noise& noise, const Execution& execution)
      : m_shape(shape)
      , m_graph(graph)
      , m_noise(noise)
  {
    m_widths = execution.map<float>(size(), [&](Index facet) {
      double longest = 0;
      if(shape.is_point_cloud())
        return std::sqrt(graph.cells[facet].area);
      for(Index corner = shape.faces.starts[facet]; corner < shape.faces.starts[facet + 1]; ++corner)
        longest = (std::max)(
            longest,
            (shape.points[shape.faces.target(corner)] - shape.points[shape.faces.source(corner)]).squaredNorm());
      return static_cast<float>(2 * area_vector(shape.points, shape.faces[facet]).norm() / std::sqrt(longest) + 1e-12);
    });
    m_least_cosines = execution.map<float>(
        size(), [&](Index facet) { return static_cast<float>(std::cos((std::min)(half_turn + slack(facet), 3.2))); });
    m_self = identity(shape.is_point_cloud() ? size() : 0);
  }

  Index size() const { return m_graph.size(); }
  const Shape& shape() const { return m_shape; }
  const Cell_graph& graph() const { return m_graph; }
  const Noise& known_noise() const { return m_noise; }
  void raise_noise(double deviation) { m_noise.deviation = (std::max)(m_noise.deviation, deviation); }
  double noise() const { return m_noise.deviation; }
  bool is_wavy() const { return !m_noise.is_given && m_noise.deviation > m_noise.roughness; }
  /// Whether the noise comes from the user's tolerance, which nothing may then widen.
  bool is_noise_given() const { return m_noise.is_given; }
  bool are_points() const { return m_shape.is_point_cloud(); }
  /// The smallest extent.
  double width(Index facet) const { return m_widths[facet]; }
  Vector normal(Index facet) const { return m_graph.cells[facet].normal.cast<double>(); }
  Span<const Index> vertices(Index facet) const
  {
    return are_points() ? Span<const Index>{&m_self[facet], &m_self[facet] + 1} : m_shape.faces[facet];
  }
  const Vector& point(Index vertex) const { return m_shape.points[vertex]; }

  /// The middle of what two neighbors share.
  Vector meeting_point(Index a, Index b) const
  {
    Vector sum = Vector::Zero();
    double count = 0;
    for(Index vertex : vertices(a))
      if(std::count(vertices(b).begin(), vertices(b).end(), vertex) > 0)
      {
        sum += point(vertex);
        ++count;
      }
    return count > 0 ? Vector(sum / count) : Vector((point(vertices(a)[0]) + point(vertices(b)[0])) / 2);
  }

  /// How far noise may have turned the normal, in radians: about three standard deviations.
  double slack(Index facet) const { return 4 * m_noise.roughness / width(facet); }

  double cosine(const Vector& a, const Vector& b) const { return are_points() ? std::abs(a.dot(b)) : a.dot(b); }
  double angle(const Vector& a, const Vector& b) const { return std::acos(std::clamp(cosine(a, b), -1., 1.)); }
  double angle(Index a, Index b) const { return angle(normal(a), normal(b)); }

  /// Whether no one surface can hold both ends of a link.
  bool is_crease(Index facet, const Link& link) const
  {
    const double limit = 2 * half_turn + std::hypot(slack(facet), slack(link.target));
    return link.is_constrained() ||
           (cosine(normal(facet), normal(link.target)) < 1 - limit * limit / 2 && angle(facet, link.target) > limit);
  }

  template <typename Range>
  double mean_width(const Range& facets) const
  {
    double sum = 0, count = 0;
    for(Index i = 0; i < size_of(facets); i += size_of(facets) / 64 + 1, ++count)
      sum += width(facets[i]);
    return sum / count;
  }

  /// Keeps the marked facets out of samples from now on.
  void ignore(Buffer<char> marks) { m_ignored = std::move(marks); }

  /// About `wanted` of the facets, evenly spread, with their vertices.
  template <typename Range>
  Sample sample(const Range& facets, Index wanted) const
  {
    CGAL_precondition(size_of(facets) > 0);
    std::vector<Sample::Facet> guides;
    Indices all;
    guides.reserve(wanted);
    all.reserve(3 * std::size_t(wanted));
    Indices chosen = spread(facets, wanted);
    const auto is_ignored = [&](Index facet) { return !m_ignored.empty() && m_ignored[facet] != 0; };
    if(!std::all_of(chosen.begin(), chosen.end(), is_ignored))
      chosen.erase(std::remove_if(chosen.begin(), chosen.end(), is_ignored), chosen.end());
    for(Index facet : chosen)
    {
      const double noise = slack(facet);
      const Vector direction = normal(facet);
      guides.push_back(
          {center(m_shape.points, vertices(facet)), direction, 1 / (half_turn * half_turn + noise * noise)});
      all.insert(all.end(), vertices(facet).begin(), vertices(facet).end());
    }
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    std::vector<Vector> points;
    points.reserve(all.size());
    for(Index vertex : all)
      points.push_back(point(vertex));
    return Sample(std::move(points), std::move(guides), are_points());
  }

  /// How a facet lies on a surface.
  struct Deviation
  {
    double mean_square = 0, largest = 0;
    bool aligned = true;
  };

  Deviation deviation(Index facet, const Primitive& surface) const
  {
    Deviation result;
    const Span<const Index> corners = vertices(facet);
    const Vector own_normal = normal(facet);
    for(Index first = 0; first < corners.size(); first += 4)
    {
      const Index count = (std::min)(corners.size() - first, 4);
      const auto at = [&](Index i) -> const Vector& { return point(corners[first + (std::min)(i, count - 1)]); };
      const auto gather = [&](Index axis) { return Quad(at(0)[axis], at(1)[axis], at(2)[axis], at(3)[axis]); };
      const Quad_vector points{gather(0), gather(1), gather(2)};
      Quad distances, cosines;
      if(surface.type == Surface_type::plane)
      {
        distances = surface.distances(points);
        cosines.setConstant(surface.normal.y() * surface.axis.dot(own_normal));
      }
      else
      {
        const Primitive::Feet feet = surface.feet(points);
        distances = feet.distance;
        cosines = feet.normal.dot(own_normal);
        if(surface.type == Surface_type::cone) // No normal at the apex.
          cosines = (feet.out + surface.radius < width(facet) / 10).select(1, cosines);
      }
      result.aligned =
          result.aligned && (are_points() ? cosines.abs().minCoeff() : cosines.minCoeff()) >= m_least_cosines[facet];
      result.mean_square += (distances.square().sum() - (4 - count) * distances[3] * distances[3]) / corners.size();
      result.largest = (std::max)(result.largest, distances.abs().maxCoeff());
    }
    return result;
  }

  bool lies_on(Index facet, const Model& model) const
  {
    const Deviation found = deviation(facet, model.surface);
    return found.aligned && found.largest <= outlier * model.deviation;
  }

  /// The description length of a facet given a model, in nats and up to a constant.
  float cost(Index facet, const Model& model) const
  {
    const Deviation found = deviation(facet, model.surface);
    const double misfit = found.mean_square / (2 * model.deviation * model.deviation);
    return static_cast<float>(std::log(model.deviation) + (std::min)(misfit, 1e12) +
                              (found.aligned ? 0 : misalignment_cost));
  }

  /// The same without any model: the vertices could be anywhere within the facet's width.
  float cost(Index facet) const
  {
    return static_cast<float>(std::log((std::max)(width(facet), least_model_gain * noise())));
  }

private:
  const Shape& m_shape;
  const Cell_graph& m_graph;
  Noise m_noise;
  Buffer<float> m_widths, m_least_cosines;
  Indices m_self;
  Buffer<char> m_ignored;
};

/// The deviations that are believed of facets of a given width.
struct Tolerances
{
  double noise;
  /// Closer than this is exact.
  double least;
  /// A few facets can be exact by luck in a file that rounds this much.
  double rounding;
  /// A model within this deviation leaves no room for a better one.
  double tight;
  /// Remeshing leaves vertices on the chords of a curved surface, so this much may be nothing but that.
  double chord;
  /// Farther than this is another surface.
  double most;

  Tolerances(const Facets& facets, double width)
      : noise(facets.noise())
  {
    // The chords of a tessellation stay as they are, however finely it is remeshed or sampled.
    constexpr double least_chord_length = 0.01; // Of the shape's length.
    const double chord_length = (std::max)(width, least_chord_length);
    const auto share = [&](double factor, double length) {
      return facets.is_noise_given() ? noise : (std::max)(noise, factor * length);
    };

    least = share(1e-4, width);
    rounding = share(1e-3, width);
    tight = 2 * rounding;
    chord = share(0.01, chord_length);
    most = share(0.02, chord_length);
  }

  /// Whether a fit is close enough to show that the surface is that primitive, and not only near it.
  bool is_convincing(const Fit& fit) const
  {
    constexpr double chance = 1.2, typical_share_of_chord = 0.2;
    return std::sqrt(fit.error) <= (std::max)(chance * noise, typical_share_of_chord * chord);
  }
  Precision precision() const { return {noise, least}; }
  /// Twice the fit's own deviation leaves room for what has not been seen yet.
  Model model(const Fit& fit) const { return {fit.surface, std::clamp(2 * std::sqrt(fit.error), least, most)}; }
};

/// The description length of a model itself. Any facet has two vertices more than the one that it adds to a region.
inline double model_cost(const Model& model, double width, bool of_points)
{
  const double parameters = complexity(model.surface.type) - (of_points ? 0 : 2);
  constexpr double per_model = 2, per_parameter = 0.1; // These break ties toward fewer and simpler models.
  return per_model + parameters * (per_parameter + std::log((std::max)(width / model.deviation, least_model_gain)));
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FACETS_H
