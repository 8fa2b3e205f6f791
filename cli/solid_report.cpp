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

using Representation = SS::Boundary_representation;

Json to_entry(const Representation::Shell& shell)
{
  return {{"closed", shell.is_closed}, {"void_of", to_position(shell.around)}};
}

Json to_entry(const Representation::Corner& corner) { return {{"point", to_list(corner.point)}}; }

Json to_entry(const Representation::Face& face)
{
  Json entry{{"segment", face.segment},
             {"shell", face.shell},
             {"area", face.area},
             {"spline", face.spline.u_spans > 0},
             {"facet", face.is_facet}};
  add_surface(entry, face.surface, true);
  entry["loops"] = Json::array();
  for(const auto& loop : face.loops)
  {
    Json& edges = entry["loops"].emplace_back();
    for(const Representation::Coedge& coedge : loop)
      edges.push_back(coedge.edge);
  }
  return entry;
}

Json to_entry(const Representation::Edge& edge)
{
  Json entry{{"type", to_string(edge.type)},
             {"convexity", to_string(edge.convexity)},
             {"corners", {edge.source, edge.target}},
             {"faces", {edge.left, to_position(edge.right)}},
             {"tolerance", edge.tolerance}};
  if(edge.type == SS::Curve_type::circle || edge.type == SS::Curve_type::ellipse)
    entry.update({{"center", to_list(edge.center)}, {"axis", to_list(edge.axis)}, {"radius", edge.radius}});
  if(edge.type == SS::Curve_type::ellipse)
    entry.update({{"major_axis", to_list(edge.major_axis)}, {"minor_radius", edge.minor_radius}});
  return entry;
}

Json to_entry(const SS::Hole& hole)
{
  Json entry{{"face", hole.face},          {"diameter", hole.diameter}, {"entry", to_list(hole.entry)},
             {"axis", to_list(hole.axis)}, {"depth", hole.depth},       {"through", hole.is_through}};
  if(hole.counterbore_diameter > 0)
    entry["counterbore"] = {{"diameter", hole.counterbore_diameter}, {"depth", hole.counterbore_depth}};
  if(hole.countersink_diameter > 0)
    entry["countersink"] = {{"diameter", hole.countersink_diameter}, {"angle", hole.countersink_angle}};
  return entry;
}

Json to_entry(const SS::Fillet& fillet)
{
  return {{"face", fillet.face}, {"radius", fillet.radius}, {"concave", fillet.is_concave}};
}

Json to_entry(const SS::Chamfer& chamfer)
{
  return {{"face", chamfer.face}, {"reference", chamfer.reference}, {"width", chamfer.width}, {"angle", chamfer.angle}};
}

} // namespace

std::string report(const SS::Boundary_representation& solid, const Seconds& seconds)
{
  Json json = start_report(seconds);
  const auto add = [&](const char* name, const auto& items) {
    Json& list = json[name] = Json::array();
    for(const auto& item : items)
      list.push_back(to_entry(item));
  };
  add("holes", solid.holes);
  add("fillets", solid.fillets);
  add("chamfers", solid.chamfers);
  add("shells", solid.shells);
  add("faces", solid.faces);
  add("edges", solid.edges);
  add("corners", solid.corners);
  return json.dump(2) + '\n';
}

} // namespace cli
