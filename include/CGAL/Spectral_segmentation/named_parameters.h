// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_NAMED_PARAMETERS_H
#define CGAL_SPECTRAL_SEGMENTATION_NAMED_PARAMETERS_H

#include <CGAL/Named_function_parameters.h>

#ifndef DOXYGEN_RUNNING

// CGAL has no hook for new named parameters, so this header adds them from outside. A chain that uses one of them
// must start with one of them. These are the lines to add to parameters_interface.h when the package joins CGAL.
// Newer versions of CGAL have the last three themselves.
#define CGAL_SPECTRAL_SEGMENTATION_PARAMETERS(F)                                                                       \
  F(number_of_segments_t, number_of_segments, number_of_segments)                                                      \
  F(alpha_t, alpha, alpha)                                                                                             \
  F(eta_t, eta, eta)                                                                                                   \
  F(similarity_t, similarity, similarity)                                                                              \
  F(eigensolver_t, eigensolver, eigensolver)                                                                           \
  F(use_recursive_cuts_t, use_recursive_cuts, use_recursive_cuts)                                                      \
  F(use_single_vector_t, use_single_vector, use_single_vector)                                                         \
  F(face_seed_map_t, face_seed_map, face_seed_map)                                                                     \
  F(fitted_surfaces_t, fitted_surfaces, fitted_surfaces)                                                               \
  F(stitching_tolerance_t, stitching_tolerance, stitching_tolerance)                                                   \
  F(surface_types_t, surface_types, surface_types)                                                                     \
  F(crease_angle_t, crease_angle, crease_angle)                                                                        \
  F(length_unit_t, length_unit, length_unit)                                                                           \
  F(product_name_t, product_name, product_name)                                                                        \
  F(granularity_t, granularity, granularity)                                                                           \
  F(part_structure_t, part_structure, part_structure)                                                                  \
  F(close_segments_t, close_segments, close_segments)                                                                  \
  F(concurrency_tag_t, concurrency_tag, concurrency_tag)                                                               \
  F(edge_weight_t, edge_weight, edge_weight_map)                                                                       \
  F(maximum_distance_t, maximum_distance, maximum_distance)

namespace CGAL {
namespace internal_np {

// Qualified lookup follows a using-directive only if it finds nothing else, so CGAL's own names win where they exist.
namespace spectral_segmentation_tags {
#define CGAL_SPECTRAL_SEGMENTATION_TAG(X, Y, Z)                                                                        \
  enum X                                                                                                               \
  {                                                                                                                    \
    Y                                                                                                                  \
  };
CGAL_SPECTRAL_SEGMENTATION_PARAMETERS(CGAL_SPECTRAL_SEGMENTATION_TAG)
#undef CGAL_SPECTRAL_SEGMENTATION_TAG
} // namespace spectral_segmentation_tags
using namespace spectral_segmentation_tags;

template <typename T, typename Tag, typename Base = No_property>
struct Extended_parameters;

#define CGAL_add_named_parameter(X, Y, Z)                                                                              \
  template <typename K>                                                                                                \
  Extended_parameters<K, internal_np::X, Named_function_parameters<T, Tag, Base>> Z(const K& value) const              \
  {                                                                                                                    \
    return {value, *this};                                                                                             \
  }
#define CGAL_add_named_parameter_with_compatibility CGAL_add_named_parameter
#define CGAL_add_extra_named_parameter_with_compatibility CGAL_add_named_parameter
#define CGAL_add_named_parameter_with_compatibility_cref_only(X, Y, Z)
#define CGAL_add_named_parameter_with_compatibility_ref_only(X, Y, Z)

// CGAL's parameters again, so that a chain stays extended after one of them.
template <typename T, typename Tag, typename Base>
struct Extension_keeping_parameters : Named_function_parameters<T, Tag, Base>
{
  using Named_function_parameters<T, Tag, Base>::Named_function_parameters;
#include <CGAL/STL_Extension/internal/parameters_interface.h>
};

template <typename T, typename Tag, typename Base>
struct Extended_parameters : Extension_keeping_parameters<T, Tag, Base>
{
  using Extension_keeping_parameters<T, Tag, Base>::Extension_keeping_parameters;
  CGAL_SPECTRAL_SEGMENTATION_PARAMETERS(CGAL_add_named_parameter)
};

#undef CGAL_add_named_parameter
#undef CGAL_add_named_parameter_with_compatibility
#undef CGAL_add_extra_named_parameter_with_compatibility
#undef CGAL_add_named_parameter_with_compatibility_cref_only
#undef CGAL_add_named_parameter_with_compatibility_ref_only

} // namespace internal_np

namespace parameters {

// The pack makes CGAL's function of the same name the better match, where a using-directive shows both.
namespace spectral_segmentation_functions {
#define CGAL_SPECTRAL_SEGMENTATION_FUNCTION(X, Y, Z)                                                                   \
  template <typename K, typename... None>                                                                              \
  internal_np::Extended_parameters<K, internal_np::X> Z(const K& value, const None&...)                                \
  {                                                                                                                    \
    static_assert(sizeof...(None) == 0, "a named parameter takes one value");                                          \
    return {value};                                                                                                    \
  }
CGAL_SPECTRAL_SEGMENTATION_PARAMETERS(CGAL_SPECTRAL_SEGMENTATION_FUNCTION)
#undef CGAL_SPECTRAL_SEGMENTATION_FUNCTION
} // namespace spectral_segmentation_functions
using namespace spectral_segmentation_functions;

} // namespace parameters
} // namespace CGAL

#undef CGAL_SPECTRAL_SEGMENTATION_PARAMETERS

#endif // DOXYGEN_RUNNING

#endif // CGAL_SPECTRAL_SEGMENTATION_NAMED_PARAMETERS_H
