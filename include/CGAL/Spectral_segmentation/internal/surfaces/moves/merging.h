// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_MERGING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_MERGING_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Face_cluster.h>

#include <boost/container_hash/hash.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Fits one primitive to two clusters, and remembers the answer while both stay as they are.
class Union_fitter
{
public:
  struct Verdict
  {
    Fit fit;
    double cost; ///< Negative if one model describes the two more briefly than their own.
  };

  explicit Union_fitter(const Facets& facets)
      : m_facets(facets)
  {}

  /// Notes that a pair will be asked for.
  void expect(const Face_cluster& a, const Face_cluster& b)
  {
    if(const auto [entry, is_new] = m_verdicts.try_emplace(key_of(a, b)); is_new)
      m_expected.push_back(&*entry);
  }

  /// Fits the pairs that were noted, in parallel.
  void fit_expected(const Execution& execution)
  {
    execution.for_each(
        size_of(m_expected),
        [&](Index i) {
          auto& [key, verdict] = *m_expected[i];
          verdict = judge(*key.first.first, *key.second.first);
        },
        1);
    m_expected.clear();
  }

  const Verdict& operator()(const Face_cluster& a, const Face_cluster& b) const { return m_verdicts.at(key_of(a, b)); }

private:
  using Key = std::pair<const Face_cluster*, Index>;

  static std::pair<Key, Key> key_of(const Face_cluster& a, const Face_cluster& b)
  {
    return std::minmax({Key(&a, a.size_when_changed), Key(&b, b.size_when_changed)});
  }

  Verdict judge(const Face_cluster& a, const Face_cluster& b) const
  {
    Face_cluster both = a;
    both += b;
    const Tolerances tolerances(m_facets, (std::min)(a.width, b.width));
    const Sample sample = m_facets.sample(both.facets, Face_cluster::sample_size);

    Verdict verdict{best_fit(sample, tolerances.precision(), {a.fit.surface, b.fit.surface}), 0};
    const Primitive& surface = verdict.fit.surface;
    // Two flat facets always lie on a cylinder.
    if(sample.size() <= complexity(surface.type) + 1 && surface.type != Surface_type::plane)
      return {verdict.fit, HUGE_VAL};
    const auto price = [&](const Primitive& own) {
      return model_cost({own, tolerances.chord}, both.width, m_facets.are_points());
    };
    constexpr double points_per_parameter = 3;
    // With enough vertices to show it, fitting as well is reason enough: the planes were facets of the curved face.
    const double parts_price = price(a.fit.surface) + price(b.fit.surface);
    verdict.cost = sample.size() > points_per_parameter * complexity(surface.type)
                       ? (std::min)(price(surface) - parts_price, -1.)
                       : price(surface) - parts_price;
    for(const Face_cluster* part : {&a, &b})
    {
      // Chords excuse flat patches of a curved whole. A part that has shown a closer fit may lose only some of it.
      constexpr Index least_proof = 8, most_evidence = 100;
      constexpr double allowed_loss = 4;
      const Tolerances own(m_facets, part->width);
      const bool is_proven = surface.type == Surface_type::plane ||
                             (part->fit.surface.type != Surface_type::plane && part->size >= least_proof);

      const double chord =
          is_proven ? std::clamp(allowed_loss * std::sqrt(part->fit.error), own.rounding, own.chord) : own.chord;
      double error = 0, own_error = 0, misaligned = 0;
      for(Index facet : part->facets)
      {
        const Facets::Deviation deviation = m_facets.deviation(facet, surface);
        error += deviation.mean_square / size_of(part->facets);
        own_error += m_facets.deviation(facet, part->fit.surface).mean_square / size_of(part->facets);
        misaligned += deviation.aligned ? 0 : 1. / size_of(part->facets);
      }
      const double allowed = (std::max)(own_error, chord * chord);
      verdict.cost += (std::min)(part->size, most_evidence) *
                      ((std::max)(error - allowed, 0.) / (2 * allowed) + misalignment_cost * misaligned);
    }

    return verdict;
  }

  const Facets& m_facets;
  std::unordered_map<std::pair<Key, Key>, Verdict, boost::hash<std::pair<Key, Key>>> m_verdicts;
  std::vector<decltype(m_verdicts)::value_type*> m_expected;
};

/// Merges neighbors that one primitive fits.
inline void merge_on_primitives(const Facets& facets, Partition& partition, const Execution& execution)
{
  Face_agglomeration agglomeration = face_agglomeration(facets, partition, execution);
  Union_fitter fit_union(facets);
  const auto may_be_one = [](const Seam& seam) { return seam.is_smooth(2 * half_turn); };
  const auto expect_pairs = [&](Index cluster) {
    for(const auto& neighbor : agglomeration.neighbors(cluster))
      if(may_be_one(neighbor.border))
        fit_union.expect(agglomeration[cluster], agglomeration[neighbor.cluster]);
  };
  for(Index cluster = 0; cluster < agglomeration.size(); ++cluster)
  {
    execution.poll(cluster);
    expect_pairs(cluster);
  }
  agglomeration.run(
      1, execution,
      [&](const Face_cluster& a, const Face_cluster& b, const Seam& seam) {
        const double cost = may_be_one(seam) ? fit_union(a, b).cost : 0;
        return cost < 0 ? cost : HUGE_VAL;
      },
      [&](const Face_cluster& a, const Face_cluster& b) {
        Face_cluster both = a;
        both += b;
        both.fit = fit_union(a, b).fit;
        return both;
      },
      [&](Index cluster) {
        expect_pairs(cluster);
        fit_union.fit_expected(execution);
      });
  adopt(partition, agglomeration, facets);
}

/// From selected regions to a clean partition: no facet left out, no scraps, and no face in two segments.
inline void clean_partition(const Facets& facets, Partition& partition, const Execution& execution)
{
  constexpr Index rounds = 2;
  compete(facets, partition, execution);
  refit_parts(facets, partition, execution);
  for(Index round = 0; round < rounds; ++round)
  {
    // Scraps go first, since fitting each of them to its neighbors is slow.
    dissolve_needless(facets, partition, execution);
    refit_parts(facets, partition, execution);
    merge_on_primitives(facets, partition, execution);
    dissolve_needless(facets, partition, execution);
    compete(facets, partition, execution);
    refit_parts(facets, partition, execution);
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_MERGING_H
