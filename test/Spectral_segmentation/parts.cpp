// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "helpers.h"

BOOST_AUTO_TEST_SUITE(parts)
using namespace test;

const Shape& animal()
{
  static const Shape shape = shapes::animal(0.11);
  return shape;
}

BOOST_AUTO_TEST_CASE(an_animal_has_a_body_a_head_a_tail_and_four_legs)
{
  Shape holed = animal();
  for(int i = 0; i < 200; ++i)
  {
    holed.triangles.pop_back();
    holed.labels.pop_back();
  }
  // The finest has more faces than the cues are measured on.
  for(const Shape& shape : {animal(), shapes::animal(0.07), with_noise(animal(), 0.006), holed})
  {
    const Ids ids = segment(Method::parts, shape);
    BOOST_TEST_INFO_SCOPE(shape.triangles.size() << " faces");
    BOOST_CHECK_EQUAL(count_of(ids), 7);
    BOOST_CHECK_EQUAL(connected_pieces(shape, ids), 7);
    BOOST_CHECK_GT(worst_overlap(ids, shape.labels), 0.85);
  }
}

BOOST_AUTO_TEST_CASE(the_two_sides_of_a_symmetric_shape_are_cut_alike)
{
  // Arms of beads, whose necks differ too little to tell where to cut.
  const auto nearest = [](const shapes::Point& p) {
    double distance = std::hypot(p[0], p[1], p[2] / 1.3) - 0.8;
    for(int bead = 0; bead < 4; ++bead)
      distance = (std::min)(distance, std::hypot(std::abs(p[0]) - 0.9 - 0.42 * bead, p[1], p[2] - 0.1 * bead) - 0.27);
    return std::pair(distance, std::size_t(0));
  };
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape figure = shapes::contour(nearest, {-2.613, -0.907, -1.211}, {5.3, 1.9, 2.5}, 0.05 + 0.003 * seed),
                centers = centers_of(figure);
    const Ids ids = segment(Method::parts, moved(figure, random_pose(seed)), 5);
    std::vector<double> reaches(5, 0.);
    std::vector<double> sizes(5, 0.);
    for(std::size_t face = 0; face < ids.size(); ++face) // A running mean.
      reaches[ids[face]] += (centers.points[face][0] - reaches[ids[face]]) / ++sizes[ids[face]];
    std::sort(reaches.begin(), reaches.end());
    for(std::size_t i = 0; i < 3; ++i)
      BOOST_CHECK_SMALL(reaches[i] + reaches[4 - i], 0.08);
  }
}

BOOST_AUTO_TEST_CASE(a_pose_does_not_choose_among_equal_lengths)
{
  // The long faces of the plate are halved, and the cloud has many equally near neighbors.
  // A symmetric shape has several equal answers, so the plate is sheared.
  Eigen::Affine3d shear = Eigen::Affine3d::Identity();
  shear(0, 2) = 0.2;
  shear(1, 2) = 0.1;
  for(const Shape& shape : {moved(shapes::plate(), shear), centers_of(shapes::animal(0.15))})
  {
    const Ids expected = segment(Method::parts, shape, 6);
    for(unsigned seed = 0; seed < number_of_seeds; ++seed)
      BOOST_CHECK(segment(Method::parts, moved(shape, random_pose(seed)), 6) == expected);
  }
}

BOOST_AUTO_TEST_CASE(a_large_cloud_has_the_parts_of_its_mesh_and_keeps_its_seeds)
{
  for(double spacing : {0.05, 0.03})
  {
    const Shape cloud = centers_of(shapes::animal(spacing));
    BOOST_CHECK_GT(worst_overlap(segment(Method::parts, cloud), cloud.labels), 0.85);
    std::vector<int> seeds(cloud.points.size(), 0);
    seeds[1000] = 1;
    seeds[1001] = 2;
    const Ids ids = segment(Method::parts, cloud, params::face_seed_map(seeds.data()));
    BOOST_CHECK_NE(ids[1000], ids[1001]);
    // A painted torso has more points than the sample.
    std::transform(cloud.labels.begin(), cloud.labels.end(), seeds.begin(), [](std::size_t part) { return part == 0; });
    BOOST_CHECK_GT(worst_overlap(segment(Method::parts, cloud, params::face_seed_map(seeds.data())), cloud.labels),
                   0.85);
  }
}

BOOST_AUTO_TEST_CASE(a_very_far_outlier_does_not_coarsen_a_cloud)
{
  for(double spacing : {0.12, 0.09})
    for(double distance : {1e6, 1e9})
    {
      Shape cloud = centers_of(shapes::animal(spacing));
      const Ids expected = segment(Method::parts, cloud, 7);
      cloud.points.push_back({distance, 0, 0});
      Ids ids = segment(Method::parts, cloud, 7);
      ids.pop_back();
      BOOST_CHECK_GT(worst_overlap(ids, expected), 0.85);
    }
}

