// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_DOC_CONCEPTS_SEGMENTATIONVISITOR_H
#define SPECTRAL_SEGMENTATION_DOC_CONCEPTS_SEGMENTATIONVISITOR_H

/*!
 * \ingroup PkgSpectralSegmentationConcepts
 * \cgalConcept
 *
 * A copyable function object, such as a lambda, that follows a method and can cancel it.
 * Only the thread that called the method calls it.
 */
class SegmentationVisitor
{
public:
  /// is told the share of the work that is done, which rises from 0 to 1 and may repeat.
  /// \returns `false` to make the method throw `CGAL::Spectral_segmentation::Cancelled` and leave its outputs alone
  bool operator()(double fraction);
};

#endif // SPECTRAL_SEGMENTATION_DOC_CONCEPTS_SEGMENTATIONVISITOR_H
