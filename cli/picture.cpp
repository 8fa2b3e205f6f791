// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "picture.h"
#include "colors.h"

#include <png.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace cli {
namespace {

constexpr int view_pixels = 500, samples_per_pixel = 2, view_samples = view_pixels * samples_per_pixel;

Vector unit(const Vector& v) { return v / std::sqrt(v.squared_length()); }

/// One orthographic view, drawn with a depth buffer, which takes points as readily as triangles.
class View
{
public:
  View(const Model& model, const Segments& segments, const Vector& toward_eye, const Vector& up)
      : m_samples(std::size_t(view_samples) * view_samples)
  {
    const Vector z = unit(toward_eye), x = unit(CGAL::cross_product(up, z)), y = CGAL::cross_product(x, z);
    std::vector<Point> points;
    points.reserve(model.points.size());
    for(const Point& point : model.points)
      points.emplace_back((point - model.points[0]) * x, (point - model.points[0]) * y, (point - model.points[0]) * z);
    CGAL::Bbox_3 box = model.is_point_cloud() ? CGAL::bbox_3(points.begin(), points.end()) : CGAL::Bbox_3();
    for(const Polygon& polygon : model.polygons)
      for(auto point : polygon)
        box += points[point].bbox();
    const double scale = 0.94 * view_samples / (std::max)({box.xmax() - box.xmin(), box.ymax() - box.ymin(), 1e-300});
    const Point middle((box.xmin() + box.xmax()) / 2, (box.ymin() + box.ymax()) / 2, (box.zmin() + box.zmax()) / 2);
    for(Point& point : points)
      point = Point(view_samples / 2., view_samples / 2., 0) + scale * (point - middle);

    const double radius = std::clamp(1.5 * view_samples / std::sqrt(static_cast<double>(points.size())), 1., 12.);
    for(std::size_t i = 0; i < segments.ids.size(); ++i)
      if(model.is_point_cloud())
        draw_dot(points[i], radius, segments.ids[i]);
      else
        for(const Triangle& triangle : triangulate(model, model.polygons[i]))
          draw_triangle(points[triangle[0]], points[triangle[1]], points[triangle[2]], segments.ids[i]);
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

  /// Offers `shade(x, y)` to each sample in the box; the nearest to the eye stays.
  template <typename Shade>
  void fill(const CGAL::Bbox_3& box, const Shade& shade)
  {
    const auto first = [](double value) { return static_cast<int>(std::ceil((std::max)(value, 0.))); };
    for(int y = first(box.ymin()); y <= box.ymax() && y < view_samples; ++y)
      for(int x = first(box.xmin()); x <= box.xmax() && x < view_samples; ++x)
        if(const Sample sample = shade(x, y); sample.depth > at(x, y).depth)
          m_samples[std::size_t(y) * view_samples + x] = sample;
  }

  void draw_triangle(const Point& a, const Point& b, const Point& c, std::int64_t id)
  {
    const Vector normal = CGAL::cross_product(b - a, c - a);
    if(normal.z() == 0)
      return;
    const double light = 0.45 + 0.55 * std::abs(unit(normal) * unit(Vector(-0.3, -0.4, 1)));
    fill(a.bbox() + b.bbox() + c.bbox(), [&](int x, int y) {
      const auto share = [&](const Point& p, const Point& q) {
        return ((p.x() - x) * (q.y() - y) - (p.y() - y) * (q.x() - x)) / normal.z();
      };
      const double u = share(b, c), v = share(c, a), w = share(a, b);
      return (std::min)({u, v, w}) < 0 ? Sample() : Sample{u * a.z() + v * b.z() + w * c.z(), light, id};
    });
  }

  void draw_dot(const Point& p, double radius, std::int64_t id)
  {
    fill({p.x() - radius, p.y() - radius, 0, p.x() + radius, p.y() + radius, 0}, [&](int x, int y) {
      const double height = radius * radius - CGAL::square(x - p.x()) - CGAL::square(y - p.y());
      return height < 0 ? Sample() : Sample{p.z() + std::sqrt(height), 0.7 + 0.3 * height / (radius * radius), id};
    });
  }

  std::vector<Sample> m_samples;
};

} // namespace

std::string picture(const Model& model, const Segments& segments, int up_axis)
{
  const auto turned = [&](const Vector& v) {
    return Vector(v[(5 - up_axis) % 3], v[(6 - up_axis) % 3], v[(7 - up_axis) % 3]);
  };
  // Near the corners of a tetrahedron, so that every side faces one of the eyes.
  const std::array<Vector, 4> eyes{{{0.6, -1, 0.7}, {-0.4, 0.5, 1}, {1, 0.5, -0.5}, {-0.7, -0.5, -1}}};
  const std::vector<Color> colors = segment_colors(model, segments);
  constexpr std::size_t side = std::size_t(2) * view_pixels;
  std::vector<std::uint8_t> pixels(3 * side * side);
  for(std::size_t i = 0; i < eyes.size(); ++i)
  {
    const View view(model, segments, turned(eyes[i]), turned({0, 0, 1}));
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
