// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_STEP_TOPOLOGY_H
#define SPECTRAL_SEGMENTATION_STEP_TOPOLOGY_H

#include "Geometry.h"

#include <CGAL/Spectral_segmentation/internal/interface/flat_data.h>

#include <BRepAdaptor_Curve.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepCheck_Shell.hxx>
#include <BRepCheck_Wire.hxx>
#include <BRepGProp.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Edge.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Wire.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_MapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <TopoDS_Vertex.hxx>
#include <TopoDS_Wire.hxx>

#include <set>
#include <vector>

namespace step {

/// A boundary representation as OpenCASCADE's shape, and the faces of it that OpenCASCADE refuses.
class Topology
{
public:
  Topology(const Solid& solid, double millimeters_in_unit, const SS::internal::Execution& execution)
      : m_solid(solid)
      , m_geometry(solid, millimeters_in_unit)
      , m_execution(execution)
      , m_faces(solid.faces.size())
  {
    for(const Solid::Corner& corner : solid.corners)
      m_builder.MakeVertex(m_vertices.emplace_back(), m_geometry.point(corner.point), tolerance(corner.tolerance));
    for(const Solid::Edge& edge : solid.edges)
      attempt(edge.left, [&] { make_edge(m_edges.emplace_back(), edge); });
    if(!is_sound())
      return;
    for(std::size_t face = 0; face < m_faces.size(); ++face)
      attempt(face, [&] { m_faces[face] = make_face(solid.faces[face]); });
    for(const auto stage : {&Topology::add_seams, &Topology::take_splits, &Topology::set_tolerances})
      for(std::size_t face = 0; face < m_faces.size(); ++face)
        if(!m_faces[face].IsNull())
          attempt(face, [&] { (this->*stage)(face); });
    std::vector<char> passes(m_faces.size(), 0);
    execution.for_each(
        SS::internal::size_of(m_faces),
        [&](int face) { passes[face] = static_cast<char>(m_faces[face].IsNull() || check(face)); }, 4);
    for(std::size_t face = 0; face < m_faces.size(); ++face)
      if(passes[face] == 0 && !widen_corners(face))
        m_refused.insert(face);
  }

  /// Curved edges that cross must follow the mesh. Any other fault is put down to the least trusted face there.
  SS::internal::Refusal refusal() const
  {
    const auto trust = [&](std::size_t position) {
      const Solid::Face& face = m_solid.faces[position];
      return std::tuple(face.is_facet, face.spline.u_spans == 0 && !is_curved_primitive(face), face.area);
    };
    SS::internal::Refusal found;
    for(std::size_t face : m_refused)
    {
      const TopTools_MapOfShape faults = faulty_parts(face);
      std::size_t culprit = face;
      bool has_curves = false;
      for(const Loop& loop : m_solid.faces[face].loops)
        for(const Solid::Coedge& coedge : loop)
        {
          const Solid::Edge& edge = m_solid.edges[coedge.edge];
          const bool crosses = faults.Contains(m_edges[coedge.edge]);
          if(crosses && edge.type != SS::Curve_type::line)
          {
            found.edges.insert(coedge.edge);
            has_curves = true;
          }
          if(const std::size_t other = SS::internal::face_across(m_solid, coedge);
             other != Solid::none && trust(other) < trust(culprit) &&
             ((crosses && m_solid.faces[face].spline.u_spans == 0) || faults.Contains(m_vertices[edge.source]) ||
              faults.Contains(m_vertices[edge.target])))
            culprit = other;
        }
      if(!has_curves)
        found.faces.insert(culprit);
    }
    return found;
  }

  bool is_sound() const { return m_refused.empty(); }

