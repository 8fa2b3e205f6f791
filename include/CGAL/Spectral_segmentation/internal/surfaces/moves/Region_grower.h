// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REGION_GROWER_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REGION_GROWER_H

#include <CGAL/Spectral_segmentation/internal/surfaces/Facets.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace CGAL::Spectral_segmentation::internal {

/// A model and the connected facets that lie on it. Regions overlap until some are selected.
struct Region
{
  Model model;
  Indices facets;
};

/// Grows regions over smooth links. Growers may share `marks` while they work on different smooth pieces.
class Region_grower
{
public:
  Region_grower(const Facets& facets, const Rows<Index>& smooth, Indices& marks, const Execution& execution)
      : m_facets(facets)
      , m_smooth(smooth)
      , m_marks(marks)
      , m_execution(execution)
  {}

  /// Takes in what lies on the model, and fits it again whenever the region has doubled or stalls.
  /// A curved model may also change its type then. Gives up, with no facets, on a region that `is_known`.
  template <typename Is_known>
  Region grow(Model model, const Indices& seeds, bool plane_only, const Is_known& is_known)
  {
    constexpr Index sample_size = 40;
    ++m_mark;
    Region region{std::move(model), {}};
    Indices queue = seeds, rejected;
    for(Index seed : seeds)
      m_marks[seed] = m_mark;
    Index fitted_size = plane_only ? 0 : size_of(seeds), typed_size = fitted_size;
    for(std::size_t next = 0;;)
    {
      for(; next < queue.size() && size_of(region.facets) < 2 * fitted_size + 2; ++next)
      {
        m_execution.poll(Index(next) + 1);
        const Index facet = queue[next];
        if(!m_facets.lies_on(facet, region.model) && !(plane_only && next == 0))
        {
          rejected.push_back(facet);
          continue;
        }
        region.facets.push_back(facet);
        for(Index neighbor : m_smooth[facet])
          if(std::exchange(m_marks[neighbor], m_mark) != m_mark)
            queue.push_back(neighbor);
      }
      const Index size = size_of(region.facets);
      const bool has_grown = size > fitted_size + fitted_size / 16,
                 retype = !has_grown && !plane_only && size > typed_size + typed_size / 4;
      if((!has_grown && !retype) || (plane_only && size == 1))
        return region;
      const Sample sample = m_facets.sample(region.facets, next < queue.size() ? sample_size : 2 * sample_size);
      const Tolerances tolerances(m_facets, m_facets.mean_width(region.facets));
      if(size_of(sample.points) > complexity(region.model.surface.type))
        region.model = tolerances.model(retype ? best_fit(sample, tolerances.precision(), {region.model.surface})
                                               : refit(region.model.surface, sample, 3));
      if(plane_only) // Else a plane would creep over a gentle curve.
        region.model.deviation = tolerances.least;
      if(is_known(region))
        return {region.model, {}};
      fitted_size = size;
      typed_size = retype ? size : typed_size;
      queue.insert(queue.end(), rejected.begin(), rejected.end());
      rejected.clear();
    }
  }

private:
  const Facets& m_facets;
  const Rows<Index>& m_smooth;
  Indices& m_marks;
  const Execution& m_execution;
  Index m_mark = 0;
};

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_SURFACES_MOVES_REGION_GROWER_H
