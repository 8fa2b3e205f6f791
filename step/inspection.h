// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_STEP_INSPECTION_H
#define SPECTRAL_SEGMENTATION_STEP_INSPECTION_H

#include "Topology.h"

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <BRepBuilderAPI_Copy.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepCheck_Wire.hxx>
#include <BRepGProp.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <GProp_GProps.hxx>
#include <TopTools_MapOfShape.hxx>

#include <boost/container_hash/hash.hpp>

#include <set>
#include <tuple>
#include <vector>

namespace step {

/// Whether the edges of a face stay on its spline. Beyond that, readers disagree on where they are.
inline bool has_traces_within(const Solid::Face& face)
{
  for(const Loop& loop : face.loops)
    for(const Solid::Coedge& coedge : loop)
      for(const auto& pole : coedge.trace)
        if(std::min(pole.x(), pole.y()) <= 0 || std::max(pole.x(), pole.y()) >= 1)
          return false;
  return true;
}

/// A spike without width passes the analyzer, but no CAD program can draw the face.
inline bool can_be_drawn(const TopoDS_Shape& face, double deflection)
{
  const TopoDS_Shape copy = BRepBuilderAPI_Copy(face, false);
  const BRepMesh_IncrementalMesh mesher(copy, deflection);
  TopLoc_Location place;
  return !BRep_Tool::Triangulation(TopoDS::Face(copy), place).IsNull();
}

inline bool is_valid(const Topology& topology, std::size_t position)
{
  const Solid::Face& face = topology.solid().faces[position];
  const TopoDS_Shape& made = topology.face(position);
  if(made.IsNull() || !has_traces_within(face) ||
     BRep_Tool::MaxTolerance(made, TopAbs_VERTEX) > topology.limit(position))
    return false;
  bool passes = false;
  GProp_GProps properties;
  const bool has_ended = succeeds([&] {
    passes = BRepCheck_Analyzer(made).IsValid() && (face.is_facet || face.surface.type != SS::Surface_type::plane ||
                                                    can_be_drawn(made, topology.limit(position) / 5));
    if(passes && is_curved_primitive(face))
      BRepGProp::SurfaceProperties(made, properties);
  });
  // The loops of a face on a closed surface also bound the rest of it.
  constexpr double most_ratio = 2;
  const double ratio = properties.Mass() / topology.geometry().length(topology.geometry().length(face.area));
  return has_ended && passes && (!is_curved_primitive(face) || (ratio < most_ratio && 1 < most_ratio * ratio));
}

/// Where two edges are tangent they may cross just beside their corner, which must then cover that.
inline bool is_valid_with_wider_corners(const Topology& topology, std::size_t face)
{
  for(double share : {0.002, 0.03})
  {
    for(TopExp_Explorer each(topology.face(face), TopAbs_VERTEX); each.More(); each.Next())
      BRep_Builder().UpdateVertex(TopoDS::Vertex(each.Current()), share * topology.limit(face));
    if(is_valid(topology, face))
      return true;
  }
  return false;
}

/// The corners of a face whose tolerance is too wide, or else its edges that cross.
inline TopTools_MapOfShape faulty_parts(const Topology& topology, std::size_t position)
{
  const TopoDS_Shape& face = topology.face(position);
  TopTools_MapOfShape parts;
  for(TopExp_Explorer each(face, TopAbs_VERTEX); each.More(); each.Next())
    if(BRep_Tool::Tolerance(TopoDS::Vertex(each.Current())) > topology.limit(position))
      parts.Add(each.Current());
  for(TopExp_Explorer each(face, TopAbs_WIRE); each.More() && parts.IsEmpty(); each.Next())
  {
    TopoDS_Edge a, b;
    succeeds([&] { BRepCheck_Wire(TopoDS::Wire(each.Current())).SelfIntersect(TopoDS::Face(face), a, b); });
    for(const TopoDS_Edge& edge : {a, b})
      if(!edge.IsNull())
        parts.Add(edge);
  }
  return parts;
}

/// A fault other than a crossing is put down to the least trusted face there.
inline void blame(const Topology& topology, std::size_t face, SS::internal::Refusal& refusal)
{
  const Solid& solid = topology.solid();
  const auto trust = [&](std::size_t position) {
    const Solid::Face& own = solid.faces[position];
    return std::tuple(own.is_facet, own.spline.u_spans == 0, own.surface.type == SS::Surface_type::plane, own.area);
  };
  const TopTools_MapOfShape faults = faulty_parts(topology, face);
  std::size_t culprit = face;
  for(const Loop& loop : solid.faces[face].loops)
    for(const Solid::Coedge& coedge : loop)
    {
      if(topology.edge(coedge.edge).IsNull() || faults.Contains(topology.edge(coedge.edge)))
        refusal.crossings[face].push_back(coedge.edge);
      const std::size_t other = SS::internal::face_across(solid, coedge);
      for(std::size_t corner : {solid.edges[coedge.edge].source, solid.edges[coedge.edge].target})
        if(faults.Contains(topology.vertex(corner)))
        {
          refusal.corners.insert(corner);
          culprit = other != Solid::none && trust(other) < trust(culprit) ? other : culprit;
        }
    }
  if(refusal.crossings.count(face) == 0)
    (topology.face(face).IsNull() ? refusal.surfaces : refusal.faces).insert(culprit);
}

/// It changes when a face or its border does.
inline std::size_t fingerprint(const Solid& solid, const Solid::Face& face)
{
  std::size_t seed = boost::hash_value(std::tuple(face.area, face.spline.poles.size(), face.is_facet));
  for(const Loop& loop : face.loops)
    for(const Solid::Coedge& coedge : loop)
    {
      const Solid::Edge& edge = solid.edges[coedge.edge];
      boost::hash_combine(seed,
                          std::tuple(edge.tolerance, edge.parameters.back(), solid.corners[edge.source].tolerance));
    }
  return seed;
}

/// What OpenCASCADE finds wrong with some faces. `passed` receives the fingerprints of the others.
inline SS::internal::Refusal inspect(const Topology& topology, const std::vector<std::size_t>& faces,
                                     std::set<std::size_t>& passed, const SS::internal::Execution& execution)
{
  std::vector<char> passes(faces.size());
  execution.for_each(SS::internal::size_of(faces), [&](int i) { passes[i] = char(is_valid(topology, faces[i])); }, 4);
  SS::internal::Refusal refusal;
  for(std::size_t i = 0; i < faces.size(); ++i)
  {
    execution.poll();
    if(passes[i] != 0 || is_valid_with_wider_corners(topology, faces[i]))
      passed.insert(fingerprint(topology.solid(), topology.solid().faces[faces[i]]));
    else
      blame(topology, faces[i], refusal);
  }
  return refusal;
}

} // namespace step

#endif // SPECTRAL_SEGMENTATION_STEP_INSPECTION_H
