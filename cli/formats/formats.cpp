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

void tidy_text(std::string& text)
{
  if(boost::starts_with(text, "\xEF\xBB\xBF"))
    text.erase(0, 3);
  if(boost::starts_with(text, "\xFF\xFE") || boost::starts_with(text, "\xFE\xFF"))
    refuse("the file is UTF-16 text; save it as UTF-8");
  boost::erase_all(text, "\x1A");
  for(std::size_t i = 0; i < text.size(); ++i)
    if(text[i] == '\t' || text[i] == '\r')
      text[i] = text[i] == '\r' && text[i + 1] != '\n' ? '\n' : ' ';
  text += '\n';
}

void refuse_at(Stream& stream, const std::string& text, const std::string& format, std::ptrdiff_t offset)
{
  const bool ended = stream.eof();
  stream.exceptions(std::ios::goodbit);
  stream.clear();
  if(ended)
    refuse("the " + format + " data is cut off or incomplete");
  const auto end =
      text.begin() + (std::max<std::ptrdiff_t>)(offset + static_cast<std::ptrdiff_t>(stream.tellg()) - 1, 0);
  refuse("not valid " + format + " at line " + std::to_string(std::count(text.begin(), end, '\n') + 1) +
         ": a value is missing, out of range or not a finite number");
}

void check_promise(double least_bytes, const std::string& bytes)
{
  if(least_bytes > static_cast<double>(bytes.size()))
    refuse("the header promises more than the file holds; is the file cut off?");
}

} // namespace cli
