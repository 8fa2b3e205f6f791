// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_RESERVE_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_RESERVE_H

#include <algorithm>
#include <cstddef>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cli {

/// With huge pages, without which page faults take a third of the reading.
template <typename Container>
void reserve(Container& container, std::size_t count)
{
  container.reserve(count);
#ifdef __linux__
  constexpr std::size_t huge_page = std::size_t(2) << 20;
  void* start = container.data();
  if(std::size_t size = count * sizeof(*container.data()); std::align(huge_page, huge_page, start, size) != nullptr)
    madvise(start, size, MADV_HUGEPAGE);
#endif
}

/// For a text that announces no counts. Room that stays unused costs nothing.
template <typename Container>
void reserve_for_lines(Container& container, std::size_t bytes)
{
  constexpr std::size_t short_line = 20, most_room = 1 << 24;
  reserve(container, (std::min)(bytes / short_line, most_room));
}

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_RESERVE_H
