// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

// Prints one of the examples' shapes as OFF, for scripts/run and the manual's figures.

#include <shapes.h>

#include <iostream>
#include <map>
#include <string>

int main(int argc, char** argv)
{
  const std::map<std::string, shapes::Shape (*)()> makers{{"mug", [] { return shapes::mug(); }},
                                                          {"animal", [] { return shapes::animal(); }},
                                                          {"flange", [] { return shapes::flange(); }},
                                                          {"knob", [] { return shapes::knob(); }},
                                                          {"plate", [] { return shapes::plate(); }}};
  const auto maker = makers.find(argc == 2 ? argv[1] : "");
  if(maker == makers.end())
  {
    std::cerr << "usage: generate-shape mug|animal|flange|knob|plate > FILE.off\n";
    return 2;
  }
  const shapes::Shape shape = maker->second();
  std::cout.precision(17);
  std::cout << "OFF\n" << shape.points.size() << ' ' << shape.triangles.size() << " 0\n";
  for(const auto& [x, y, z] : shape.points)
    std::cout << x << ' ' << y << ' ' << z << '\n';
  for(const auto& [a, b, c] : shape.triangles)
    std::cout << "3 " << a << ' ' << b << ' ' << c << '\n';
  return std::cout.flush() ? 0 : 1;
}
