#include "shared/generators/scatter.hpp"

#include <cstdlib>

namespace skerry::gen {

int square_root(int64_t value) {
  int64_t root = 0;
  for (int64_t bit = int64_t{1} << std::bit_width(static_cast<uint64_t>(value)) / 2; bit > 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= value) root += bit;
  }
  return static_cast<int>(root);
}

Patches::Patches(Random random, int span) : step_(std::max(1, 256 / span)) {
  for (size_t i = 0; i < heights_.size(); i += 8) {
    const uint64_t bytes = random.next();
    for (size_t byte = 0; byte < 8; ++byte) heights_[i + byte] = static_cast<uint8_t>(bytes >> 8 * byte);
  }
}

int Patches::height_at(Point at) const {
  // The lattice is turned by about 27 degrees, so that patches do not line up with rows and columns.
  const unsigned u = (at.x * 229U + at.y * 114U) * step_ >> 8;
  const unsigned v = (at.y * 229U - at.x * 114U) * step_ >> 8;
  const auto along = [&](unsigned row) {
    const uint8_t* heights = &heights_[size_t{row % side} * side];
    return heights[(u >> 8) % side] * (256 - (u & 255)) + heights[((u >> 8) + 1) % side] * (u & 255);
  };
  return static_cast<int>((along(v >> 8) * (256 - (v & 255)) + along((v >> 8) + 1) * (v & 255)) >> 16);
}

Mask Patches::of(const Mask& area, int percent) const {
  if (percent <= 0) return Mask(area.bounds().size());
  if (percent >= 100) return area;
  // Blending bunches heights around the middle; these are the heights below which each tenth lies.
  constexpr std::array<int, 11> tenths{16, 62, 83, 99, 114, 128, 142, 157, 173, 194, 240};
  const int low = tenths[percent / 10];
  const int level = low + (tenths[percent / 10 + 1] - low) * (percent % 10) / 10;
  return area.where([&](Point at) { return height_at(at) < level; });
}

Points::Points(Size area, int expected)
    : pitch_(square_root(area.area() / expected) + 1),
      buckets_{ceil_div(area.width, pitch_), ceil_div(area.height, pitch_)},
      newest_(buckets_.area(), -1) {}

void Points::add(Point at) {
  int& newest = newest_[at.y / pitch_ * buckets_.width + at.x / pitch_];
  older_.push_back(std::exchange(newest, static_cast<int>(points_.size())));
  points_.push_back(at);
}

bool Points::any_near(Point at, int distance) const {
  bool found = false;
  for_each_near(at, distance, [&](Point) { found = true; });
  return found;
}

Point Points::nearest(Point at) const {
  std::optional<Point> best;
  for (int distance = pitch_; !best; distance *= 2) {
    for_each_near(at, distance, [&](Point point) {
      if (!best || squared_distance(point, at) < squared_distance(*best, at)) best = point;
    });
  }
  return *best;
}

bool Points::add_spaced(Random& random, Rect area, int spacing, int darts, CellTest allowed) {
  for (int dart = 0; dart < darts; ++dart) {
    const Point at = random_cell(random, area);
    if (!allowed(at) || any_near(at, spacing)) continue;
    add(at);
    return true;
  }
  return false;
}

bool Points::add_roomy(Random& random, Rect area, int& spacing, int least, CellTest allowed) {
  constexpr int darts = 200;
  while (!add_spaced(random, area, spacing, darts, allowed)) {
    if (spacing <= least) return false;
    spacing = std::max(least, spacing - 1 - spacing / 8);
  }
  return true;
}

void wander(Mask& cells, Point from, Point to, const TrailStyle& style, Random random) {
  const Rect area = style.area;
  constexpr int shortest_bend = 10;
  if (style.bends > 0 && squared_distance(from, to) > int64_t{shortest_bend} * shortest_bend) {
    const Point gap = to - from;
    const int swing = random.between(-100, 100) * style.bends / 100;
    const Point middle{std::clamp(from.x + (100 * gap.x - swing * gap.y) / 200, area.x, area.right() - 1),
                       std::clamp(from.y + (100 * gap.y + swing * gap.x) / 200, area.y, area.bottom() - 1)};
    wander(cells, from, middle, style, Random(random.next()));
    wander(cells, middle, to, style, random);
    return;
  }
  Point at = from;
  cells.add(at);
  // Once the allowance of stray steps is spent the trail runs straight, so it always arrives.
  int strays = 8 * (std::abs(to.x - at.x) + std::abs(to.y - at.y));
  while (at != to) {
    const Point gap = to - at;
    if (strays > 0 && random.chance(style.winding, 100)) {
      --strays;
      if (const Point next = at + random.pick(four_sides); area.contains(next)) at = next;
    } else if (std::abs(gap.x) > std::abs(gap.y)) {
      at.x += gap.x > 0 ? 1 : -1;
    } else {
      at.y += gap.y > 0 ? 1 : -1;
    }
    cells.add(at);
  }
}

}  // namespace skerry::gen
