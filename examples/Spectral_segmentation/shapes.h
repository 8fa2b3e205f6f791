#ifndef SPECTRAL_SEGMENTATION_EXAMPLES_SHAPES_H
#define SPECTRAL_SEGMENTATION_EXAMPLES_SHAPES_H

// Generated shapes, so that examples and tests need no data files.

#include <CGAL/boost/graph/Euler_operations.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <random>
#include <utility>
#include <vector>

namespace shapes {

constexpr double pi = 3.14159265358979323846;
using Point = std::array<double, 3>;

/// Seeded numbers that are the same with every standard library, unlike those of its distributions.
class Chance
{
public:
  explicit Chance(unsigned seed)
      : m_engine(seed)
  {}

  /// In [0, 1).
  double uniform()
  {
    const auto low = static_cast<double>(m_engine());
    return std::ldexp(low + std::ldexp(static_cast<double>(m_engine()), 32), -64);
  }

  std::size_t below(std::size_t bound) { return m_engine() % bound; }

  /// Of mean 0 and deviation 1, by Marsaglia's polar method, which gives two at a time.
  double normal()
  {
    if(const std::optional<double> spare = std::exchange(m_spare, std::nullopt))
      return *spare;
    for(;;)
      if(const double x = 2 * uniform() - 1, y = 2 * uniform() - 1, square = x * x + y * y; square > 0 && square <= 1)
      {
        const double scale = std::sqrt(-2 * std::log(square) / square);
        m_spare = scale * x;
        return scale * y;
      }
  }

  template <typename Range>
  void shuffle(Range& range)
  {
    for(std::size_t size = range.size(); size > 1; --size)
      std::swap(range[size - 1], range[below(size)]);
  }

private:
  std::mt19937 m_engine;
  std::optional<double> m_spare;
};

/// Triangles that face outward, each with the number of the part or surface that it was made for.
struct Shape
{
  std::vector<Point> points;
  std::vector<std::array<std::size_t, 3>> triangles;
  std::vector<std::size_t> labels;
  std::map<std::array<long long, 3>, std::size_t> point_at;

  /// Adds a convex polygon, and welds its corners to the points there are.
  void add(const std::vector<Point>& corners, std::size_t label)
  {
    std::vector<std::size_t> polygon;
    for(const Point& p : corners)
    {
      const auto round = [](double x) { return std::llround(x * 1e8 + 0.37); };
      const auto [entry, is_new] = point_at.insert({{round(p[0]), round(p[1]), round(p[2])}, points.size()});
      if(is_new)
        points.push_back(p);
      if(std::count(polygon.begin(), polygon.end(), entry->second) == 0)
        polygon.push_back(entry->second);
    }
    for(std::size_t i = 2; i < polygon.size(); ++i)
    {
      triangles.push_back({polygon[0], polygon[i - 1], polygon[i]});
      labels.push_back(label);
    }
  }
};

/// Adds a shape to a mesh. Its faces come in the order of the triangles.
template <typename Mesh>
void append(const Shape& shape, Mesh& mesh)
{
  const auto points = get(CGAL::vertex_point, mesh);
  using Mesh_point = typename boost::property_traits<decltype(get(CGAL::vertex_point, mesh))>::value_type;
  using FT = typename CGAL::Kernel_traits<Mesh_point>::Kernel::FT;
  std::vector<typename boost::graph_traits<Mesh>::vertex_descriptor> vertices;
  for(const auto& [x, y, z] : shape.points)
  {
    vertices.push_back(add_vertex(mesh));
    put(points, vertices.back(), Mesh_point(FT(x), FT(y), FT(z)));
  }
  for(const auto& [a, b, c] : shape.triangles)
    CGAL::Euler::add_face(std::array{vertices[a], vertices[b], vertices[c]}, mesh);
}

template <typename Mesh>
Mesh to_mesh(const Shape& shape)
{
  Mesh mesh;
  append(shape, mesh);
  return mesh;
}

/// A curve in the half-plane (r, z), drawn with the material on its left. Each stroke is a surface of its own.
struct Profile
{
  struct Node
  {
    double r, z;
    std::size_t label;
  };
  std::vector<Node> nodes;
  std::size_t strokes = 0;

  Profile(double r, double z)
      : nodes{{r, z, 0}}
  {}

  Profile& line(double r, double z, int steps)
  {
    const Node from = nodes.back();
    for(int i = 1; i <= steps; ++i)
      nodes.push_back({from.r + (r - from.r) * i / steps, from.z + (z - from.z) * i / steps, strokes});
    ++strokes;
    return *this;
  }

  /// Turns counterclockwise about (r, z).
  Profile& arc(double r, double z, double angle, int steps)
  {
    const double radius = std::hypot(nodes.back().r - r, nodes.back().z - z),
                 start = std::atan2(nodes.back().z - z, nodes.back().r - r);
    for(int i = 1; i <= steps; ++i)
      nodes.push_back({r + radius * std::cos(start + angle * i / steps),
                       z + radius * std::sin(start + angle * i / steps), strokes});
    ++strokes;
    return *this;
  }

