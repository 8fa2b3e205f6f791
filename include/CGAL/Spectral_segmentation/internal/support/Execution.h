// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_EXECUTION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_EXECUTION_H

#include <CGAL/Spectral_segmentation/internal/support/Buffer.h>
#include <CGAL/Spectral_segmentation/types.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <thread>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// Calls `task(i)` for each `i` below `count`, on several threads. The user's files supply it, so that nothing in
/// the core depends on whether there is TBB.
using Threads = void (*)(Index count, const std::function<void(Index)>& task);

/// Runs loops, in parallel if allowed, and keeps the visitor informed.
/// Loops are cut into chunks by their length alone, so no result depends on the number of threads.
class Execution
{
public:
  using Visitor = std::function<bool(double)>;
  /// Cheap iterations in a chunk: enough to hide the cost of a task.
  static constexpr Index default_grain = 2048;

  explicit Execution(Threads threads = nullptr, Visitor visitor = {})
      : m_threads(threads)
      , m_visitor(std::move(visitor))
  {
    report(0);
  }

  Threads threads() const { return m_threads; }

  /// Tells the visitor that this share of the work is done.
  void report(double fraction) const
  {
    CGAL_precondition(0 <= fraction && fraction <= 1);
    if(!is_listening())
      return;
    m_fraction = (std::max)(m_fraction, fraction);
    m_last_call = Clock::now();
    if(m_visitor(m_fraction))
      return;
    m_is_cancelled = true;
    throw Cancelled();
  }

  /// Gives the visitor a chance to cancel.
  void poll() const
  {
    constexpr std::chrono::milliseconds interval(20);
    if(m_is_cancelled) // Other threads learn of it here.
      throw Cancelled();
    if(is_listening() && Clock::now() - m_last_call > interval)
      report(m_fraction);
  }

  /// The same, cheap enough for every step of a sequential loop.
  void poll(Index step) const
  {
    if(step % default_grain == 0)
      poll();
  }

  static Index number_of_chunks(Index count, Index grain = default_grain) { return (count + grain - 1) / grain; }

  /// Calls `body(chunk, begin, end)` for consecutive ranges that cover `[0, count)`.
  void for_chunks(Index count, Index grain, const std::function<void(Index, Index, Index)>& body) const
  {
    CGAL_precondition(count >= 0 && grain > 0);
    const Index chunks = number_of_chunks(count, grain);
    const auto run = [&](Index chunk) {
      poll();
      body(chunk, chunk * grain, (std::min)(count, (chunk + 1) * grain));
    };
    if(m_threads != nullptr && chunks > 1)
      return m_threads(chunks, run);
    for(Index chunk = 0; chunk < chunks; ++chunk)
      run(chunk);
  }

  template <typename Body>
  void for_each(Index count, const Body& body, Index grain = default_grain) const
  {
    for_chunks(count, grain, [&](Index, Index begin, Index end) {
      for(Index i = begin; i < end; ++i)
        body(i);
    });
  }

  /// The buffer of `value(i)`.
  template <typename T, typename Value>
  Buffer<T> map(Index count, const Value& value) const
  {
    Buffer<T> values(count);
    for_each(count, [&](Index i) { values[i] = value(i); });
    return values;
  }

  /// Folds `value(i)` with `combine`, in a fixed order. `start` must be neutral.
  template <typename T, typename Value, typename Combine = std::plus<>>
  T reduce(Index count, const T& start, const Value& value, const Combine& combine = {}) const
  {
    std::vector<T> partial(number_of_chunks(count), start);
    for_chunks(count, default_grain, [&](Index chunk, Index begin, Index end) {
      T result = start;
      for(Index i = begin; i < end; ++i)
        result = combine(result, value(i));
      partial[chunk] = result;
    });
    T result = start;
    for(const T& part : partial)
      result = combine(result, part);
    return result;
  }

  template <typename Holds>
  bool any_of(Index count, const Holds& holds) const
  {
    return reduce(count, Index(0), [&](Index i) { return Index(holds(i)); }) > 0;
  }

private:
  using Clock = std::chrono::steady_clock;

  // Visitors usually drive a user interface, so only the calling thread may reach them.
  bool is_listening() const { return m_visitor && std::this_thread::get_id() == m_caller; }

  Threads m_threads;
  Visitor m_visitor;
  std::thread::id m_caller = std::this_thread::get_id();
  mutable std::atomic<bool> m_is_cancelled = false;
  mutable double m_fraction = 0;
  mutable Clock::time_point m_last_call = Clock::now();
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SUPPORT_EXECUTION_H
