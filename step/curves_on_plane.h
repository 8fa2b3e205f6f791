// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_STEP_CURVES_ON_PLANE_H
#define SPECTRAL_SEGMENTATION_STEP_CURVES_ON_PLANE_H

#include <BRepLib.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Face.hxx>

namespace step {

/// OpenCASCADE keeps no curves on planes, and its analyzer would project an edge anew for each edge of the other loops.
inline void store_curves_on_plane(const TopoDS_Face& face)
{
  if(face.NbChildren() > 1)
    for(TopExp_Explorer each(face, TopAbs_EDGE); each.More(); each.Next())
      BRepLib::BuildPCurveForEdgeOnPlane(TopoDS::Edge(each.Current()), face);
}

} // namespace step

#endif // SPECTRAL_SEGMENTATION_STEP_CURVES_ON_PLANE_H
