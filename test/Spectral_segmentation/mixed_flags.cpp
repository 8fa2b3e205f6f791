// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

// Compiled twice by mixed_flags.sh, with different flags and a different PART, into one program.

#include <CGAL/spectral_segmentation.h>

#include <shapes.h>

#include <iostream>

#ifndef PART
#define PART first
#endif

bool first(), second();

bool PART()
{
  namespace SS = CGAL::Spectral_segmentation;
  const auto count = [](const shapes::Shape& shape, const auto& method) {
    std::vector<int> ids(shape.triangles.size());
    return method(SS::polygon_soup(shape.points, shape.triangles), ids.data());
  };
  const shapes::Shape animal = shapes::animal(0.2),
                      drum = shapes::Profile(0, 0).line(1, 0, 24).line(1, 1, 24).line(0, 1, 24).revolve(64);
  // Each file calls other instances too, so that some of its own code is in the program.
  const auto np = CGAL::parameters::visitor([](double) { return true; });
  const std::array<std::size_t, 4> counts{
      count(drum, [&](const auto& soup, int* ids) { return SS::normalized_cuts(soup, ids, np); }),
      count(drum, [&](const auto& soup, int* ids) { return SS::power_iteration_clustering(soup, ids); }),
      count(animal, [&](const auto& soup,
                        int* ids) { return SS::segment_parts(soup, ids, CGAL::parameters::number_of_segments(7)); }),
      count(shapes::knob(24), [&](const auto& soup, int* ids) { return SS::segment_surfaces(soup, ids, np); })};
  if(SS::internal::read_execution(np).threads() == nullptr) // One of the files has TBB.
    return false;
  for(std::size_t each : counts)
    std::cout << each << ' ';
  try
  {
    count(drum, [](const auto& soup, int* ids) {
      return SS::segment_parts(soup, ids, CGAL::parameters::visitor([](double done) { return done < 0.3; }));
    });
  }
  catch(const SS::Cancelled&)
  {
    return counts == std::array<std::size_t, 4>{3, 3, 7, 10};
  }
  return false;
}

#ifdef WITH_MAIN
int main() { return first() && second() ? 0 : 1; }
#endif
