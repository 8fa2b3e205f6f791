// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include <CGAL/Spectral_segmentation/internal/geometry/Main_shape_impl.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare_impl.h>
#include <CGAL/Spectral_segmentation/internal/graph/comparison_impl.h>
