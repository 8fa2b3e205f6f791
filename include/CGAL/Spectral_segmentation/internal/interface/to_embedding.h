// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_EMBEDDING_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_EMBEDDING_H

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>
#include <CGAL/Spectral_segmentation/types.h>

#include <Eigen/Core>

namespace CGAL::Spectral_segmentation::internal {

inline Embedding to_embedding(const Flat_embedding& flat)
{
  const Index columns = size_of(flat.eigenvalues);
  return {Eigen::MatrixXd::Map(flat.coordinates.data(), Eigen::Index(flat.coordinates.size()) / columns, columns),
          Eigen::VectorXd::Map(flat.eigenvalues.data(), columns)};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_EMBEDDING_H
