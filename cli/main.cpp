// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "commands.h"
#include "read.h"
#include "solid.h"
#include "write.h"

#include <CLI/CLI.hpp>

#include <format>
#include <map>
#include <ranges>

namespace {

using namespace cli;

/// CLI11 reads integers as C does, so that 010 would be 8.
const CLI::Validator decimal(
    [](std::string& text) {
      if(text.empty() || text.find_first_not_of("0123456789", text[0] == '+' ? 1 : 0) != std::string::npos)
        return "it must be a whole number in decimal digits";
      text.erase(0, (std::min)(text.find_first_not_of("+0"), text.size() - 1));
      return "";
    },
    "");

template <typename Value>
void add_choice(CLI::App& command, const char* option, Value& value, const char* description,
                const std::map<std::string, Value>& choices)
{
  command
      .add_option_function<std::string>(
          option, [&value, choices](const std::string& choice) { value = choices.at(choice); }, description)
      ->check(CLI::IsMember(choices));
}

void add_surface_options(CLI::App& command, Settings& settings)
{
  command
      .add_option("--tolerance", settings.tolerance,
                  "The largest error of a vertex, in the --units; estimated if left out")
      ->check([](const std::string& text) {
        return CLI::PositiveNumber(text).empty() ? "" : "it must be a positive number, such as 0.1";
      });
  command
      .add_option("--crease", settings.crease_angle,
                  "From this angle on, in degrees, two facets are not one curved face")
      ->capture_default_str()
      ->check(CLI::Range(0.001, 180.));
  std::map<std::string, SS::Surface_type> types;
  for(SS::Surface_type type : settings.types)
    types[to_string(type)] = type;
  command
      .add_option_function<std::vector<std::string>>(
          "--types",
          [&settings, types](const std::vector<std::string>& names) {
            settings.types.clear();
            for(const std::string& name : names)
              settings.types.push_back(types.at(name));
          },
          "The types that may be fitted, with commas between them; all if left out")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember(types));
}

void add_part_options(CLI::App& command, Settings& settings)
{
  command.add_option("--granularity", settings.granularity, "How fine the parts are without -k, from 0 to 1")
      ->capture_default_str()
      ->check(CLI::Range(0., 1.))
      ->excludes("-k");
  command.add_flag("--closed", settings.closed, "Cap the cuts, so that each part is a solid");
  using Seed = std::tuple<double, double, double, int>;
  command
      .add_option_function<std::vector<Seed>>(
          "--seed-point",
          [&settings](const std::vector<Seed>& seeds) {
            for(const auto& [x, y, z, label] : seeds)
            {
              if(label < 1 || !std::isfinite(x + y + z))
                throw CLI::ValidationError("--seed-point", "it needs a finite place and a label from 1");
              settings.seed_points.emplace_back(Point(x, y, z), label);
            }
          },
          "Places with one label get one id, and others another; may be repeated")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("X,Y,Z,LABEL");
}

