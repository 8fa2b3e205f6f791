// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Transaction.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <stdexcept>
#include <system_error>

namespace cli {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& path)
{
  std::error_code error;
  const fs::path result = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : result;
}

Transaction::~Transaction()
{
  std::error_code ignored;
  for(const File& file : m_files)
    fs::remove(file.temporary, ignored);
}

void Transaction::add(const fs::path& path, const std::string& content)
{
  const auto refuse = [&](const std::string& cause) {
    throw std::runtime_error("cannot write " + path.string() + ": " + cause);
  };
  const fs::path target = resolved(path);
  if(!m_taken.insert(target).second)
    refuse("it is an input or another output of this run");
  std::error_code ignored;
  const fs::file_status old = fs::status(target, ignored);
  if(fs::exists(old) && !fs::is_regular_file(old))
    refuse("it is not a regular file");

  m_files.push_back({target.parent_path() / (".spectral-segment-" + std::to_string(std::random_device()())), target});
  std::ofstream stream(m_files.back().temporary, std::ios::binary);
  stream.write(content.data(), static_cast<std::streamsize>(content.size()));
  stream.close();
  if(!stream)
    refuse(std::generic_category().message(errno));
  if(fs::exists(old))
    fs::permissions(m_files.back().temporary, old.permissions(), ignored);
}

void Transaction::commit()
{
  for(const File& file : m_files)
    fs::rename(file.temporary, file.target);
  m_files.clear();
}

} // namespace cli
