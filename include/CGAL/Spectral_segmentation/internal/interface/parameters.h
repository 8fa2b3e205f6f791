// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PARAMETERS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PARAMETERS_H

#include <CGAL/Spectral_segmentation/internal/interface/options.h>
#include <CGAL/Spectral_segmentation/internal/support/threads.h>
#include <CGAL/Spectral_segmentation/named_parameters.h>

#include <CGAL/number_utils.h>
#include <CGAL/tags.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace CGAL::Spectral_segmentation::internal {

template <typename NamedParameters, typename Tag>
inline constexpr bool has_parameter =
    !std::is_same_v<typename internal_np::Get_param<typename NamedParameters::base, Tag>::type,
                    internal_np::Param_not_found>;

/// The value of a named parameter, or else a copy of `fallback`.
template <typename Tag, typename NamedParameters, typename Fallback>
auto parameter_or([[maybe_unused]] const NamedParameters& np, [[maybe_unused]] const Fallback& fallback)
{
  if constexpr(has_parameter<NamedParameters, Tag>)
    return parameters::get_parameter(np, Tag());
  else
    return fallback;
}

/// Keeps a negative count negative and a huge one huge, for the error message.
template <typename Integer>
long long to_count(Integer count)
{
  static_assert(std::is_integral_v<Integer>,
                "Spectral_segmentation: a number of segments or dimensions must be an integer");
  if constexpr(std::is_unsigned_v<Integer>)
    return static_cast<long long>((std::min<unsigned long long>)(count, (std::numeric_limits<long long>::max)()));
  else
    return count;
}

/// Stops the compilation at a constraint or an output that is not among the `Honored` tags. Ignoring one would give a
/// result that only looks like the one asked for.
template <typename NamedParameters, typename... Honored>
constexpr void refuse_all_but()
{
  constexpr auto is_fine = [](auto tag) {
    using Tag = decltype(tag);
    return !has_parameter<NamedParameters, Tag> || (std::is_same_v<Tag, Honored> || ...);
  };
  static_assert(is_fine(internal_np::edge_is_constrained),
                "Spectral_segmentation: only segment_parts and segment_surfaces can honor edge_is_constrained_map");
  static_assert(is_fine(internal_np::face_seed_map),
                "Spectral_segmentation: only segment_parts can honor face_seed_map");
  static_assert(is_fine(internal_np::fitted_surfaces),
                "Spectral_segmentation: only segment_surfaces can fill fitted_surfaces");
  static_assert(is_fine(internal_np::part_structure),
                "Spectral_segmentation: only segment_parts can fill part_structure");
  static_assert(is_fine(internal_np::vertex_is_constrained),
                "Spectral_segmentation: no function can honor vertex_is_constrained_map");
}

template <typename NamedParameters>
Count read_count([[maybe_unused]] const NamedParameters& np)
{
  if constexpr(has_parameter<NamedParameters, internal_np::number_of_segments_t>)
    return to_count(parameters::get_parameter(np, internal_np::number_of_segments));
  else
    return std::nullopt;
}

template <typename NamedParameters>
Eigensolver read_eigensolver(const NamedParameters& np)
{
  return parameter_or<internal_np::eigensolver_t>(np, Eigensolver::automatic);
}

template <typename NamedParameters>
unsigned read_seed(const NamedParameters& np)
{
  return static_cast<unsigned>(parameter_or<internal_np::random_seed_t>(np, 0));
}

template <typename Tag, typename NamedParameters>
bool read_flag(const NamedParameters& np)
{
  return parameter_or<Tag>(np, false);
}

template <typename NamedParameters>
Similarity_options read_similarity(const NamedParameters& np)
{
  Similarity_options options;
  options.alpha = parameter_or<internal_np::alpha_t>(np, options.alpha);
  options.eta = parameter_or<internal_np::eta_t>(np, options.eta);
  options.formula = parameter_or<internal_np::similarity_t>(np, options.formula);
  return options;
}

template <typename NamedParameters>
std::optional<double> read_tolerance([[maybe_unused]] const NamedParameters& np)
{
  if constexpr(has_parameter<NamedParameters, internal_np::maximum_distance_t>)
  {
    const double tolerance = CGAL::to_double(parameters::get_parameter(np, internal_np::maximum_distance));
    if(!(tolerance > 0 && std::isfinite(tolerance)))
      throw std::invalid_argument("the maximum distance must be positive and finite");
    return tolerance;
  }
  else
    return std::nullopt;
}

template <typename NamedParameters>
Surface_types read_surface_types([[maybe_unused]] const NamedParameters& np)
{
  Surface_types types;
  if constexpr(has_parameter<NamedParameters, internal_np::surface_types_t>)
  {
    types.bits = 0;
    const auto given = parameters::get_parameter(np, internal_np::surface_types);
    for(const Surface_type type : given)
      types.insert(type);
  }
  return types;
}

template <typename NamedParameters>
Parts_options read_parts_options(const NamedParameters& np)
{
  const double granularity =
      CGAL::to_double(parameter_or<internal_np::granularity_t>(np, Parts_options::usual_granularity));
  if(!(granularity >= 0 && granularity <= 1))
    throw std::invalid_argument("the granularity must be between 0 and 1");
  return {read_count(np), read_eigensolver(np), granularity};
}

template <typename NamedParameters>
Surfaces_options read_surfaces_options(const NamedParameters& np)
{
  const double crease_angle =
      CGAL::to_double(parameter_or<internal_np::crease_angle_t>(np, Surfaces_options::default_crease_angle));
  if(!(crease_angle > 0 && crease_angle <= 180))
    throw std::invalid_argument("the crease angle must be above 0 and at most 180 degrees");
  return {read_count(np), read_tolerance(np), crease_angle, read_surface_types(np), true};
}

/// Every function starts with this, and names the constraints and outputs that it honors.
template <typename... Honored, typename NamedParameters>
Execution read_execution(const NamedParameters& np)
{
  refuse_all_but<NamedParameters, Honored...>();
  using Tag = decltype(parameter_or<internal_np::concurrency_tag_t>(np, Parallel_tag()));
  constexpr bool parallel = std::is_convertible_v<Tag, Parallel_tag>;
#ifndef CGAL_LINKED_WITH_TBB
  static_assert(!parallel || !has_parameter<NamedParameters, internal_np::concurrency_tag_t>,
                "Spectral_segmentation: Parallel_tag needs TBB; link CGAL::TBB_support");
#endif
  const Threads threads = parallel ? available_threads : nullptr;
  if constexpr(has_parameter<NamedParameters, internal_np::visitor_t>)
  {
    auto visitor = parameters::get_parameter(np, internal_np::visitor);
    static_assert(std::is_invocable_r_v<bool, decltype(visitor)&, double>,
                  "Spectral_segmentation: a visitor must be callable as bool(double)");
    return Execution(threads, visitor);
  }
  else
    return Execution(threads);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PARAMETERS_H
