// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_NOISE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_NOISE_H

#include <CGAL/Spectral_segmentation/internal/geometry/Rounding.h>
#include <CGAL/Spectral_segmentation/internal/geometry/topology.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/least_squares.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Four points about an edge.
struct Fold
{
  double deviation; ///< The noise that would take them so far out of a plane.
  double area;
  bool is_parallelogram; ///< Rounding often keeps such a pair of triangles flat.
};

/// At the edges that leave `vertices`. A cloud has none.
inline std::vector<Fold> folds_at(const Shape& shape, const Indices& vertices)
{
  constexpr Index most_edges = 8; // Of one vertex.
  const Polygons& faces = shape.faces;
  std::vector<Fold> folds;
  for(Index i = 0; i < size_of(vertices) && !shape.is_point_cloud(); ++i)
    for(Index j = 0; j < (std::min)(shape.corners[vertices[i]].size(), most_edges); ++j)
    {
      // Within a polygon, the fold is along a diagonal.
      const Index corner = shape.corners[vertices[i]][j];
      const bool is_triangle = faces[faces.face(corner)].size() == 3;
      if(is_triangle && !is_manifold_edge(shape, corner))
        continue;
      const Vector &a = shape.points[faces.source(corner)], &b = shape.points[faces.target(corner)];
      const Vector &c = shape.points[faces.source(faces.previous(corner))],
                   &d = shape.points[is_triangle ? faces.source(faces.previous(shape.mates[corner]))
                                                 : faces.target(faces.next(corner))];
      // The volume of the four points, over the length of its gradient.
      const Vector by_b = (c - a).cross(d - a), by_c = (d - a).cross(b - a), by_d = (b - a).cross(c - a);
      const double gradient =
          std::sqrt(by_b.squaredNorm() + by_c.squaredNorm() + by_d.squaredNorm() + (by_b + by_c + by_d).squaredNorm());
      if(gradient > 0)
        folds.push_back({std::abs(by_d.dot(d - a)) / gradient, (std::min)(by_c.norm(), by_d.norm()),
                         is_triangle && (a + b - c - d).squaredNorm() <= 1e-12 * (a - b).squaredNorm()});
    }
  return folds;
}

/// The noise that would bend the flattest of some folds as much as they are. It is infinite if there are none.
inline double noise_from_folds(const std::vector<Fold>& folds)
{
  // Near zero the half-normal distribution is flat. A fifth of the edges give a steady estimate, but a part that is
  // curved nearly everywhere shows its exactness in fewer.
  const auto estimate = [&](double share, bool with_parallelograms) {
    std::vector<double> deviations;
    for(const Fold& fold : folds)
      if(with_parallelograms || !fold.is_parallelogram)
        deviations.push_back(fold.deviation);
    return quantile(std::move(deviations), share) / (1.253 * share);
  };
  const double steady = estimate(0.2, true), keen = estimate(0.04, false);
  return keen < steady / 4 ? keen : steady;
}

/// Whether a good share of the area is far flatter than `noise` would leave it. Nearly all edges of a rounded box are
/// in its corners, and bent.
inline bool refutes_noise(const std::vector<Fold>& folds, double noise)
{
  double flat = 0, all = 0;
  for(const Fold& fold : folds)
  {
    flat += fold.deviation < noise / 100 ? fold.area : 0;
    all += fold.area;
  }
  return flat > telling_share * all;
}

/// The noise around the paraboloid through so many vertices near one, which curvature does not inflate.
inline double noise_from_paraboloid(const Shape& shape, Index vertex, Index size)
{
  constexpr Index unknowns = 6;
  Indices patch(1, vertex);
  for(Index i = 0; i < size_of(patch) && size_of(patch) < size; ++i)
    if(shape.is_point_cloud() || shape.corners[patch[i]].size() < size)
      for_each_neighbor(shape, patch[i], [&](Index neighbor) {
        if(size_of(patch) < size && std::count(patch.begin(), patch.end(), neighbor) == 0)
          patch.push_back(neighbor);
      });
  if(size_of(patch) < size)
    return HUGE_VAL;
  std::vector<Sample::Point> points;
  for(Index member : patch)
    points.push_back({shape.points[member]});
  const Sample sample(points);
  const Primitive plane = fit_plane(sample);
  const Vector x_axis = plane.axis.unitOrthogonal(), y_axis = plane.axis.cross(x_axis);
  const auto equations =
      Normal_equations::of<unknowns>(sample, [&](const Quad_vector& quad) -> std::array<Quad, unknowns + 1> {
        const Quad x = (quad - plane.origin).dot(x_axis), y = (quad - plane.origin).dot(y_axis);
        return {Quad::Ones(), x, y, x * x, x * y, y * y, plane.distances(quad)};
      });
  const double residual = size * mean_squared_distance(plane, sample) - equations.solve().dot(equations.right_side);
  return std::isfinite(residual) ? std::sqrt((std::max)(residual, 0.) / (size - unknowns)) : HUGE_VAL;
}

/// A shape whose noise is below this share of its spacing is exact.
inline constexpr double least_noisy_share = 0.002;

