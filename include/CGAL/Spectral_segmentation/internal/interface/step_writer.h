// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_STEP_WRITER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_STEP_WRITER_H

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <boost/config.hpp>

#include <iosfwd>
#include <string>

namespace CGAL::Spectral_segmentation::internal {

constexpr double millimeters_in(Length_unit unit)
{
  return unit == Length_unit::centimeter ? 10
         : unit == Length_unit::meter    ? 1000
         : unit == Length_unit::inch     ? 25.4
                                         : 1;
}

/// All that the STEP component shows. It needs nothing of the core, so the tool can load it only when it is wanted.
extern "C" BOOST_SYMBOL_VISIBLE void cgal_spectral_segmentation_write_step(std::ostream& stream,
                                                                           const Solid_maker& maker, Length_unit unit,
                                                                           const std::string& name,
                                                                           Boundary_representation& written,
                                                                           const Execution& execution);

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_INTERFACE_STEP_WRITER_H
