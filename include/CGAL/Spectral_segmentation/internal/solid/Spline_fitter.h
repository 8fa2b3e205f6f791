// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SPLINE_FITTER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SPLINE_FITTER_H

#include <CGAL/Spectral_segmentation/internal/solid/Chart.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// Fits splines with ever more spans to a chart, until one is close enough.
class Spline_fitter
{
public:
  Spline_fitter(const Chart& chart, double tolerance, const Execution& execution)
      : m_chart(chart)
      , m_tolerance(tolerance)
      , m_execution(execution)
      , m_normals(chart.points.size(), Vector::Zero())
  {
    for(const auto& corners : chart.triangles)
      for(Index corner : corners)
        m_normals[corner] += chart.area_vector(corners);
    for(Vector& normal : m_normals)
      normal.normalize();
  }

  /// Nothing if it would take too many poles.
  std::optional<Spline_surface> run() const
  {
    constexpr Index most_poles = 1800;
    for(Trial best = fit({1, 1});;)
    {
      if(best.worst < 1)
        return std::move(best.spline);
      if(best.spline.size() > most_poles / 2)
        return std::nullopt;
      const auto [u, v] = best.spline.spans;
      Trial along = fit({2 * u, v}), across = fit({u, 2 * v});
      best = std::move(along.squares < across.squares ? along : across);
    }
  }

private:
  /// How many tolerances a sample may be off the spline. The inside of a facet is not on the surface, but keeps the
  /// spline from swinging between the vertices. A chord of the rim must stay near the face beyond it.
  static constexpr double slack_of_vertex = 1, slack_of_rim = 2, slack_of_facet = 5;

  struct Trial
  {
    Spline_surface spline;
    double squares = 0, worst = 0; ///< In tolerances, each over its slack.
  };

  /// How far the surface bulges from a chord, in tolerances. Beyond a bound, it is taken for a crease.
  double sag(Index a, Index b) const
  {
    constexpr double most = 7;
    return (std::min)(std::abs((m_normals[a] - m_normals[b]).dot(m_chart.points[a] - m_chart.points[b])) / 4 /
                          m_tolerance,
                      most);
  }

  /// Calls `visit(place, point, slack)` for the vertices, and about twice in a span for the facets.
  template <typename Visit>
  void for_each_sample(const Spline_surface& spline, const Visit& visit) const
  {
    const auto& places = m_chart.places;
    const auto& points = m_chart.points;
    for(Index i = 0; i < size_of(points); ++i)
      visit(places[i], points[i], slack_of_vertex);
    const Vector_2 spans(spline.spans[0], spline.spans[1]);
    const auto steps_over = [](double length) { return static_cast<Index>(2 * length + 1.7); };
    for(const auto& [from, to, beyond] : m_chart.rims)
      for(Index steps = 1 + steps_over((places[to] - places[from]).cwiseProduct(spans).norm()), i = 1; i < steps; ++i)
      {
        Vector point = points[from] + (points[to] - points[from]) * i / steps;
        double slack = slack_of_rim;
        if(beyond != nullptr)
        {
          // Across a crease, the edge can follow the spline wherever that meets the primitive.
          const Vector normal = beyond->normal_at(point);
          point -= beyond->distance(point) * normal;
          slack += (1 - std::abs(normal.dot(m_normals[from]))) * sag(from, to);
        }
        visit(places[from] + (places[to] - places[from]) * i / steps, point, slack);
      }
    for(const auto& corners : m_chart.triangles)
    {
      const double slack = slack_of_facet + (std::max)({sag(corners[0], corners[1]), sag(corners[1], corners[2]),
                                                        sag(corners[2], corners[0])});
      const auto blend = [&](Index first, double s, double t) {
        const Index a = corners[first], b = corners[(first + 1) % 3], c = corners[(first + 2) % 3];
        visit(places[a] + s * (places[b] - places[a]) + t * (places[c] - places[a]),
              points[a] + s * (points[b] - points[a]) + t * (points[c] - points[a]), slack);
      };
      for(Index side = 0; side < 3; ++side)
      {
        const Index steps =
            steps_over((places[corners[side]] - places[corners[(side + 1) % 3]]).cwiseProduct(spans).norm());
        for(Index i = 1; i < steps; ++i)
          blend(side, 1. * i / steps, 0);
      }
      const Index steps = steps_over(std::sqrt(std::abs(m_chart.flat_area(corners)) * spans.prod()));
      for(Index i = 1; i < steps; ++i)
        for(Index j = 1; i + j < steps; ++j)
          blend(0, 1. * i / steps, 1. * j / steps);
    }
  }

