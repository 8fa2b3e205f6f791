// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "picture.h"

#include <png.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace cli {
namespace {

constexpr int view_pixels = 500, samples_per_pixel = 2, view_samples = view_pixels * samples_per_pixel;

Vector unit(const Vector& v) { return v / std::sqrt(v.squared_length()); }

/// What all views draw: the valid points of a cloud, or triangles, each with an id.
struct Scene
{
  std::vector<Vector> points; ///< From a corner of their box.
  std::vector<Triangle> triangles;
  std::vector<std::uint32_t> ids;
};

Scene scene_of(const Model& model, const Segments& segments)
{
  const CGAL::Bbox_3 box = bounding_box(model);
  Scene scene;
  for(const Point& point : model.points)
    if(!model.is_point_cloud() || is_finite(point))
      scene.points.push_back(point - Point(box.xmin(), box.ymin(), box.zmin()));
  for(std::size_t i = 0; i < segments.ids.size(); ++i)
    if(!model.is_point_cloud())
    {
      scene.triangles.append_range(triangulate(model, model.polygons[i]));
      scene.ids.resize(scene.triangles.size(), segments.ids[i]);
    }
    else if(is_finite(model.points[i]))
      scene.ids.push_back(segments.ids[i]);
  return scene;
}

/// One orthographic view, drawn with a depth buffer, which takes points as readily as triangles.
class View
{
public:
  View(const Scene& scene, const Vector& toward_eye, const Vector& up)
      : m_samples(std::size_t(view_samples) * view_samples)
  {
    const Vector z = unit(toward_eye), x = unit(CGAL::cross_product(up, z)), y = CGAL::cross_product(x, z);
    std::vector<Point> points;
    points.reserve(scene.points.size());
    for(const Vector& point : scene.points)
      points.emplace_back(point * x, point * y, point * z);
    CGAL::Bbox_3 box = scene.triangles.empty() ? CGAL::bbox_3(points.begin(), points.end()) : CGAL::Bbox_3();
    for(const Triangle& triangle : scene.triangles)
      for(auto point : triangle)
        box += points[point].bbox();
    const double scale = 0.94 * view_samples / (std::max)({box.xmax() - box.xmin(), box.ymax() - box.ymin(), 1e-300});
    const Point middle((box.xmin() + box.xmax()) / 2, (box.ymin() + box.ymax()) / 2, (box.zmin() + box.zmax()) / 2);
    for(Point& point : points)
      point = Point(view_samples / 2., view_samples / 2., 0) + scale * (point - middle);

    const double radius = std::clamp(1.5 * view_samples / std::sqrt(static_cast<double>(points.size())), 1., 12.);
    for(std::size_t i = 0; i < scene.ids.size(); ++i)
      if(scene.triangles.empty())
        draw_dot(points[i], radius, scene.ids[i]);
      else
        draw_triangle(points[scene.triangles[i][0]], points[scene.triangles[i][1]], points[scene.triangles[i][2]],
                      scene.ids[i]);
  }

  /// One channel of a pixel, with a dark line where the segment changes.
  std::uint8_t channel(int x, int y, int channel, const std::vector<Color>& colors) const
  {
    double sum = 0;
    for(int j = y * samples_per_pixel; j < (y + 1) * samples_per_pixel; ++j)
      for(int i = x * samples_per_pixel; i < (x + 1) * samples_per_pixel; ++i)
      {
        const Sample& sample = at(i, j);
        const bool outline = at((std::max)(i - 1, 0), j).id != sample.id || at(i, (std::max)(j - 1, 0)).id != sample.id;
        sum += (outline ? 0.25 : 1) * (sample.id < 0 ? 255 : sample.light * colors[sample.id][channel]);
      }
    return static_cast<std::uint8_t>(sum / (samples_per_pixel * samples_per_pixel));
  }

private:
  struct Sample
  {
    double depth = -HUGE_VAL, light = 1;
    std::int64_t id = -1;
  };

  const Sample& at(int x, int y) const { return m_samples[std::size_t(y) * view_samples + x]; }

