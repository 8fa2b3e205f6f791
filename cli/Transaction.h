// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_TRANSACTION_H
#define SPECTRAL_SEGMENTATION_CLI_TRANSACTION_H

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace cli {

/// Files that a run may not write: its inputs, and what it has written already.
using Taken_files = std::set<std::filesystem::path>;

/// The file that a path leads to, whether it exists or not.
std::filesystem::path resolved(const std::filesystem::path& path);

/// Files that appear together and whole, or not at all.
class Transaction
{
public:
  explicit Transaction(Taken_files& taken)
      : m_taken(taken)
  {}
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  /// Writes `content` under a temporary name beside `path`. Throws with the cause.
  void add(const std::filesystem::path& path, const std::string& content);
  void commit();

private:
  struct File
  {
    std::filesystem::path temporary, target;
  };

  Taken_files& m_taken;
  std::vector<File> m_files;
};

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_TRANSACTION_H
