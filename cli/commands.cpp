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

#include <CGAL/Spectral_segmentation/internal/interface/step_writer.h>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <format>
#include <print>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cli {
namespace {

volatile std::sig_atomic_t stop_requested = 0;

/// While this lives, a signal asks to stop. At other times nothing needs cleaning up, and it ends the process at once.
class Interruption_guard
{
public:
  Interruption_guard()
  {
#ifdef _WIN32
    for(const int signal : {SIGINT, SIGTERM})
#else
    for(const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
#endif
      if(m_former.emplace_back(signal, std::signal(signal, SIG_IGN)).second != SIG_IGN) // As it is under nohup.
        std::signal(signal, [](int) { stop_requested = 1; });
  }
  Interruption_guard(const Interruption_guard&) = delete;
  Interruption_guard& operator=(const Interruption_guard&) = delete;
  ~Interruption_guard()
  {
    for(const auto& [signal, handler] : m_former)
      std::signal(signal, handler);
  }

private:
  std::vector<std::pair<int, void (*)(int)>> m_former;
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
      std::print(stderr, "\r[{:{}}] {:3.0f}%", std::string(static_cast<std::size_t>(fraction * width), '#'), width,
                 100 * fraction);
  }

private:
  static constexpr std::size_t width = 40;
  bool m_visible = is_terminal(stderr);
};

/// A name cannot break a line or steer the terminal.
std::string printable(std::string text)
{
  std::replace_if(text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return text;
}

/// Runs `work`, and turns what it throws into one line that names `file` as it is by then.
template <typename Work>
Exit_status guarded(const std::string& file, const Work& work)
{
  const auto complain = [&](const char* cause) {
    std::print(stderr, "spectral-segment: {}: {}\n", printable(file), printable(cause));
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
  const Source source = read_source(input, SS::internal::millimeters_in(settings.unit));
  const Model model = read_model(source);
  seconds.read = lap();
  for(const std::string& output : files.outputs)
    if(!is_step(output))
      check_output(output, model);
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
  const int usual_up = extension_of(input).starts_with(".gl") ? 1 : 2; // glTF prescribes y.
  Writer writer(source, model, segments, {settings.recolors, settings.up_axis.value_or(usual_up)});
  if(settings.method == Method::parts && !model.is_point_cloud())
    writer.cut_with([&] { return split(model, segments, settings); }, settings.closed);
  for(const std::string& output : files.outputs)
    if(solid && is_step(output))
      transaction.add(named(output), solid->step_text);
    else
      writer.add(named(output), transaction);
  seconds.write = lap();
  if(!files.report.empty())
    transaction.add(named(files.report),
                    solid ? report(solid->representation, seconds) : report(model, segments, details, seconds));
  if(stop_requested != 0)
    throw SS::Cancelled();
  transaction.commit();
  std::print("{}: {}\n", printable(input),
             solid ? summary(solid->representation)
                   : std::format("{} segment{}", segments.count, segments.count == 1 ? "" : "s"));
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
        throw std::runtime_error(std::format("{} ids for {} faces", ids.size(), model.number_of_elements()));
      return ids;
    };
    const std::vector<std::size_t> first_ids = read(first), second_ids = read(second);
    current = mesh;
    if(std::fputs(report(compare(model, first_ids, second_ids)).c_str(), stdout) < 0 || std::fflush(stdout) != 0)
      throw std::runtime_error("cannot write the result");
  });
}

} // namespace cli
