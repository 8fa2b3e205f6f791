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
#include <string_view>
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
  /// Adds `NAME_0.EXTENSION` and so on, and the removal of the later ones that an earlier run wrote. Each content has
  /// the `room_for_seal` before any other run of as many blanks.
  void add_numbered(const std::filesystem::path& path, std::vector<std::string> contents);
  /// If it fails, all files are as they were.
  void commit();

  /// A checksum of the name and the content goes there as blanks and tabs, which any reader skips. It proves that a
  /// file is this tool's, and that nobody has changed it.
  static constexpr std::string_view room_for_seal = "                                ";

private:
  struct File
  {
    std::filesystem::path temporary, target; ///< Without the first, the target is to be removed.
  };

  Taken_files& m_taken;
  std::vector<File> m_files;
};

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_TRANSACTION_H