BOOST_AUTO_TEST_CASE(a_ball_and_a_sheet_are_one_part)
{
  BOOST_CHECK_EQUAL(count_of(segment(Method::parts, shapes::Profile(0, -1).arc(0, 0, shapes::pi, 20).revolve(40))), 1);
  BOOST_CHECK_EQUAL(count_of(segment(Method::parts, shapes::Profile(0, 0).line(1, 0, 20).revolve(40))), 1);
}

BOOST_AUTO_TEST_CASE(the_steps_of_voxels_are_no_creases)
{
  for(double step : {0.05, 0.07, 0.09})
  {
    Shape stepped = shapes::animal(step);
    for(shapes::Point& point : stepped.points)
      for(double& x : point)
        x = step * std::round(x / step);
    BOOST_CHECK_EQUAL(count_of(segment(Method::parts, stepped)), 7);
  }
}

BOOST_AUTO_TEST_CASE(the_floor_of_a_cup_is_no_part)
{
  for(int sectors : {24, 32, 100})
    for(int steps : {1, 12})
      BOOST_CHECK_EQUAL(count_of(segment(Method::parts, shapes::Profile(0, 0)
                                                            .line(4, 0, steps)
                                                            .line(4, 10, steps)
                                                            .line(3.6, 10, 1)
                                                            .line(3.6, 0.5, steps)
                                                            .line(0, 0.5, steps)
                                                            .revolve(sectors))),
                        1);
}

BOOST_AUTO_TEST_CASE(a_cloud_has_the_parts_of_its_mesh)
{
  for(unsigned seed = 0; seed < number_of_seeds; ++seed)
  {
    const Shape cloud = centers_of(moved(shapes::animal(0.08 + 0.005 * seed), random_pose(seed)));
    const Ids ids = segment(Method::parts, cloud);
    BOOST_CHECK_EQUAL(count_of(ids), 7);
    BOOST_CHECK_GT(worst_overlap(ids, cloud.labels), 0.85);
  }
}

BOOST_AUTO_TEST_CASE(granularity_raises_the_count)
{
  Ids counts;
  for(double granularity : {0., 0.3, 0.5, 1.})
    counts.push_back(count_of(segment(Method::parts, animal(), params::granularity(granularity))));
  BOOST_CHECK(counts[0] == 1 && counts[2] == 7 && counts[3] > 7 && std::is_sorted(counts.begin(), counts.end()));
  CHECK_COMPLAINS(segment(Method::parts, animal(), params::granularity(2)), "between 0 and 1");
}

BOOST_AUTO_TEST_CASE(parts_keep_their_ids_between_levels_and_joints_point_along_the_limbs)
{
  const SS::Part_hierarchy hierarchy(SS::polygon_soup(animal().points, animal().triangles));
  Ids ids(animal().triangles.size()), parts_before(ids.size(), 0);
  for(std::size_t count = 2; count < 80; ++count)
  {
    const SS::Part_structure structure = hierarchy.structure(count);
    hierarchy.segment(count, ids.data());
    BOOST_REQUIRE_EQUAL(structure.parts.size(), 2 * count - 1);
    for(std::size_t face = 0; face < ids.size(); ++face)
    {
      const std::size_t id = structure.part_of_segment[ids[face]], before = std::exchange(parts_before[face], id);
      if(structure.parts[id].segment != ids[face] ||
         (id != before && (structure.parts[id].parent != before || structure.parts[before].children[1 - id % 2] != id)))
        BOOST_FAIL("count " << count << ", face " << face);
    }
  }
  SS::Part_structure structure;
  SS::segment_parts(SS::polygon_soup(animal().points, animal().triangles), ids.data(),
                    params::part_structure(&structure));
  BOOST_CHECK(structure.part_of_segment == hierarchy.structure(7).part_of_segment);
  BOOST_REQUIRE_EQUAL(structure.joints.size(), 6);
  for(const SS::Part_structure::Joint& joint : structure.joints)
  {
    BOOST_CHECK_EQUAL(joint.first, 0);
    if(joint.second > 1 && joint.second < 6) // A leg.
      BOOST_CHECK(joint.direction.z() < -0.8 && std::abs(joint.center.z() + 0.55) < 0.15 &&
                  std::abs(std::abs(joint.center.x()) - 0.9) < 0.15);
  }
}

BOOST_AUTO_TEST_CASE(two_seeds_on_a_smooth_rod_give_a_ring)
{
  for(unsigned seed = 0; seed < 3 * number_of_seeds; ++seed)
  {
    const int sectors = std::array{24, 40, 64}[seed % 3];
    const Shape upright = can(1, 10, sectors, 2 * sectors),
                rod = seed < 3 ? upright : moved(upright, random_pose(seed));
    std::vector<int> seeds(rod.triangles.size(), 0);
    seeds[seeds.size() * 4 / 10] = 1;
    seeds[seeds.size() * 6 / 10 + sectors] = 2;
    BOOST_CHECK_CLOSE(
        border_length(rod, segment(Method::parts, rod, params::face_seed_map(seeds.data()).number_of_segments(2))),
        2 * shapes::pi, 1);
  }
}

