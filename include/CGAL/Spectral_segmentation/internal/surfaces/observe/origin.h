// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_ORIGIN_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_ORIGIN_H

#include <CGAL/Spectral_segmentation/internal/geometry/Rounding.h>
#include <CGAL/Spectral_segmentation/internal/support/quantile.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/Energy.h>
#include <CGAL/Spectral_segmentation/internal/surfaces/observe/bending.h>

#include <boost/container/flat_set.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

// What has made a mesh, as far as that changes how its vertices err.

/// So many cells reach over the blur of a scan, and fit on most of its faces.
inline constexpr Index patch_size = 64;

/// How evenly the faces of a mesh sample it.
struct Sampling
{
  double size;       ///< The root of the mean area.
  double longest;    ///< The length of an edge that hardly any exceeds.
  bool is_bounded;   ///< Whether hardly any edge is much longer, as on a grid or after a remeshing.
  bool is_irregular; ///< Whether the areas of neighbors differ widely, as after marching cubes or decimation.

  explicit Sampling(const Shape& mesh)
  {
    constexpr double most_in_grid = 6.5; // Times the size. Marching cubes give 3, and tetrahedra 5.
    constexpr double most_regular = 0.2; // The logarithm of the median ratio. Remeshing gives 0.1, decimation 0.3.
    const Polygons& faces = mesh.faces;
    const auto area = [&](Index face) { return area_vector(mesh.points, faces[face]).norm() + 1e-300; };
    std::vector<double> edges, ratios;
    double total = 0;
    for(Index face : spread(identity(faces.size()), 5 * survey_size))
    {
      const Index corner = faces.starts[face], neighbor = faces.face(mesh.mates[corner + face % 3]);
      edges.push_back(longest_edge(mesh, face));
      total += area(face);
      ratios.push_back(faces[neighbor].size() > 4 ? 0 : std::abs(std::log(area(face) / area(neighbor))));
    }
    size = std::sqrt(total / size_of(edges));
    longest = quantile(edges, 0.999);
    is_bounded = longest < most_in_grid * size;
    // A grid leaves even faces on a plane along its axes, but slivers elsewhere.
    is_irregular = quantile(ratios, 0.5) > most_regular || quantile(ratios, 1 - telling_share) > 6 * most_regular;
  }
};

/// The share of all turning that happens at creases.
inline double creased_share(const Observations& seen)
{
  double creased = 0, all = 1e-300;
  for(Index cell : spread(identity(seen.size()), 10 * survey_size))
    for(const Contact& contact : seen.contacts[cell])
    {
      const double turning =
          std::sqrt((std::min)(seen[cell].area, seen[contact.target].area)) * excess_angle(seen, cell, contact.target);
      all += turning;
      creased += contact.is_smooth() ? 0 : turning;
    }
  return creased / all;
}

/// What the nearest primitives leave over on patches of so many smoothly joined cells, over the noise.
/// It is infinite where creases leave no room for a patch.
inline std::vector<double> fit_patches(const Observations& seen, Index size, double noise, const Execution& execution)
{
  constexpr Index patches = survey_size / 10;
  const Energy energy(seen, {});
  const Indices starts = spread(identity(seen.size()), patches);
  std::vector<double> values(starts.size(), HUGE_VAL);
  execution.for_each(
      size_of(starts),
      [&](Index i) {
        Indices patch(1, starts[i]);
        boost::container::flat_set<Index> known{starts[i]};
        for(Index next = 0; next < size_of(patch) && size_of(patch) < size; ++next)
          for(const Contact& contact : seen.contacts[patch[next]])
            if(size_of(patch) < size && contact.is_smooth() && known.insert(contact.target).second)
              patch.push_back(contact.target);
        if(size_of(patch) == size)
          values[i] =
              std::sqrt(nearest_primitive(energy.sample({{span_of(patch), (std::min)(size, patch_size)}})).error) /
              noise;
      },
      8);
  return values;
}

/// Whether a good share of the curved cells lie exactly on primitives.
inline bool has_exact_curves(const Observations& seen, double noise, const Execution& execution)
{
  return quantile(fit_patches(seen, patch_size / 4, noise, execution), telling_share) < 1;
}

inline bool has_quadrangles(const Observations& seen, const Execution& execution)
{
  const auto is_quadrangle = [&](Index cell) { return seen[cell].weight == 1 && seen[cell].is_quadrangle(); };
  return 3 * execution.reduce(seen.size(), 0., is_quadrangle) > seen.size();
}

/// What a scanner has done to a part.
struct Blur
{
  double cells_per_face; ///< For cells as wide as its reach.
  double waves;          ///< The standard deviation of errors too long to show among neighbors.
};