  /// The solids and the open shells. \pre `is_sound()`
  TopoDS_Shape shape() const
  {
    std::vector<TopoDS_Shell> shells(m_solid.shells.size());
    std::vector<TopoDS_Solid> solids(shells.size());
    for(std::size_t i = 0; i < shells.size(); ++i)
    {
      m_builder.MakeShell(shells[i]);
      m_builder.MakeSolid(solids[i]);
    }
    for(std::size_t face = 0; face < m_faces.size(); ++face)
      m_builder.Add(shells[m_solid.faces[face].shell], m_faces[face]);
    TopoDS_Compound all;
    m_builder.MakeCompound(all);
    for(std::size_t i = 0; i < shells.size(); ++i)
    {
      const Solid::Shell& shell = m_solid.shells[i];
      shells[i].Closed(shell.is_closed);
      if(shell.is_closed && (BRepCheck_Shell(shells[i]).Closed() != BRepCheck_NoError ||
                             BRepCheck_Shell(shells[i]).Orientation() != BRepCheck_NoError))
        return {};
      if(shell.is_closed)
        m_builder.Add(solids[shell.around == Solid::none ? i : shell.around], shells[i]);
    }
    for(std::size_t i = 0; i < shells.size(); ++i)
      if(m_solid.shells[i].around == Solid::none)
        m_builder.Add(all, m_solid.shells[i].is_closed ? TopoDS_Shape(solids[i]) : shells[i]);
    return all;
  }

private:
  static bool is_curved_primitive(const Solid::Face& face)
  {
    return face.spline.u_spans == 0 && face.surface.type != SS::Surface_type::plane;
  }

  static constexpr double margin = 1.02; ///< For what lies between the points at which a gap was measured.

  double tolerance(double measured) const { return margin * m_geometry.length(measured) + Precision::Confusion(); }

  template <typename Work>
  void attempt(std::size_t face, const Work& work)
  {
    m_execution.poll();
    try
    {
      work();
    }
    catch(const Standard_Failure&)
    {
      m_refused.insert(face);
      m_faces[face].Nullify();
    }
  }

  void make_edge(TopoDS_Edge& made, const Solid::Edge& edge) const
  {
    m_builder.MakeEdge(made, m_geometry.curve(edge), tolerance(edge.tolerance));
    m_builder.Add(made, m_vertices[edge.source].Oriented(TopAbs_FORWARD));
    m_builder.Add(made, m_vertices[edge.target].Oriented(TopAbs_REVERSED));
    m_builder.Range(made, m_geometry.parameter(edge, 0), m_geometry.parameter(edge, edge.parameters.size() - 1));
  }

  TopoDS_Shape make_face(const Solid::Face& face) const
  {
    const Handle(Geom_Surface) surface = m_geometry.surface(face);
    const bool is_reversed = is_curved_primitive(face) && face.surface.is_concave;
    TopoDS_Face made;
    if(face.loops.empty())
      made = BRepBuilderAPI_MakeFace(surface, Precision::Confusion());
    else
      m_builder.MakeFace(made, surface, Precision::Confusion());
    for(Loop loop : face.loops)
    {
      if(is_reversed)
        std::reverse(loop.begin(), loop.end());
      TopoDS_Wire wire;
      m_builder.MakeWire(wire);
      for(const Solid::Coedge& coedge : loop)
      {
        if(!coedge.trace.empty())
          m_builder.UpdateEdge(m_edges[coedge.edge], m_geometry.trace(coedge), made, 0);
        m_builder.Add(
            wire, m_edges[coedge.edge].Oriented(coedge.is_reversed == is_reversed ? TopAbs_FORWARD : TopAbs_REVERSED));
      }
      wire.Closed(true);
      m_builder.Add(made, wire);
    }
    return made.Oriented(is_reversed ? TopAbs_REVERSED : TopAbs_FORWARD);
  }

  /// Also gives the edges their curves in the surface's parameters. A seam may split an edge, which the context
  /// records.
  void add_seams(std::size_t face)
  {
    if(!is_curved_primitive(m_solid.faces[face]))
      return;
    ShapeFix_Face fixer;
    fixer.SetContext(m_context);
    fixer.Init(TopoDS::Face(m_faces[face]));
    fixer.SetPrecision(Precision::Confusion());
    fixer.SetMaxTolerance(limit(face));
    fixer.FixSmallAreaWireMode() = fixer.FixIntersectingWiresMode() = fixer.FixLoopWiresMode() =
        fixer.FixSplitFaceMode() = 0;
    ShapeFix_Wire& wires = *fixer.FixWireTool();
    wires.FixSmallMode() = wires.FixConnectedMode() = wires.FixSelfIntersectionMode() = wires.FixNotchedEdgesMode() = 0;
    fixer.Perform();
  }

  /// Takes over the edges that seams have split.
  void take_splits(std::size_t position)
  {
    m_faces[position] = m_context->Apply(m_faces[position]);
    for(TopExp_Explorer each(m_faces[position], TopAbs_EDGE); each.More(); each.Next())
      if(const TopoDS_Edge& edge = TopoDS::Edge(each.Current());
         !BRep_Tool::SameRange(edge) || !BRep_Tool::SameParameter(edge))
        ShapeFix_Edge().FixSameParameter(edge);
  }

