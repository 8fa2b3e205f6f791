// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "formats.h"

#include <CGAL/IO/PLY.h>
#include <CGAL/IO/read_ply_points.h>

#include <boost/mp11/algorithm.hpp>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace cli {

namespace {

/// CGAL allocates a list before it reads it, so lengths of 32 bits are checked in a pass of their own.
void check_list_lengths(CGAL::IO::internal::PLY_reader& reader, Stream& body, const std::string& bytes)
{
  using namespace CGAL::IO::internal;
  using Items = boost::mp11::mp_list<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                                     std::uint32_t, float, double>;
  using Wide_lists = boost::mp11::mp_product<PLY_read_typed_list_with_typed_size,
                                             boost::mp11::mp_list<std::int32_t, std::uint32_t>, Items>;
  std::set<const PLY_read_number*> wide;
  for(std::size_t i = 0; i < reader.number_of_elements(); ++i)
    for(std::size_t j = 0; j < reader.element(i).number_of_properties(); ++j)
      boost::mp11::mp_for_each<boost::mp11::mp_transform<std::add_pointer_t, Wide_lists>>([&](auto list) {
        if(dynamic_cast<decltype(list)>(reader.element(i).property(j)) != nullptr)
          wide.insert(reader.element(i).property(j));
      });
  for(std::size_t i = 0; !wide.empty() && i < reader.number_of_elements(); ++i)
    for(std::size_t item = 0; item < reader.element(i).number_of_items(); ++item)
      for(std::size_t j = 0; j < reader.element(i).number_of_properties(); ++j)
      {
        const PLY_read_number* property = reader.element(i).property(j);
        if(wide.count(property) > 0)
        {
          const auto start = body.tellg();
          if(property->read<std::uint32_t>(body) > bytes.size())
            refuse("a PLY list is longer than the file");
          body.seekg(start);
        }
        property->get(body);
      }
}

} // namespace

Model read_ply(std::string& bytes)
{
  const bool binary = bytes.find("format binary") < bytes.find("end_header");
  if(!binary)
    tidy_text(bytes);
  Stream header(bytes.data(), bytes.size()), stream(bytes.data(), bytes.size());
  CGAL::IO::internal::PLY_reader reader(false);
  if(!reader.init(header) || !header)
    refuse("not a PLY file: the header is missing, malformed or cut off");
  bool has_faces = false;
  double values = 0;
  for(std::size_t i = 0; i < reader.number_of_elements(); ++i)
  {
    auto& element = reader.element(i);
    values += static_cast<double>(element.number_of_items()) *
              static_cast<double>((std::max<std::size_t>)(element.number_of_properties(), 1));
    has_faces = has_faces || (element.number_of_items() > 0 && (element.name() == "face" || element.name() == "faces"));
    if(element.name() == "tristrips")
      refuse("PLY triangle strips are not supported; save the mesh with faces");
    if(element.name() == "vertex" &&
       !(element.has_property<double>("x") && element.has_property<double>("y") && element.has_property<double>("z")))
      refuse("the PLY vertices have no x, y and z of type float or double");
  }
  check_promise(values, bytes);

  Model model;
  bool read = false;
  Stream* current = &header;
  try
  {
    for(Stream* each : {&header, &stream}) // Else a list's length is used after its read has failed.
      each->exceptions(std::ios::failbit | std::ios::badbit);
    check_list_lengths(reader, header, bytes);
    current = &stream;
    read = has_faces ? CGAL::IO::read_PLY(stream, model.points, model.polygons, CGAL::parameters::verbose(false))
                     : read_cloud(model, [&](auto out, const auto& np) {
                         return CGAL::IO::read_PLY<Oriented_point>(stream, out, np);
                       });
  }
  catch(const std::ios::failure&)
  {
    refuse_at(*current, bytes, "PLY");
  }
  catch(const std::length_error&)
  {
    refuse("a PLY list has a negative length");
  }
  if(!read)
    refuse("the PLY faces have no list of 32-bit vertex_indices");
  return model;
}

} // namespace cli
