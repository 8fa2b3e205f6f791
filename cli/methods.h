// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_CLI_METHODS_H
#define SPECTRAL_SEGMENTATION_CLI_METHODS_H

#include "Model.h"

#include <CGAL/Spectral_segmentation/Fitted_surface.h>
#include <CGAL/Spectral_segmentation/Part_structure.h>
#include <CGAL/Spectral_segmentation/internal/interface/options.h>

#include <functional>
#include <optional>
#include <string>

namespace cli {

namespace SS = CGAL::Spectral_segmentation;

using Defaults = SS::internal::Similarity_options;

enum class Method
{
  parts,
  surfaces,
  ncuts,
  pic,
  solid
};

/// The library's named parameters, as the command line gives them.
struct Settings
{
  Method method = Method::parts;
  std::optional<long long> count;
  std::optional<double> tolerance, stitching_tolerance;
  double crease_angle = SS::internal::Surfaces_options::default_crease_angle;
  std::vector<SS::Surface_type> types{
      SS::Surface_type::plane, SS::Surface_type::cylinder,  SS::Surface_type::cone,      SS::Surface_type::sphere,
      SS::Surface_type::torus, SS::Surface_type::extrusion, SS::Surface_type::revolution};
  double alpha = Defaults().alpha, eta = Defaults().eta;
  bool cosine = false, recursive = false, single_vector = false;
  SS::Eigensolver eigensolver = SS::Eigensolver::automatic;
  unsigned seed = 0;
  SS::Length_unit unit = SS::Length_unit::millimeter;
  double granularity = SS::internal::Parts_options::usual_granularity;
  std::vector<std::pair<Point, int>> seed_points; ///< With their labels.
  bool closed = false;
  std::optional<int> up_axis; ///< In pictures.
  bool recolors = false;
};

using Surfaces = std::vector<SS::Fitted_surface<Kernel>>;

/// What a method tells beyond the ids.
struct Details
{
  Surfaces surfaces;
  SS::Part_structure structure;
};

/// Calls the library. An invalid point of a cloud gets the id of a neighbor in the file.
Segments segment(const Model& model, const Settings& settings, const std::function<bool(double)>& visitor,
                 Details& details);

/// Each segment as a model of its own, cut along smooth curves.
std::vector<Piece> split(const Model& model, const Segments& segments, const Settings& settings);

/// The library's measures, by name.
std::vector<std::pair<std::string, double>> compare(const Model& model, const std::vector<std::size_t>& first,
                                                    const std::vector<std::size_t>& second);

} // namespace cli

#endif // SPECTRAL_SEGMENTATION_CLI_METHODS_H
