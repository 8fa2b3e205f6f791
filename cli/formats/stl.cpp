// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"

#include <CGAL/IO/STL.h>
#include <CGAL/Spectral_segmentation/internal/support/threads.h>

#include <boost/algorithm/string.hpp>
#include <boost/container_hash/hash.hpp>
#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace cli {

namespace {

namespace support = CGAL::Spectral_segmentation::internal;

/// CGAL's reader welds through a `std::map`, in which a NaN would pass for another point. This one goes by its bits.
struct Stl_point : std::array<double, 3>
{
  using Bits = std::array<std::uint64_t, 3>;

  Bits bits() const
  {
    Bits result{};
    std::memcpy(result.data(), data(), sizeof result);
    return result;
  }
  friend bool operator<(const Stl_point& a, const Stl_point& b) { return a.bits() < b.bits(); }
  void resize(std::size_t) {}
};

/// That map is slow once it outgrows the cache, so the reader gets a file in batches of about this many triangles.
constexpr std::size_t batch_triangles = 256;

struct Batch
{
  std::vector<Stl_point> points;
  std::vector<std::array<int, 3>> triangles;
};

constexpr std::size_t stl_header = 80, stl_start = 84, stl_facet = 50;

/// A binary file may start with "solid" too, but only it has control characters in or just after its count.
bool is_binary_stl(const std::string& bytes)
{
  return bytes.size() >= stl_start &&
         std::any_of(&bytes[stl_header], &bytes[(std::min)(bytes.size(), stl_start + stl_facet)],
                     [](unsigned char c) { return c < '\t'; });
}

std::vector<Batch> binary_batches(const std::string& bytes)
{
  const std::size_t announced =
      boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[stl_header]));
  check_promise(static_cast<double>(stl_start + stl_facet * announced), bytes);
  if(bytes.size() >= stl_start + stl_facet * (announced + 1) && (bytes.size() - stl_start) % stl_facet == 0)
    refuse("the file holds more triangles than its header announces");

  std::vector<Batch> batches(announced / batch_triangles + 1);
  support::Execution(support::available_threads)
      .for_each(
          support::size_of(batches),
          [&](std::size_t i) {
            const std::size_t first = i * batch_triangles, count = (std::min)(batch_triangles, announced - first);
            std::string file(stl_start, '-');
            boost::endian::store_little_u32(reinterpret_cast<unsigned char*>(&file[stl_header]), count);
            file.append(bytes, stl_start + stl_facet * first, stl_facet * count);
            Stream stream(file.data(), file.size());
            if(!CGAL::IO::internal::parse_binary_STL(stream, batches[i].points, batches[i].triangles))
              refuse("not valid binary STL");
          },
          1);
  return batches;
}

std::vector<Batch> text_batches(std::string& text)
{
  tidy_text(text);
  const std::size_t indent = text.find_first_not_of(" \n");
  if(indent != std::string::npos && text.compare(indent, 5, "SOLID") == 0)
    boost::to_lower(text, std::locale::classic());
  if(indent == std::string::npos || text.compare(indent, 5, "solid") != 0)
    refuse("not an STL file");
  if(const std::size_t last = text.rfind("facet");
     last != std::string::npos && text.find("endsolid", text.rfind('\n', last) + 1) == std::string::npos)
    refuse("the STL data is cut off or incomplete");
  // A solid's name is free text, which the reader would search for keywords.
  for(std::size_t at = 0; (at = text.find("solid", at)) != std::string::npos;)
    for(at += std::strlen("solid"); text[at] != '\n'; ++at)
      text[at] = ' ';

  constexpr std::size_t bytes_per_triangle = 250;
  const std::string facet_end = "endfacet", opening = "solid ", closing = " endsolid\n";
  std::vector<std::size_t> cuts{0};
  for(std::size_t at = 0;
      (at = text.find(facet_end, cuts.back() + batch_triangles * bytes_per_triangle)) != std::string::npos;)
    cuts.push_back(at + facet_end.size());
  cuts.push_back(text.size());

  std::vector<Batch> batches(cuts.size() - 1);
  support::Execution(support::available_threads)
      .for_each(
          support::size_of(batches),
          [&](std::size_t i) {
            const std::string before = i > 0 ? opening : "";
            const std::string file =
                before + text.substr(cuts[i], cuts[i + 1] - cuts[i]) + (i + 1 < batches.size() ? closing : "");
            Stream stream(file.data(), file.size());
            if(!CGAL::IO::internal::parse_ASCII_STL(stream, batches[i].points, batches[i].triangles))
              refuse_at(stream, text, "STL", static_cast<std::ptrdiff_t>(cuts[i] - before.size()));
          },
          1);
  return batches;
}

} // namespace

Model read_stl(std::string& bytes)
{
  const std::vector<Batch> batches = is_binary_stl(bytes) ? binary_batches(bytes) : text_batches(bytes);
  Model model;
  std::unordered_map<Stl_point::Bits, std::int64_t, boost::hash<Stl_point::Bits>> known(batches.size() *
                                                                                        batch_triangles);
  model.polygons.reserve(batches.size() * batch_triangles);
  std::vector<std::int64_t> welded;
  for(const Batch& batch : batches)
  {
    welded.clear();
    for(const Stl_point& point : batch.points)
    {
      const auto [entry, is_new] = known.try_emplace(point.bits(), model.points.size());
      if(is_new)
        model.points.emplace_back(point[0], point[1], point[2]);
      welded.push_back(entry->second);
    }
    for(const auto& [a, b, c] : batch.triangles)
      model.polygons.emplace_back(std::initializer_list<std::int64_t>{welded[a], welded[b], welded[c]});
  }
  if(model.polygons.empty())
    refuse("the STL file has no triangles");
  return model;
}

} // namespace cli
