// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_RELATION_FINDER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_RELATION_FINDER_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Contest.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Regions.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The cells of each region. Of a scan, only those away from the borders if there are enough: the blur bends the
/// others.
inline Rows<Index> telling_cells(const Observations& seen, const Regions& regions, const Execution& execution)
{
  constexpr Index enough = 8; // Cells, and one in so many.
  Rows<Index> members = regions.members(execution);
  if(!seen.is_blurred)
    return members;
  return build_rows<Index>(members.size(), execution, [&](Index region, Indices& items) {
    const Span<Index> cells = members[region];
    auto* const inner_end = std::stable_partition(cells.begin(), cells.end(),
                                                  [&](Index cell) { return regions.is_inside(cell, seen.contacts); });
    items.insert(items.end(), cells.begin(),
                 inner_end - cells.begin() >= (std::max)(enough, cells.size() / enough) ? inner_end : cells.end());
  });
}

enum class Retyping
{
  allowed,
  forbidden
};

/// Lets each primitive take over a direction, an axis or a radius from a larger one where that lowers the energy, since
/// it then pays for fewer parameters. That makes relations exact, and shows the type of faces too small to tell.
class Relation_finder
{
public:
  Relation_finder(const Energy& energy, Regions& regions, Retyping retyping, const Execution& execution)
      : m_energy(energy)
      , m_retyping(retyping)
      , m_regions(regions)
      , m_execution(execution)
      , m_members(telling_cells(energy.seen(), regions, execution))
  {}

  void run() &&
  {
    const auto masses =
        m_execution.map<Mass>(m_regions.size(), [&](Index region) { return m_energy.mass(cells(region)); });
    std::vector<double> areas;
    areas.reserve(masses.size());
    // The other kinds lend nothing, so they come last.
    for(Index region = 0; region < m_regions.size(); ++region)
      areas.push_back(m_regions.models[region].primitive() != nullptr ? masses[region].area : 0);
    // Each batch borrows only from those before it, so that its members can work side by side.
    const Indices order = descending_order(areas);
    for(Index first = 0, count = 1; first < size_of(order); first += count, count = first / 8 + 1)
    {
      count = (std::min)(count, size_of(order) - first);
      std::vector<Choice> choices(count);
      m_execution.for_each(
          count, [&](Index i) { choices[i] = choose_axis(order[first + i], masses[order[first + i]]); }, 4);
      for(Index i = 0; i < count; ++i)
      {
        m_execution.poll(i);
        choose_radius(choices[i]);
        m_regions.models[order[first + i]] = choices[i].model;
        m_regions.models[order[first + i]].tolerance = tolerance(choices[i].some);
        if(const Primitive* surface = choices[i].model.primitive())
          remember(*surface);
      }
    }
  }

private:
  static constexpr std::size_t most_known = 16; ///< Of directions and of axes. The largest faces fill the lists.

  struct Choice
  {
    Witnesses some;
    Mass mass;
    Model model;
    double parameters = 0, energy = HUGE_VAL;
  };

  static bool are_parallel(const Vector& a, const Vector& b) { return a.cross(b).norm() < 1e-12; }
  Span<const Index> cells(Index region) const { return m_members[region]; }

  /// `parameters` are those that the surface does not borrow.
  void consider(Choice& best, const Surface& surface, double parameters) const
  {
    if(const Surface_type type = type_of(surface);
       type != Surface_type::plane && type != Surface_type::other && !m_energy.allows(type))
      return;
    if(m_retyping == Retyping::forbidden && type_of(surface) != type_of(best.model.surface))
      return;
    const auto losses = m_energy.losses(best.some, surface);
    const bool is_loose = losses[1].total < losses[0].total;
    const double energy = losses[is_loose ? 1 : 0].total +
                          m_energy.price_with_relations(surface, parameters, best.mass, best.some.weight);
    if(energy < best.energy)
      best = {best.some, best.mass, {surface, is_loose}, parameters, energy};
  }

