// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_K_MEANS_H
#define CGAL_SPECTRAL_SEGMENTATION_K_MEANS_H

#include <CGAL/Spectral_segmentation/internal/interface/core.h>
#include <CGAL/Spectral_segmentation/internal/interface/parameters.h>
#include <CGAL/Spectral_segmentation/internal/interface/write_ids.h>
#include <CGAL/Spectral_segmentation/internal/support/checks.h>

#include <boost/range/irange.hpp>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationStages
 * clusters the rows of a matrix with k-means++ and restarts.
 *
 * \tparam LabelMap a model of `WritablePropertyMap` from the position of a row, a `std::size_t`, to an integer
 * \tparam NamedParameters a sequence of \ref Spectral_segmentation_parameters "named parameters"
 *
 * \param points a point in each row, such as `Embedding::coordinates`
 * \param number_of_clusters the count
 * \param label_map receives labels from 0, the cluster with the most rows first
 * \param np an optional sequence of named parameters among those below and the
 * \ref Spectral_segmentation_parameters "common ones"
 *
 * \cgalNamedParamsBegin
 *   \cgalParamNBegin{random_seed}
 *     \cgalParamDescription{the seed of the random starts}
 *     \cgalParamType{`unsigned`}
 *     \cgalParamDefault{0}
 *   \cgalParamNEnd
 * \cgalNamedParamsEnd
 *
 * \returns `number_of_clusters`
 * \pre The matrix has a column and is finite, and the count is between 1 and the number of rows.
 * \exception std::invalid_argument if a precondition fails; \p label_map is then unchanged, as after any exception
 * \exception Cancelled if the visitor cancels
 */
template <typename LabelMap, typename CGAL_NP_TEMPLATE_PARAMETERS>
std::size_t k_means(const Eigen::MatrixXd& points, std::size_t number_of_clusters, LabelMap label_map,
                    const CGAL_NP_CLASS& np = parameters::default_values())
{
  internal::check_size(points.rows(), "rows");
  internal::check_size(points.cols(), "columns");
  const internal::Execution execution = internal::read_execution(np);
  const internal::Labels labels =
      internal::core().cluster_rows({points.data(), internal::Index(points.rows()), internal::Index(points.cols())},
                                    internal::to_count(number_of_clusters), internal::read_seed(np), execution);
  return internal::write_labels(boost::irange<std::size_t>(points.rows()), labels, label_map, execution);
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_K_MEANS_H
