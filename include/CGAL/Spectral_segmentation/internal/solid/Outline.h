// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_OUTLINE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_OUTLINE_H

#include <CGAL/Spectral_segmentation/internal/solid/shells.h>

#include <algorithm>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The borders of the faces, as paths along the edges of the mesh.
struct Outline
{
  /// A longest path between the same two faces that meets no other.
  struct Chain
  {
    Indices vertices; ///< A ring repeats its first.
    Index left, right;
    bool is_ring; ///< Whether it meets no other at all.
  };

  struct Use
  {
    Index chain;
    bool is_reversed;
  };

  struct Loop
  {
    Index face;
    std::vector<Use> uses;
  };

  std::vector<Chain> chains;
  std::vector<Loop> loops;

  /// `labels` give each polygon its face.
  Outline(const Shape& shape, const Indices& labels, const Execution& execution)
  {
    const Polygons& faces = shape.faces;
    const auto label = [&](Index corner) { return corner == none ? none : labels[faces.face(corner)]; };
    const auto is_cut = execution.map<char>(size_of(faces.items),
                                            [&](Index corner) { return label(corner) != label(twin(shape, corner)); });
    Indices degrees(shape.points.size(), 0), chain_of(faces.items.size(), none), ring;
    for(Index corner = 0; corner < size_of(is_cut); ++corner)
      if(is_cut[corner] != 0 && twin(shape, corner) < corner)
      {
        ++degrees[faces.source(corner)];
        ++degrees[faces.target(corner)];
      }
    const auto starts_chain = [&](Index corner) { return degrees[faces.source(corner)] != 2; };
    for(Index first = 0; first < size_of(is_cut); ++first)
    {
      execution.poll(first);
      if(is_cut[first] == 0 || chain_of[first] != none)
        continue;
      ring.clear();
      for(Index corner = first; ring.empty() || corner != first;)
      {
        ring.push_back(corner);
        for(corner = faces.next(corner); is_cut[corner] == 0;)
          corner = faces.next(twin(shape, corner));
      }
      std::rotate(ring.begin(), std::find_if(ring.begin(), ring.end(), starts_chain), ring.end());
      loops.push_back({label(first), {}});
      for(auto begin = ring.begin(), end = begin; begin != ring.end(); begin = end)
      {
        end = std::find_if(begin + 1, ring.end(), starts_chain);
        const Index other = twin(shape, *begin), known = other == none ? none : chain_of[other];
        loops.back().uses.push_back({known == none ? size_of(chains) : known, known != none});
        if(known == none)
          chains.push_back({Indices(1, faces.source(*begin)), label(first), label(other), !starts_chain(*begin)});
        std::for_each(begin, end, [&](Index corner) {
          chain_of[corner] = loops.back().uses.back().chain;
          if(known == none)
            chains.back().vertices.push_back(faces.target(corner));
        });
      }
    }
  }
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_OUTLINE_H
