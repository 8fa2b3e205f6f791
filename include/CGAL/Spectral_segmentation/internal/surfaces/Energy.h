// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_ENERGY_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_ENERGY_H

#include <CGAL/Spectral_segmentation/internal/interface/options.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Observations.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/models/Surface.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// What the price of a model depends on. It adds up over cells.
struct Mass
{
  double weight = 0, area = 0, weighted_noise = 0;

  Mass& operator+=(const Mass& other)
  {
    weight += other.weight;
    area += other.area;
    weighted_noise += other.weighted_noise;
    return *this;
  }
  friend Mass operator+(Mass a, const Mass& b) { return a += b; }
};

/// So many cells tell a loss well enough to choose between models. Final fits see four times as many.
inline constexpr Index witness_count = 48;
/// Beyond this weight for each witness, errors are systematic, and more cells make a gain no more believable.
inline constexpr double most_weight_per_witness = 3;

/// Some evenly spread cells of a region, each of which counts `share` times.
struct Witnesses
{
  Span<const Index> cells;
  Index count;
  double share = 1;
  double weight = 0;            ///< That of all the witnesses together.
  const Model* model = nullptr; ///< If there is one, those far from it count for less in a fit.

  Index operator[](Index i) const { return cells[static_cast<Index>(std::int64_t(i) * cells.size() / count)]; }
};

/// The terms of the objective, in nats:
///
///     sum over the cells of loss(cell | its model)  +  price of the borders  +  price of the models
///
/// The loss is the negative log-likelihood, under Student's distribution, of the cell's corners, normal and interior.
/// The prices of the borders are in the contacts.
class Energy
{
public:
  Energy(const Observations& seen, Surface_types types)
      : m_seen(seen)
      , m_types(types)
  {}

  const Observations& seen() const { return m_seen; }
  const Rows<Contact>& contacts() const { return m_seen.contacts; }
  bool allows(Surface_type type) const { return m_types.contains(type); }

  Mass mass(Span<const Index> cells) const
  {
    Mass sum;
    for(Index cell : cells)
      sum += {m_seen[cell].weight, m_seen[cell].area, m_seen[cell].weight * m_seen[cell].noise};
    return sum;
  }

  /// Each parameter must be told to within the noise, over a range that goes with the size of the face.
  double price_of_parameter(const Mass& mass) const
  {
    const double range = (m_seen.is_blurred ? 1.5 : 0.5) * std::sqrt(mass.area); // A scan's noise is overstated.
    return Observations::information(range, mass.weighted_noise / mass.weight);
  }

  /// The weights leave out two corners of any region of a mesh, and so does this.
  double price(double parameters, const Mass& mass) const
  {
    constexpr double of_any_model = 1.5;
    return of_any_model + (parameters - (m_seen.are_points ? 0 : 2)) * price_of_parameter(mass);
  }

  double price(const Model& model, const Mass& mass) const { return price(parameters_of(model.surface), mass); }

  /// What bends a face slightly, above all the blur of a scan, bends a large one too. So of two surfaces for the same
  /// cells, that with more parameters must gain something in each cell.
  double handicap(double parameters, double weight) const
  {
    constexpr double per_parameter = 0.1;
    return (m_seen.is_blurred ? 2.5 : 1) * per_parameter * parameters * weight;
  }

  /// The price and handicap of a surface that borrows all but `own` of its parameters from others.
  double price_with_relations(const Surface& surface, double own, const Mass& mass, double weight) const
  {
    if(!m_seen.is_blurred)
      return own * price_of_parameter(mass) + handicap(own, weight);
    // The rounded edges would turn narrow planes into cones about any axis that suits them, and chamfers into tori.
    return (own + parameters_of(surface) / 2) * price_of_parameter(mass) +
           handicap(own + (type_of(surface) == Surface_type::torus ? 2 : 0), weight);
  }

  /// At most `count` of the cells, which stand for `weight`.
  Witnesses witnesses(Span<const Index> cells, Index count, double weight, const Model* model = nullptr) const
  {
    Witnesses some{cells, (std::min)(count, cells.size()), 1, weight, model};
    double sum = 0;
    for(Index i = 0; i < some.count; ++i)
      sum += m_seen[some[i]].weight;
    some.share = weight / sum;
    return some;
  }

  struct Loss
  {
    double total = 0;
    double misfit = 0; ///< The part that a better fit could save.
  };

  /// The loss under a surface that is held tightly, and loosely. One that is not asked for comes out as zero.
  std::array<Loss, 2> losses(const Witnesses& some, const Surface& surface, bool tight = true, bool loose = true) const
  {
    return std::visit(
        [&](const auto& kind) {
          using Kind = std::decay_t<decltype(kind)>;
          std::array<Loss, 2> sums;
          for(Index i = 0; i < some.count; ++i)
          {
            const Index cell = some[i];
            const Misfit misfit = kind.misfit(m_seen.probe(cell));
            if(tight)
              add_loss<Kind>(sums[0], m_seen[cell], misfit, false, some.share);
            if(loose)
              add_loss<Kind>(sums[1], m_seen[cell], misfit, true, some.share);
          }
          return sums;
        },
        surface);
  }

  Loss loss(const Witnesses& some, const Model& model) const
  {
    return losses(some, model.surface, !model.is_loose, model.is_loose)[model.is_loose ? 1 : 0];
  }

  double loss(Index cell, const Model& model) const { return loss({{&cell, &cell + 1}, 1}, model).total; }

  /// The plane of one cell.
  Model own_plane(Index cell) const
  {
    const Probe probe = m_seen.probe(cell);
    return {Analytic{{Surface_type::plane, probe.center(), probe.normal.normalized()}}};
  }

