// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "solid.h"
#include "read.h"

#include <CGAL/Spectral_segmentation/internal/interface/read_cad_mesh.h>
#include <CGAL/Spectral_segmentation/internal/interface/step_writer.h>
#include <CGAL/Spectral_segmentation/internal/solid/measures.h>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>

#include <format>
#include <sstream>

namespace cli {
namespace {

using Step_writer = decltype(SS::internal::cgal_spectral_segmentation_write_step);

Step_writer& step_writer()
{
  static const boost::dll::shared_library library = [] {
    namespace mode = boost::dll::load_mode;
    std::error_code error;
    boost::dll::shared_library loaded("CGAL_Spectral_segmentation_STEP", error,
                                      mode::append_decorations | mode::search_system_folders);
    if(error)
      throw std::runtime_error(
          "this build cannot write STEP: install OpenCASCADE (Debian: libocct-data-exchange-dev), and build again");
    return loaded;
  }();
  return library.get<Step_writer>("cgal_spectral_segmentation_write_step");
}

} // namespace

Solid make_solid(const Model& model, const std::string& name, const Settings& settings,
                 const std::function<bool(double)>& visitor)
{
  if(model.is_point_cloud())
    throw std::runtime_error("this is a point cloud, and a solid needs faces");
  Step_writer& write = step_writer();
  const auto np = CGAL::parameters::surface_types(settings.types).crease_angle(settings.crease_angle).visitor(visitor);
  const SS::internal::Execution execution = SS::internal::read_execution(np);
  const auto soup = SS::polygon_soup(model.points, model.polygons);
  // Named parameters are types, so an optional one needs a call of its own.
  const auto read = [&](const auto& some) {
    return settings.tolerance ? SS::internal::read_solid(soup, some.maximum_distance(*settings.tolerance), execution)
                              : SS::internal::read_solid(soup, some, execution);
  };
  const SS::internal::Solid_maker maker =
      settings.stitching_tolerance ? read(np.stitching_tolerance(*settings.stitching_tolerance)) : read(np);

  Solid solid;
  std::ostringstream text;
  write(text, maker, settings.unit, name, solid.representation, execution);
  solid.step_text = text.str();
  return solid;
}

bool is_step(const std::string& path) { return extension_of(path) == ".step" || extension_of(path) == ".stp"; }

Segments to_segments(const SS::Boundary_representation& solid)
{
  return {{solid.face_of_polygon.begin(), solid.face_of_polygon.end()}, solid.faces.size()};
}

std::string summary(const SS::Boundary_representation& solid)
{
  std::string text;
  const auto add = [&](const auto& items, const char* noun, const char* rest, const auto& counts) {
    if(const auto count = std::count_if(items.begin(), items.end(), counts); count > 0)
      text += std::format("{}{} {}{}{}", text.empty() ? "" : ", ", count, noun, count == 1 ? "" : "s", rest);
  };
  const auto all = [](const auto&) { return true; };
  const auto is_void = [](const auto& shell) { return shell.around != SS::Boundary_representation::none; };
  add(solid.shells, "solid", "", [&](const auto& shell) { return shell.is_closed && !is_void(shell); });
  add(solid.shells, "void", "", is_void);
  add(solid.shells, "open shell", " (the mesh is not closed)", [](const auto& shell) { return !shell.is_closed; });
  add(solid.faces, "face", "", all);
  add(solid.faces, "facet", " among them", [](const auto& face) { return face.is_facet; });
  add(solid.holes, "hole", "", all);
  add(solid.fillets, "fillet", "", all);
  add(solid.chamfers, "chamfer", "", all);
  if(const double gap = SS::internal::unusual_gap(solid); gap > 0)
    text += std::format("; edges are up to {:.2g} off their faces", gap);
  return text;
}

} // namespace cli
