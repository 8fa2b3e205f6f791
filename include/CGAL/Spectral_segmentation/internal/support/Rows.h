// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_ROWS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_ROWS_H

#include <CGAL/Spectral_segmentation/internal/support/Buffer.h>
#include <CGAL/Spectral_segmentation/internal/support/Execution.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Lists of different lengths in one array: compressed sparse rows.
template <typename T>
struct Rows
{
  Indices starts = Indices(1, 0);
  Buffer<T> items;

  Index size() const { return size_of(starts) - 1; }
  Span<const T> operator[](Index row) const { return {items.data() + starts[row], items.data() + starts[row + 1]}; }
  Span<T> operator[](Index row) { return {items.data() + starts[row], items.data() + starts[row + 1]}; }

  /// Makes a row of the items added since the last call.
  void close_row() { starts.push_back(size_of(items)); }
};

/// A stable counting sort. `generate(emit)` runs twice and must call `emit(row, item)` alike both times.
template <typename T, typename Generate>
Rows<T> collect_rows(Index number_of_rows, const Generate& generate)
{
  Rows<T> rows;
  rows.starts.assign(number_of_rows + 2, 0);
  generate([&](Index row, const T&) { ++rows.starts[row + 2]; });
  std::partial_sum(rows.starts.begin(), rows.starts.end(), rows.starts.begin());
  rows.items.resize(rows.starts.back());
  generate([&](Index row, const T& item) { rows.items[rows.starts[row + 1]++] = item; });
  rows.starts.pop_back();
  CGAL_postcondition(rows.starts.back() == size_of(rows.items));
  return rows;
}

/// Row `k` lists the positions at which `keys` holds `k`. Positions that hold `none` are left out.
inline Rows<Index> group_by(const Indices& keys, Index number_of_keys, const Execution& execution)
{
  return collect_rows<Index>(number_of_keys, [&](const auto& emit) {
    for(Index i = 0; i < size_of(keys); ++i)
    {
      execution.poll(i);
      if(keys[i] != none)
        emit(keys[i], i);
    }
  });
}

/// Builds rows in parallel: `fill(begin, end, rows)` appends the rows of that range.
template <typename T, typename Fill>
Rows<T> build_row_ranges(Index count, Index grain, const Execution& execution, const Fill& fill)
{
  std::vector<Rows<T>> pieces(Execution::number_of_chunks(count, grain));
  execution.for_chunks(count, grain, [&](Index chunk, Index begin, Index end) {
    Rows<T> piece; // Local, because neighbors in `pieces` share cache lines.
    fill(begin, end, piece);
    CGAL_assertion(piece.size() == end - begin);
    pieces[chunk] = std::move(piece);
  });
  Indices offsets(1, 0);
  for(const Rows<T>& piece : pieces)
    offsets.push_back(offsets.back() + size_of(piece.items));
  Rows<T> rows;
  rows.starts.resize(count + 1);
  rows.items.resize(offsets.back());
  execution.for_chunks(count, grain, [&](Index chunk, Index begin, Index end) {
    std::copy(pieces[chunk].items.begin(), pieces[chunk].items.end(), rows.items.begin() + offsets[chunk]);
    for(Index row = begin; row < end; ++row)
      rows.starts[row + 1] = offsets[chunk] + pieces[chunk].starts[row - begin + 1];
    pieces[chunk] = {};
  });
  return rows;
}

/// Builds rows in parallel: `fill(row, items)` appends the items of one row.
template <typename T, typename Fill>
Rows<T> build_rows(Index count, const Execution& execution, const Fill& fill)
{
  return build_row_ranges<T>(count, Execution::default_grain, execution, [&](Index begin, Index end, Rows<T>& rows) {
    for(Index row = begin; row < end; ++row)
    {
      fill(row, rows.items);
      rows.close_row();
    }
  });
}

/// The rows at the positions `picks`.
template <typename T>
Rows<T> pick_rows(const Rows<T>& rows, const Indices& picks, const Execution& execution)
{
  Rows<T> picked;
  picked.starts =
      execution.map<Index>(size_of(picks) + 1, [&](Index i) { return i > 0 ? rows[picks[i - 1]].size() : 0; });
  std::partial_sum(picked.starts.begin(), picked.starts.end(), picked.starts.begin());
  picked.items.resize(picked.starts.back());
  execution.for_each(picked.size(), [&](Index i) {
    Index end = picked.starts[i];
    for(const T& item : rows[picks[i]])
      picked.items[end++] = item;
  });
  return picked;
}

/// Where a value is in an ascending range, or `none`.
template <typename Range>
Index position_in(const Range& ascending, Index value)
{
  const auto found = std::lower_bound(ascending.begin(), ascending.end(), value);
  return found != ascending.end() && *found == value ? static_cast<Index>(found - ascending.begin()) : none;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_ROWS_H
