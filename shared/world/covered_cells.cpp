#include "shared/world/covered_cells.hpp"

#include <algorithm>
#include <cmath>

#include "shared/base/sort.hpp"

namespace skerry {
namespace {

std::vector<Vec2> outline_of(const Entity& entity) {
  std::vector<Vec2> corners = entity_corners(entity);
  if (entity.shape != Shape::ellipse) return corners;
  constexpr int sides = 32;
  // The cosine and the sine of a side's angle.
  constexpr Vec2 turn{0.9807852804032304, 0.19509032201612825};
  const Vec2 middle = (corners[0] + corners[2]) * 0.5;
  std::vector<Vec2> ring;
  for (Vec2 at{0.5, 0}; ring.size() < sides;
       at = {at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x})
    ring.push_back(middle + (corners[1] - corners[0]) * at.x + (corners[3] - corners[0]) * at.y);
  return ring;
}

/// The first cell whose middle is not before the pixel, held to `low` to `high`.
int first_cell_from(double pixel, int side, int low, int high) {
  return static_cast<int>(std::clamp<double>(std::ceil(pixel / side - 0.5), low, high));
}

}  // namespace

void for_each_covered_run(const Entity& entity, Vec2 offset, Size cell_size, Rect within,
                          const std::function<void(Point first, int length)>& visit) {
  if (entity.shape == Shape::point || entity.shape == Shape::path) return;
  const std::vector<Vec2> outline = outline_of(entity);
  const auto row_of = [&](Vec2 at) {
    return first_cell_from(at.y + offset.y, cell_size.height, within.y, within.bottom());
  };
  std::vector<std::pair<int, int>> crossings;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Vec2 from = outline[i];
    const Vec2 to = outline[(i + 1) % outline.size()];
    for (int y = std::min(row_of(from), row_of(to)); y < std::max(row_of(from), row_of(to)); ++y) {
      const double along = ((y + 0.5) * cell_size.height - offset.y - from.y) / (to.y - from.y);
      const double x = from.x + (to.x - from.x) * along + offset.x;
      crossings.emplace_back(y, first_cell_from(x, cell_size.width, within.x, within.right()));
    }
  }
  sort_list(crossings);
  for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
    const auto [y, x] = crossings[i];
    if (crossings[i + 1].second > x) visit({x, y}, crossings[i + 1].second - x);
  }
}

}  // namespace skerry