struct Origin
{
  std::optional<Blur> blur; ///< Of a scan.
  bool is_export = false;   ///< Whether the vertices lie on the surfaces themselves, and none on a chord.
};

/// Whether flat cells have vertices inside, which no tessellator gives them.
inline bool has_filled_planes(const Shape& mesh, const Labels& cells)
{
  const Indices some = spread(identity(size_of(mesh.points)), survey_size);
  const auto is_inside = [&](Index vertex) {
    const Span<const Index> corners = mesh.corners[vertex];
    return std::all_of(corners.begin(), corners.end(), [&](Index corner) {
      return cells[mesh.faces.face(corner)] == cells[mesh.faces.face(corners[0])];
    });
  };
  return std::count_if(some.begin(), some.end(), is_inside) > telling_share * size_of(some);
}

/// Nothing if a mesh is not a scan: it has sharp edges, and its noise does not come in waves.
inline std::optional<Blur> measure_blur(const Observations& seen, const Sampling& sampling, double noise, bool is_noisy,
                                        const Execution& execution)
{
  constexpr double share_on_faces = 0.04; // On a part with many small faces, few patches lie on one.
  constexpr double least_waves = 1.15;    // Times the noise. White noise gives about 0.8.
  // Long waves show only on wider patches. They are told from edges by being low, and alike everywhere.
  const std::vector<double> wide =
      sampling.is_irregular ? std::vector<double>() : fit_patches(seen, 4 * patch_size, noise, execution);
  const double low = quantile(wide, share_on_faces), high = quantile(wide, 5 * share_on_faces);
  const bool has_long_waves = low > least_waves && high < 2 * low && 2 * low * noise < telling_share * sampling.size;
  // Whatever its triangles and its noise, a mesh that turns mostly at creases has not been blurred.
  constexpr double mostly = 0.75;
  const double creased = has_long_waves ? 0 : creased_share(seen);
  if(creased > mostly)
    return std::nullopt;
  const double waves = quantile(fit_patches(seen, patch_size, noise, execution), share_on_faces);
  if(std::isinf(waves) || (creased > telling_share && !sampling.is_irregular && waves <= least_waves))
    return std::nullopt;
  // A blur that is b cells wide leaves a share 1 / b^2 of the waves as noise. Without noise, the grid tells its width.
  constexpr double cells_in_grid = 2.5; // In the square of the longest edge.
  const double cells_per_face = is_noisy ? least_waves / (has_long_waves ? (std::max)(low, waves) : waves)
                                         : cells_in_grid * square(sampling.size / sampling.longest);
  constexpr double errors_of_grid = 0.03; // Of the size: interpolation between its points is not exact.
  return Blur{(std::min)(cells_per_face, 1.),
              is_noisy ? (has_long_waves ? 3 * high : waves) * noise : errors_of_grid * sampling.size};
}

/// What can be told without cells, when the user has given the noise.
inline bool is_clean_tessellation(const Shape& mesh, const Sampling& sampling, const Execution& execution)
{
  return !sampling.is_bounded && Noise(mesh, false, execution).lowest() < least_noisy_share * sampling.size;
}

/// `cells` are those of the faces.
inline Origin find_origin(const Shape& mesh, const Sampling& sampling, const Labels& cells, const Observations& seen,
                          const Noise& known, const Execution& execution)
{
  const Indices some = spread(identity(seen.size()), survey_size);
  double noise = 0, digits = 0;
  for(Index cell : some)
  {
    noise += seen[cell].noise / size_of(some);
    digits += (known.rounding(seen[cell].corners[0]) + least_noise_share * std::sqrt(seen[cell].area)) / size_of(some);
  }
  const bool is_noisy = noise > 2 * digits && noise > least_noisy_share * sampling.size;
  if(!is_noisy && !sampling.is_bounded)
    return {std::nullopt, true};
  if(!is_noisy && !sampling.is_irregular)
  {
    // With neither planes nor creases, it is no remeshed part but a free form.
    const bool is_part = has_filled_planes(mesh, cells) || creased_share(seen) > telling_share;
    return {std::nullopt, !is_part || has_quadrangles(seen, execution) || has_exact_curves(seen, digits, execution)};
  }
  if(!is_noisy && !has_filled_planes(mesh, cells) && has_exact_curves(seen, digits, execution))
    return {std::nullopt, true};

  const std::optional<Blur> blur =
      measure_blur(seen, sampling, (std::max)(known.lowest(), digits), known.lowest() > 2 * digits, execution);
  return {blur, !blur && !is_noisy};
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_OBSERVE_ORIGIN_H