  Point at(int node, int sector, int sectors) const
  {
    const double angle = 2 * pi * sector / sectors;
    return {nodes[node].r * std::cos(angle), nodes[node].r * std::sin(angle), nodes[node].z};
  }

  /// Turns the curve about the z axis, leaving out the cells for which `is_hole(node, sector)`.
  Shape revolve(int sectors, bool (*is_hole)(int, int) = [](int, int) { return false; }) const
  {
    Shape shape;
    for(int i = 0; i + 1 < static_cast<int>(nodes.size()); ++i)
      for(int j = 0; j < sectors; ++j)
        if(!is_hole(i, j))
          shape.add({at(i, j, sectors), at(i, j + 1, sectors), at(i + 1, j + 1, sectors), at(i + 1, j, sectors)},
                    nodes[i + 1].label);
    return shape;
  }
};

/// A mug in four parts: 0 bottom, 1 outside, 2 inside, 3 handle.
inline Shape mug()
{
  constexpr int sectors = 80, bottom = 12, side = 4, lower = bottom + 4, upper = bottom + 22, rings = 28;
  Profile profile(0, 0);
  profile.line(1, 0, bottom)
      .line(1, 2.4, 30)
      .line(0.9, 2.4, 1)
      .line(0.9, 0.7, 21)
      .arc(0.3, 0.7, -pi / 2, 12)
      .line(0, 0.1, 4);
  Shape shape = profile.revolve(sectors, [](int i, int j) {
    return (j + side / 2) % sectors < side && ((i >= lower && i < lower + side) || (i >= upper && i < upper + side));
  });
  for(std::size_t& label : shape.labels)
    label = (std::min<std::size_t>)(label, 2);

  // The handle is a tube on a half circle, from the rim of one square hole to that of the other.
  const auto tube = [&](int ring, int around) -> Point {
    const int step = around % side, edge = around / side % 4, half = side / 2;
    const int across = std::array{step - half, half, half - step, -half}[edge],
              up = std::array{-half, step - half, half, half - step}[edge];
    if(ring == 0 || ring == rings)
      return profile.at(ring == 0 ? upper + half + up : lower + half - up, across, sectors);
    const double angle = pi * ring / rings, scale = 0.16 / std::hypot(across, up), radius = 0.72 + scale * up;
    return {1 + radius * std::sin(angle), scale * across, 1.2 + radius * std::cos(angle)};
  };
  for(int ring = 0; ring < rings; ++ring)
    for(int around = 0; around < 4 * side; ++around)
      shape.add({tube(ring, around), tube(ring, around + 1), tube(ring + 1, around + 1), tube(ring + 1, around)}, 3);
  return shape;
}

/// A turned part with every kind of surface, most of them joined by fillets. With a `spacing`, straight strokes are
/// divided that finely; without, not at all, as in a CAD export.
inline Shape knob(int sectors = 48, double spacing = 100)
{
  const auto steps = [&](double length) { return static_cast<int>(std::ceil(length / spacing)); };
  const auto bend = [&](double radius) {
    return (std::max)(sectors / 6 < 12 ? sectors / 6 : 12, steps(radius * pi / 2));
  };
  Profile profile(0, 8);
  profile.line(4, 8, steps(4)).line(4, 0, steps(8));                                // 0, 1: a blind hole
  profile.line(17, 0, steps(13)).line(20, 3, steps(4.3));                           // 2, 3: the base and its chamfer
  profile.line(20, 8, steps(5)).arc(17, 8, pi / 2, bend(3));                        // 4, 5: the rim and its rounding
  profile.line(10, 11, steps(7)).arc(10, 15, -pi / 2, bend(4));                     // 6, 7: the shoulder and its fillet
  profile.line(6, 22, steps(7)).arc(0, 30, pi / 2 + std::atan2(8, 6), 2 * bend(8)); // 8, 9: the neck and the ball
  return profile.revolve(sectors);
}

/// A plate as a CAD program exports it, with a through hole of each given diameter.
inline Shape plate(const std::vector<double>& diameters = {6, 8, 12})
{
  constexpr int steps = 32;
  constexpr double pitch = 20, height = 5;
  Shape shape;
  for(std::size_t hole = 0; hole < diameters.size(); ++hole)
    for(int i = 0; i < steps; ++i)
    {
      const auto at = [&](int step, bool on_hole, double z) -> Point {
        const double x = std::cos(2 * pi * step / steps), y = std::sin(2 * pi * step / steps);
        const double radius = on_hole ? diameters[hole] / 2 : pitch / 2 / (std::max)(std::abs(x), std::abs(y));
        return {pitch * static_cast<double>(hole) + radius * x, radius * y, z};
      };
      shape.add({at(i, true, 0), at(i + 1, true, 0), at(i + 1, false, 0), at(i, false, 0)}, 0);
      shape.add({at(i, true, height), at(i, false, height), at(i + 1, false, height), at(i + 1, true, height)}, 1);
      shape.add({at(i, true, 0), at(i, true, height), at(i + 1, true, height), at(i + 1, true, 0)}, 6 + hole);
      const std::size_t wall = (i + steps / 8) / (steps / 4) % 4;
      if(wall % 2 == 1 || hole == (wall == 0 ? diameters.size() - 1 : 0))
        shape.add({at(i, false, 0), at(i + 1, false, 0), at(i + 1, false, height), at(i, false, height)}, 2 + wall);
    }
  return shape;
}

/// A turned flange: a bore of 8 under a counterbore of 14 that is 5 deep, a chamfer of 2, and fillets of 3 and 1.5.
inline Shape flange(int sectors = 48)
{
  Profile profile(4, 0);
  profile.line(28, 0, 1).line(30, 2, 1).line(30, 8, 1).line(15, 8, 1).arc(15, 11, -pi / 2, sectors / 6);
  profile.line(12, 18.5, 1)
      .arc(10.5, 18.5, pi / 2, sectors / 6)
      .line(7, 20, 1)
      .line(7, 15, 1)
      .line(4, 15, 1)
      .line(4, 0, 1);
  return profile.revolve(sectors);
}

/// The surface of a solid in a box, by marching tetrahedra. `nearest(point)` gives the signed distance and a label.
template <typename Nearest>
Shape contour(const Nearest& nearest, const Point& corner, const Point& size, double spacing)
{
  Shape shape;
  const auto add_tetrahedron = [&](std::array<Point, 4> corners) {
    // Sorts the inner corners first; `positive` follows the tetrahedron's orientation.
    bool positive = true;
    int inner = 0;
    for(int i = 0; i < 4; ++i)
      if(nearest(corners[i]).first < 0)
      {
        positive = positive == (i == inner);
        std::swap(corners[i], corners[inner++]);
      }
    const auto cut = [&](int i, int j) -> Point {
      const Point &a = corners[i], &b = corners[j];
      const double t = std::clamp(nearest(a).first / (nearest(a).first - nearest(b).first), 0.01, 0.99);
      return {a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1]), a[2] + t * (b[2] - a[2])};
    };
    if(inner % 4 == 0)
      return;
    std::vector<Point> polygon = inner == 1   ? std::vector{cut(0, 1), cut(0, 2), cut(0, 3)}
                                 : inner == 2 ? std::vector{cut(0, 2), cut(0, 3), cut(1, 3), cut(1, 2)}
                                              : std::vector{cut(0, 3), cut(1, 3), cut(2, 3)};
    if(!positive)
      std::reverse(polygon.begin(), polygon.end());
    shape.add(polygon, nearest(polygon[0]).second);
  };
  const auto cells = [&](double length) { return static_cast<int>(length / spacing) + 1; };
  for(int i = 0; i < cells(size[0]); ++i)
    for(int j = 0; j < cells(size[1]); ++j)
      for(int k = 0; k < cells(size[2]); ++k)
      {
        const auto at = [&](int bits) -> Point {
          return {corner[0] + spacing * (i + bits % 2), corner[1] + spacing * (j + bits / 2 % 2),
                  corner[2] + spacing * (k + (bits >> 2))};
        };
        constexpr std::array<int, 7> ring{1, 3, 2, 6, 4, 5, 1}; // Around the cube's diagonal.
        for(int n = 0; n < 6 && std::abs(nearest(at(0)).first) < 2 * spacing; ++n)
          add_tetrahedron({at(0), at(ring[n]), at(ring[n + 1]), at(7)});
      }
  return shape;
}

