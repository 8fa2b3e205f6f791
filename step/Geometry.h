// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_STEP_GEOMETRY_H
#define SPECTRAL_SEGMENTATION_STEP_GEOMETRY_H

#include <CGAL/Spectral_segmentation/internal/solid/measures.h>

#include <Geom2d_BSplineCurve.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_Circle.hxx>
#include <Geom_ConicalSurface.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <Geom_Ellipse.hxx>
#include <Geom_Line.hxx>
#include <Geom_Plane.hxx>
#include <Geom_SphericalSurface.hxx>
#include <Geom_ToroidalSurface.hxx>
#include <Standard_Failure.hxx>

#include <vector>

namespace step {

namespace SS = CGAL::Spectral_segmentation;
using SS::internal::Axis;
using SS::internal::Loop;
using SS::internal::Solid;
using SS::internal::to_vector;
using SS::internal::Vector;

/// Our curves and surfaces as OpenCASCADE's, in millimeters.
class Geometry
{
public:
  Geometry(const Solid& solid, double millimeters_in_unit)
      : m_solid(solid)
      , m_scale(millimeters_in_unit)
  {}

  double length(double in_units) const { return m_scale * in_units; }

  template <typename Point>
  gp_Pnt point(const Point& p) const
  {
    return {length(p.x()), length(p.y()), length(p.z())};
  }

  double parameter(const Solid::Edge& edge, std::size_t i) const
  {
    return edge.type == SS::Curve_type::line || edge.type == SS::Curve_type::spline ? length(edge.parameters[i])
                                                                                    : edge.parameters[i];
  }

  Handle(Geom_Curve) curve(const Solid::Edge& edge) const
  {
    if(edge.type == SS::Curve_type::line)
      return new Geom_Line(point(edge.points[0]), direction(edge.points.back() - edge.points[0]));
    if(edge.type == SS::Curve_type::spline)
      return spline<Geom_BSplineCurve, TColgp_Array1OfPnt>(edge, edge.poles,
                                                           [&](const auto& pole) { return point(pole); });
    const gp_Ax2 frame(point(edge.center), direction(edge.axis), direction(edge.major_axis));
    if(edge.type == SS::Curve_type::circle)
      return new Geom_Circle(frame, length(edge.radius));
    return new Geom_Ellipse(frame, length(edge.radius), length(edge.minor_radius));
  }

  Handle(Geom2d_Curve) trace(const Solid::Coedge& coedge) const
  {
    return spline<Geom2d_BSplineCurve, TColgp_Array1OfPnt2d>(
        m_solid.edges[coedge.edge], coedge.trace, [](const auto& pole) { return gp_Pnt2d(pole.x(), pole.y()); });
  }

  /// It faces outward unless the face is concave.
  Handle(Geom_Surface) surface(const Solid::Face& face) const
  {
    const auto& fitted = face.surface;
    if(face.spline.u_spans > 0)
      return spline(face.spline);
    if(fitted.type == SS::Surface_type::plane)
      return new Geom_Plane(point(fitted.point), direction(fitted.axis));
    std::vector<Vector> rim;
    for(const Loop& loop : face.loops)
      SS::internal::for_each_point(m_solid, loop, [&](const Vector& each) { rim.push_back(each); });
    Axis axis(fitted);
    if(fitted.type == SS::Surface_type::sphere)
      axis.direction = polar_axis(face, rim);
    // The apex of a slender cone is far away.
    const double height = fitted.type == SS::Surface_type::cone ? axis.height(rim.at(0)) : 0;
    const gp_Ax3 frame(point(Vector(axis.origin + height * axis.direction)), direction(axis.direction),
                       direction(seam(face, axis)));
    switch(fitted.type)
    {
    case SS::Surface_type::cylinder:
      return new Geom_CylindricalSurface(frame, length(fitted.radius));
    case SS::Surface_type::cone:
      return new Geom_ConicalSurface(frame, fitted.half_angle, length(std::abs(height)) * std::tan(fitted.half_angle));
    case SS::Surface_type::sphere:
      return new Geom_SphericalSurface(frame, length(fitted.radius));
    default:
      if(fitted.radius <= 0)
        throw Standard_Failure("OpenCASCADE has no inner sheet of a torus");
      return new Geom_ToroidalSurface(frame, length(fitted.radius), length(fitted.minor_radius));
    }
  }

private:
  template <typename Triple>
  static gp_Dir direction(const Triple& v)
  {
    const Vector unit = to_vector(v).normalized();
    return {unit.x(), unit.y(), unit.z()};
  }