void add_method(CLI::App& app, const char* name, const char* description, Method method, Files& files,
                Settings& settings)
{
  CLI::App& command = *app.add_subcommand(name, description);
  command.callback([&files, &settings, method] {
    settings.method = method;
    if(files.outputs.empty() && files.report.empty())
      throw CLI::RequiredError("--output or --report");
    if(settings.closed && std::ranges::none_of(files.outputs, holds_pieces))
      throw CLI::ValidationError("--closed needs an output that ends in .stl, .off, .3mf, .glb or .gltf");
    for(const auto& [output, input] : std::views::cartesian_product(files.outputs, files.inputs))
      if(!can_be_written_from(output, input))
        throw CLI::ValidationError(std::format("{0} is written only from {0}; for ids write .seg, and for a cloud .xyz",
                                               extension_of(output)));
    const auto is_shared = [](const std::string& path) {
      return !path.empty() && path.find(name_placeholder) == std::string::npos;
    };
    if(files.inputs.size() > 1 &&
       (is_shared(files.report) || std::any_of(files.outputs.begin(), files.outputs.end(), is_shared)))
      throw CLI::ValidationError("with several inputs, each output's name needs {}, which stands for the input's name");
  });
  command.add_option("input", files.inputs, input_extensions())->required()->type_name("FILE");
  const std::string step = method == Method::solid ? ".step, " : "";
  command
      .add_option("-o,--output", files.outputs,
                  step + output_extensions() +
                      ". STL and OFF give a file for each segment. {} stands for the input's name")
      ->allow_extra_args(false)
      ->type_name("FILE")
      ->check([step](const std::string& path) {
        return is_output_format(path) || (!step.empty() && is_step(path))
                   ? ""
                   : "the extension must be one of " + step + output_extensions() + "; for JSON, use --report";
      });
  command.add_option("--report", files.report, "Times and segments as JSON")
      ->type_name("FILE")
      ->check(
          [](const std::string& path) { return extension_of(path) == ".json" ? "" : "the extension must be .json"; });
  if(method != Method::solid)
    command.add_option("-k,--segments", settings.count, "The number of segments; chosen if left out")
        ->transform(decimal)
        ->check(CLI::Range(1LL, 100'000'000LL));
  command
      .add_option("--stitch", settings.stitching_tolerance,
                  "The widest crack to close, in the --units; a hairline if left out")
      ->check([](const std::string& text) {
        return CLI::NonNegativeNumber(text).empty() ? "" : "it must be 0 or a positive number";
      });
  add_choice(command, "--up", settings.up_axis,
             "The axis that points up in a picture; y for glTF and else z, if left out",
             {{"x", 0}, {"y", 1}, {"z", 2}});
  if(method == Method::parts)
    add_part_options(command, settings);
  if(method == Method::surfaces || method == Method::solid)
    add_surface_options(command, settings);
  command.add_flag("--recolor", settings.recolors, "Replace the input's own colors by those of the segments");
  add_choice(command, "--units", settings.unit,
             "What lengths are in; mm if left out. glTF and 3MF are converted from and to it",
             {{"mm", SS::Length_unit::millimeter},
              {"cm", SS::Length_unit::centimeter},
              {"m", SS::Length_unit::meter},
              {"in", SS::Length_unit::inch}});
  if(method == Method::parts || method == Method::ncuts)
    add_choice(command, "--solver", settings.eigensolver, "The eigensolver",
               {{"automatic", SS::Eigensolver::automatic},
                {"exact", SS::Eigensolver::exact},
                {"multilevel", SS::Eigensolver::multilevel}});
  if(method == Method::ncuts || method == Method::pic)
  {
    command.add_option("--alpha", settings.alpha, "In the weight exp(alpha * cos) + eta")
        ->capture_default_str()
        ->check(CLI::Range(0., Defaults::largest_alpha));
    command.add_option("--eta", settings.eta, "Likewise")
        ->capture_default_str()
        ->check(CLI::Range(0., Defaults::largest_eta));
    command.add_flag("--cosine", settings.cosine, "Use the plain cosine as the weight");
    command.add_option("--seed", settings.seed, "For the random choices")->transform(decimal)->capture_default_str();
  }
  if(method == Method::ncuts)
    command.add_flag("--recursive", settings.recursive, "Cut in two again and again, instead of k-means");
  if(method == Method::pic)
    command.add_flag("--single-vector", settings.single_vector, "Use Lin and Cohen's one vector");
}

int run(int argc, char** argv)
{
  CLI::App app("Cuts 3D shapes into meaningful pieces.", "spectral-segment");
  app.set_version_flag("--version", SPECTRAL_SEGMENT_VERSION);
  app.require_subcommand(0, 1); // So that a mistyped one is named as unexpected.
  app.footer("Example: spectral-segment surfaces part.stl -o part.png --report part.json");
  Files files;
  Settings settings;
  add_method(app, "parts", "Limbs, handles, legs: as a person would cut", Method::parts, files, settings);
  add_method(app, "surfaces", "Planes, cylinders, fillets: as a CAD model is built", Method::surfaces, files, settings);
  add_method(app, "solid", "The CAD model itself, as STEP, with its holes, fillets and chamfers", Method::solid, files,
             settings);
  add_method(app, "ncuts", "3D-NCuts, as published", Method::ncuts, files, settings);
  add_method(app, "pic", "Power iteration on the graph of 3D-NCuts", Method::pic, files, settings);
  std::string mesh, first, second;
  CLI::App& comparison = *app.add_subcommand("compare", "Measure how two segmentations of a mesh differ");
  comparison.add_option("mesh", mesh, "The mesh")->required()->type_name("FILE");
  comparison.add_option("first", first, "A .seg file")->required()->type_name("FILE");
  comparison.add_option("second", second, "Another")->required()->type_name("FILE");
  try
  {
    app.parse(argc, argv);
    if(app.get_subcommands().empty())
      throw CLI::RequiredError("One of parts, surfaces, solid, ncuts, pic and compare");
  }
  catch(const CLI::ParseError& error)
  {
    return app.exit(error) == 0 ? done : wrong_usage;
  }
  return comparison.parsed() ? compare_files(mesh, first, second) : segment_files(files, settings);
}

} // namespace

int main(int argc, char** argv)
{
  try
  {
    return run(argc, argv);
  }
  catch(const std::exception& error)
  {
    std::fprintf(stderr, "spectral-segment: %s\n", error.what());
    return failed;
  }
}