/// A four-legged animal: 0 body, 1 head, 2 tail, 3 to 6 legs. A union of capsules.
inline Shape animal(double spacing = 0.09)
{
  const std::vector<std::array<double, 7>> capsules{{-1, 0, 0, 1, 0, 0, 0.72},
                                                    {1.7, 0, 0.65, 2, 0, 0.7, 0.52},
                                                    {-1.5, 0, 0.2, -2.5, 0, 0.9, 0.15},
                                                    {0.9, 0.35, -0.3, 1.1, 0.55, -1.7, 0.22},
                                                    {0.9, -0.35, -0.3, 0.85, -0.55, -1.7, 0.22},
                                                    {-0.9, 0.35, -0.3, -0.8, 0.55, -1.7, 0.23},
                                                    {-0.9, -0.35, -0.3, -1.2, -0.55, -1.7, 0.23}};
  const auto nearest = [&](const Point& p) {
    std::pair<double, std::size_t> best{HUGE_VAL, 0};
    for(std::size_t i = 0; i < capsules.size(); ++i)
    {
      const auto [ax, ay, az, bx, by, bz, radius] = capsules[i];
      const double x = p[0] - ax, y = p[1] - ay, z = p[2] - az, u = bx - ax, v = by - ay, w = bz - az;
      const double t = std::clamp((x * u + y * v + z * w) / (u * u + v * v + w * w), 0., 1.);
      best = (std::min)(best, {std::hypot(x - t * u, y - t * v, z - t * w) - radius, i});
    }
    return best;
  };
  return contour(nearest, {-2.751, -0.853, -2.007}, {5.5, 1.7, 3.4}, spacing);
}

} // namespace shapes

#endif // SPECTRAL_SEGMENTATION_EXAMPLES_SHAPES_H
