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
#include "curves_on_plane.h"

#include <CGAL/Spectral_segmentation/internal/support/Execution.h>

#include <BRepAdaptor_Curve.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Edge.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Wire.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Vertex.hxx>
#include <TopoDS_Wire.hxx>

#include <algorithm>
#include <vector>

namespace step {

inline bool is_curved_primitive(const Solid::Face& face)
{
  return face.spline.u_spans == 0 && face.surface.type != SS::Surface_type::plane;
}

/// OpenCASCADE throws on degenerate geometry, which must cost only the element that has it.
template <typename Work>
bool succeeds(const Work& work)
{
  try
  {
    work();
    return true;
  }
  catch(const Standard_Failure&)
  {
    return false;
  }
}

/// The corners, edges and faces of a boundary representation as OpenCASCADE's. A face that it cannot make is null.
class Topology
{
public:
  /// Only the `wanted` faces are made.
  Topology(const Solid& solid, const std::vector<std::size_t>& wanted, double millimeters_in_unit,
           const SS::internal::Execution& execution)
      : m_solid(solid)
      , m_geometry(solid, millimeters_in_unit)
      , m_faces(solid.faces.size())
  {
    for(const Solid::Corner& corner : solid.corners)
      m_builder.MakeVertex(m_vertices.emplace_back(), m_geometry.point(corner.point), tolerance(corner.tolerance));
    for(const Solid::Edge& edge : solid.edges)
      if(TopoDS_Edge& made = m_edges.emplace_back(); !succeeds([&] { make_edge(made, edge); }))
        made.Nullify();
    for(std::size_t face : wanted)
    {
      execution.poll();
      succeeds([&] { m_faces[face] = make_face(solid.faces[face]); });
    }
    for(const auto stage : {&Topology::add_seams, &Topology::take_splits, &Topology::set_tolerances})
      for(std::size_t face : wanted)
      {
        execution.poll();
        if(!m_faces[face].IsNull() && !succeeds([&] { (this->*stage)(face); }))
          m_faces[face].Nullify();
      }
  }

  const Solid& solid() const { return m_solid; }
  const Geometry& geometry() const { return m_geometry; }
  const TopoDS_Vertex& vertex(std::size_t position) const { return m_vertices[position]; }
  const TopoDS_Edge& edge(std::size_t position) const { return m_edges[position]; }
  const TopoDS_Shape& face(std::size_t position) const { return m_faces[position]; }
  const std::vector<TopoDS_Shape>& faces() const { return m_faces; }
  /// The widest tolerance that a face may have.
  double limit(std::size_t face) const
  {
    return m_geometry.length(m_solid.shells[m_solid.faces[face].shell].tolerance);
  }

private:
  static constexpr double margin = 1.02; ///< For what lies between the points at which a gap was measured.

  double tolerance(double measured) const { return margin * m_geometry.length(measured) + Precision::Confusion(); }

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
        if(m_edges[coedge.edge].IsNull())
          return {};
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
    store_curves_on_plane(face);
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

  const Solid& m_solid;
  Geometry m_geometry;
  BRep_Builder m_builder;
  Handle(ShapeBuild_ReShape) m_context = new ShapeBuild_ReShape;
  std::vector<TopoDS_Vertex> m_vertices;
  std::vector<TopoDS_Edge> m_edges;
  std::vector<TopoDS_Shape> m_faces;
};

} // namespace step

#endif // SPECTRAL_SEGMENTATION_STEP_TOPOLOGY_H
