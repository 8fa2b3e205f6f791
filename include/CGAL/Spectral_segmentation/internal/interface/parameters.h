// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PARAMETERS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PARAMETERS_H

#include <CGAL/Spectral_segmentation/internal/support/Execution.h>
#include <CGAL/Spectral_segmentation/internal/support/Options.h>
#include <CGAL/Spectral_segmentation/named_parameters.h>

#include <CGAL/number_utils.h>
#include <CGAL/tags.h>

#include <algorithm>
#include <limits>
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
template <typename Count>
long long to_count(Count count)
{
  static_assert(std::is_integral_v<Count>,
                "Spectral_segmentation: a number of segments or dimensions must be an integer");
  if constexpr(std::is_unsigned_v<Count>)
    return static_cast<long long>((std::min<unsigned long long>)(count, (std::numeric_limits<long long>::max)()));
  else
    return count;
}

template <typename NamedParameters>
Options read_options(const NamedParameters& np)
{
  Options options;
  if constexpr(has_parameter<NamedParameters, internal_np::number_of_segments_t>)
    options.count = to_count(parameters::get_parameter(np, internal_np::number_of_segments));
  if constexpr(has_parameter<NamedParameters, internal_np::maximum_distance_t>)
    options.tolerance = CGAL::to_double(parameters::get_parameter(np, internal_np::maximum_distance));
  if(options.tolerance && !(*options.tolerance > 0 && std::isfinite(*options.tolerance)))
    throw std::invalid_argument("the maximum distance must be positive and finite");
  options.describes_surfaces = has_parameter<NamedParameters, internal_np::fitted_surfaces_t>;
  options.alpha = parameter_or<internal_np::alpha_t>(np, options.alpha);
  options.eta = parameter_or<internal_np::eta_t>(np, options.eta);
  options.similarity = parameter_or<internal_np::similarity_t>(np, options.similarity);
  options.eigensolver = parameter_or<internal_np::eigensolver_t>(np, options.eigensolver);
  options.recursive = parameter_or<internal_np::use_recursive_cuts_t>(np, options.recursive);
  options.single_vector = parameter_or<internal_np::use_single_vector_t>(np, options.single_vector);
  options.seed = static_cast<unsigned>(parameter_or<internal_np::random_seed_t>(np, options.seed));
  return options;
}

template <typename NamedParameters>
Execution read_execution(const NamedParameters& np)
{
  using Tag = decltype(parameter_or<internal_np::concurrency_tag_t>(np, Parallel_if_available_tag()));
  constexpr bool parallel = std::is_convertible_v<Tag, Parallel_tag>;
#ifndef CGAL_LINKED_WITH_TBB
  static_assert(!parallel, "Spectral_segmentation: Parallel_tag needs TBB; link CGAL::TBB_support");
#endif
  if constexpr(has_parameter<NamedParameters, internal_np::visitor_t>)
  {
    auto visitor = parameters::get_parameter(np, internal_np::visitor);
    static_assert(std::is_invocable_r_v<bool, decltype(visitor)&, double>,
                  "Spectral_segmentation: a visitor must be callable as bool(double)");
    return Execution(parallel, visitor);
  }
  else
    return Execution(parallel);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_PARAMETERS_H
