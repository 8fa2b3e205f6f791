// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Archive.h"
#include "Tokenizer.h"
#include "formats.h"

#include <array>
#include <cstdlib>
#include <cstring>

namespace cli {
namespace {

/// libzip gets a copy of its own: when it rewrites an archive, version 1.7 frees even a buffer that it was only lent.
zip_source_t* source_of(std::string_view bytes)
{
  void* copy = bytes.empty() ? nullptr : std::malloc(bytes.size());
  if(copy != nullptr)
    std::memcpy(copy, bytes.data(), bytes.size());
  zip_source_t* source = zip_source_buffer_create(copy, bytes.size(), 1, nullptr);
  if(source == nullptr)
  {
    std::free(copy);
    throw std::bad_alloc();
  }
  return source;
}

} // namespace

Archive::Archive(std::string_view bytes)
    : m_source(source_of(bytes), zip_source_free)
    , m_zip(zip_open_from_source(m_source.get(), bytes.empty() ? ZIP_TRUNCATE : 0, nullptr), zip_discard)
{
  if(!m_zip)
    refuse(bytes.starts_with("PK") ? "the ZIP archive is damaged; is the file cut off?"
                                   : "not a 3MF file: it is no ZIP archive");
  zip_source_keep(m_source.get());
}

std::vector<std::string> Archive::names() const
{
  std::vector<std::string> names;
  for(zip_int64_t i = 0; i < zip_get_num_entries(m_zip.get(), 0); ++i)
    if(const char* name = zip_get_name(m_zip.get(), i, 0))
      names.emplace_back(name);
  return names;
}

std::string Archive::read(const std::string& name) const
{
  const zip_int64_t index = find(name);
  if(index < 0)
    refuse("the archive lacks " + cli::quoted(name));
  zip_stat_t status;
  check(zip_stat_index(m_zip.get(), index, 0, &status) == 0);
  check_file_size(status.size);
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), index, 0), zip_fclose);
  check(file != nullptr);
  std::string content;
  std::array<char, 1 << 16> chunk{};
  while(const zip_int64_t size = zip_fread(file.get(), chunk.data(), chunk.size())) // Only the end checks the sum.
  {
    if(size < 0 || content.size() + size > status.size)
      refuse("the ZIP archive is damaged in " + cli::quoted(name));
    content.append(chunk.data(), size);
  }
  return content;
}

void Archive::write(const std::string& name, std::string content)
{
  constexpr std::time_t fixed_time = 1'000'000'000; // So that equal results are equal files.
  constexpr zip_uint32_t fastest = 1;
  const std::string& kept = m_contents.emplace_back(std::move(content));
  zip_source_t* source = zip_source_buffer(m_zip.get(), kept.data(), kept.size(), 0);
  zip_int64_t index = find(name);
  if(index < 0)
    index = zip_file_add(m_zip.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
  else if(zip_file_replace(m_zip.get(), index, source, 0) < 0)
    index = -1;
  if(index < 0)
    zip_source_free(source);
  check(index >= 0 && zip_file_set_mtime(m_zip.get(), index, fixed_time, 0) == 0 &&
        zip_set_file_compression(m_zip.get(), index, ZIP_CM_DEFLATE, fastest) == 0);
}

void Archive::remove(const std::string& name) { check(zip_delete(m_zip.get(), find(name)) == 0); }

std::string Archive::close() &&
{
  zip_t* zip = m_zip.release();
  if(zip_close(zip) < 0)
  {
    m_zip.reset(zip);
    check(false);
  }
  zip_stat_t status;
  if(zip_source_stat(m_source.get(), &status) < 0 || zip_source_open(m_source.get()) < 0)
    throw std::bad_alloc();
  std::string bytes(status.size, '\0');
  zip_source_read(m_source.get(), bytes.data(), bytes.size());
  zip_source_close(m_source.get());
  return bytes;
}

zip_int64_t Archive::find(const std::string& name) const
{
  return zip_name_locate(m_zip.get(), name.c_str() + (name.starts_with('/') ? 1 : 0), ZIP_FL_NOCASE);
}

void Archive::check(bool has_worked) const
{
  if(!has_worked)
    refuse(std::string("the ZIP archive is damaged, or of an unusual kind: ") + zip_strerror(m_zip.get()));
}

} // namespace cli
