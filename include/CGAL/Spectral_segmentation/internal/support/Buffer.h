// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_BUFFER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_BUFFER_H

#include <CGAL/assertions.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace CGAL::Spectral_segmentation::internal {

/// Numbers nodes, faces, corners and labels. 32 bits halve the memory traffic of every stage.
using Index = std::int32_t;
inline constexpr Index none = -1;

/// With the rounding modes that CGAL asks for, `std::pow(x, 2)` is a call.
inline double square(double x) { return x * x; }

/// Leaves new elements uninitialized, so that the threads that fill an array are the first to touch it,
/// and asks for huge pages, without which page faults dominate on large meshes.
template <typename T>
struct Buffer_allocator
{
  using value_type = T;
  static constexpr std::size_t cache_line = 64, huge_page = std::size_t(2) << 20;

  Buffer_allocator() = default;
  template <typename U>
  Buffer_allocator(const Buffer_allocator<U>&)
  {}

  static std::align_val_t alignment(std::size_t count)
  {
    return std::align_val_t(count * sizeof(T) >= 2 * huge_page ? huge_page : cache_line);
  }

  T* allocate(std::size_t count)
  {
    void* memory = ::operator new(count * sizeof(T), alignment(count));
#ifdef __linux__
    if(alignment(count) == std::align_val_t(huge_page))
      madvise(memory, count * sizeof(T), MADV_HUGEPAGE);
#endif
    return static_cast<T*>(memory);
  }

  void deallocate(T* memory, std::size_t count) { ::operator delete(memory, alignment(count)); }

  template <typename U>
  void construct(U* place)
  {
    ::new(static_cast<void*>(place)) U;
  }

  friend bool operator==(const Buffer_allocator&, const Buffer_allocator&) { return true; }
  friend bool operator!=(const Buffer_allocator&, const Buffer_allocator&) { return false; }
};

/// A vector whose `Buffer(n)` and `resize(n)` do not initialize.
template <typename T>
using Buffer = std::vector<T, Buffer_allocator<T>>;
using Indices = Buffer<Index>;

template <typename Range>
Index size_of(const Range& range)
{
  return static_cast<Index>(range.size());
}

/// 0, 1, ..., `count - 1`.
inline Indices identity(Index count)
{
  Indices indices(count);
  for(Index i = 0; i < count; ++i)
    indices[i] = i;
  return indices;
}

/// At most `wanted` of the indices in a range, evenly spread.
template <typename Range>
Indices spread(const Range& range, Index wanted)
{
  Indices chosen((std::min)(wanted, size_of(range)));
  for(Index i = 0; i < size_of(chosen); ++i)
    chosen[i] = range[static_cast<Index>(std::int64_t(i) * size_of(range) / size_of(chosen))];
  return chosen;
}

/// A view of consecutive elements.
template <typename T>
struct Span
{
  T* first;
  T* last;

  T* begin() const { return first; }
  T* end() const { return last; }
  Index size() const { return static_cast<Index>(last - first); }
  T& operator[](Index i) const
  {
    CGAL_precondition(0 <= i && i < size());
    return first[i];
  }
};

template <typename Range>
Span<const Index> span_of(const Range& indices)
{
  return {indices.data(), indices.data() + indices.size()};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_BUFFER_H
