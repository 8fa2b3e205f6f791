// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_CONTEST_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_CONTEST_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Energy.h>

#include <cmath>
#include <initializer_list>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The models that a move may use.
struct Repertoire
{
  bool has_tight = true, has_loose = true;
  bool has_curved = true;
  bool has_free = false; ///< Free forms come last, or they would take what a primitive has yet to explain.
  Effort effort = Effort::quick;

  static Repertoire planes() { return {true, true, false}; }
  static Repertoire tight() { return {true, false}; }
  static Repertoire loose() { return {false, true}; }
  static Repertoire primitives() { return {}; }
  static Repertoire all(Effort effort) { return {true, true, true, true, effort}; }
};

struct Proposal
{
  Model model;
  double energy = HUGE_VAL; ///< The loss and the price.
  double misfit = HUGE_VAL;
};

/// Finds the model with the least loss and price for some cells. Each kind of surface enters its fits.
class Contest
{
public:
  /// The witnesses' own models compete too. `mass` is that of all the cells.
  static Proposal hold(const Energy& energy, std::initializer_list<Witnesses> parts, const Mass& mass,
                       const Repertoire& repertoire)
  {
    Contest contest(energy, parts, mass, repertoire);
    for(const Witnesses& some : parts)
      if(some.model != nullptr)
      {
        if(const Primitive* surface = some.model->primitive())
          contest.m_known.push_back(*surface);
        else
          contest.enter(some.model->surface);
      }
    contest.invite(static_cast<const Surface*>(nullptr));
    return contest.m_best;
  }

  const Sample& sample() const { return m_sample; }
  /// Those that fit a part of the sample.
  const std::vector<Primitive>& known_primitives() const { return m_known; }
  double noise() const { return m_mass.weighted_noise / m_mass.weight; }
  Effort effort() const { return m_repertoire.effort; }

  /// Whether such a surface is allowed, and could win if it fitted perfectly.
  bool is_open_to(Surface_type type, double parameters) const
  {
    return m_repertoire.has_curved && (type == Surface_type::other || m_energy.allows(type)) &&
           m_energy.price(parameters, m_mass) + m_least_loss + m_energy.handicap(parameters, m_weight) < m_least;
  }

  void enter(const Surface& surface)
  {
    std::array<Energy::Loss, 2> sums;
    for(const Witnesses& some : m_parts)
    {
      const auto losses = m_energy.losses(some, surface, m_repertoire.has_tight, m_repertoire.has_loose);
      for(Index i = 0; i < 2; ++i)
        sums[i] = {sums[i].total + losses[i].total, sums[i].misfit + losses[i].misfit};
    }
    const bool is_loose = !m_repertoire.has_tight || (m_repertoire.has_loose && sums[1].total < sums[0].total);
    const Model model{surface, is_loose};
    const Energy::Loss& loss = sums[is_loose ? 1 : 0];
    if(const double energy = loss.total + m_energy.price(model, m_mass);
       energy + m_energy.handicap(parameters_of(surface), m_weight) < m_least)
    {
      m_best = {model, energy, loss.misfit};
      m_least = energy + m_energy.handicap(parameters_of(surface), m_weight);
    }
    if(!m_repertoire.has_tight && type_of(surface) == Surface_type::plane)
      m_least_loss = loss.total - loss.misfit;
  }

private:
  Contest(const Energy& energy, std::initializer_list<Witnesses> parts, const Mass& mass, const Repertoire& repertoire)
      : m_energy(energy)
      , m_parts(parts)
      , m_mass(mass)
      , m_repertoire(repertoire)
      , m_sample(energy.sample(parts))
  {
    for(const Witnesses& some : parts)
      m_weight += some.weight;
  }

  template <typename... Kinds>
  void invite(const std::variant<Kinds...>*)
  {
    ((Kinds::freedom == 0 || m_repertoire.has_free ? Kinds::propose(*this) : void()), ...);
  }

  const Energy& m_energy;
  std::initializer_list<Witnesses> m_parts;
  Mass m_mass;
  Repertoire m_repertoire;
  Sample m_sample;
  std::vector<Primitive> m_known;
  double m_weight = 0, m_least_loss = 0, m_least = HUGE_VAL;
  Proposal m_best;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_CONTEST_H