BOOST_AUTO_TEST_CASE(an_open_stroke_on_a_smooth_rod_gives_a_ring)
{
  for(int sectors : {24, 40, 64})
    for(double least_x : {0., 0.7})
    {
      const Shape rod = can(1, 10, sectors, 2 * sectors);
      auto mesh = shapes::to_mesh<Mesh>(rod);
      auto cuts = mesh.add_property_map<Mesh::Edge_index, bool>("e:cut").first;
      const auto is_on_stroke = [&](Mesh::Vertex_index vertex) {
        return std::abs(mesh.point(vertex).z() - 3.75) < 1e-9 && mesh.point(vertex).x() > least_x;
      };
      for(auto edge : edges(mesh))
        cuts[edge] = is_on_stroke(source(edge, mesh)) && is_on_stroke(target(edge, mesh));
      Ids ids(rod.triangles.size());
      SS::segment_parts(mesh, boost::make_iterator_property_map(ids.begin(), get(boost::face_index, mesh)),
                        params::edge_is_constrained_map(cuts));
      BOOST_CHECK_CLOSE(border_length(rod, ids), 2 * shapes::pi, 1);
    }
}

BOOST_AUTO_TEST_CASE(the_papers_methods_follow_creases_without_teeth)
{
  for(int sectors : {32, 48, 80})
    for(Method method : {Method::ncuts, Method::pic})
    {
      const Shape drum = shapes::Profile(0, 0)
                             .line(1, 0, sectors / 3)
                             .line(1, 1, sectors / 3)
                             .line(0, 1, sectors / 3)
                             .revolve(sectors);
      BOOST_CHECK(same_partition(segment(method, with_noise(drum, 0.05 / sectors), 3), drum.labels));
    }
}

BOOST_AUTO_TEST_CASE(a_face_with_thousands_of_neighbors)
{
  for(std::size_t sectors : {300, 1200, 3000})
  {
    const Shape pin = shapes::Profile(0.05, 0).line(0.1, 0, 1).line(1, 0.3, 2).revolve(static_cast<int>(sectors));
    std::vector<Ids> polygons(1);
    for(std::size_t point = 0; point < pin.points.size(); ++point)
      if(std::hypot(pin.points[point][0], pin.points[point][1]) < 0.06)
        polygons[0].insert(polygons[0].begin(), point);
    for(const auto& triangle : pin.triangles)
      polygons.emplace_back(triangle.begin(), triangle.end());
    Ids ids(polygons.size());
    for(int count : {2, 5})
    {
      SS::segment_parts(SS::polygon_soup(pin.points, polygons), ids.data(), params::number_of_segments(count));
      BOOST_CHECK_EQUAL(count_of(ids), count);
    }
  }
}

BOOST_AUTO_TEST_CASE(such_a_face_beside_a_border_goes_into_the_minimum_cut)
{
  for(std::size_t per_side : {100, 400, 1000})
  {
    constexpr std::size_t sectors = 40, near_crease = 2 * sectors * 13;
    Shape hat = shapes::Profile(4, 0).line(1, 0, 15).arc(0, 0, shapes::pi / 2, 10).revolve(sectors);
    std::vector<Ids> polygons;
    polygons.reserve(hat.triangles.size());
    for(const auto& triangle : hat.triangles)
      polygons.emplace_back(triangle.begin(), triangle.end());
    // One triangle shrinks to half its size, and gets many corners.
    const Ids outer = std::exchange(polygons[near_crease], {});
    const auto corner = [&](std::size_t i) { return to_eigen(hat.points[outer[i % 3]]); };
    for(std::size_t i = 0, first = hat.points.size(); i < 3 * per_side; ++i)
    {
      const std::size_t side = i / per_side, next = first + (i + 1) % (3 * per_side);
      const double along = static_cast<double>(i % per_side) / static_cast<double>(per_side);
      const Eigen::Vector3d point =
          ((corner(0) + corner(1) + corner(2)) / 3 + (1 - along) * corner(side) + along * corner(side + 1)) / 2;
      hat.points.push_back({point.x(), point.y(), point.z()});
      polygons[near_crease].push_back(first + i);
      polygons.push_back({outer[side], next, first + i});
      if((i + 1) % per_side == 0)
        polygons.push_back({outer[side], outer[(side + 1) % 3], next});
    }
    hat.labels.resize(polygons.size(), 0);
    Ids ids(polygons.size());
    SS::segment_parts(SS::polygon_soup(hat.points, polygons), ids.data(), params::number_of_segments(2));
    BOOST_CHECK(same_partition(ids, hat.labels));
  }
}

