// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_TEST_SPECTRAL_SEGMENTATION_MUTATIONS_H
#define SPECTRAL_SEGMENTATION_TEST_SPECTRAL_SEGMENTATION_MUTATIONS_H

#include "Folder.h"
#include "helpers.h"

namespace test {

inline void mutate(std::string& content, shapes::Chance& chance)
{
  constexpr std::array<const char*, 12> words{
      " ",     "\n", "#", "-", "0", "nan", "1e999", "2000000000", "18446744073709551615", "\xFF\xFF\xFF\x7F",
      "list ", "end"};
  const std::size_t at = chance.below(content.size() + 1), length = 1 + chance.below(24);
  const std::size_t kind = chance.below(9);
  if(kind == 0)
    content.resize(at);
  else if(kind == 1)
    content.erase(at, length);
  else if(kind == 2)
    content.insert(at, content.substr(chance.below(content.size() + 1), length));
  else if(kind < 6)
    content.replace(at, length % 2, words[chance.below(words.size())]);
  else
    content.replace(at, 1, 1, static_cast<char>(chance.below(256)));
}

/// Each mutation is refused, or else read, written in its own format, and read again as the same.
template <typename Pack>
void check_mutations(const std::string& name, const std::string& original, const Pack& pack)
{
  constexpr int rounds = 500;
  const Folder folder;
  shapes::Chance chance(1);
  int refused = 0;
  for(int round = 0; round < rounds; ++round)
  {
    std::string content = original;
    for(std::size_t left = 1 + chance.below(3); left > 0; --left)
      mutate(content, chance);
    BOOST_TEST_CHECKPOINT(name << ", round " << round);
    std::optional<cli::Model> model;
    try
    {
      model = folder.read(name, pack(content));
      corners(*model); // An index out of range would throw a logic error.
    }
    catch(const std::runtime_error&)
    {
      ++refused;
    }
    if(model && cli::count_invalid_points(*model) == 0 && !name.ends_with("stl"))
      try
      {
        const std::string copy =
            folder.write(name, "out_" + name, std::vector<std::uint32_t>(model->number_of_elements()));
        BOOST_TEST_INFO(content);
        BOOST_CHECK_EQUAL(cli::read_model(cli::Source{name, copy}).number_of_elements(), model->number_of_elements());
      }
      catch(const std::runtime_error& error) // Only copying an archive looks at all of it.
      {
        BOOST_CHECK_MESSAGE(std::string_view(error.what()).starts_with("the ZIP archive is damaged"), error.what());
      }
    for(const fs::path& file : fs::directory_iterator(folder.path))
      fs::remove(file); // Overwriting makes some file systems wait for the disk.
  }
  BOOST_CHECK_MESSAGE(refused > 0 && refused < rounds, name << ": " << refused << " refused");
}

} // namespace test

#endif // SPECTRAL_SEGMENTATION_TEST_SPECTRAL_SEGMENTATION_MUTATIONS_H