  /// Least squares, with a small penalty on second differences that also fills in where there is no data.
  Trial fit(const std::array<Index, 2>& spans) const
  {
    m_execution.poll();
    Trial trial{{spans, {}}};
    Spline_surface& spline = trial.spline;
    const Index size = spline.size(), width = spline.row_size();
    // A pole meets those up to three rows and columns away.
    Eigen::MatrixXd band = Eigen::MatrixXd::Zero(7 * 7, size), right_side = Eigen::MatrixXd::Zero(size, 3);
    const auto entry = [&](Index pole, Index rows, Index columns) -> double& {
      return band(7 * rows + columns + 24, pole);
    };
    double total = 0;
    for_each_sample(spline, [&](const Vector_2& place, const Vector& point, double slack) {
      const Spline_surface::Basis u(place.x(), spans[0]), v(place.y(), spans[1]);
      const double weight = 1 / (slack * slack);
      total += weight;
      for(Index i = 0; i < 4; ++i)
        for(Index j = 0; j < 4; ++j)
        {
          const Index pole = (u.first + i) * width + v.first + j;
          const double factor = weight * u.weights[i] * v.weights[j];
          right_side.row(pole) += factor * point.transpose();
          for(Index k = i; k < 4; ++k)
            Eigen::Array4d::Map(&entry(pole, k - i, -j)) += factor * u.weights[k] * v.weights;
        }
    });
    std::vector<Eigen::Triplet<double>> entries;
    for(Index pole = 0; pole < size; ++pole)
      for(Index rows = 0; rows < 4; ++rows)
        for(Index columns = rows == 0 ? 0 : -3; columns < 4; ++columns)
          if(const double value = entry(pole, rows, columns); value != 0)
            entries.emplace_back(pole + rows * width + columns, pole, value);
    constexpr double stiffness = 1e-4;
    add_bending(spline, stiffness * total / size, entries);
    Eigen::SparseMatrix<double> matrix(size, size);
    matrix.setFromTriplets(entries.begin(), entries.end());
    // The matrix is a band already.
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>, Eigen::Lower, Eigen::NaturalOrdering<int>> solver(matrix);
    spline.poles.resize(size);
    for(Index axis = 0; axis < 3; ++axis)
    {
      const Eigen::VectorXd solution = solver.solve(Eigen::VectorXd(right_side.col(axis)));
      for(Index pole = 0; pole < size; ++pole)
        spline.poles[pole][axis] = solution[pole];
    }
    judge(trial);
    return trial;
  }

  static void add_bending(const Spline_surface& spline, double weight, std::vector<Eigen::Triplet<double>>& entries)
  {
    const Index size = spline.size(), width = spline.row_size();
    const auto add = [&](std::initializer_list<std::pair<Index, double>> terms) {
      for(const auto& [a, first] : terms)
        for(const auto& [b, second] : terms)
          if(a >= b)
            entries.emplace_back(a, b, weight * first * second);
    };
    for(Index pole = 0; pole < size; ++pole)
    {
      if(pole % width + 2 < width)
        add({{pole, 1}, {pole + 1, -2}, {pole + 2, 1}});
      if(pole + 2 * width < size)
        add({{pole, 1}, {pole + width, -2}, {pole + 2 * width, 1}});
      if(pole % width + 1 < width && pole + width < size)
        add({{pole, 1}, {pole + 1, -1}, {pole + width, -1}, {pole + width + 1, 1}});
    }
  }

  void judge(Trial& trial) const
  {
    double count = 0;
    for_each_sample(trial.spline, [&](const Vector_2& place, const Vector& point, double slack) {
      const Spline_surface::Jet jet = trial.spline.at(place);
      const Vector offset = (jet.point - point) / m_tolerance;
      const double error = offset.norm() / (std::max)(slack, slack_of_facet), across = offset.dot(jet.normal()) / slack;
      trial.squares += slack < slack_of_facet ? error * error + across * across : 0;
      count += slack < slack_of_facet ? 1 : 0;
      trial.worst = std::isfinite(error) ? (std::max)({trial.worst, error, std::abs(across)}) : HUGE_VAL;
    });
    trial.squares /= count;
  }

  const Chart& m_chart;
  double m_tolerance;
  const Execution& m_execution;
  std::vector<Vector> m_normals;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SOLID_SPLINE_FITTER_H
