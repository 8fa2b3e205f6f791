// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_BOOST_GRAPH_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_BOOST_GRAPH_H

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

template <typename BoostGraph>
BoostGraph to_boost_graph(const Edge_list& list)
{
  std::vector<std::pair<std::size_t, std::size_t>> ends;
  std::vector<double> weights;
  for(const Edge_list::Edge& edge : list.edges)
  {
    ends.emplace_back(edge.source, edge.target);
    weights.push_back(edge.weight);
  }
  return BoostGraph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), weights.begin(), list.size);
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_TO_BOOST_GRAPH_H