  /// Gives the edges and the corners the tolerances that they need on this face. OpenCASCADE's own tools overlook
  /// planes.
  void set_tolerances(std::size_t position)
  {
    constexpr int steps = 44; // Twice those of BRepCheck.
    const TopoDS_Face& face = TopoDS::Face(m_faces[position]);
    for(TopExp_Explorer each(face, TopAbs_EDGE); each.More(); each.Next())
    {
      const TopoDS_Edge& edge = TopoDS::Edge(each.Current());
      if(BRep_Tool::Degenerated(edge))
        continue;
      const BRepAdaptor_Curve in_space(edge), on_face(edge, face);
      const double first = in_space.FirstParameter(), last = in_space.LastParameter();
      double widest = 0;
      for(int i = 0; i <= steps; ++i)
        widest = std::max(widest, in_space.Value(first + (last - first) * i / steps)
                                      .Distance(on_face.Value(first + (last - first) * i / steps)));
      m_builder.UpdateEdge(edge, margin * widest);
      for(const auto& [vertex, at] :
          {std::pair(TopExp::FirstVertex(edge), first), std::pair(TopExp::LastVertex(edge), last)})
        m_builder.UpdateVertex(
            vertex, std::max({BRep_Tool::Tolerance(edge), margin * BRep_Tool::Pnt(vertex).Distance(in_space.Value(at)),
                              margin * BRep_Tool::Pnt(vertex).Distance(on_face.Value(at))}));
    }
  }

  /// Where two edges are tangent they may cross just beside their corner, which must then cover that.
  bool widen_corners(std::size_t position) const
  {
    for(double share : {0.002, 0.03})
    {
      for(TopExp_Explorer each(m_faces[position], TopAbs_VERTEX); each.More(); each.Next())
        m_builder.UpdateVertex(TopoDS::Vertex(each.Current()), share * limit(position));
      if(check(position))
        return true;
    }
    return false;
  }

  /// The corners whose tolerance is too wide, and the edges that cross.
  TopTools_MapOfShape faulty_parts(std::size_t position) const
  {
    TopTools_MapOfShape parts;
    for(TopExp_Explorer each(m_faces[position], TopAbs_VERTEX); each.More(); each.Next())
      if(BRep_Tool::Tolerance(TopoDS::Vertex(each.Current())) > limit(position))
        parts.Add(each.Current());
    for(TopExp_Explorer each(m_faces[position], TopAbs_WIRE); each.More() && parts.IsEmpty(); each.Next())
      if(TopoDS_Edge a, b;
         BRepCheck_Wire(TopoDS::Wire(each.Current())).SelfIntersect(TopoDS::Face(m_faces[position]), a, b) !=
         BRepCheck_NoError)
        for(const TopoDS_Edge& edge : {a, b})
          if(!edge.IsNull())
            parts.Add(edge);
    return parts;
  }

  double limit(std::size_t face) const
  {
    return m_geometry.length(m_solid.shells[m_solid.faces[face].shell].tolerance);
  }

  bool check(std::size_t position) const
  {
    const Solid::Face& face = m_solid.faces[position];
    const TopoDS_Shape& made = m_faces[position];
    if(BRep_Tool::MaxTolerance(made, TopAbs_VERTEX) > limit(position) || !BRepCheck_Analyzer(made).IsValid())
      return false;
    if(!is_curved_primitive(face))
      return true;
    // The loops of a face on a closed surface also bound the rest of it.
    constexpr double most_ratio = 2;
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(made, properties);
    const double ratio = properties.Mass() / m_geometry.length(m_geometry.length(face.area));
    return ratio < most_ratio && 1 < most_ratio * ratio;
  }

  const Solid& m_solid;
  Geometry m_geometry;
  const SS::internal::Execution& m_execution;
  BRep_Builder m_builder;
  Handle(ShapeBuild_ReShape) m_context = new ShapeBuild_ReShape;
  std::vector<TopoDS_Vertex> m_vertices;
  std::vector<TopoDS_Edge> m_edges;
  std::vector<TopoDS_Shape> m_faces;
  std::set<std::size_t> m_refused;
};

} // namespace step

#endif // SPECTRAL_SEGMENTATION_STEP_TOPOLOGY_H
