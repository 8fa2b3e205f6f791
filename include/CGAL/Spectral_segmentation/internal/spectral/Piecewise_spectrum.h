// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_PIECEWISE_SPECTRUM_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_PIECEWISE_SPECTRUM_H

#include <CGAL/Spectral_segmentation/internal/spectral/Block.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Computes that many of the lowest eigenpairs of a connected graph, or stand-ins for them.
using Embedder = std::function<Spectrum(const Graph&, Index)>;

/// The spectrum of a graph is the union of those of its pieces, and solvers miss repeated zeros unless told of them.
struct Piecewise_spectrum
{
  struct Entry
  {
    double value;
    Index piece, column;
  };
  std::vector<Spectrum> of_piece;
  std::vector<Entry> ascending; ///< The constant of each piece comes first.

  Piecewise_spectrum(const Pieces& pieces, Index count, const Embedder& embed, const Execution& execution)
      : of_piece(pieces.size())
  {
    const Index beyond_constants = (std::max)(count - pieces.size(), 0);
    pieces.for_each(execution, [&](Index piece, const Graph& graph) {
      if(beyond_constants > 0 && graph.size() > 1)
        of_piece[piece] = embed(graph, (std::min)(beyond_constants + 1, graph.size()));
    });
    for(Index piece = 0; piece < pieces.size(); ++piece)
      ascending.push_back({0, piece, 0});
    for(Index piece = 0; piece < pieces.size(); ++piece)
      for(Index column = 1; column < of_piece[piece].values.size(); ++column)
        ascending.push_back({of_piece[piece].values[column], piece, column});
    std::stable_sort(ascending.begin(), ascending.end(),
                     [](const Entry& a, const Entry& b) { return a.value < b.value; });
    ascending.resize(count);
  }

  /// For each piece, how many of the `count` lowest vectors are its own.
  Indices shares(Index count) const
  {
    Indices counts(of_piece.size(), 0);
    for(Index i = 0; i < count; ++i)
      ++counts[ascending[i].piece];
    return counts;
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_PIECEWISE_SPECTRUM_H
