// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_TEST_HELPERS_H
#define SPECTRAL_SEGMENTATION_TEST_HELPERS_H

#include <shapes.h>

#include <CGAL/Simple_cartesian.h>
#include <CGAL/Spectral_segmentation/internal/support/Random.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/spectral_segmentation.h>

#include <Eigen/Geometry>
#include <boost/test/unit_test.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

#ifndef SPECTRAL_SEGMENTATION_SEEDS // Slow builds, such as those with sanitizers, may take fewer.
#define SPECTRAL_SEGMENTATION_SEEDS 10
#endif

namespace test {

namespace SS = CGAL::Spectral_segmentation;
namespace params = CGAL::parameters;
using Kernel = CGAL::Simple_cartesian<double>;
using Mesh = CGAL::Surface_mesh<Kernel::Point_3>;
using Ids = std::vector<std::size_t>;
using Surfaces = std::vector<SS::Fitted_surface<Kernel>>;
using shapes::Chance;
using shapes::Shape;
using SS::internal::Random;

/// Whatever is random is tried with this many seeds.
inline constexpr unsigned number_of_seeds = SPECTRAL_SEGMENTATION_SEEDS;

enum class Method
{
  ncuts,
  pic,
  parts,
  surfaces
};
inline const std::vector<Method> all_methods{Method::ncuts, Method::pic, Method::parts, Method::surfaces};

template <typename Input, typename Map, typename NamedParameters>
std::size_t call(Method method, const Input& input, Map map, const NamedParameters& np)
{
  // A method does not compile with a constraint or an output that it cannot honor.
  constexpr bool cuts = SS::internal::has_parameter<NamedParameters, CGAL::internal_np::edge_is_constrained_t>,
                 seeds = SS::internal::has_parameter<NamedParameters, CGAL::internal_np::face_seed_map_t>,
                 describes = SS::internal::has_parameter<NamedParameters, CGAL::internal_np::fitted_surfaces_t>;
  if constexpr(!cuts && !seeds && !describes)
    if(method == Method::ncuts || method == Method::pic)
      return method == Method::ncuts ? SS::normalized_cuts(input, map, np)
                                     : SS::power_iteration_clustering(input, map, np);
  if constexpr(!seeds)
    if(method == Method::surfaces)
      return SS::segment_surfaces(input, map, np);
  if constexpr(!describes)
    if(method == Method::parts)
      return SS::segment_parts(input, map, np);
  throw std::logic_error("the method does not take this input");
}

inline std::size_t count_of(const Ids& ids) { return std::set(ids.begin(), ids.end()).size(); }

/// Segments a shape as a soup, or without triangles as a cloud, and checks that the ids are dense.
template <typename NamedParameters = params::Default_named_parameters>
Ids segment(Method method, const Shape& shape, const NamedParameters& np = params::default_values())
{
  Ids ids(shape.triangles.empty() ? shape.points.size() : shape.triangles.size(), std::size_t(-1));
  const std::size_t count = shape.triangles.empty() && !shape.labels.empty()
                                ? call(method, shape.points, ids.data(), np)
                                : call(method, SS::polygon_soup(shape.points, shape.triangles), ids.data(), np);
  BOOST_REQUIRE_EQUAL(count_of(ids), count);
  BOOST_REQUIRE_EQUAL(*std::max_element(ids.begin(), ids.end()), count - 1);
  return ids;
}

inline Ids segment(Method method, const Shape& shape, int count)
{
  return segment(method, shape, params::number_of_segments(count));
}

/// The ids and the surfaces that `segment_surfaces()` finds.
struct Recovered
{
  Ids ids;
  Surfaces surfaces;

  /// Such as "3 plane, 1 cylinder".
  std::string census() const
  {
    std::map<SS::Surface_type, int> counts;
    for(const auto& surface : surfaces)
      ++counts[surface.type];
    std::string text;
    for(const auto& [type, count] : counts)
      text += (text.empty() ? "" : ", ") + std::to_string(count) + ' ' + to_string(type);
    return text;
  }

