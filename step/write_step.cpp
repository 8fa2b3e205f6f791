// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "inspection.h"
#include "text.h"

#include <CGAL/Spectral_segmentation/internal/interface/step_writer.h>

#include <TopoDS_Compound.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <ostream>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace step {
namespace {

struct Unit
{
  double millimeters;
  const char* name;
};

/// Refuses the faces of closed shells at edges that are not used once in each direction, as seams can leave them.
void find_leaks(const Topology& topology, SS::internal::Refusal& refusal)
{
  const Solid& solid = topology.solid();
  const auto for_each_edge = [&](const auto& visit) {
    for(std::size_t face = 0; face < solid.faces.size(); ++face)
      for(TopExp_Explorer each(topology.face(face), TopAbs_EDGE); each.More(); each.Next())
        if(solid.shells[solid.faces[face].shell].is_closed && !BRep_Tool::Degenerated(TopoDS::Edge(each.Current())))
          visit(face, each.Current());
  };
  std::map<const TopoDS_TShape*, std::pair<int, int>> uses;
  for_each_edge([&](std::size_t, const TopoDS_Shape& edge) {
    auto& [forward, backward] = uses[edge.TShape().get()];
    ++(edge.Orientation() == TopAbs_FORWARD ? forward : backward);
  });
  for_each_edge([&](std::size_t face, const TopoDS_Shape& edge) {
    if(uses[edge.TShape().get()] != std::pair(1, 1))
      refusal.faces.insert(face);
  });
}

/// The solids and the open shells.
TopoDS_Shape join_faces(const Topology& topology)
{
  const Solid& solid = topology.solid();
  const BRep_Builder builder;
  std::vector<TopoDS_Shell> shells(solid.shells.size());
  std::vector<TopoDS_Solid> solids(shells.size());
  for(std::size_t i = 0; i < shells.size(); ++i)
  {
    builder.MakeShell(shells[i]);
    builder.MakeSolid(solids[i]);
  }
  for(std::size_t face = 0; face < solid.faces.size(); ++face)
    builder.Add(shells[solid.faces[face].shell], topology.face(face));
  for(std::size_t i = 0; i < shells.size(); ++i)
    if(const Solid::Shell& shell = solid.shells[i]; shell.is_closed)
    {
      shells[i].Closed(true);
      builder.Add(solids[shell.around == Solid::none ? i : shell.around], shells[i]);
    }
  TopoDS_Compound all;
  builder.MakeCompound(all);
  for(std::size_t i = 0; i < shells.size(); ++i)
    if(solid.shells[i].around == Solid::none)
      builder.Add(all, solid.shells[i].is_closed ? TopoDS_Shape(solids[i]) : shells[i]);
  return all;
}

/// Builds the shape, and gives up faces until OpenCASCADE takes all.
std::string valid_text(const SS::internal::Solid_maker& maker, const Unit& unit, const std::string& name, Solid& solid,
                       const SS::internal::Execution& execution)
{
  constexpr int rounds_with_splines = 6, most_rounds = 24;
  std::set<std::size_t> passed;
  for(int round = 0; round < most_rounds; ++round)
  {
    maker.build(solid, execution);
    std::vector<std::size_t> all(solid.faces.size()), changed;
    std::iota(all.begin(), all.end(), 0);
    std::copy_if(all.begin(), all.end(), std::back_inserter(changed),
                 [&](std::size_t face) { return passed.count(fingerprint(solid, solid.faces[face])) == 0; });
    // The faces that have changed are the likeliest to fail. In the end, all are checked together.
    SS::internal::Refusal refusal;
    if(2 * changed.size() < all.size())
      refusal = inspect(Topology(solid, changed, unit.millimeters, execution), changed, passed, execution);
    if(refusal.is_empty())
    {
      const Topology topology(solid, all, unit.millimeters, execution);
      refusal = inspect(topology, all, passed, execution);
      if(refusal.is_empty())
        find_leaks(topology, refusal);
      if(refusal.is_empty())
      {
        Text text = to_text(join_faces(topology), topology.faces(), unit.name, name, execution);
        if(SS::internal::unusual_gap(solid) > 0)
          refusal.faces = faces_lost_in_reading(text, execution);
        if(refusal.is_empty())
          return std::move(text.content);
      }
    }
    refusal.wants_facets = round >= rounds_with_splines;
    maker.give_up(refusal, execution);
  }
  throw std::runtime_error("not even the facets of the mesh make a valid solid: it may fold onto itself, or be in "
                           "larger units than were given");
}

} // namespace
} // namespace step

void CGAL::Spectral_segmentation::internal::cgal_spectral_segmentation_write_step(
    std::ostream& stream, const Solid_maker& maker, Length_unit unit, const std::string& name,
    Boundary_representation& written, const Execution& execution)
{
  const std::map<Length_unit, const char*> names{{Length_unit::millimeter, "MM"},
                                                 {Length_unit::centimeter, "CM"},
                                                 {Length_unit::meter, "M"},
                                                 {Length_unit::inch, "INCH"}};
  try
  {
    const std::string text = step::valid_text(maker, {millimeters_in(unit), names.at(unit)}, name, written, execution);
    execution.report(1);
    if(!(stream << text))
      throw std::runtime_error("the STEP text cannot be written");
  }
  catch(const Standard_Failure& failure)
  {
    throw std::runtime_error(std::string("OpenCASCADE failed: ") + failure.GetMessageString());
  }
}
