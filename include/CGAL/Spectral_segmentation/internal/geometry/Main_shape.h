// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MAIN_SHAPE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MAIN_SHAPE_H

#include <CGAL/Spectral_segmentation/internal/geometry/Segmentation.h>
#include <CGAL/Spectral_segmentation/internal/support/config.h>

#include <optional>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Which pieces of a shape count.
struct Piece_rule
{
  std::optional<Index> count; ///< Of the segments. Nothing is left out that so many would need.
  /// Whether each piece gets a segment, whatever its size. Only those that deserve one count then.
  bool always_separates = false;
  /// Whether a cloud is thinned to a sample, and until its neighbors show a surface. Outliers go in any case.
  bool thins = false;
};

/// A shape without what follows the rest: outliers, specks, small pieces and cavities.
class Main_shape
{
public:
  /// \pre `whole` is from `clean()`: a cloud is not yet connected.
  Main_shape(Shape whole, const Piece_rule& rule, const Execution& execution);

  const Shape& whole() const { return m_whole; }
  /// What a method works on.
  Shape& rest() { return m_rest ? *m_rest : m_whole; }
  const Shape& rest() const { return m_rest ? *m_rest : m_whole; }

  /// From labels of the rest.
  Segmentation to_segmentation(Labels labels, Element output, const Execution& execution) const
  {
    if(m_rest)
      labels.of = compose(output == Element::face ? m_faces : m_vertices, labels.of);
    return internal::to_segmentation(m_whole, labels, output, execution);
  }

private:
  Shape m_whole;
  std::optional<Shape> m_rest;
  Indices m_faces, m_vertices; ///< For each of the whole, the one of the rest that stands for it.
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_MAIN_SHAPE_H
