// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_WELDER_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_WELDER_H

#include "Model.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

namespace cli {

/// Numbers distinct points in the order of their first appearance. It compares bits, so that a NaN equals itself.
/// The table is flat, since `std::unordered_map` would allocate for each point.
class Welder
{
public:
  std::int64_t index_of(const Point& point)
  {
    if(2 * m_points.size() >= m_slots.size())
      grow();
    std::uint32_t& slot = slot_of(point);
    if(slot == vacant)
    {
      slot = static_cast<std::uint32_t>(m_points.size());
      m_points.push_back(point);
    }
    return slot;
  }

  std::vector<Point> points() && { return std::move(m_points); }

private:
  using Bits = std::array<std::uint64_t, 3>;

  /// A file within the limit of 8 GiB has fewer points.
  static constexpr std::uint32_t vacant = 0xFFFFFFFF;

  static Bits bits_of(const Point& point)
  {
    const std::array<double, 3> coordinates{point.x(), point.y(), point.z()};
    Bits bits{};
    std::memcpy(bits.data(), coordinates.data(), sizeof bits);
    return bits;
  }

  std::uint32_t& slot_of(const Point& point)
  {
    const Bits bits = bits_of(point);
    std::uint64_t hash = 0;
    for(const std::uint64_t each : bits) // Round numbers differ only in their high bits, hence the shift.
      hash = (hash ^ each ^ ((hash ^ each) >> 32)) * 0x9E3779B97F4A7C15;
    std::size_t at = hash >> (64 - m_log_slots);
    while(m_slots[at] != vacant && bits_of(m_points[m_slots[at]]) != bits)
      at = (at + 1) & (m_slots.size() - 1);
    return m_slots[at];
  }

  void grow()
  {
    m_slots.assign(std::size_t(1) << ++m_log_slots, vacant);
    for(std::uint32_t i = 0; i < m_points.size(); ++i)
      slot_of(m_points[i]) = i;
  }

  std::vector<Point> m_points;
  std::vector<std::uint32_t> m_slots;
  int m_log_slots = 8;
};

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_WELDER_H
