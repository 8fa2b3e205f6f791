// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_DOC_CONCEPTS_SEGMENTABLESHAPE_H
#define SPECTRAL_SEGMENTATION_DOC_CONCEPTS_SEGMENTABLESHAPE_H

/*!
 * \ingroup PkgSpectralSegmentationConcepts
 * \cgalConcept
 *
 * What the methods segment. A model is one of three things, and decides the keys of the segment map.
 *
 * | Model | For example | Keys of the segment map |
 * |---|---|---|
 * | a `FaceListGraph` | `Surface_mesh`, `Polyhedron_3`, `Face_filtered_graph` | its faces, or its vertices |
 * | a polygon soup | what `CGAL::Spectral_segmentation::polygon_soup()` returns | the positions of the polygons |
 * | a `ConstRange` of points | `Point_set_3`, `std::vector<Point_3>` | its elements, or their positions |
 *
 * Faces may be any polygons. A point is anything whose `[0]`, `[1]` and `[2]` `CGAL::to_double()` accepts. No index
 * map is needed, and the shape is never changed. Where keys are positions, a pointer such as `vector.data()` is a map.
 * Integer keys of a range are positions, unless its elements are themselves integers: indices into the user's arrays.
 */
class SegmentableShape
{};

#endif // SPECTRAL_SEGMENTATION_DOC_CONCEPTS_SEGMENTABLESHAPE_H
