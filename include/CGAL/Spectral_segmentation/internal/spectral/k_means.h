// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_K_MEANS_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_K_MEANS_H

#include <CGAL/Spectral_segmentation/internal/spectral/Block.h>
#include <CGAL/Spectral_segmentation/internal/support/Random.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// The rows of `points`, centered and scaled so that single precision keeps their differences.
inline Block standardized(Eigen::MatrixXd points)
{
  points.rowwise() -= points.colwise().mean().eval();
  if(const double largest = points.cwiseAbs().maxCoeff(); largest > 0)
    points /= largest;
  return Block(points);
}

/// Points with weights, one a column.
struct Weighted_points
{
  Block::Matrix coordinates; ///< A row for each dimension, so that distances vectorize across the points.
  Eigen::ArrayXf weights;

  Index size() const { return Index(weights.size()); }
};

/// Stands in for many points with few: a lightweight coreset (Bachem, Lucic and Krause 2018), drawn systematically.
/// Half of the draws go by the squared distance to the mean, so that small, far clusters are not missed.
class Coreset_sampler
{
public:
  Coreset_sampler(const Block& points, Index dimension, const Execution& execution)
      : m_points(points)
      , m_dimension(dimension)
  {
    Eigen::MatrixXd mask = Eigen::MatrixXd::Ones(1, dimension);
    const Block used(mask);
    m_spreads.assign(points.rows(), 0.F);
    for(Index lane = 0; lane < used.lanes(); ++lane)
    {
      const Lane mean = execution.reduce<Lane>(points.rows(), Lane::Zero(), [&](Index i) { return points(i, lane); }) /
                        static_cast<float>(points.rows());
      execution.for_each(points.rows(),
                         [&](Index i) { m_spreads[i] += ((points(i, lane) - mean) * used(0, lane)).square().sum(); });
    }
    m_total = std::accumulate(m_spreads.begin(), m_spreads.end(), (std::numeric_limits<double>::min)());
  }

  Weighted_points operator()(Index wanted) const
  {
    std::vector<std::pair<Index, float>> drawn;
    const double base = wanted >= m_points.rows() ? 1 : 0.5 * wanted / m_points.rows(),
                 slope = 0.5 * wanted / (m_total + 1e-300);
    double credit = 0.5;
    for(Index i = 0; i < m_points.rows(); ++i)
    {
      const double chance = (std::min)(1., base + slope * m_spreads[i]);
      credit += chance;
      if(credit >= 1)
      {
        credit -= 1;
        drawn.emplace_back(i, static_cast<float>(1 / chance));
      }
    }
    Weighted_points sample{Block::Matrix(m_dimension, drawn.size()), Eigen::ArrayXf(drawn.size())};
    for(Index i = 0; i < size_of(drawn); ++i)
    {
      sample.coordinates.col(i) = m_points.matrix().row(drawn[i].first).head(m_dimension).transpose();
      sample.weights[i] = drawn[i].second;
    }
    return sample;
  }

private:
  const Block& m_points;
  Index m_dimension;
  Buffer<float> m_spreads;
  double m_total;
};

/// Centers, one a column.
using Centers = Eigen::MatrixXf;

/// Greedy k-means++ (Arthur and Vassilvitskii 2007): of a few draws for each center, keeps the best.
inline Centers seed_centers(const Weighted_points& points, Index count, Random& random, const Execution& execution)
{
  const Index draws = 2 + static_cast<Index>(std::log(count));
  Centers centers(points.coordinates.rows(), count);
  Eigen::ArrayXf nearest = Eigen::ArrayXf::Constant(points.size(), HUGE_VALF), trial, best;
  std::vector<double> cumulative(points.size());
  for(Index center = 0; center < count; ++center)
  {
    execution.poll();
    double sum = 0, least_cost = HUGE_VAL;
    for(Index i = 0; i < points.size(); ++i)
      cumulative[i] = sum += points.weights[i] * (center == 0 ? 1 : nearest[i]);
    for(Index draw = 0; draw < (center == 0 ? 1 : draws); ++draw)
    {
      const auto pick = std::upper_bound(cumulative.begin(), cumulative.end() - 1, random() * sum) - cumulative.begin();
      trial.setZero(points.size());
      for(Index d = 0; d < centers.rows(); ++d)
        trial += (points.coordinates.row(d).transpose().array() - points.coordinates(d, pick)).square();
      trial = trial.cwiseMin(nearest);
      if(const double cost = (trial * points.weights).sum(); cost < least_cost)
      {
        least_cost = cost;
        best.swap(trial);
        centers.col(center) = points.coordinates.col(pick);
      }
    }
    nearest.swap(best);
  }
  return centers;
}