  /// Offers `shade(x, y)` to the samples from `top` to `bottom` that are within `span(y)`; the nearest to the eye
  /// stays.
  template <typename Span, typename Shade>
  void fill(double top, double bottom, const Span& span, const Shade& shade)
  {
    const auto first = [](double value) {
      return static_cast<int>(std::ceil(std::clamp<double>(value, 0, view_samples)));
    };
    for(int y = first(top); y <= bottom && y < view_samples; ++y)
    {
      const auto [left, right] = span(y);
      for(int x = first(left); x <= right && x < view_samples; ++x)
        if(const Sample sample = shade(x, y); sample.depth > at(x, y).depth)
          m_samples[std::size_t(y) * view_samples + x] = sample;
    }
  }

  void draw_triangle(Point a, Point b, Point c, std::int64_t id)
  {
    // From the top down, so that the two triangles of an edge compute it alike.
    for(auto [upper, lower] : {std::pair(&a, &b), std::pair(&b, &c), std::pair(&a, &b)})
      if(lower->y() < upper->y())
        std::swap(*upper, *lower);
    const Vector normal = CGAL::cross_product(b - a, c - a);
    if(std::ceil(a.y()) > c.y() || !std::isnormal(normal.z()))
      return;
    const double light = 0.45 + 0.55 * std::abs(unit(normal) * unit(Vector(-0.3, -0.4, 1)));
    const auto span = [&](int y) -> std::pair<double, double> {
      const auto x_on = [&](const Point& p, const Point& q) {
        return q.y() > p.y() ? std::lerp(p.x(), q.x(), (y - p.y()) / (q.y() - p.y())) : p.x();
      };
      return std::minmax({x_on(a, c), y < b.y() ? x_on(a, b) : x_on(b, c)});
    };
    const Vector slope = normal / -normal.z();
    fill(a.y(), c.y(), span,
         [&](int x, int y) { return Sample{a.z() + slope.x() * (x - a.x()) + slope.y() * (y - a.y()), light, id}; });
  }

  void draw_dot(const Point& p, double radius, std::int64_t id)
  {
    fill(
        p.y() - radius, p.y() + radius, [&](int) { return std::pair(p.x() - radius, p.x() + radius); },
        [&](int x, int y) {
          const double height = radius * radius - CGAL::square(x - p.x()) - CGAL::square(y - p.y());
          return height < 0 ? Sample() : Sample{p.z() + std::sqrt(height), 0.7 + 0.3 * height / (radius * radius), id};
        });
  }

  std::vector<Sample> m_samples;
};

} // namespace

std::string picture(const Model& model, const Segments& segments, const std::vector<Color>& colors, int up_axis)
{
  const auto turned = [&](const Vector& v) {
    return Vector(v[(5 - up_axis) % 3], v[(6 - up_axis) % 3], v[(7 - up_axis) % 3]);
  };
  // Near the corners of a tetrahedron, so that every side faces one of the eyes.
  const std::array<Vector, 4> eyes{{{0.6, -1, 0.7}, {-0.4, 0.5, 1}, {1, 0.5, -0.5}, {-0.7, -0.5, -1}}};
  const Scene scene = scene_of(model, segments);
  constexpr std::size_t side = std::size_t(2) * view_pixels;
  std::vector<std::uint8_t> pixels(3 * side * side);
  for(std::size_t i = 0; i < eyes.size(); ++i)
  {
    const View view(scene, turned(eyes[i]), turned({0, 0, 1}));
    for(int y = 0; y < view_pixels; ++y)
      for(int x = 0; x < view_pixels; ++x)
        for(int channel = 0; channel < 3; ++channel)
          pixels[3 * ((i / 2 * view_pixels + y) * side + i % 2 * view_pixels + x) + channel] =
              view.channel(x, y, channel, colors);
  }

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = image.height = side;
  image.format = PNG_FORMAT_RGB;
  std::string file(2 * pixels.size(), '\0');
  png_alloc_size_t size = file.size();
  if(png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
    throw std::runtime_error(image.message);
  file.resize(size);
  return file;
}

} // namespace cli
