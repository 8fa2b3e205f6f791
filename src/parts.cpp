// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include <CGAL/Spectral_segmentation/internal/parts/cut_mesh_impl.h>
#include <CGAL/Spectral_segmentation/internal/parts/segment_parts_impl.h>