  Choice choose_axis(Index region, const Mass& mass) const
  {
    const Model& model = m_regions.models[region];
    if(cells(region).size() == 0)
      return {{}, mass, model};
    const Primitive* own = model.primitive();
    Choice best{m_energy.witnesses(cells(region), survey_size,
                                   (std::min)(mass.weight, 4 * witness_count * most_weight_per_witness), &model),
                mass, model};
    const Sample sample = m_energy.sample({best.some});
    double least_error = HUGE_VAL;
    const auto consider_fit = [&](const Primitive& start, double parameters, bool keep_axis = true) {
      const Fit fit = refit(start, sample, 4, keep_axis);
      least_error = (std::min)(least_error, fit.error);
      // One that is far off, both by the others and by the noise, is not worth its losses.
      const double usual = (std::max)(std::sqrt(least_error), mass.weighted_noise / mass.weight);
      if(std::sqrt(fit.error) < deviations_in_tolerance * usual)
        consider(best, Analytic{fit.surface}, parameters);
    };
    consider(best, model.surface, parameters_of(model.surface));
    if(own != nullptr)
      consider_fit(*own, parameters_of(own->type), false);
    if(m_energy.seen().is_blurred && m_retyping == Retyping::allowed)
    {
      const Surface anew =
          Contest::hold(m_energy, {m_energy.witnesses(cells(region), 4 * witness_count, best.some.weight, &model)},
                        mass, Repertoire::primitives())
              .model.surface;
      consider(best, anew, parameters_of(anew));
    }
    // Nothing is gained by a relation that is off by more than this, in radians.
    constexpr double reach = 0.3;
    const Vector normal = own != nullptr ? own->normal_at(sample.middle) : sample.facets[0].normal,
                 place = own != nullptr ? sample.middle : sample.facets[0].center;
    const bool is_plane = type_of(model.surface) == Surface_type::plane;
    for(const Vector& direction : m_directions)
      if(std::abs(normal.dot(direction)) > 1 - reach * reach / 2)
        consider_fit({Surface_type::plane, sample.mean, direction}, 1);
      else if(std::abs(normal.dot(direction)) < reach)
      {
        consider_fit({Surface_type::plane, sample.mean, (normal - normal.dot(direction) * direction).normalized()}, 2);
        if(!is_plane)
          consider_fit(cylinder_along(direction, sample), 3);
      }
    if(own == nullptr)
      consider_sweeps(best, sample);
    // The corners of one flat cell lie on many surfaces.
    for(const Line& axis : m_axes)
      if(cells(region).size() > 1 &&
         std::abs(normal.dot(axis.direction.cross(place - axis.origin).normalized())) < reach)
        for(Surface_type type : {Surface_type::cylinder, Surface_type::cone, Surface_type::torus})
          if(type != Surface_type::torus ||
             !(is_plane || type_of(model.surface) == Surface_type::sphere)) // It could be either.
            consider_fit(revolved(type, sample, axis.origin, axis.direction), parameters_of(type) - 4);
    return best;
  }

  float tolerance(const Witnesses& some) const
  {
    float sum = 0, area = 0;
    for(Index i = 0; i < some.count; ++i)
    {
      const Observation& seen = m_energy.seen()[some[i]];
      sum += seen.area * (seen.noise * seen.noise + seen.sag * seen.sag);
      area += seen.area;
    }
    return area > 0 ? std::sqrt(sum / area) : HUGE_VALF;
  }

  void consider_sweeps(Choice& best, const Sample& sample) const
  {
    const Line own = First_guesses(sample).axes_of_revolution()[0];
    const Vector pivot = own.origin + own.direction.dot(sample.mean - own.origin) * own.direction;
    for(const Vector& direction : m_directions)
    {
      consider(best, Extrusion{direction}, Extrusion::parameters() - 2);
      consider(best, Revolution({pivot, direction}), Revolution::parameters() - 2);
    }
    for(const Line& axis : m_axes)
      consider(best, Revolution(axis), Revolution::parameters() - 4);
  }

  void choose_radius(Choice& best) const
  {
    if(best.some.count == 0 || type_of(best.model.surface) != Surface_type::cylinder || m_radii.empty())
      return;
    Primitive resized = *best.model.primitive();
    const auto above = m_radii.lower_bound(resized.radius);
    resized.radius = above == m_radii.end() ||
                             (above != m_radii.begin() && resized.radius - *std::prev(above) < *above - resized.radius)
                         ? *std::prev(above)
                         : *above;
    consider(best, Analytic{resized}, best.parameters - 1);
  }

  void remember(const Primitive& surface)
  {
    const auto add = [](auto& known, const auto& value, const auto& is_same) {
      if(known.size() < most_known && std::none_of(known.begin(), known.end(), is_same))
        known.push_back(value);
    };
    if(surface.type != Surface_type::sphere)
      add(m_directions, surface.axis, [&](const Vector& other) { return are_parallel(other, surface.axis); });
    if(has_axis(surface))
      add(m_axes, Line{surface.origin, surface.axis}, [&](const Line& other) {
        return are_parallel(other.direction, surface.axis) && are_parallel(other.origin - surface.origin, surface.axis);
      });
    if(surface.type == Surface_type::cylinder)
      m_radii.insert(surface.radius);
  }

  const Energy& m_energy;
  Retyping m_retyping;
  Regions& m_regions;
  const Execution& m_execution;
  const Rows<Index> m_members;
  std::vector<Vector> m_directions;
  std::vector<Line> m_axes;
  std::set<double> m_radii;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_RELATION_FINDER_H
