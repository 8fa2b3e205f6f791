// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "cad_shapes.h"

#include <BRepCheck_Analyzer.hxx>
#include <BRepGProp.hxx>
#include <GProp_GProps.hxx>
#include <Interface_Check.hxx>
#include <STEPControl_Reader.hxx>
#include <StepData_StepModel.hxx>
#include <TopExp.hxx>
#include <TopTools_IndexedMapOfShape.hxx>

#include <sstream>

BOOST_AUTO_TEST_SUITE(step_files)
using namespace test;

/// A shape written as STEP, and read back by OpenCASCADE.
struct Round_trip
{
  std::string text;
  SS::Boundary_representation written;
  TopoDS_Shape read;

  explicit Round_trip(const Shape& shape, SS::Length_unit unit = SS::Length_unit::millimeter,
                      const std::string& name = "part")
  {
    std::stringstream stream;
    written = SS::write_STEP(stream, SS::polygon_soup(shape.points, shape.triangles),
                             params::length_unit(unit).product_name(name));
    text = stream.str();
    STEPControl_Reader reader;
    BOOST_REQUIRE(reader.ReadStream("part", stream) == IFSelect_RetDone);
    BOOST_REQUIRE(!reader.StepModel()->GlobalCheck()->HasFailed());
    reader.TransferRoots();
    read = reader.OneShape();
    BOOST_REQUIRE(BRepCheck_Analyzer(read).IsValid());
  }

  int count(TopAbs_ShapeEnum type) const
  {
    TopTools_IndexedMapOfShape found;
    TopExp::MapShapes(read, type, found);
    return found.Extent();
  }

  double volume() const
  {
    GProp_GProps properties;
    BRepGProp::VolumeProperties(read, properties, 1e-5);
    return properties.Mass();
  }
};

double volume_of(const Shape& shape)
{
  double sum = 0;
  for(const auto& [a, b, c] : shape.triangles)
    sum += to_eigen(shape.points[a]).cross(to_eigen(shape.points[b])).dot(to_eigen(shape.points[c])) / 6;
  return sum;
}

BOOST_AUTO_TEST_CASE(primitives_give_the_exact_solid)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const int sectors = 24 + 6 * static_cast<int>(seed);
    const Round_trip knob(as_stl(shapes::knob(sectors), seed)), plate(as_stl(shapes::plate(), seed));
    BOOST_CHECK(knob.count(TopAbs_SOLID) == 1 && knob.count(TopAbs_FACE) == 10 && plate.count(TopAbs_FACE) == 9);
    BOOST_CHECK_CLOSE(knob.volume(), volume_of(shapes::knob(600, 0.3)), 0.02);
    BOOST_CHECK_CLOSE(plate.volume(), 5 * (1200 - shapes::pi * (9 + 16 + 36)), 1e-3);
  }
}

BOOST_AUTO_TEST_CASE(closed_surfaces_need_no_edge)
{
  const Round_trip ball(shapes::Profile(0, -2).arc(0, 0, shapes::pi, 16).revolve(32)),
      ring(shapes::Profile(4, 0).arc(3, 0, 2 * shapes::pi, 24).revolve(40));
  BOOST_CHECK_CLOSE(ball.volume(), 32 * shapes::pi / 3, 1e-3);
  BOOST_CHECK_CLOSE(ring.volume(), 6 * shapes::pi * shapes::pi, 1e-3);
}

BOOST_AUTO_TEST_CASE(free_forms_become_splines)
{
  for(int sectors : {40, 60, 100})
  {
    Shape egg = shapes::Profile(0, 0).line(1, 0, 1).arc(0, 0, shapes::pi / 2, sectors / 3).revolve(sectors);
    for(auto& [x, y, z] : egg.points)
      x = 1.7 * x + 0.3 * z * z;
    const Round_trip trip(as_stl(egg, sectors));
    BOOST_CHECK_EQUAL(trip.count(TopAbs_FACE), 2);
    BOOST_CHECK_GT(trip.written.faces[0].spline.u_spans, 0);
    BOOST_CHECK_CLOSE(trip.volume(), 1.7 * 2 * shapes::pi / 3, 0.3);
  }
}

BOOST_AUTO_TEST_CASE(a_jagged_joint_still_gives_a_solid)
{
  BOOST_CHECK_CLOSE(Round_trip(shapes::mug()).volume(), volume_of(shapes::mug()), 0.5);
}

BOOST_AUTO_TEST_CASE(a_jagged_joint_stays_a_local_matter)
{
  BOOST_CHECK_LT(Round_trip(shapes::mug()).count(TopAbs_FACE), 60);
}

BOOST_AUTO_TEST_CASE(a_scan_gives_a_solid)
{
  for(double spacing : {0.5, 0.7})
  {
    const Round_trip ring(scanned_ring(spacing, spacing / 4, 0.03 * spacing, 1));
    BOOST_CHECK_EQUAL(ring.count(TopAbs_FACE), 7);
    BOOST_CHECK_CLOSE(ring.volume(), 5 * shapes::pi * (144 - 3.5 * 3.5 - 12), 2);
  }
}

BOOST_AUTO_TEST_CASE(a_scan_that_has_lost_a_step_keeps_its_large_faces)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape block = scanned_block(0.5 + 0.02 * seed, seed);
    const Round_trip trip(block);
    double faceted = 0, area = 0;
    for(const auto& face : trip.written.faces)
    {
      faceted += face.is_facet ? face.area : 0;
      area += face.area;
    }
    BOOST_CHECK_LT(faceted, 0.01 * area);
    BOOST_CHECK_CLOSE(trip.volume(), volume_of(block), 2);
  }
}

BOOST_AUTO_TEST_CASE(bodies_that_touch_along_an_edge_are_solids)
{
  const Outline square{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Round_trip trip(as_stl(
        joined(prism(square, 3), moved(prism(square, 3), Eigen::Affine3d(Eigen::Translation3d(2, 2, 0)))), seed));
    BOOST_CHECK(trip.count(TopAbs_SOLID) == 2 && trip.count(TopAbs_FACE) == 12);
    BOOST_CHECK_CLOSE(trip.volume(), 24, 1e-3);
  }
}

BOOST_AUTO_TEST_CASE(bodies_voids_and_open_sheets)
{
  const Shape hollow = joined(can(3, 6, 24, 1), inverted(can(1, 2, 24, 1, 2)));
  const Round_trip two(joined(hollow, can(2, 1, 24, 1, 6))), tube(shapes::Profile(1, 0).line(1, 2, 1).revolve(24));
  BOOST_CHECK(two.count(TopAbs_SOLID) == 2 && two.count(TopAbs_SHELL) == 3);
  BOOST_CHECK_CLOSE(two.volume(), shapes::pi * (54 - 2 + 4), 1e-3);
  BOOST_CHECK(tube.count(TopAbs_SOLID) == 0 && tube.count(TopAbs_FACE) == 1);
}

BOOST_AUTO_TEST_CASE(units_and_names_are_kept)
{
  const Round_trip trip(can(1, 2, 24, 1), SS::Length_unit::inch, "a');\n#1\\ é");
  BOOST_CHECK_CLOSE(trip.volume(), 2 * shapes::pi * std::pow(25.4, 3), 1e-3);
  BOOST_CHECK(trip.text.find("'INCH'") != std::string::npos);
  BOOST_CHECK(Round_trip(can(1, 2, 24, 1), SS::Length_unit::meter, "lid\xFF").text.find("PRODUCT('lid','lid'") !=
              std::string::npos);
  BOOST_CHECK(trip.text.find("FILE_NAME('a’);?#1\\\\ é'") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