  /// The corners and normals of the witnesses, weighted for least squares.
  Sample sample(std::initializer_list<Witnesses> parts) const
  {
    std::vector<Sample::Facet> facets;
    std::vector<std::pair<Index, double>> corners;
    double typical = 0, count = 0;
    for(const Witnesses& some : parts)
      for(Index i = 0; i < some.count; ++i, ++count)
        typical += m_seen[some[i]].noise;
    facets.reserve(std::size_t(count));
    corners.reserve(4 * std::size_t(count));
    for(const Witnesses& some : parts)
      for(Index i = 0; i < some.count; ++i)
      {
        const Observation& seen = m_seen[some[i]];
        const Probe probe = m_seen.probe(some[i]);
        // The noisier cells count for less, but the calmest do not decide alone.
        double weight = some.share * seen.weight / (1 + square(2 * seen.noise * count / typical));
        if(const Primitive* surface = some.model != nullptr ? some.model->primitive() : nullptr)
          weight /= 1 + squares(seen, surface->misfit(probe), some.model->is_loose) / degrees_of_freedom;
        facets.push_back({probe.center(), probe.normal, weight / (1 + square(seen.tilt / useless_tilt))});
        for(Index corner = 0; corner < 4 && (corner == 0 || seen.corners[corner] != seen.corners[corner - 1]); ++corner)
          corners.emplace_back(seen.corners[corner], weight);
      }
    std::sort(corners.begin(), corners.end());
    std::vector<Sample::Point> points;
    points.reserve(corners.size());
    for(std::size_t i = 0; i < corners.size(); ++i)
      if(i > 0 && corners[i].first == corners[i - 1].first)
        points.back().weight += corners[i].second;
      else
        points.push_back({m_seen.points[corners[i].first], corners[i].second});
    return Sample(points, std::move(facets), m_seen.are_points);
  }

private:
  static constexpr double degrees_of_freedom = 4; ///< Of Student's distribution.
  /// What a free form costs for each vertex: as much as a primitive that is off by two deviations.
  static constexpr double free_form_price = 2;

  static constexpr double surprise_of_stray = 8; ///< One vertex in thousands is one.

  /// The misfit of the corners and the normal, in squared deviations. A chord that sags by s turns by 8 s / its length.
  static double squares(const Observation& seen, const Misfit& misfit, bool is_loose)
  {
    constexpr double impossible = 1e20;
    const double sum = misfit.squared_distance / square(is_loose ? seen.chord : seen.noise) +
                       misfit.squared_turn / (square(seen.turn) + square(8 * seen.sag) / seen.area);
    return sum < impossible ? (std::max)(sum, 0.) : impossible;
  }

  /// Corners that lie on a surface say nothing of a wide chord between them, so this has no heavy tail.
  static double bulge(const Observation& seen, const Misfit& misfit, bool is_loose)
  {
    // Triangles come in all shapes. Quadrangles come in even steps, and a cell with many neighbors is no chord at all.
    constexpr double of_triangle = 15, of_quadrangle = 2;
    if(misfit.sag <= seen.noise)
      return 0;
    const double allowed =
        (seen.is_quadrangle() ? of_quadrangle : of_triangle) * seen.sag / (std::max)(1.F, seen.weight / 2) +
        2 * seen.noise + (is_loose ? (seen.chord - seen.noise) * std::sqrt(seen.weight) / 2 : 0);
    return misfit.sag > allowed ? 2 * square(misfit.sag / allowed - 1) : 0;
  }

  /// Now and then a tessellator leaves a vertex on a chord of a curved face. This is what a cell costs with such a
  /// corner.
  static double stray_loss(Observation seen, const Misfit& misfit, bool is_loose)
  {
    const double sagging = bulge(seen, misfit, is_loose), widening = std::log1p(seen.sag / seen.noise);
    seen.noise += seen.sag;
    return seen.weight * (surprise_of_stray + widening + sagging + squares(seen, misfit, false));
  }

  /// What a cell costs in a surface that does not predict its corners.
  double free_loss(const Observation& seen, double freedom, double pinning) const
  {
    const double unpinned = seen.free_loss + seen.weight * freedom * free_form_price;
    if(!m_seen.is_export || std::isinf(pinning))
      return seen.rough_loss + unpinned;
    return seen.rough_loss +
           (std::min)(unpinned, seen.weight * pinning * Observations::information(std::sqrt(seen.area), seen.noise));
  }

  template <typename Kind>
  EIGEN_ALWAYS_INLINE void add_loss(Loss& sum, const Observation& seen, const Misfit& misfit, bool is_loose,
                                    double share) const
  {
    double base = is_loose ? seen.loose_loss : 0, surprise = 0;
    if constexpr(Kind::freedom > 0)
      base = is_loose ? free_loss(seen, Kind::freedom, misfit.pinning) : HUGE_VAL;
    if constexpr(Kind::freedom < 1)
      surprise =
          seen.weight * (bulge(seen, misfit, is_loose) +
                         (degrees_of_freedom + 1) / 2 *
                             std::log(static_cast<float>(1 + squares(seen, misfit, is_loose) / degrees_of_freedom)));
    double total = (std::min<double>)(base + surprise, seen.outlier_loss);
    if(Kind::freedom == 0 && m_seen.is_export && misfit.sag > 0 && total > seen.weight * surprise_of_stray)
      total = (std::min)(total, stray_loss(seen, misfit, is_loose));
    sum.total += share * total;
    sum.misfit += share * (std::min<double>)(surprise, seen.outlier_loss);
  }

  const Observations& m_seen;
  Surface_types m_types;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_ENERGY_H
