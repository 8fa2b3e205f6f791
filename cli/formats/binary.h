// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_BINARY_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_BINARY_H

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

namespace cli {

using Byte_order = boost::endian::order;

/// The number that starts at `bytes`, which need not be aligned.
template <typename T>
T load_binary(const char* bytes, Byte_order order = Byte_order::little)
{
  std::array<char, sizeof(T)> copy{};
  if(order == Byte_order::native)
    std::memcpy(copy.data(), bytes, sizeof(T));
  else
    std::reverse_copy(bytes, bytes + sizeof(T), copy.begin());
  T value{};
  std::memcpy(&value, copy.data(), sizeof(T));
  return value;
}

template <typename T>
void append_binary(std::string& file, T value, Byte_order order = Byte_order::little)
{
  std::array<char, sizeof(T)> bytes{};
  std::memcpy(bytes.data(), &value, sizeof(T));
  if(order != Byte_order::native)
    std::reverse(bytes.begin(), bytes.end());
  file.append(bytes.data(), bytes.size());
}

template <typename T, typename Coordinates>
void append_coordinates(std::string& file, const Coordinates& coordinates)
{
  for(int axis = 0; axis < 3; ++axis)
    append_binary(file, static_cast<T>(coordinates[axis]));
}

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_BINARY_H
