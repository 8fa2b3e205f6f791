// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "commands.h"
#include "read.h"
#include "report.h"
#include "write.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cli {
namespace {

volatile std::sig_atomic_t stop_requested = 0;

/// While this lives, Ctrl-C asks to stop. At other times nothing needs cleaning up, and it ends the process at once.
struct Interruption_guard
{
  Interruption_guard()
  {
    install([](int) { stop_requested = 1; });
  }
  Interruption_guard(const Interruption_guard&) = delete;
  Interruption_guard& operator=(const Interruption_guard&) = delete;
  ~Interruption_guard() { install(SIG_DFL); }

  static void install(void (*handler)(int))
  {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
  }
};

bool is_terminal(std::FILE* stream)
{
#ifdef _WIN32
  return _isatty(_fileno(stream)) != 0;
#else
  return isatty(fileno(stream)) != 0;
#endif
}

/// A progress bar, if the standard error is a terminal.
class Progress_bar
{
public:
  Progress_bar() = default;
  Progress_bar(const Progress_bar&) = delete;
  Progress_bar& operator=(const Progress_bar&) = delete;
  ~Progress_bar()
  {
    if(m_visible)
      std::fprintf(stderr, "\r%*s\r", static_cast<int>(width + sizeof "[] 100%"), "");
  }

  void show(double fraction) const
  {
    if(m_visible)
      fmt::print(stderr, "\r[{:{}}] {:3.0f}%", std::string(static_cast<std::size_t>(fraction * width), '#'), width,
                 100 * fraction);
  }

private:
  static constexpr std::size_t width = 40;
  bool m_visible = is_terminal(stderr);
};

/// A name cannot break a line or steer the terminal.
std::string printable(std::string text)
{
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return text;
}

/// Runs `work`, and turns what it throws into one line that names `file` as it is by then.
template <typename Work>
Exit_status guarded(const std::string& file, const Work& work)
{
  const auto complain = [&](const char* cause) {
    fmt::print(stderr, "spectral-segment: {}: {}\n", printable(file), printable(cause));
  };
  try
  {
    work();
    return done;
  }
  catch(const SS::Cancelled&)
  {
    complain("interrupted; nothing was written for it");
    return interrupted;
  }
  catch(const std::bad_alloc&)
  {
    complain("out of memory");
  }
  catch(const std::exception& error)
  {
    complain(error.what());
  }
  return failed;
}

void segment_file(const std::string& input, const Files& files, const Settings& settings, Taken_files& taken)
{
  auto last = std::chrono::steady_clock::now();
  const auto lap = [&] {
    const auto start = std::exchange(last, std::chrono::steady_clock::now());
    return std::chrono::duration<double>(last - start).count();
  };
  const std::string name = std::filesystem::path(input).stem().string();
  const auto named = [&](const std::string& pattern) {
    return boost::replace_all_copy(pattern, name_placeholder, name);
  };
  Seconds seconds;
  const Model model = read_model(input);
  seconds.read = lap();
  if(settings.closed && model.is_point_cloud())
    throw std::runtime_error("this is a point cloud, and closed parts need faces");

  const Interruption_guard guard;
  Details details;
  std::optional<Solid> solid;
  const Segments segments = [&] {
    const Progress_bar bar;
    const auto visitor = [&](double fraction) {
      bar.show(fraction);
      return stop_requested == 0;
    };
    if(settings.method != Method::solid)
      return segment(model, settings, visitor, details);
    return to_segments(solid.emplace(make_solid(model, name, settings, visitor)).representation);
  }();
  seconds.segment = lap();

  Transaction transaction(taken);
  for(const std::string& output : files.outputs)
    if(solid && is_step(output))
      transaction.add(named(output), solid->step_text);
    else if(settings.method == Method::parts && !model.is_point_cloud() && is_written_by_segment(output))
      write_models(named(output), split(model, segments, settings), transaction);
    else
      write_output(named(output), model, segments, transaction, settings.up_axis);
  seconds.write = lap();
  if(!files.report.empty())
    transaction.add(named(files.report),
                    solid ? report(solid->representation, seconds) : report(model, segments, details, seconds));
  if(stop_requested != 0)
    throw SS::Cancelled();
  transaction.commit();
  fmt::print("{}: {}\n", printable(input),
             solid ? summary(solid->representation)
                   : fmt::format("{} segment{}", segments.count, segments.count == 1 ? "" : "s"));
}

} // namespace

Exit_status segment_files(const Files& files, const Settings& settings)
{
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN); // A quota then fails the write, and the temporary file is removed.
#endif
  Taken_files taken;
  for(const std::string& input : files.inputs)
    taken.insert(resolved(input));
  Exit_status worst = done;
  for(auto input = files.inputs.begin(); input != files.inputs.end() && worst != interrupted; ++input)
    worst = (std::max)(worst, guarded(*input, [&] { segment_file(*input, files, settings, taken); }));
  return worst;
}

Exit_status compare_files(const std::string& mesh, const std::string& first, const std::string& second)
{
  std::string current = mesh;
  return guarded(current, [&] {
    const Model model = read_model(mesh);
    const auto read = [&](const std::string& path) {
      std::vector<std::size_t> ids = read_ids(current = path);
      if(ids.size() != model.number_of_elements())
        throw std::runtime_error(fmt::format("{} ids for {} faces", ids.size(), model.number_of_elements()));
      return ids;
    };
    const std::vector<std::size_t> first_ids = read(first), second_ids = read(second);
    current = mesh;
    if(std::fputs(report(compare(model, first_ids, second_ids)).c_str(), stdout) < 0 || std::fflush(stdout) != 0)
      throw std::runtime_error("cannot write the result");
  });
}

} // namespace cli
