// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FINAL_FITS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FINAL_FITS_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Partition.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A face too small to show its own orientation, such as the chamfer on a gear's tooth, may borrow the axis or the
/// normal of a larger one: that of a neighbor, or one of the few that dominate the part.
class Axis_lender
{
public:
  Axis_lender(const Facets& facets, const Partition& partition, const Rows<Index>& members,
              const std::vector<Fit>& fits)
      : m_facets(facets)
      , m_labels(partition.labels)
      , m_members(members)
      , m_fits(fits)
      , m_weights(fits.size(), 0.)
  {
    for(Index label = 0; label < members.size(); ++label)
      if(const Primitive& surface = fits[label].surface;
         !partition.models[label].is_free_form && surface.type != Surface_type::sphere)
      {
        // An axis is well known if the face goes far around it.
        Vector around = Vector::Zero();
        const Indices some = spread(members[label], has_axis(surface) ? 32 : 0);
        for(Index facet : some)
          around +=
              surface.axis.cross(facets.point(facets.vertices(facet)[0]) - surface.origin).normalized() / size_of(some);
        m_weights[label] = members[label].size() * (1 - around.norm());
      }
    constexpr Index of_each_kind = 6;
    std::array<Index, 2> counts{};
    for(Index label : descending_order(m_weights))
    {
      const auto repeats = [&](Index other) {
        return !has_axis(surface(label)) && !has_axis(surface(other)) && are_parallel(surface(label), surface(other));
      };
      if(m_weights[label] > 0 && std::none_of(m_dominant.begin(), m_dominant.end(), repeats) &&
         counts[has_axis(surface(label)) ? 1 : 0]++ < of_each_kind)
        m_dominant.push_back(label);
    }
  }

  /// The segment's own fit, or one that is as good with fewer parameters.
  Fit best_fit(Index label, const Sample& sample, const Precision& precision) const
  {
    Fit best = m_fits[label];
    const auto consider = [&](Fit fit) {
      constexpr double choice = 1; // Saying which axis is one more parameter.
      fit.freedom += choice;
      if(sample.size() > fit.freedom + 2 && is_better(fit, best, sample.size(), precision))
        best = fit;
    };
    for(Index lender : lenders(label))
      if(!has_axis(surface(lender)))
        consider(refit(surface(lender), sample, 0, true));
      else if(surface(label).type != Surface_type::plane ||
              !are_parallel(surface(label), surface(lender))) // That plane would be a cone.
        for(Surface_type type : {Surface_type::cylinder, Surface_type::cone, Surface_type::torus})
          consider(refit(revolved(type, sample, surface(lender).origin, surface(lender).axis), sample,
                         type == Surface_type::torus ? 3 : 0, true));
    return best;
  }

private:
  const Primitive& surface(Index label) const { return m_fits[label].surface; }

  static bool are_parallel(const Primitive& a, const Primitive& b)
  {
    constexpr double least_cosine = 0.98; // As well as noise lets a small face tell.
    return std::abs(a.axis.dot(b.axis)) > least_cosine;
  }

  Indices lenders(Index label) const
  {
    Indices found = m_dominant;
    for(Index facet : spread(m_members[label], 300))
      for(const Link& link : m_facets.graph().links[facet])
        if(const Index other = m_labels[link.target];
           has_axis(surface(other)) && std::count(found.begin(), found.end(), other) == 0)
          found.push_back(other);
    const auto is_no_better = [&](Index other) { return m_weights[other] <= 2 * m_weights[label] + 1; };
    found.erase(std::remove_if(found.begin(), found.end(), is_no_better), found.end());
    return found;
  }

  const Facets& m_facets;
  const Indices& m_labels;
  const Rows<Index>& m_members;
  const std::vector<Fit>& m_fits;
  std::vector<double> m_weights;
  Indices m_dominant;
};

/// The facets away from tangent neighbors, if noise blurs that border and they are most of the segment; else all. At
/// such a border the segment has kept the facets that noise has moved its way, and they would bend its fit.
inline Indices inner_facets(const Facets& facets, const Partition& partition, Span<const Index> members)
{
  Indices inner;
  if(const Tolerances tolerances(facets, facets.mean_width(members)); tolerances.noise < tolerances.chord)
    return {members.begin(), members.end()};
  const auto is_near_neighbor = [&](Index facet) {
    for(const Link& step : facets.graph().links[facet])
      for(const Link& link : facets.graph().links[step.target])
        if(partition.labels[link.target] != partition.labels[facet] && !facets.is_crease(step.target, link))
          return true;
    return false;
  };
  std::remove_copy_if(members.begin(), members.end(), std::back_inserter(inner), is_near_neighbor);
  constexpr Index least_size = 100;
  return size_of(inner) >= (std::max)(least_size, members.size() / 2) ? inner : Indices(members.begin(), members.end());
}

/// Decides the type of each segment, with more care than the search could afford.
inline void choose_types(const Facets& facets, Partition& partition, const Execution& execution)
{
  const Rows<Index> members = partition.members(execution);
  const auto tolerances = [&](Index label) { return Tolerances(facets, facets.mean_width(members[label])); };
  std::vector<Fit> fits(members.size());
  std::vector<Sample> samples(members.size());
  execution.for_each(
      members.size(),
      [&](Index label) {
        // A large face can afford a large sample, which chance misleads less often.
        constexpr Index least_sample = 300, most_sample = 3000, facets_per_sampled = 20;
        const Index sample_size = std::clamp(members[label].size() / facets_per_sampled, least_sample, most_sample);
        const Sample& sample = samples[label] =
            facets.sample(inner_facets(facets, partition, members[label]), sample_size);
        Model& model = partition.models[label];
        fits[label] = best_fit(sample, tolerances(label).precision(), {model.surface}, Effort::thorough);
        // Merging may have joined the pieces of one primitive after all.
        model.is_free_form = model.is_free_form && !tolerances(label).is_convincing(fits[label]);
      },
      4);

  const Axis_lender lender(facets, partition, members, fits);
  execution.for_each(
      members.size(),
      [&](Index label) {
        Model& model = partition.models[label];
        model.surface = fits[label].surface;
        if(model.is_free_form)
          return;
        const Primitive borrowed = lender.best_fit(label, samples[label], tolerances(label).precision()).surface;
        // A sphere is a torus about any axis through its center.
        model.has_borrowed_axis = borrowed.type != model.surface.type &&
                                  !(model.surface.type == Surface_type::sphere && borrowed.type == Surface_type::torus);
        if(model.has_borrowed_axis)
          model.surface = borrowed;
      },
      4);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_FINAL_FITS_H