/// The standard deviation of the errors that differ from one vertex to the next.
class Noise
{
public:
  Noise(const Shape& shape, double everywhere)
      : m_rounding(shape)
      , m_lowest(everywhere)
  {}

  /// Fine detail and corners can pass for noise. So a shape that is exact somewhere is exact everywhere, unless
  /// `may_be_mixed`.
  Noise(const Shape& shape, bool may_be_mixed, const Execution& execution)
      : m_rounding(shape)
  {
    const Index count = size_of(shape.points);
    if(count < 2 * block_size) // In fewer, noise cannot be told from shape.
      return;
    // Creases and curvature only raise either estimate.
    const Indices some = spread(identity(count), survey_size / 2);
    const std::vector<Fold> folds = folds_at(shape, some);
    const double folded = noise_from_folds(folds), smooth = from_paraboloids(shape, some, patch_size);
    // On a mesh too coarse for paraboloids, only some edges are flat, so the folds overstate rounding several times.
    const bool is_rounding = smooth > 2 * folded && folded < 5 * m_rounding(0);
    const bool is_shape = folded > coarsest_rounding * spacing(shape, some) && refutes_noise(folds, folded);
    m_lowest = is_rounding || is_shape || std::isinf((std::min)(folded, smooth)) ? 0 : (std::min)(folded, smooth);

    if(!may_be_mixed && m_lowest < least_noisy_share * spacing(shape, some))
      return;

    // Vertices lie along a curve through space, so a range of them is a compact block.
    m_levels.resize(count / block_size);
    execution.for_each(size_of(m_levels), [&](Index block) { m_levels[block] = raised_level(shape, block); }, 16);
    // A block counts only if many around it agree. Then it raises those two steps around it, since too low a level
    // shatters a face.
    constexpr double agreed = 0.75, highest = 0.999;
    for(double share : {agreed, highest, highest})
      if(*std::max_element(m_levels.begin(), m_levels.end()) > 0)
        m_levels = execution.map<double>(size_of(m_levels),
                                         [&](Index block) { return quantile(levels_around(shape, block), share); });
  }

  /// The level of the calmest part of the shape.
  double lowest() const { return m_lowest; }
  /// What the digits of the input add.
  double rounding(Index vertex) const { return m_rounding(vertex); }

  double widest_rounding() const { return m_rounding.widest(); }
  double operator()(Index vertex) const
  {
    return m_levels.empty() ? m_lowest : (std::max)(m_lowest, m_levels[block_of(vertex)]);
  }

private:
  static constexpr Index block_size = 50, patch_size = 16;

  Index block_of(Index vertex) const { return (std::min)(vertex / block_size, size_of(m_levels) - 1); }

  static double spacing(const Shape& shape, const Indices& vertices)
  {
    std::vector<double> distances;
    for(Index vertex : vertices)
    {
      const Index neighbor =
          shape.is_point_cloud() ? shape.neighbors[vertex][0] : shape.faces.target(shape.corners[vertex][0]);
      distances.push_back((shape.points[vertex] - shape.points[neighbor]).norm());
    }
    return quantile(std::move(distances), 0.5);
  }

  static double from_paraboloids(const Shape& shape, const Indices& vertices, Index size)
  {
    constexpr double share = 0.2, chi_quantile = 0.8; // For these sizes.
    std::vector<double> deviations;
    for(Index vertex : vertices)
      deviations.push_back(noise_from_paraboloid(shape, vertex, size));
    return quantile(deviations, share) / chi_quantile;
  }

  /// The noise of a block if that is clearly above the lowest, and else zero.
  double raised_level(const Shape& shape, Index block) const
  {
    constexpr double clearly = 1.6;
    Indices vertices = identity(block_size);
    for(Index& vertex : vertices)
      vertex += block * block_size;
    const double folded = noise_from_folds(folds_at(shape, spread(vertices, block_size / 2)));
    if(folded <= clearly * m_lowest)
      return 0;
    vertices = spread(vertices, 3);
    const double narrow = from_paraboloids(shape, vertices, patch_size);
    // What a paraboloid leaves of a shape grows with the patch, and noise does not.
    const bool is_noise =
        narrow > clearly * m_lowest && from_paraboloids(shape, vertices, 3 * patch_size) < clearly * clearly * narrow;
    return is_noise ? (std::min)(folded, narrow) : 0;
  }

  std::vector<double> levels_around(const Shape& shape, Index block) const
  {
    Indices blocks(1, block);
    for(Index vertex = block * block_size; vertex < (block + 1) * block_size; vertex += 2)
      if(shape.is_point_cloud() || shape.corners[vertex].size() < patch_size)
        for_each_neighbor(shape, vertex, [&](Index neighbor) {
          if(std::count(blocks.begin(), blocks.end(), block_of(neighbor)) == 0)
            blocks.push_back(block_of(neighbor));
        });
    std::vector<double> levels;
    for(Index other : blocks)
      levels.push_back(m_levels[other]);
    return levels;
  }

  Rounding m_rounding;
  double m_lowest = 0;
  Buffer<double> m_levels; ///< Of the blocks.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_NOISE_H
