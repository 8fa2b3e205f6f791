// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_LABELS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_LABELS_H

#include <CGAL/Spectral_segmentation/internal/support/Buffer.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A partition: each element has a label in `[0, count)`.
struct Labels
{
  Indices of;
  Index count = 0;

  Index size() const { return size_of(of); }
  Index operator[](Index element) const { return of[element]; }
};

/// Whether every label in `[0, count)` is used, and no other.
inline bool is_dense(const Labels& labels)
{
  std::vector<bool> used(labels.count, false);
  for(Index label : labels.of)
  {
    if(label < 0 || label >= labels.count)
      return false;
    used[label] = true;
  }
  return std::count(used.begin(), used.end(), false) == 0;
}

/// Renumbers labels below `bound` densely, in order of first appearance.
inline Labels dense_labels(Indices labels, Index bound)
{
  Indices renamed(bound, none);
  Index count = 0;
  for(Index& label : labels)
  {
    CGAL_precondition(0 <= label && label < bound);
    if(renamed[label] == none)
      renamed[label] = count++;
    label = renamed[label];
  }
  return {std::move(labels), count};
}

/// `outer[inner[i]]` for each `i`.
inline Indices compose(Indices inner, const Indices& outer)
{
  for(Index& index : inner)
    index = outer[index];
  return inner;
}

/// The sum of `values` under each label.
template <typename Values>
std::vector<double> totals(const Labels& labels, const Values& values)
{
  CGAL_precondition(size_of(values) == labels.size());
  std::vector<double> sums(labels.count, 0.);
  for(Index i = 0; i < labels.size(); ++i)
    sums[labels[i]] += values[i];
  return sums;
}

/// The positions of `values`, largest value first; equal values keep their order.
template <typename Values>
Indices descending_order(const Values& values)
{
  Indices order = identity(size_of(values));
  std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return values[a] > values[b]; });
  return order;
}

inline Indices inverse(const Indices& permutation)
{
  Indices result(permutation.size());
  for(Index i = 0; i < size_of(permutation); ++i)
    result[permutation[i]] = i;
  return result;
}

/// Union-find in which the caller chooses the surviving root, which Boost's `disjoint_sets` does not allow.
class Disjoint_sets
{
public:
  explicit Disjoint_sets(Index count)
      : m_parent(identity(count))
  {}

  Index find(Index i)
  {
    while(m_parent[i] != i)
      i = m_parent[i] = m_parent[m_parent[i]];
    return i;
  }

  /// Puts the set of `absorbed` under the root of `kept`.
  void attach(Index kept, Index absorbed) { m_parent[find(absorbed)] = find(kept); }

  /// Joins two sets under the lower root, and tells whether they were apart.
  bool unite(Index a, Index b)
  {
    a = find(a);
    b = find(b);
    m_parent[(std::max)(a, b)] = (std::min)(a, b);
    return a != b;
  }

  Labels labels()
  {
    for(Index i = 0; i < size_of(m_parent); ++i)
      m_parent[i] = find(i);
    return dense_labels(m_parent, size_of(m_parent));
  }

private:
  Indices m_parent;
};

/// Gives each unused label one element, from a label that has others: `preferred(label)` if that is possible.
template <typename Preferred>
void use_every_label(Labels& labels, const Preferred& preferred)
{
  CGAL_precondition(labels.count <= labels.size());
  Indices sizes(labels.count, 0);
  for(Index label : labels.of)
    ++sizes[label];
  Index spare = 0;
  for(Index label = 0; label < labels.count; ++label)
  {
    if(sizes[label] > 0)
      continue;
    Index element = preferred(label);
    while(element == none || sizes[labels[element]] < 2)
      element = spare++;
    --sizes[labels[element]];
    labels.of[element] = label;
    sizes[label] = 1;
  }
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_LABELS_H
