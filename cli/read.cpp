// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "read.h"

#include <CGAL/IO/OBJ.h>
#include <CGAL/IO/OFF.h>
#include <CGAL/IO/PLY.h>
#include <CGAL/IO/STL.h>
#include <CGAL/IO/read_ply_points.h>
#include <CGAL/IO/read_xyz_points.h>

#include <boost/algorithm/string.hpp>
#include <boost/endian/conversion.hpp>
#include <boost/iostreams/device/array.hpp>
#include <boost/iostreams/stream.hpp>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <system_error>

// CGAL does the parsing. What stands around its readers covers what their sources show that they get wrong.
namespace cli {
namespace {

using Stream = boost::iostreams::stream<boost::iostreams::array_source>;

[[noreturn]] void refuse(const std::string& cause) { throw std::runtime_error(cause); }

std::string read_bytes(const std::filesystem::path& path)
{
  constexpr std::uintmax_t most_bytes = std::uintmax_t(8) << 30;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if(error)
    refuse(error.message());
  if(size == 0)
    refuse("the file is empty");
  if(size > most_bytes)
    refuse("the file is larger than the limit of 8 GiB");
  std::string bytes(size, '\0');
  if(!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
    refuse(std::generic_category().message(errno));
  return bytes;
}

/// CGAL's readers stumble over a byte-order mark, tabs, carriage returns and a missing final newline.
void tidy_text(std::string& text)
{
  if(boost::starts_with(text, "\xEF\xBB\xBF"))
    text.erase(0, 3);
  if(boost::starts_with(text, "\xFF\xFE") || boost::starts_with(text, "\xFE\xFF"))
    refuse("the file is UTF-16 text; save it as UTF-8");
  boost::erase_all(text, "\x1A");
  for(std::size_t i = 0; i < text.size(); ++i)
    if(text[i] == '\t' || text[i] == '\r')
      text[i] = text[i] == '\r' && text[i + 1] != '\n' ? '\n' : ' ';
  text += '\n';
}

/// Names the place where a text reader gave up.
[[noreturn]] void refuse_at(Stream& stream, const std::string& text, const std::string& format)
{
  const bool ended = stream.eof();
  stream.exceptions(std::ios::goodbit);
  stream.clear();
  if(ended)
    refuse("the " + format + " data is cut off or incomplete");
  const auto end = text.begin() + (std::max<std::ptrdiff_t>)(static_cast<std::ptrdiff_t>(stream.tellg()) - 1, 0);
  refuse("not valid " + format + " at line " + std::to_string(std::count(text.begin(), end, '\n') + 1) +
         ": a value is missing, out of range or not a finite number");
}

/// Readers allocate what a header announces before they read it.
void check_promise(double least_bytes, const std::string& bytes)
{
  if(least_bytes > static_cast<double>(bytes.size()))
    refuse("the header promises more than the file holds; is the file cut off?");
}

Model read_off(std::string& text)
{
  tidy_text(text);
  Stream header(text.data(), text.size()), stream(text.data(), text.size());
  const CGAL::File_scanner_OFF scanner(header);
  if(!header)
    refuse("not an OFF file: the header is missing or malformed");
  constexpr double least_line = 6; // "0 0 0\n"
  check_promise(least_line *
                    (static_cast<double>(scanner.size_of_vertices()) + static_cast<double>(scanner.size_of_facets())),
                text);

  // Refuses a face that announces more corners than any line holds, before memory is taken for them.
  struct Checked_polygon : Polygon
  {
    void resize(std::size_t count)
    {
      constexpr std::size_t most_corners = 1'000'000;
      if(count > most_corners)
        refuse("a face announces more than 1,000,000 corners");
      Polygon::resize(count);
    }
  };
  Model model;
  std::vector<Checked_polygon> polygons;
  if(!CGAL::IO::read_OFF(stream, model.points, polygons))
    refuse_at(stream, text, "OFF");
  if(std::string rest; stream >> rest && std::isdigit(static_cast<unsigned char>(rest[0])) != 0)
    refuse("the file holds more than its header announces");
  model.polygons.assign(std::make_move_iterator(polygons.begin()), std::make_move_iterator(polygons.end()));
  return model;
}

Model read_obj(std::string& text)
{
  tidy_text(text);
  boost::replace_all(text, "\\ \n", " "); // Continued lines.
  boost::replace_all(text, "\\\n", " ");
  boost::replace_all(text, "\nl ", "\n# "); // Polylines, which CGAL 5.5 takes for an error.
  Stream stream(text.data(), text.size());
  Model model;
  const bool read = CGAL::IO::read_OBJ(stream, model.points, model.polygons);
  if(!read && !stream.eof())
    refuse_at(stream, text, "OBJ");
  if(model.polygons.empty())
    refuse("the OBJ file has no faces; is it cut off?");
  if(!read)
    refuse("a face has a vertex index out of range");
  if(std::any_of(model.polygons.begin(), model.polygons.end(),
                 [](const Polygon& polygon) { return polygon.size() < 3; }))
    refuse("a face has fewer than three vertices; is the file cut off?");
  return model;
}

/// CGAL's STL reader welds through a `std::map`, in which a NaN would pass for another point. This one is ordered by
/// bits.
struct Stl_point : std::array<double, 3>
{
  friend bool operator<(const Stl_point& a, const Stl_point& b)
  {
    std::array<std::uint64_t, 3> bits_a{}, bits_b{};
    std::memcpy(bits_a.data(), a.data(), sizeof bits_a);
    std::memcpy(bits_b.data(), b.data(), sizeof bits_b);
    return bits_a < bits_b;
  }
  void resize(std::size_t) {}
};

Model read_stl(std::string& bytes)
{
  // A binary file may start with "solid" too, but only it has control characters in or just after its count.
  constexpr std::size_t header = 80, start = 84, facet = 50;
  const bool binary =
      bytes.size() >= start && std::any_of(&bytes[header], &bytes[(std::min)(bytes.size(), start + facet)],
                                           [](unsigned char c) { return c < '\t'; });
  if(binary)
  {
    const std::size_t announced =
        boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[header]));
    check_promise(static_cast<double>(start + facet * announced), bytes);
    if(bytes.size() >= start + facet * (announced + 1) && (bytes.size() - start) % facet == 0)
      refuse("the file holds more triangles than its header announces");
    bytes.replace(0, header, header, '-');
  }
  else
  {
    tidy_text(bytes);
    boost::trim_left(bytes);
    if(boost::starts_with(bytes, "SOLID"))
      boost::to_lower(bytes, std::locale::classic());
    if(!boost::starts_with(bytes, "solid"))
      refuse("not an STL file");
    // A solid's name is free text, which the reader would search for keywords.
    for(std::size_t at = 0; (at = bytes.find("solid", at)) != std::string::npos;)
      for(at += std::strlen("solid"); bytes[at] != '\n'; ++at)
        bytes[at] = ' ';
  }
  Stream stream(bytes.data(), bytes.size());
  std::vector<Stl_point> points;
  std::vector<std::array<int, 3>> triangles;
  if(!(binary ? CGAL::IO::internal::parse_binary_STL(stream, points, triangles)
              : CGAL::IO::internal::parse_ASCII_STL(stream, points, triangles)))
    refuse_at(stream, bytes, "STL");
  if(triangles.empty())
    refuse("the STL file has no triangles");
  Model model;
  for(const Stl_point& point : points)
    model.points.emplace_back(point[0], point[1], point[2]);
  model.polygons.reserve(triangles.size());
  for(const auto& triangle : triangles)
    model.polygons.emplace_back(triangle.begin(), triangle.end());
  return model;
}

using Oriented_point = std::pair<Point, Vector>;

template <typename Read>
bool read_cloud(Model& model, const Read& read)
{
  std::vector<Oriented_point> cloud;
  const bool done =
      read(std::back_inserter(cloud), CGAL::parameters::point_map(CGAL::First_of_pair_property_map<Oriented_point>())
                                          .normal_map(CGAL::Second_of_pair_property_map<Oriented_point>()));
  for(const auto& [point, normal] : cloud)
  {
    model.points.push_back(point);
    model.normals.push_back(normal);
  }
  return done;
}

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
  try
  {
    stream.exceptions(std::ios::failbit | std::ios::badbit); // Else a list's length is used after its read has failed.
    read = has_faces ? CGAL::IO::read_PLY(stream, model.points, model.polygons, CGAL::parameters::verbose(false))
                     : read_cloud(model, [&](auto out, const auto& np) {
                         return CGAL::IO::read_PLY<Oriented_point>(stream, out, np);
                       });
  }
  catch(const std::ios::failure&)
  {
    refuse_at(stream, bytes, "PLY");
  }
  if(!read)
    refuse("the PLY faces have no list of 32-bit vertex_indices");
  return model;
}

