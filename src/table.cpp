// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>

// The only symbol that a sealed copy of the core shows. Its name tells the instruction set.
extern "C" const CGAL::Spectral_segmentation::internal::Core CGAL_SPECTRAL_SEGMENTATION_TABLE{};
