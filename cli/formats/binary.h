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

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_BINARY_H