Model read_xyz(std::string& text)
{
  tidy_text(text);
  Stream stream(text.data(), text.size());
  Model model;
  if(!read_cloud(model, [&](auto out, const auto& np) { return CGAL::IO::read_XYZ<Oriented_point>(stream, out, np); }))
    refuse_at(stream, text, "XYZ");
  // The format does not say what follows x, y and z. Colors and intensities are not of unit length.
  if(std::any_of(model.normals.begin(), model.normals.end(),
                 [](const Vector& v) { return v != CGAL::NULL_VECTOR && std::abs(v.squared_length() - 1) > 0.1; }))
    model.normals.assign(model.points.size(), CGAL::NULL_VECTOR);
  return model;
}

/// Keeps the readers' own remarks off the terminal while it lives.
class Silence
{
public:
  Silence()
      : m_saved(std::cerr.rdbuf(nullptr))
  {}
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;
  ~Silence() { std::cerr.rdbuf(m_saved); }

private:
  std::streambuf* m_saved;
};

} // namespace

std::string extension_of(const std::filesystem::path& path)
{
  return boost::to_lower_copy(path.extension().string(), std::locale::classic());
}

Model read_model(const std::filesystem::path& path)
{
  const std::map<std::string, Model (*)(std::string&)> readers{
      {".off", read_off}, {".obj", read_obj}, {".ply", read_ply}, {".stl", read_stl}, {".xyz", read_xyz}};
  const auto reader = readers.find(extension_of(path));
  if(reader == readers.end())
    refuse("the extension is none of .off, .obj, .ply, .stl and .xyz");
  std::string bytes = read_bytes(path);
  const Silence silence;
  Model model = reader->second(bytes);
  if(model.is_point_cloud())
    model.normals.resize(model.points.size(), CGAL::NULL_VECTOR);
  return model;
}

std::vector<std::size_t> read_ids(const std::filesystem::path& path)
{
  std::string text = read_bytes(path);
  tidy_text(text);
  Stream stream(text.data(), text.size());
  std::map<long long, std::size_t> dense;
  std::vector<std::size_t> ids;
  for(long long id = 0; stream >> id;)
    ids.push_back(dense.emplace(id, dense.size()).first->second);
  if(!stream.eof())
    refuse("id " + std::to_string(ids.size() + 1) + " is not an integer");
  return ids;
}

} // namespace cli
