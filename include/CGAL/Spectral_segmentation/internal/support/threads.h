// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_THREADS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_THREADS_H

#include <CGAL/Spectral_segmentation/internal/support/Execution.h>

#ifdef CGAL_LINKED_WITH_TBB
#include <tbb/parallel_for.h>
#endif

#include <functional>

namespace CGAL::Spectral_segmentation::internal {

/// Set if any file of the program has TBB. So the functions that read it are the same in all files, whichever of them
/// the linker keeps.
inline Threads available_threads = nullptr;

#ifdef CGAL_LINKED_WITH_TBB
inline void run_on_tbb(Index count, const std::function<void(Index)>& task)
{
  // Else an exception in an enclosing loop would make this one skip tasks and return as if it were done.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_for(Index(0), count, task, context);
}

inline const Threads registered_threads = available_threads = run_on_tbb;
#endif

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_THREADS_H
