// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_CONFIG_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_CONFIG_H

// The core is compiled in each file that includes it, unless the CMake target defines the macro below. A file with
// libstdc++'s debug containers cannot pass them to a core that lacks them, and so compiles its own.
#if defined(CGAL_SPECTRAL_SEGMENTATION_BUILDING) ||                                                                    \
    (defined(CGAL_LINKED_WITH_SPECTRAL_SEGMENTATION) && !defined(_GLIBCXX_DEBUG))
/// Marks the definitions in the `_impl.h` headers, each of which one file in `src/` includes.
#define CGAL_SPECTRAL_SEGMENTATION_INLINE
#else
#define CGAL_SPECTRAL_SEGMENTATION_INLINE inline
#define CGAL_SPECTRAL_SEGMENTATION_HEADER_ONLY
#endif

// Eigen's expressions are fast only when inlined whole, which compilers give up on in large files.
#ifdef __GNUC__
#define CGAL_SPECTRAL_SEGMENTATION_FLATTEN [[gnu::flatten]]
#else
#define CGAL_SPECTRAL_SEGMENTATION_FLATTEN
#endif

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_CONFIG_H
