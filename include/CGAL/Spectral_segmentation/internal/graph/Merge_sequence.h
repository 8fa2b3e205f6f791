// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_MERGE_SEQUENCE_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_MERGE_SEQUENCE_H

#include <CGAL/Spectral_segmentation/internal/support/Labels.h>

#include <map>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Merges that each join two classes of elements. Its prefixes are nested partitions, one for each count.
class Merge_sequence
{
public:
  explicit Merge_sequence(Index elements = 0)
      : m_elements(elements)
      , m_sets(elements)
  {}

  /// Does nothing if the two are joined already.
  void add(Index a, Index b)
  {
    if(m_sets.unite(a, b))
      m_pairs.emplace_back(a, b);
  }

  /// Joins all elements that have the same label, other than `none`.
  void add_classes(const Indices& labels)
  {
    std::map<Index, Index> first;
    for(Index element = 0; element < size_of(labels); ++element)
      if(labels[element] != none)
        add(first.emplace(labels[element], element).first->second, element);
  }

  Index least_count() const { return m_elements - size_of(m_pairs); }

  /// Two elements that are apart at this count, and together at one less.
  std::pair<Index, Index> parted_at(Index count) const { return m_pairs[m_elements - count]; }

  Labels cut(Index count) const
  {
    CGAL_precondition(least_count() <= count && count <= m_elements);
    Disjoint_sets sets(m_elements);
    for(Index i = 0; i < m_elements - count; ++i)
      sets.unite(m_pairs[i].first, m_pairs[i].second);
    return sets.labels();
  }

private:
  Index m_elements;
  Disjoint_sets m_sets;
  std::vector<std::pair<Index, Index>> m_pairs;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GRAPH_MERGE_SEQUENCE_H
