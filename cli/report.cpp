// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "json.h"

namespace cli {
namespace {

void add_structure(Json& json, const SS::Part_structure& structure)
{
  for(const SS::Part_structure::Part& part : structure.parts)
    json["parts"].push_back(
        {{"id", json["parts"].size()},
         {"parent", to_position(part.parent)},
         {"children", part.segment == SS::Part_structure::none ? Json(part.children) : Json::array()},
         {"segment", to_position(part.segment)}});
  json["joints"] = Json::array();
  for(const SS::Part_structure::Joint& joint : structure.joints)
    json["joints"].push_back({{"segments", {joint.first, joint.second}},
                              {"center", to_list(joint.center)},
                              {"direction", to_list(joint.direction)}});
}

} // namespace

void add_surface(Json& entry, const SS::Fitted_surface<Kernel>& surface, bool has_sides)
{
  const Json point = to_list(surface.point), axis = to_list(surface.axis);
  entry["type"] = to_string(surface.type);
  switch(surface.type)
  {
  case SS::Surface_type::plane:
    entry.update({{"point", point}, {"normal", axis}});
    break;
  case SS::Surface_type::cylinder:
    entry.update({{"point", point}, {"axis", axis}, {"radius", surface.radius}});
    break;
  case SS::Surface_type::cone:
    entry.update({{"apex", point}, {"axis", axis}, {"half_angle", surface.half_angle}});
    break;
  case SS::Surface_type::sphere:
    entry.update({{"center", point}, {"radius", surface.radius}});
    break;
  case SS::Surface_type::torus:
    entry.update(
        {{"center", point}, {"axis", axis}, {"radius", surface.radius}, {"minor_radius", surface.minor_radius}});
    break;
  case SS::Surface_type::extrusion:
  case SS::Surface_type::revolution:
    entry.update({{"point", point}, {"axis", axis}});
    for(const Point& place : surface.profile)
      entry["profile"].push_back(to_list(place));
    break;
  case SS::Surface_type::other:
    break;
  }
  if(has_sides && (entry.contains("radius") || entry.contains("half_angle")))
    entry["concave"] = surface.is_concave;
  entry.update({{"rms_deviation", surface.rms_deviation}, {"maximum_deviation", surface.maximum_deviation}});
}

std::string report(const Model& model, const Segments& segments, const Details& details, const Seconds& seconds)
{
  std::vector<std::size_t> sizes(segments.count, 0);
  std::vector<double> areas(segments.count, 0.);
  for(std::size_t i = 0; i < segments.ids.size(); ++i)
  {
    ++sizes[segments.ids[i]];
    areas[segments.ids[i]] += model.is_point_cloud() ? 0 : area(model, model.polygons[i]);
  }
  Json json = start_report(seconds);
  if(model.is_point_cloud())
    json["invalid_points"] = count_invalid_points(model);
  for(std::size_t id = 0; id < segments.count; ++id)
  {
    Json entry = model.is_point_cloud() ? Json{{"id", id}, {"points", sizes[id]}}
                                        : Json{{"id", id}, {"faces", sizes[id]}, {"area", areas[id]}};
    if(!details.surfaces.empty())
      add_surface(entry, details.surfaces[id], !model.is_point_cloud());
    if(!details.structure.parts.empty())
      entry["part"] = details.structure.part_of_segment[id];
    json["segments"].push_back(std::move(entry));
  }
  if(!details.structure.parts.empty())
    add_structure(json, details.structure);
  return json.dump(2) + '\n';
}

std::string report(const std::vector<std::pair<std::string, double>>& measures)
{
  Json json;
  for(const auto& [name, value] : measures)
    json[name] = value;
  return json.dump(2) + '\n';
}

} // namespace cli
