// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_FORMATS_ARCHIVE_H
#define SPECTRAL_SEGMENTATION_CLI_FORMATS_ARCHIVE_H

#include <zip.h>

#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// A ZIP file in memory. Names may differ in case, and start with a slash, as those of a 3MF package do.
class Archive
{
public:
  /// Without `bytes`, it is a new one.
  explicit Archive(std::string_view bytes);

  std::vector<std::string> names() const;
  std::string read(const std::string& name) const;
  void write(const std::string& name, std::string content);
  void remove(const std::string& name);
  std::string close() &&;

private:
  zip_int64_t find(const std::string& name) const;
  void check(bool has_worked) const;

  std::list<std::string> m_contents; ///< The library reads them only in the end.
  std::unique_ptr<zip_source_t, decltype(&zip_source_free)> m_source;
  std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
};

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_FORMATS_ARCHIVE_H
