// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Transaction.h"
#include "read.h"

#include <boost/crc.hpp>

#include <cerrno>
#include <format>
#include <fstream>
#include <random>
#include <ranges>
#include <stdexcept>
#include <system_error>

namespace cli {

namespace fs = std::filesystem;

namespace {

fs::path temporary_beside(const fs::path& target)
{
  std::random_device chance;
  return target.parent_path() / std::format(".spectral-segment-{:x}{:x}", chance(), chance());
}

/// Fills in the seal, anew if there is one.
std::string sealed(const fs::path& path, std::string content)
{
  constexpr std::size_t bits = Transaction::room_for_seal.size();
  const auto seal = std::ranges::search_n(content, bits, true, {}, [](char c) { return c == ' ' || c == '\t'; });
  if(seal.empty())
    return {};
  std::ranges::fill(seal, ' ');
  boost::crc_32_type sum;
  const std::string name = path.filename().string();
  sum.process_bytes(name.data(), name.size());
  sum.process_bytes(content.data(), content.size());
  for(std::size_t bit = 0; bit < bits; ++bit)
    seal[bit] = (sum.checksum() >> bit & 1) != 0 ? '\t' : ' ';
  return content;
}

enum class Seal
{
  none,
  broken,
  whole
};

Seal seal_of(const fs::path& path)
{
  if(!fs::is_regular_file(fs::symlink_status(path)) || fs::is_empty(path))
    return Seal::none;
  const std::string content = read_bytes(path), expected = sealed(path, content);
  constexpr std::size_t header = 80;
  return expected == content                                ? Seal::whole
         : !expected.empty() && content.find('\t') < header ? Seal::broken
                                                            : Seal::none;
}

} // namespace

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

  m_files.push_back({temporary_beside(target), target});
  std::ofstream stream(m_files.back().temporary, std::ios::binary);
  stream.write(content.data(), static_cast<std::streamsize>(content.size()));
  stream.close();
  if(!stream)
    refuse(std::generic_category().message(errno));
  if(fs::exists(old))
    fs::permissions(m_files.back().temporary, old.permissions(), ignored);
}

void Transaction::add_numbered(const fs::path& path, std::vector<std::string> contents)
{
  const std::string prefix = path.stem().string() + '_';
  const auto numbered = [&](std::size_t id) {
    return path.parent_path() / std::format("{}{}{}", prefix, id, path.extension().string());
  };
  for(std::size_t id = 0; id < contents.size(); ++id)
    add(numbered(id), sealed(numbered(id), std::move(contents[id])));
  std::size_t first_gap = contents.size();
  while(fs::exists(numbered(first_gap)))
    ++first_gap;
  for(const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(path).parent_path()))
  {
    const std::string name = entry.path().filename().string();
    const std::size_t id = name.starts_with(prefix) ? std::strtoull(&name[prefix.size()], nullptr, 10) : 0;
    if(id < contents.size() || numbered(id).filename() != name)
      continue;
    const Seal seal = seal_of(entry);
    if(seal == Seal::whole && m_taken.insert(resolved(entry)).second)
      m_files.push_back({{}, entry});
    else if(id == contents.size() || (id < first_gap && seal != Seal::none))
      throw std::runtime_error(std::format(
          "{} would pass for a segment of this run, and is not the tool's to remove; move it, or choose another name",
          numbered(id).string()));
  }
}

void Transaction::commit()
{
  std::vector<std::pair<fs::path, fs::path>> moves;
  std::vector<fs::path> replaced;
  std::error_code error, ignored;
  const auto move = [&](const fs::path& from, const fs::path& to, const File& file) {
    if(fs::rename(from, to, error); !error)
    {
      moves.emplace_back(from, to);
      return;
    }
    for(const auto& [back, moved] : std::views::reverse(moves))
      fs::rename(moved, back, ignored);
    throw std::runtime_error("cannot write " + file.target.string() + ": " + error.message());
  };
  for(const File& file : m_files)
  {
    if(fs::is_regular_file(file.target, ignored))
      move(file.target, replaced.emplace_back(temporary_beside(file.target)), file);
    if(!file.temporary.empty())
      move(file.temporary, file.target, file);
  }
  for(const fs::path& old : replaced)
    fs::remove(old, ignored);
  m_files.clear();
}

} // namespace cli
