// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MIRROR_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MIRROR_H

#include <CGAL/Spectral_segmentation/internal/geometry/Point_tree.h>
#include <CGAL/Spectral_segmentation/internal/graph/Cell_graph.h>

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The plane in which a shape is its own image, whatever its triangles are. Its two sides get the same patches.
class Mirror
{
public:
  /// Nothing if there is none, or if the user guides the cuts. Of several, that across the longest extent.
  static std::optional<Mirror> of(const Cell_graph& graph, const Execution& execution)
  {
    if(std::any_of(graph.cells.begin(), graph.cells.end(), [](const Cell& cell) { return cell.pin != 0; }))
      return std::nullopt;
    const auto mean = [&](const auto& zero, const auto& value) {
      return execution.reduce(graph.size(), zero.eval(), [&](Index cell) {
        return (graph.cells[cell].area * value(graph.cells[cell].center.cast<double>().eval())).eval();
      });
    };
    const double area = execution.reduce(graph.size(), 0., [&](Index cell) { return graph.cells[cell].area; });
    const Vector middle = mean(Vector::Zero(), [&](const Vector& place) { return Vector(place / area); });
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> axes;
    axes.computeDirect(mean(Eigen::Matrix3d::Zero(), [&](const Vector& place) {
      return Eigen::Matrix3d((place - middle) * (place - middle).transpose());
    }));
    const Eigen::Array3d variances = axes.eigenvalues();
    // In units of the deviations. Those that are odd along an axis vanish if its plane is a mirror.
    const Eigen::Matrix3d third_moments = mean(Eigen::Matrix3d::Zero(), [&](const Vector& place) {
      const Eigen::Array3d scaled = (axes.eigenvectors().transpose() * (place - middle)).array() / variances.sqrt();
      return Eigen::Matrix3d(scaled.matrix() * scaled.square().matrix().transpose());
    });
    constexpr double least_gap = 0.02, most_moment = 0.05;
    constexpr double most_mismatch = 0.01; // To treat what is only nearly symmetric alike does harm.
    for(const Index axis : {2, 1, 0})
      // Rounding would choose among the axes of equal variance, as around a shape of revolution.
      if(((variances - variances[axis]).abs() > least_gap * variances[axis]).count() == 2 &&
         (third_moments.row(axis).array().abs() < most_moment).all())
        if(Mirror mirror(graph, middle, axes.eigenvectors().col(axis), execution); mirror.m_mismatch < most_mismatch)
          return mirror;
    return std::nullopt;
  }

  /// Gives one side the patches of the other. Each is then connected, and ends at the plane.
  void reflect(Labels& patches, const Execution& execution)
  {
    const Indices copied = execution.map<Index>(m_graph.size(), [&](Index cell) {
      return m_leads[cell] != 0 ? patches[cell] : patches.count + patches[m_images[cell]];
    });
    patches = components(m_graph.links, execution,
                         [&](Index cell, const Link& link) { return copied[cell] == copied[link.target]; });
    std::vector<std::map<Index, double>> overlaps(patches.count);
    for(Index cell = 0; cell < m_graph.size(); ++cell)
      overlaps[patches[cell]][patches[m_images[cell]]] += m_graph.cells[cell].area;
    for(const std::map<Index, double>& areas : overlaps)
      m_twins.push_back(std::max_element(areas.begin(), areas.end(), [](const auto& a, const auto& b) {
                          return a.second < b.second;
                        })->first);
  }

  /// For each patch, the one that most of its image lies in.
  const Indices& twins() const { return m_twins; }

  /// Puts the border between two parts, which share the `cells`, where its image is, if that has been placed. A part
  /// has the name of one of its patches.
  bool copy_border(Index first, Index second, const Indices& cells, const Indices& part_of_patch,
                   Indices& patch_of) const
  {
    const auto is_here = [&](Index patch) { return part_of_patch[patch] == first || part_of_patch[patch] == second; };
    const Index a = m_twins[first], b = m_twins[second];
    if(part_of_patch[a] == part_of_patch[b] || (is_here(a) && is_here(b)))
      return false;
    for(Index cell : cells)
      if(const Index twin = m_twins[patch_of[m_images[cell]]];
         is_here(twin) && part_of_patch[twin] != part_of_patch[patch_of[cell]])
        patch_of[cell] = twin;
    return true;
  }

private:
  Mirror(const Cell_graph& graph, const Vector& middle, const Vector& normal, const Execution& execution)
      : m_graph(graph)
      , m_images(graph.size())
  {
    const Vectors places =
        execution.map<Vector>(graph.size(), [&](Index cell) { return graph.cells[cell].center.cast<double>().eval(); });
    const auto height = [&](Index cell) { return normal.dot(places[cell] - middle); };
    m_leads =
        execution.map<char>(graph.size(), [&](Index cell) { return char((height(cell) < 0) == (height(0) < 0)); });
    std::array<Indices, 2> sides;
    for(Index cell = 0; cell < graph.size(); ++cell)
      sides[m_leads[cell] != 0 ? 1 : 0].push_back(cell);
    if(sides[0].empty())
      return;
    const Point_tree followers(places, sides[0], execution), leaders(places, sides[1], execution);
    m_mismatch = execution.reduce(graph.size(), 0., [&](Index cell) -> double {
      const Vector image = places[cell] - 2 * height(cell) * normal;
      (m_leads[cell] != 0 ? followers : leaders).for_each_nearest(image, 1, [&](Index found) {
        m_images[cell] = found;
      });
      const Cell& nearest = graph.cells[m_images[cell]];
      const Vector offset = image - places[m_images[cell]];
      const double size = std::sqrt((std::max)(nearest.area, graph.cells[cell].area));
      constexpr double tolerance = 0.002, sag = 0.2, reach = 2; // The last two are in the size of a cell.
      return std::abs(offset.dot(nearest.normal.cast<double>())) < tolerance + sag * size &&
                     offset.norm() < tolerance + reach * size
                 ? 0
                 : graph.cells[cell].area;
    });
  }

  const Cell_graph& m_graph;
  Buffer<char> m_leads;  ///< Whether a cell is on the side that the other copies.
  Indices m_images;      ///< For each cell, that of the other side which is nearest to its image.
  double m_mismatch = 1; ///< The share of the area that has no image.
  Indices m_twins;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_MIRROR_H