BOOST_AUTO_TEST_CASE(levels_nest_are_connected_and_equal_single_calls)
{
  const SS::Part_hierarchy hierarchy(SS::polygon_soup(animal().points, animal().triangles));
  const std::size_t faces = animal().triangles.size();
  BOOST_CHECK_EQUAL(hierarchy.maximum_number_of_segments(), faces);
  Ids coarser(faces, 0), ids(faces);
  for(std::size_t count : Ids{1, 2, 3, 7, 8, 30, 63, 64, 65, 500, faces - 1, faces})
  {
    hierarchy.segment(count, ids.data());
    BOOST_CHECK_EQUAL(count_of(ids), count);
    BOOST_CHECK_EQUAL(connected_pieces(animal(), ids), count);
    BOOST_CHECK_EQUAL(distinct_pairs(ids, coarser), count);
    if(count % 2 == 1)
      BOOST_CHECK(ids == segment(Method::parts, animal(), static_cast<int>(count)));
    coarser = ids;
  }
  CHECK_COMPLAINS(hierarchy.segment(faces + 1, ids.data()), "must be between");
}

BOOST_AUTO_TEST_CASE(levels_nest_also_on_a_mesh_that_is_coarsened)
{
  const Shape fine = shapes::animal(0.07);
  const SS::Part_hierarchy hierarchy(SS::polygon_soup(fine.points, fine.triangles));
  Ids few(fine.triangles.size()), many = few;
  hierarchy.segment(5, few.data());
  hierarchy.segment(20, many.data());
  BOOST_CHECK_EQUAL(distinct_pairs(few, many), 20);
  BOOST_CHECK(few == segment(Method::parts, fine, 5));
  static_assert(!std::is_constructible_v<SS::Part_hierarchy<Mesh>, Mesh> &&
                std::is_constructible_v<SS::Part_hierarchy<Mesh>, Mesh&>);
}

BOOST_AUTO_TEST_CASE(seeds_tie_and_separate)
{
  const Ids& truth = animal().labels;
  const auto face_of = [&](std::size_t label) { return std::find(truth.begin(), truth.end(), label) - truth.begin(); };
  const auto head = face_of(1), tail = face_of(2), body = face_of(0),
             same_body = truth.rend() - std::find(truth.rbegin(), truth.rend(), 0) - 1;
  std::vector<int> seeds(truth.size(), 0);
  seeds[head] = seeds[tail] = 5;
  seeds[body] = 2;
  seeds[same_body] = 9;
  for(int count : {3, 7, 200})
  {
    const Ids ids = segment(Method::parts, animal(), params::face_seed_map(seeds.data()).number_of_segments(count));
    BOOST_CHECK_EQUAL(ids[head], ids[tail]);
    BOOST_CHECK_EQUAL(count_of({ids[head], ids[body], ids[same_body]}), 3);
  }
  CHECK_COMPLAINS(segment(Method::parts, animal(), params::face_seed_map(seeds.data()).number_of_segments(2)),
                  "no fewer than 3");
  const SS::Part_hierarchy hierarchy(SS::polygon_soup(animal().points, animal().triangles),
                                     params::face_seed_map(seeds.data()));
  BOOST_CHECK_EQUAL(hierarchy.minimum_number_of_segments(), 3);
}

BOOST_AUTO_TEST_CASE(constrained_edges_force_cuts_in_parts_and_surfaces)
{
  auto mesh = shapes::to_mesh<Mesh>(can(1, 4, 24, 16));
  auto ids = mesh.add_property_map<Mesh::Face_index, std::size_t>("f:id").first;
  auto cuts = mesh.add_property_map<Mesh::Edge_index, bool>("e:cut").first;
  for(Method method : {Method::parts, Method::surfaces})
    for(double least_x : {-2., 0.}) // All around, and only half way.
    {
      const auto is_on_ring = [&](Mesh::Vertex_index vertex) {
        return mesh.point(vertex).z() == 1 && mesh.point(vertex).x() > least_x;
      };
      for(auto edge : edges(mesh))
        cuts[edge] = is_on_ring(source(edge, mesh)) && is_on_ring(target(edge, mesh));
      call(method, mesh, ids, params::edge_is_constrained_map(cuts));
      for(auto edge : edges(mesh))
        BOOST_CHECK(!cuts[edge] || ids[mesh.face(mesh.halfedge(edge, 0))] != ids[mesh.face(mesh.halfedge(edge, 1))]);
      CHECK_COMPLAINS(call(method, mesh, ids, params::number_of_segments(1).edge_is_constrained_map(cuts)),
                      "no fewer than");
    }
}

BOOST_AUTO_TEST_SUITE_END()
