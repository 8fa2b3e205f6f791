// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_SEGMENT_SURFACES_H
#define CGAL_SPECTRAL_SEGMENTATION_SEGMENT_SURFACES_H

#include <CGAL/Spectral_segmentation/Fitted_surface.h>
#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/read_shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_surfaces.h>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationMethods
 * segments a shape into the faces of the CAD model behind it: planes, cylinders, cones, spheres, tori,
 * extrusions, revolutions and free-form faces. It finds tangent joins as well as creases, and estimates the noise
 * itself. On a mesh, segments are connected, unless the count is below the number of pieces that the shape has or that
 * constrained edges cut it into.
 *
 * \tparam Shape a model of `SegmentableShape`
 * \tparam SegmentMap a model of `WritablePropertyMap` with integer values and a key that `SegmentableShape` allows
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param shape the mesh, polygon soup or point cloud
 * \param segment_map receives ids from 0, largest area first
 * \param np an optional sequence of named parameters among those below and the \ref Spectral_segmentation_parameters
 * "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{fitted_surfaces}
 *     \cgalParamDescription{receives the surface of each segment, in the order of the ids}
 *     \cgalParamType{a model of `OutputIterator` that accepts `Fitted_surface<GeomTraits>`, with `GeomTraits` the
 *                    type of `geom_traits`}
 *     \cgalParamDefault{unused}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{geom_traits}
 *     \cgalParamDescription{the kernel of the fitted surfaces}
 *     \cgalParamType{a model of `Kernel`}
 *     \cgalParamDefault{that of the points, or `Simple_cartesian<double>` if they have none}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{maximum_distance}
 *     \cgalParamDescription{the largest error of a vertex, in the shape's units; surfaces grow over vertices this near}
 *     \cgalParamType{a positive number}
 *     \cgalParamDefault{3.5 times the noise, which is estimated from place to place}
 *     \cgalParamExtra{It is no bound on the result, since every face gets a segment: see `Fitted_surface::maximum_deviation`.}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{surface_types}
 *     \cgalParamDescription{the types that may be fitted; a face that is none of them is `Surface_type::other`}
 *     \cgalParamType{a range of `Surface_type`}
 *     \cgalParamDefault{all}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{crease_angle}
 *     \cgalParamDescription{the angle between two normals, in degrees, from which on facets are not taken to approximate one curved face}
 *     \cgalParamType{a number above 0 and up to 180}
 *     \cgalParamDefault{43, so that a prism with 8 sides is planes and one with 9 a cylinder}
 *     \cgalParamExtra{75 finds holes that were drawn with five sides. It has no effect on scans and point clouds.}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{number_of_segments}
 *     \cgalParamDescription{the number of segments; small tangent faces merge, or large ones are divided, to reach it}
 *     \cgalParamType{an integer}
 *     \cgalParamDefault{the number of faces found}
 *   \cgalParamNEnd
 *   \cgalParamNBegin{edge_is_constrained_map}
 *     \cgalParamDescription{tells the edges whose two faces must get different ids}
 *     \cgalParamType{a model of `ReadablePropertyMap` from the edges of a mesh to `bool`}
 *     \cgalParamDefault{no edge is constrained}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \returns the number of segments
 * \pre The shape is not empty, its coordinates are finite, the parameters are in range, and `number_of_segments` is between 1 and the number of
 * distinct faces and keys, and is enough for the constrained edges.
 * \exception std::invalid_argument if a precondition fails; \p segment_map is then unchanged, as after any exception
 * \exception Cancelled if the visitor cancels
 * \sa `segment_boundaries()`
 */
template <typename Shape, typename SegmentMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::size_t segment_surfaces(const Shape& shape, SegmentMap segment_map,
                             const CGAL_NP_CLASS& np = parameters::default_values())
{
  constexpr internal::Element output = internal::keyed_element<Shape, SegmentMap>();
  const internal::Execution execution =
      internal::read_execution<internal_np::edge_is_constrained_t, internal_np::fitted_surfaces_t>(np);
  internal::Surfaces_options options = internal::read_surfaces_options(np);
  options.describes_surfaces = internal::has_parameter<CGAL_NP_CLASS, internal_np::fitted_surfaces_t>;
  const internal::Described_labels result =
      internal::core().segment_surfaces(internal::read_shape(shape, np, execution), options, output, execution);
  const std::size_t count = internal::write_ids(shape, result.labels, segment_map);
  internal::write_surfaces(shape, result.surfaces, np);
  return count;
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_SEGMENT_SURFACES_H
