// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_DOC_CONCEPTS_WEIGHTEDGRAPH_H
#define SPECTRAL_SEGMENTATION_DOC_CONCEPTS_WEIGHTEDGRAPH_H

/*!
 * \ingroup PkgSpectralSegmentationConcepts
 * \cgalConcept
 *
 * A model of Boost's `VertexAndEdgeListGraph` with a weight on each edge, from `get(boost::edge_weight, graph)` or
 * the named parameter `edge_weight_map`. A larger weight ties two vertices more strongly.
 *
 * A directed graph counts as the mean of itself and its reverse. Parallel edges add up; loops and edges of weight 0
 * are ignored. Weights are rounded to single precision, and raised to 10<sup>-18</sup> of the largest.
 * Row `i` of an embedding belongs to the `i`-th vertex of `vertices(graph)`.
 */
class WeightedGraph
{};

#endif // SPECTRAL_SEGMENTATION_DOC_CONCEPTS_WEIGHTEDGRAPH_H
