#pragma once

#include <array>
#include <vector>

#include "shared/generators/mask.hpp"

namespace skerry::gen {

/// The largest number whose square is at most `value`.
int square_root(int64_t value);

inline Point random_cell(Random& random, Rect area) {
  const int x = random.below(area.width);
  return {area.x + x, area.y + random.below(area.height)};
}

/// Smooth random patches. Raising a percentage only ever widens them.
class Patches {
 public:
  /// `span` is roughly a patch's width in cells.
  Patches(Random random, int span);

  /// The part of `area`, about `percent` of it, that lies in a patch.
  Mask of(const Mask& area, int percent) const;

  /// From 0 to 255, and mostly near the middle.
  int height_at(Point at) const;

 private:
  static constexpr int side = 64;

  std::array<uint8_t, size_t{side} * side> heights_{};
  int step_;
};

/// Points in buckets, so that looking for neighbors costs the same however many there are.
class Points {
 public:
  Points() = default;
  Points(Size area, int expected);

  void add(Point at);
  const std::vector<Point>& all() const { return points_; }
  /// Calls `visit` for each point nearer to `at` than `distance`.
  template <class Visit>
  void for_each_near(Point at, int distance, Visit visit) const {
    const Rect square = square_around(at, distance);
    const Rect buckets = intersect(cells_touching(square, {pitch_, pitch_}), Rect::at({}, buckets_));
    for (int y = buckets.y; y < buckets.bottom(); ++y) {
      for (int x = buckets.x; x < buckets.right(); ++x) {
        for (int i = newest_[y * buckets_.width + x]; i >= 0; i = older_[i]) {
          if (squared_distance(points_[i], at) < int64_t{distance} * distance) visit(points_[i]);
        }
      }
    }
  }
  bool any_near(Point at, int distance) const;
  /// There must be a point.
  Point nearest(Point at) const;
  /// Adds a random cell of `area` that is at least `spacing` from all others, if `darts` tries find one.
  bool add_spaced(Random& random, Rect area, int spacing, int darts, CellTest allowed = any_cell);
  /// The same, lowering `spacing` bit by bit, down to `least`, until there is room.
  bool add_roomy(Random& random, Rect area, int& spacing, int least, CellTest allowed = any_cell);

 private:
  int pitch_ = 1;
  Size buckets_;
  std::vector<int> newest_;
  std::vector<int> older_;
  std::vector<Point> points_;
};

struct TrailStyle {
  Rect area;        ///< A trail between two cells of it never leaves it.
  int winding = 0;  ///< The percentage of steps that go astray.
  int bends = 0;    ///< How far the middle of a stretch may swing out, as a percentage of half its length.
};

/// Adds a trail, joined by sides, to `cells`.
void wander(Mask& cells, Point from, Point to, const TrailStyle& style, Random random);

}  // namespace skerry::gen
