// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MERGING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MERGING_H

#include <CGAL/Spectral_segmentation/internal/clustering/ward.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Partition.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// What two segments share.
struct Seam : Guided_border
{
  double length = 0, creased = 0;
  double turning = 0; ///< The angle between the two models, summed along the length.

  Seam& operator+=(const Seam& other)
  {
    Guided_border::operator+=(other);
    length += other.length;
    creased += other.creased;
    turning += other.turning;
    return *this;
  }

  bool is_smooth(double angle) const { return !constrained && creased < length / 2 && turning < angle * length; }
};

/// A segment while it is being merged.
struct Face_cluster : Guided_cluster
{
  static constexpr Index sample_size = 60;

  Indices facets; ///< An even sample of them.
  Index size = 0;
  double width = 0;
  Fit fit;
  bool is_free_form = false;

  /// Joins everything but the fit.
  Face_cluster& operator+=(const Face_cluster& other)
  {
    const double share = static_cast<double>(other.size) / (size + other.size);
    // A small part still gets a say, or the fit of the whole would not notice it.
    const auto theirs = static_cast<Index>(std::clamp(share, 0.1, 0.9) * sample_size);
    Indices joined = spread(facets, sample_size - (std::min)(theirs, size_of(other.facets)));
    const Indices added = spread(other.facets, sample_size - size_of(joined));
    joined.insert(joined.end(), added.begin(), added.end());
    facets = std::move(joined);
    width += share * (other.width - width);
    size += other.size;
    add(other);
    is_free_form = is_free_form || other.is_free_form;
    return *this;
  }
};

inline Face_cluster join_as_free_form(Face_cluster a, const Face_cluster& b)
{
  a += b;
  a.is_free_form = true;
  return a;
}

using Face_agglomeration = Agglomeration<Face_cluster, Seam>;

inline Face_agglomeration face_agglomeration(const Facets& facets, const Partition& partition,
                                             const Execution& execution)
{
  const Rows<Index> members = partition.members(execution);
  std::vector<Face_cluster> clusters(members.size());
  execution.for_each(
      members.size(),
      [&](Index label) {
        Face_cluster& cluster = clusters[label];
        cluster = {{},
                   spread(members[label], Face_cluster::sample_size),
                   members[label].size(),
                   facets.mean_width(members[label]),
                   {},
                   partition.models[label].is_free_form};
        for(Index facet : members[label])
          cluster.area += facets.graph().cells[facet].area;
        const Primitive& surface = partition.models[label].surface;
        cluster.fit = {surface,
                       mean_squared_distance(surface, facets.sample(cluster.facets, Face_cluster::sample_size))};
      },
      16);
  Face_agglomeration agglomeration(std::move(clusters));
  connect_clusters(agglomeration, facets.graph(), partition.labels, execution, [&](Index facet, const Link& link) {
    const Vector place = facets.meeting_point(facet, link.target);
    const auto normal = [&](Index side) { return partition.models[partition.labels[side]].surface.normal_at(place); };
    // Under noise the models know the angle better, and on a wavy scan the facets do.
    const double angle =
        facets.is_wavy() ? facets.angle(facet, link.target) : facets.angle(normal(facet), normal(link.target));
    return Seam{
        {link.is_constrained()}, link.length, facets.is_crease(facet, link) ? link.length : 0, link.length * angle};
  });
  return agglomeration;
}

/// Replaces the partition by the merged one.
inline void adopt(Partition& partition, Face_agglomeration& agglomeration, const Facets& facets)
{
  const Labels merged = agglomeration.labels();
  std::vector<Model> models(merged.count);
  for(Index label = 0; label < merged.size(); ++label)
  {
    const Face_cluster& cluster = agglomeration[agglomeration.current(label)];
    const bool is_unchanged = cluster.size == partition.models[label].fitted_size;
    models[merged[label]] =
        is_unchanged ? partition.models[label] : Tolerances(facets, cluster.width).model(cluster.fit);
    models[merged[label]].is_free_form = cluster.is_free_form;
  }
  partition = {compose(std::move(partition.labels), merged.of), std::move(models)};
}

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

  /// A cluster that has grown by less than about a third is taken to be the same.
  static std::pair<Key, Key> key_of(const Face_cluster& a, const Face_cluster& b)
  {
    const auto key = [](const Face_cluster& cluster) {
      return Key(&cluster, static_cast<Index>(2.5 * std::log2(cluster.size)));
    };
    return std::minmax({key(a), key(b)});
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
  std::map<std::pair<Key, Key>, Verdict> m_verdicts;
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
        return may_be_one(seam) && fit_union(a, b).cost < 0 ? fit_union(a, b).cost : HUGE_VAL;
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

/// A free-form face comes as many primitives that fit loosely or by coincidence, and meet smoothly. Merges those.
inline void merge_free_forms(const Facets& facets, Partition& partition, const Execution& execution)
{
  Face_agglomeration agglomeration = face_agglomeration(facets, partition, execution);
  const auto is_doubtful = [&](const Face_cluster& cluster) {
    // Waviness is what patches of a certain size leave over, so such patches fit by construction.
    const bool is_wave = facets.is_wavy() && cluster.size < 2 * waviness_patch_size;
    // A few facets can be exact by chance, and a few more can be close.
    const Tolerances tolerances(facets, cluster.width);
    const bool is_exact = std::sqrt(cluster.fit.error) <= tolerances.least || tolerances.noise >= tolerances.chord;
    constexpr double proof_if_exact = 2, proof_if_close = 4; // Facets for each that would fix the surface.
    const bool is_small =
        cluster.size <= (is_exact ? proof_if_exact : proof_if_close) * (complexity(cluster.fit.surface.type) - 2);
    return cluster.is_free_form || is_wave || is_small || !tolerances.is_convincing(cluster.fit);
  };
  agglomeration.run(
      1, execution,
      [&](const Face_cluster& a, const Face_cluster& b, const Seam& seam) {
        // One face bends by at most ten degrees at a seam, and is tessellated about evenly.
        constexpr double most_angle = 0.18, most_ratio = 4.5;
        const bool alike = a.width < most_ratio * b.width && b.width < most_ratio * a.width;
        return seam.is_smooth(most_angle) && alike && is_doubtful(a) && is_doubtful(b) ? seam.turning / seam.length
                                                                                       : HUGE_VAL;
      },
      join_as_free_form);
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

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MERGING_H