  Surfaces of_type(SS::Surface_type type) const
  {
    Surfaces some;
    std::copy_if(surfaces.begin(), surfaces.end(), std::back_inserter(some),
                 [&](const auto& each) { return each.type == type; });
    return some;
  }
};

/// A shape without triangles is a point cloud.
inline Recovered recover(const Shape& shape)
{
  Recovered found;
  const auto np = params::fitted_surfaces(std::back_inserter(found.surfaces)).geom_traits(Kernel());
  if(!shape.triangles.empty())
    found.ids = segment(Method::surfaces, shape, np);
  else
  {
    found.ids.resize(shape.points.size());
    SS::segment_surfaces(shape.points, found.ids.data(), np);
  }
  return found;
}

inline std::size_t distinct_pairs(const Ids& a, const Ids& b)
{
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for(std::size_t i = 0; i < a.size(); ++i)
    pairs.emplace(a[i], b[i]);
  return pairs.size();
}

inline bool same_partition(const Ids& a, const Ids& b)
{
  return distinct_pairs(a, b) == count_of(a) && count_of(a) == count_of(b);
}

/// Over the true segments, the lowest intersection over union with the best match, counting elements.
inline double worst_overlap(const Ids& found, const Ids& truth)
{
  std::map<std::pair<std::size_t, std::size_t>, double> shared;
  std::map<std::size_t, double> of_found, of_truth, best;
  for(std::size_t i = 0; i < truth.size(); ++i)
  {
    ++shared[{found[i], truth[i]}];
    ++of_found[found[i]];
    ++of_truth[truth[i]];
  }
  for(const auto& [pair, count] : shared)
    best[pair.second] = (std::max)(best[pair.second], count / (of_found[pair.first] + of_truth[pair.second] - count));
  return std::min_element(best.begin(), best.end(), [](auto a, auto b) { return a.second < b.second; })->second;
}

template <typename Point>
Eigen::Vector3d to_eigen(const Point& point)
{
  return {point[0], point[1], point[2]};
}

inline Eigen::Affine3d random_pose(unsigned seed, double scale = 1, double distance = 10)
{
  Random random(seed);
  Eigen::Vector4d turn;
  std::generate_n(turn.data(), 4, [&] { return random() - 0.5; });
  return Eigen::Translation3d(distance * turn.head<3>().normalized()) * Eigen::Quaterniond(turn.normalized()) *
         Eigen::Scaling(scale);
}

inline Shape moved(Shape shape, const Eigen::Affine3d& pose)
{
  for(shapes::Point& point : shape.points)
    Eigen::Vector3d::Map(point.data()) = pose * to_eigen(point);
  return shape;
}

/// A point for each triangle, with its label.
inline Shape centers_of(const Shape& shape)
{
  Shape cloud;
  cloud.labels = shape.labels;
  for(const auto& [a, b, c] : shape.triangles)
  {
    const Eigen::Vector3d center =
        (to_eigen(shape.points[a]) + to_eigen(shape.points[b]) + to_eigen(shape.points[c])) / 3;
    cloud.points.push_back({center.x(), center.y(), center.z()});
  }
  return cloud;
}

inline double border_length(const Shape& shape, const Ids& ids)
{
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> sides;
  double length = 0;
  for(std::size_t i = 0; i < ids.size(); ++i)
    for(std::size_t corner = 0; corner < 3; ++corner)
    {
      const std::size_t a = shape.triangles[i][corner], b = shape.triangles[i][(corner + 1) % 3];
      if(sides.emplace(std::minmax(a, b), ids[i]).first->second != ids[i])
        length += (to_eigen(shape.points[a]) - to_eigen(shape.points[b])).norm();
    }
  return length;
}

inline Shape with_noise(Shape shape, double deviation, unsigned seed = 1)
{
  Chance random(seed);
  for(shapes::Point& point : shape.points)
    for(double& coordinate : point)
      coordinate += deviation * random.normal();
  return shape;
}

inline Shape can(double radius, double height, int sectors, int steps, double z = 0)
{
  return shapes::Profile(0, z)
      .line(radius, z, 1)
      .line(radius, z + height, steps)
      .line(0, z + height, 1)
      .revolve(sectors);
}

inline Shape joined(Shape a, const Shape& b)
{
  const std::size_t offset = a.points.size();
  a.points.insert(a.points.end(), b.points.begin(), b.points.end());
  a.labels.insert(a.labels.end(), b.labels.begin(), b.labels.end());
  for(const auto& [i, j, k] : b.triangles)
    a.triangles.push_back({i + offset, j + offset, k + offset});
  return a;
}

/// Each triangle divided in four, with the new vertices on its edges.
inline Shape subdivided(const Shape& shape)
{
  Shape fine;
  for(std::size_t face = 0; face < shape.triangles.size(); ++face)
  {
    const auto between = [&](int i, int j) {
      const Eigen::Vector3d middle =
          (to_eigen(shape.points[shape.triangles[face][i]]) + to_eigen(shape.points[shape.triangles[face][j]])) / 2;
      return shapes::Point{middle.x(), middle.y(), middle.z()};
    };
    for(int i = 0; i < 3; ++i)
      fine.add({between(i, i), between(i, (i + 1) % 3), between(i, (i + 2) % 3)}, shape.labels[face]);
    fine.add({between(0, 1), between(1, 2), between(2, 0)}, shape.labels[face]);
  }
  return fine;
}

inline Shape inverted(Shape shape)
{
  for(auto& triangle : shape.triangles)
    std::swap(triangle[0], triangle[1]);
  return shape;
}

/// Each triangle with points of its own, as an STL file lists them.
inline Shape unwelded(const Shape& shape)
{
  Shape soup{{}, {}, shape.labels, {}};
  for(const auto& triangle : shape.triangles)
  {
    soup.triangles.push_back({soup.points.size(), soup.points.size() + 1, soup.points.size() + 2});
    for(std::size_t corner : triangle)
      soup.points.push_back(shape.points[corner]);
  }
  return soup;
}

/// One point for each place, as readers of STL files make it.
inline Shape welded(const Shape& shape)
{
  Shape soup;
  for(std::size_t face = 0; face < shape.triangles.size(); ++face)
  {
    const auto [a, b, c] = shape.triangles[face];
    soup.add({shape.points[a], shape.points[b], shape.points[c]}, shape.labels[face]);
  }
  return soup;
}

/// The number of edge-connected pieces of all segments together.
inline std::size_t connected_pieces(const Shape& shape, const Ids& ids)
{
  SS::internal::Disjoint_sets sets(SS::internal::size_of(ids));
  std::map<std::array<std::size_t, 3>, int> face_at;
  for(int face = 0; face < SS::internal::size_of(ids); ++face)
    for(int i = 0; i < 3; ++i)
    {
      const auto [a, b] = std::minmax(shape.triangles[face][i], shape.triangles[face][(i + 1) % 3]);
      sets.unite(face, face_at.insert({{a, b, ids[face]}, face}).first->second);
    }
  return sets.labels().count;
}

/// The message of the `Error` that `work` throws.
template <typename Error, typename Work>
std::string complaint(const Work& work)
{
  try
  {
    work();
  }
  catch(const Error& error)
  {
    return error.what();
  }
  return "(nothing was thrown)";
}

} // namespace test

#define CHECK_COMPLAINS(expression, words) CHECK_THROWS_WORDS(std::invalid_argument, expression, words)
#define CHECK_REFUSES(expression, words) CHECK_THROWS_WORDS(std::runtime_error, expression, words)
#define CHECK_THROWS_WORDS(Error, expression, words)                                                                   \
  do                                                                                                                   \
  {                                                                                                                    \
    const std::string message = test::complaint<Error>([&] { expression; });                                           \
    BOOST_CHECK_MESSAGE(message.find(words) != std::string::npos, #expression " said: " << message);                   \
  } while(false)

#endif // SPECTRAL_SEGMENTATION_TEST_HELPERS_H
