// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_SEGMENT_BOUNDARIES_H
#define CGAL_SPECTRAL_SEGMENTATION_SEGMENT_BOUNDARIES_H

#include <CGAL/Spectral_segmentation/internal/interface/chain_links.h>
#include <CGAL/Spectral_segmentation/internal/interface/shape_traits.h>
#include <CGAL/boost/graph/helpers.h>

#include <algorithm>
#include <vector>

namespace CGAL::Spectral_segmentation {

/*!
 * \ingroup PkgSpectralSegmentationResults
 * extracts the boundaries between segments as polylines. A polyline ends where three segments meet, or at the border
 * of the mesh; a closed one repeats its first vertex. The border itself is no boundary.
 * The two segments beside a polyline `p` are those of the faces of `halfedge(p[0], p[1], mesh).first` and its opposite.
 *
 * \tparam Mesh a model of `FaceListGraph`
 * \tparam SegmentMap a model of `ReadablePropertyMap` keyed by the faces of the mesh
 *
 * \param mesh the mesh
 * \param segment_map the id of each face
 * \returns each polyline as a vector of vertices; each boundary edge is in exactly one
 */
template <typename Mesh, typename SegmentMap>
std::vector<std::vector<typename boost::graph_traits<Mesh>::vertex_descriptor>>
segment_boundaries(const Mesh& mesh, SegmentMap segment_map)
{
  static_assert(internal::keyed_element<Mesh, SegmentMap>() == internal::Element::face,
                "Spectral_segmentation: boundaries need a map keyed by faces");
  using Vertex = typename boost::graph_traits<Mesh>::vertex_descriptor;
  const internal::Vertex_positions<Mesh> positions(mesh);
  std::vector<std::pair<Vertex, Vertex>> links;
  for(auto edge : make_range(edges(mesh)))
    if(const auto side = halfedge(edge, mesh);
       !is_border(edge, mesh) &&
       get(segment_map, face(side, mesh)) != get(segment_map, face(opposite(side, mesh), mesh)))
      links.emplace_back(source(side, mesh), target(side, mesh));
  return internal::chain_links(links, positions,
                               [&](Vertex vertex) { return static_cast<bool>(is_border(vertex, mesh)); });
}

} // namespace CGAL::Spectral_segmentation

#endif // CGAL_SPECTRAL_SEGMENTATION_SEGMENT_BOUNDARIES_H
