// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

// Races `spectral-segment solid`, as a whole process, against what users do today in OpenCASCADE.

#include "common.h"

#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepBuilderAPI_Sewing.hxx>
#include <STEPControl_Writer.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <format>
#include <print>

namespace solid {

using namespace bench;

/// Sews the triangles, joins the coplanar ones, and writes them.
void sew(const fs::path& input, const fs::path& output)
{
  const cli::Model model = cli::read_model(input);
  BRepBuilderAPI_Sewing sewing;
  for(const cli::Polygon& polygon : model.polygons)
  {
    BRepBuilderAPI_MakePolygon wire;
    for(auto corner : polygon)
      wire.Add(gp_Pnt(model.points[corner].x(), model.points[corner].y(), model.points[corner].z()));
    wire.Close();
    if(BRepBuilderAPI_MakeFace face(wire.Wire(), true); face.IsDone())
      sewing.Add(face);
  }
  sewing.Perform();
  ShapeUpgrade_UnifySameDomain unifier(sewing.SewedShape());
  unifier.Build();
  STEPControl_Writer writer;
  writer.Transfer(unifier.Shape(), STEPControl_AsIs);
  writer.Write(output.c_str());
}

/// The seconds that a program takes. It gets its arguments without a shell, and prints nothing.
double time_program(std::vector<std::string> words)
{
  std::vector<char*> arguments(words.size() + 1, nullptr);
  std::transform(words.begin(), words.end(), arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  int status = 1;
  const double time = seconds([&] {
    if(pid_t child = 0; posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0)
      waitpid(child, &status, 0);
  });
  posix_spawn_file_actions_destroy(&actions);
  if(status != 0)
    throw std::runtime_error(words[0] + " failed on " + words[2]);
  return time;
}

} // namespace solid

int main(int argc, char** argv)
{
  using namespace solid;
  return run(
      argc, argv, 1, "usage: benchmark-solid FOLDER_OF_OFF_FILES", [](const std::vector<std::string>& arguments) {
        if(arguments[0] == "--sew")
          return sew(arguments.at(1), arguments.at(2));
        const fs::path self = fs::read_symlink("/proc/self/exe"),
                       output = fs::temp_directory_path() / std::format("benchmark-solid-{}.step", getpid());
        double all_ours = 0, all_theirs = 0;
        for(const fs::path& mesh : files_in(arguments[0], ".off"))
        {
          const double ours = time_program({self.parent_path() / "spectral-segment", "solid", mesh, "-o", output}),
                       theirs = time_program({self, "--sew", mesh, output});
          std::print("{:40} {:6.2f} s, sewing {:6.2f} s: {:4.1f} times as fast\n", mesh.stem().string(), ours, theirs,
                     theirs / ours);
          all_ours += ours;
          all_theirs += theirs;
        }
        fs::remove(output);
        std::print("in all {:.1f} s, sewing {:.1f} s: {:.1f} times as fast\n", all_ours, all_theirs,
                   all_theirs / all_ours);
      });
}