/// For `lane_width` points, whose coordinate `d` starts at `first + d * stride`: writes each one's nearest center
/// and returns the squared distances.
inline Lane nearest_centers(const float* first, Eigen::Index stride, const Centers& centers, Index* labels)
{
  Lane least = Lane::Constant(HUGE_VALF);
  std::array<Index, lane_width> nearest{};
  constexpr Index together = 4; // Independent sums, to fill the pipeline. The last center repeats as needed.
  const Index last = Index(centers.cols()) - 1;
  for(Index center = 0; center <= last; center += together)
  {
    std::array<Lane, together> distances;
    distances.fill(Lane::Zero());
    for(Index d = 0; d < centers.rows(); ++d)
      for(Index j = 0; j < together; ++j)
        distances[j] +=
            (Eigen::Map<const Lane>(first + d * stride) - centers(d, (std::min)(center + j, last))).square();
    for(Index j = 0; j < together && center + j <= last; ++j)
    {
      for(Index i = 0; i < lane_width; ++i)
        nearest[i] = distances[j][i] < least[i] ? center + j : nearest[i];
      least = least.cwiseMin(distances[j]);
    }
  }
  std::copy(nearest.begin(), nearest.end(), labels);
  return least;
}

/// Lloyd's iteration. Returns the weighted sum of squared distances.
inline double improve_centers(Weighted_points points, Centers& centers, const Execution& execution,
                              Index most_steps = 100)
{
  constexpr Index tiles_per_task = 64;
  const double settled = 1e-5 * (std::max<double>)(static_cast<double>(centers.cols()), 10); // Of the cost of all.
  const Index tiles = Execution::number_of_chunks(points.size(), lane_width), padded = tiles * lane_width;
  points.coordinates.conservativeResizeLike(Block::Matrix::Zero(centers.rows(), padded));
  points.weights.conservativeResizeLike(Eigen::ArrayXf::Zero(padded));
  Indices labels(padded), previous_labels(padded, none);
  Eigen::ArrayXf distances(padded);
  Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(centers.rows(), centers.cols());
  Eigen::VectorXd weights = Eigen::VectorXd::Zero(centers.cols());
  const auto move = [&](Index point, Index center, double weight) {
    sums.col(center) += weight * points.coordinates.col(point).cast<double>();
    weights[center] += weight;
  };
  double cost = HUGE_VAL;
  for(Index step = 0; step < most_steps; ++step)
  {
    execution.for_each(
        tiles,
        [&](Index tile) {
          const Index first = tile * lane_width;
          distances.segment<lane_width>(first) =
              nearest_centers(&points.coordinates(0, first), padded, centers, &labels[first]);
        },
        tiles_per_task);
    for(Index i = 0; i < padded; ++i)
      if(labels[i] != previous_labels[i])
      {
        if(previous_labels[i] != none)
          move(i, previous_labels[i], -points.weights[i]);
        move(i, previous_labels[i] = labels[i], points.weights[i]);
      }
    for(Index center = 0; center < centers.cols(); ++center)
      if(weights[center] > 0.5) // No point weighs less than one, so anything less is an empty cluster's rounding.
        centers.col(center) = (sums.col(center) / weights[center]).cast<float>();
    const double previous = std::exchange(cost, (distances * points.weights).sum());
    if(cost >= (1 - settled) * previous)
      break;
  }
  return cost;
}

/// Exactly `count` clusters of the rows of `points`, by their first `dimension` columns.
/// Restarts run on a small sample, are judged on a larger one, and every point is visited only to label it.
inline Labels k_means(const Block& points, Index dimension, Index count, unsigned seed, const Execution& execution)
{
  CGAL_precondition(1 <= count && count <= points.rows() && dimension <= points.columns());
  if(count == 1)
    return {Indices(points.rows(), 0), 1};
  // With many clusters the restarts differ little and cost much.
  const Index restarts = std::clamp(200 / count, 2, 10), sample_size = 1000 + 20 * count, extra_points = 8400;
  const Coreset_sampler sampler(points, dimension, execution);
  const Weighted_points sample = sampler(sample_size), larger_sample = sampler(sample_size + extra_points);
  std::vector<Centers> candidates(restarts);
  std::vector<double> costs(restarts);
  execution.for_each(
      restarts,
      [&](Index restart) {
        Random random(seed * restarts + restart);
        candidates[restart] = seed_centers(sample, count, random, execution);
        improve_centers(sample, candidates[restart], execution);
        costs[restart] = improve_centers(larger_sample, candidates[restart], execution, 1);
      },
      1);
  Centers& centers = candidates[std::min_element(costs.begin(), costs.end()) - costs.begin()];
  improve_centers(larger_sample, centers, execution);

  Labels labels{Indices(points.rows() + lane_width), count};
  execution.for_chunks(points.rows(), Execution::default_grain, [&](Index, Index begin, Index end) {
    Block::Matrix tile = Block::Matrix::Zero(dimension, lane_width);
    for(Index first = begin; first < end; first += lane_width)
    {
      for(Index i = 0; i < (std::min)(lane_width, end - first); ++i)
        for(Index d = 0; d < dimension; ++d)
          tile(d, i) = points(first + i, 0).data()[d];
      nearest_centers(tile.data(), lane_width, centers, &labels.of[first]);
    }
  });
  labels.of.resize(points.rows());
  use_every_label(labels, [](Index) { return none; });
  return labels;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SPECTRAL_K_MEANS_H