  template <typename Spline, typename Array, typename Poles, typename Convert>
  Handle(Spline) spline(const Solid::Edge& edge, const Poles& given, const Convert& convert) const
  {
    const int count = static_cast<int>(edge.parameters.size());
    Array poles(1, 2 * count);
    TColStd_Array1OfReal knots(1, count);
    TColStd_Array1OfInteger multiplicities(1, count);
    for(int i = 0; i < 2 * count; ++i)
      poles(i + 1) = convert(given[i]);
    for(int i = 0; i < count; ++i)
    {
      knots(i + 1) = parameter(edge, i);
      multiplicities(i + 1) = i == 0 || i + 1 == count ? 4 : 2;
    }
    return new Spline(poles, knots, multiplicities, 3);
  }

  Handle(Geom_Surface) spline(const Solid::Spline_surface& given) const
  {
    const int u_spans = static_cast<int>(given.u_spans), v_spans = static_cast<int>(given.v_spans);
    TColgp_Array2OfPnt poles(1, u_spans + 3, 1, v_spans + 3);
    for(int i = 0; i < poles.Size(); ++i)
      poles(i / (v_spans + 3) + 1, i % (v_spans + 3) + 1) = point(given.poles[i]);
    const auto knots = [](int spans) {
      TColStd_Array1OfReal values(1, spans + 7);
      for(int i = 1; i <= values.Size(); ++i)
        values(i) = (i - 4.) / spans;
      return values;
    };
    const auto ones = [](int spans) {
      TColStd_Array1OfInteger values(1, spans + 7);
      values.Init(1);
      return values;
    };
    Handle(Geom_BSplineSurface) result =
        new Geom_BSplineSurface(poles, knots(u_spans), knots(v_spans), ones(u_spans), ones(v_spans), 3, 3);
    result->Segment(0, 1, 0, 1); // Not all CAD programs read knots beyond the ends.
    return result;
  }

  /// That of a whole circle on a sphere, or else one whose poles are far from the rim, and off a small face.
  Vector polar_axis(const Solid::Face& face, const std::vector<Vector>& rim) const
  {
    for(const Loop& loop : face.loops)
      if(const Solid::Edge& edge = m_solid.edges[loop[0].edge]; loop.size() == 1 && edge.type == SS::Curve_type::circle)
        return to_vector(edge.axis);
    const Vector center = to_vector(face.surface.point);
    Vector mean = 1e-9 * face.surface.radius * Vector::UnitZ();
    for(const Vector& each : rim)
      mean += each - center;
    std::pair<double, Vector> best(HUGE_VAL, Vector::UnitZ());
    constexpr int tries = 12;
    for(int i = 0; i < tries; ++i)
    {
      const Vector axis = Eigen::AngleAxisd(M_PI * i / tries, mean.normalized()) * mean.unitOrthogonal();
      double highest = 0;
      for(const Vector& each : rim)
        highest = std::max(highest, std::abs(axis.dot(each - center)));
      best = highest < best.first ? std::pair(highest, axis) : best;
    }
    return best.second;
  }

  /// Through the widest gap between the loops that do not go around the axis; if there are none, through a corner.
  Vector seam(const Solid::Face& face, const Axis& axis) const
  {
    std::vector<Vector> rim;
    for(const Loop& loop : face.loops)
      if(axis.winding(m_solid, loop) == 0)
        SS::internal::for_each_point(m_solid, loop, [&](const Vector& each) { rim.push_back(each); });
    if(rim.empty() && !face.loops.empty())
      return axis.radial(to_vector(m_solid.corners[m_solid.edges[face.loops[0][0].edge].source].point));
    const Vector x = axis.direction.unitOrthogonal(), y = axis.direction.cross(x);
    std::vector<double> angles;
    angles.reserve(rim.size());
    for(const Vector& each : rim)
      angles.push_back(std::atan2(y.dot(each - axis.origin), x.dot(each - axis.origin)));
    std::sort(angles.begin(), angles.end());
    std::pair<double, double> widest; // Its width and its middle.
    for(std::size_t i = 0; i < angles.size(); ++i)
    {
      const double next = i + 1 < angles.size() ? angles[i + 1] : angles[0] + 2 * M_PI;
      widest = std::max(widest, {next - angles[i], (next + angles[i]) / 2});
    }
    return std::cos(widest.second) * x + std::sin(widest.second) * y;
  }

  const Solid& m_solid;
  double m_scale;
};

} // namespace step

#endif // SPECTRAL_SEGMENTATION_STEP_GEOMETRY_H
