// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_CUT_MESH_IMPL_H
#define CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_CUT_MESH_IMPL_H

#include <CGAL/Spectral_segmentation/internal/geometry/orientation.h>
#include <CGAL/Spectral_segmentation/internal/geometry/prepare.h>
#include <CGAL/Spectral_segmentation/internal/interface/entry_points.h>
#include <CGAL/Spectral_segmentation/internal/parts/Mesh_cutter.h>
#include <CGAL/Spectral_segmentation/internal/parts/Seams.h>

#include <utility>

namespace CGAL::Spectral_segmentation::internal {

CGAL_SPECTRAL_SEGMENTATION_INLINE Cut_mesh cut_mesh(Input input, const Labels& labels, bool is_closed,
                                                    const Execution& execution)
{
  const Buffer<Coordinates> given = input.points;
  Shape shape = prepare(std::move(input), execution);
  orient_as_solid(shape, execution);
  Indices polygon_of_face(shape.faces.size());
  for(Index polygon = 0; polygon < labels.size(); ++polygon)
    if(shape.stand_ins.empty() || !shape.stand_ins[polygon])
      polygon_of_face[shape.face_of_polygon[polygon]] = polygon;
  Cut_mesh mesh = Mesh_cutter(shape, compose(polygon_of_face, labels.of), execution).run();
  mesh.origins = compose(std::move(mesh.origins), polygon_of_face);
  if(is_closed)
    Seams(mesh, execution).run();
  for(Coordinates& point : mesh.points)
    point = to_coordinates(shape.origin + shape.unit * Vector(point.data()));
  // Scaling there and back must not cost the input's points their last digits.
  for(Index point = 0; point < size_of(given); ++point)
    if(Coordinates& own = mesh.points[shape.vertex_of_point[point]];
       (Vector(own.data()) - Vector(given[point].data())).norm() < 1e-14 * (shape.origin.norm() + shape.unit))
      own = given[point];
  execution.report(1);
  return mesh;
}

} // namespace CGAL::Spectral_segmentation::internal

#endif // CGAL_SPECTRAL_SEGMENTATION_INTERNAL_PARTS_CUT_MESH_IMPL_H
