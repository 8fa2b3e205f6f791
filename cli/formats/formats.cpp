// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <stdexcept>

namespace cli {

void refuse(const std::string& cause) { throw std::runtime_error(cause); }

std::size_t byte_order_mark_size(std::string_view text)
{
  if(boost::starts_with(text, "\xFF\xFE") || boost::starts_with(text, "\xFE\xFF"))
    refuse("the file is UTF-16 text; save it as UTF-8");
  return boost::starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
}

void tidy_text(std::string& text)
{
  text.erase(0, byte_order_mark_size(text));
  boost::erase_all(text, "\x1A");
  for(std::size_t i = 0; i < text.size(); ++i)
    if(text[i] == '\t' || text[i] == '\r')
      text[i] = text[i] == '\r' && text[i + 1] != '\n' ? '\n' : ' ';
  text += '\n';
}

void refuse_at(Stream& stream, const std::string& text, const std::string& format)
{
  const bool ended = stream.eof();
  stream.exceptions(std::ios::goodbit);
  stream.clear();
  if(ended)
    refuse("the " + format + " data is cut off or incomplete");
  const auto end = text.begin() + (std::max<std::ptrdiff_t>)(static_cast<std::ptrdiff_t>(stream.tellg()) - 1, 0);
  refuse("not valid " + format + " at line " + std::to_string(std::count(text.begin(), end, '\n') + 1) +
         ": a value is missing, out of range or not a finite number");
}

void check_promise(double least_bytes, const std::string& bytes)
{
  if(least_bytes > static_cast<double>(bytes.size()))
    refuse("the header promises more than the file holds; is the file cut off?");
}

std::string index_out_of_range(std::int64_t index, std::int64_t vertices)
{
  return "vertex index " + std::to_string(index) + " is out of range for " + std::to_string(vertices) + " vertices";
}

} // namespace cli
