// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SEGMENTATION_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SEGMENTATION_H

#include <CGAL/Spectral_segmentation/internal/geometry/Shape.h>
#include <CGAL/Spectral_segmentation/internal/interface/options.h>
#include <CGAL/Spectral_segmentation/internal/support/Labels.h>
#include <CGAL/Spectral_segmentation/internal/support/checks.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace CGAL::Spectral_segmentation::internal {

/// The count that the user asked for, if both the elements that a method labels and those of the output allow it.
inline std::optional<Index> requested_count(const Count& count, const Shape& shape, Element labeled, Element output)
{
  if(!count)
    return std::nullopt;
  const Element scarcer = number_of(labeled, shape) < number_of(output, shape) ? labeled : output;
  return checked_count(*count, number_of(scarcer, shape),
                       scarcer == Element::face ? "distinct faces"
                       : shape.is_point_cloud() ? "distinct points"
                                                : "distinct vertices");
}

/// The most frequent of `label(item)`; the earliest wins a tie.
template <typename Label>
Index majority(Span<const Index> items, const Label& label)
{
  constexpr Index most_voters = 32; // Bounds the quadratic count at the hub of a fan.
  const Index voters = (std::min)(items.size(), most_voters);
  Index best = none, most_votes = 0;
  for(Index i = 0; most_votes < voters - i; ++i)
  {
    Index votes = 1;
    for(Index j = i + 1; j < voters; ++j)
      votes += Index(label(items[j]) == label(items[i]));
    if(votes > most_votes)
    {
      most_votes = votes;
      best = label(items[i]);
    }
  }
  return best;
}

/// Carries a method's labels from the vertices to the faces, or back, by majority. No label is lost while there are
/// elements.
inline Labels transfer(const Shape& shape, Labels labels, Element from, Element to, const Execution& execution)
{
  CGAL_precondition(labels.size() == number_of(from, shape) && is_dense(labels));
  if(from == to)
    return labels;
  const bool to_faces = to == Element::face;
  Labels result{
      execution.map<Index>(number_of(to, shape),
                           [&](Index i) {
                             return to_faces ? majority(shape.faces[i], [&](Index vertex) { return labels[vertex]; })
                                             : majority(shape.corners[i],
                                                        [&](Index corner) { return labels[shape.faces.face(corner)]; });
                           }),
      labels.count};
  Indices member(labels.count);
  for(Index i = 0; i < labels.size(); ++i)
    member[labels[i]] = i;
  if(result.count <= result.size())
    use_every_label(result, [&](Index label) {
      return to_faces ? shape.faces.face(shape.corners[member[label]][0]) : shape.faces[member[label]][0];
    });
  return result;
}

/// Labels for the user's own elements, largest area first.
struct Segmentation
{
  Labels ids;
  Indices label_of_id; ///< The method's label behind each id.
};

/// From what `transfer()` gives.
inline Segmentation to_segmentation(const Shape& shape, const Labels& labels, Element output,
                                    const Execution& execution)
{
  CGAL_precondition(labels.size() == number_of(output, shape));
  const std::vector<double> areas =
      totals(labels, output == Element::face ? face_areas(shape, execution) : vertex_areas(shape, execution));
  const Indices& elements = output == Element::face ? shape.face_of_polygon : shape.vertex_of_point;
  Indices first(labels.count, labels.size());
  for(Index element : elements)
    first[labels[element]] = (std::min)(first[labels[element]], element);
  Indices order = descending_order(areas);
  order.erase(std::remove_if(order.begin(), order.end(), [&](Index label) { return first[label] == labels.size(); }),
              order.end());
  // Areas that differ only by rounding count as equal, and go by position along the shape's own curve.
  constexpr double tie = 1 - 1e-8;
  for(auto begin = order.begin(), end = begin; begin != order.end(); begin = end)
  {
    end = std::find_if(begin, order.end(), [&](Index label) { return areas[label] < tie * areas[*begin]; });
    std::sort(begin, end, [&](Index a, Index b) { return first[a] < first[b]; });
  }
  Indices ids(labels.count);
  for(Index id = 0; id < size_of(order); ++id)
    ids[order[id]] = id;
  Segmentation result{
      {execution.map<Index>(size_of(elements), [&](Index i) { return ids[labels[elements[i]]]; }), size_of(order)},
      order};
  CGAL_postcondition(is_dense(result.ids));
  execution.report(1);
  return result;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_GEOMETRY_SEGMENTATION_H
