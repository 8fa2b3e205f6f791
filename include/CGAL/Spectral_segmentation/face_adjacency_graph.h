// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_FACE_ADJACENCY_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_FACE_ADJACENCY_GRAPH_H

#include <CGAL/Spectral_segmentation/Boundary_representation.h>

#include <boost/graph/adjacency_list.hpp>

#include <cstddef>

namespace CGAL::Spectral_segmentation {

/// \ingroup PkgSpectralSegmentationSolids
/// Its vertices are the positions of the faces of a `Boundary_representation`, and the `boost::edge_index` of an edge
/// is the position of the edge that it stands for. Two faces may share several.
using Face_adjacency_graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                                   boost::property<boost::edge_index_t, std::size_t>>;

/// \ingroup PkgSpectralSegmentationSolids
/// returns the graph in which the faces of `representation` are joined by their edges.
inline Face_adjacency_graph face_adjacency_graph(const Boundary_representation& representation)
{
  Face_adjacency_graph graph(representation.faces.size());
  for(std::size_t i = 0; i < representation.edges.size(); ++i)
    if(const Boundary_representation::Edge& edge = representation.edges[i]; edge.right != Boundary_representation::none)
      boost::add_edge(edge.left, edge.right, i, graph);
  return graph;
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_FACE_ADJACENCY_GRAPH_H
