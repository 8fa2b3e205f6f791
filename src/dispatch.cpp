// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include <CGAL/Spectral_segmentation/internal/interface/core.h>

namespace CGAL::Spectral_segmentation::internal {

extern "C" const Core cgal_spectral_segmentation_baseline, cgal_spectral_segmentation_avx2,
    cgal_spectral_segmentation_avx512;

// The tests below match the flags in CMakeLists.txt. They also tell whether the system saves the wide registers.
const Core& compiled_core()
{
#ifdef CGAL_SPECTRAL_SEGMENTATION_WIDE_COPIES
  __builtin_cpu_init(); // A user's static initializer may come before the one that does this.
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#ifdef CGAL_SPECTRAL_SEGMENTATION_AVX512_COPY
  if(has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
     __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw"))
    return cgal_spectral_segmentation_avx512;
#endif
  if(has_avx2)
    return cgal_spectral_segmentation_avx2;
#endif
  return cgal_spectral_segmentation_baseline;
}

} // namespace CGAL::Spectral_segmentation::internal
