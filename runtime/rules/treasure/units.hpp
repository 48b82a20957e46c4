#pragma once

#include <algorithm>

#include "runtime/input/buttons.hpp"
#include "shared/base/geometry.hpp"

namespace skerry::treasure {

/// Fixed-point units in a cell: the fewest in which both speeds and the 0.001 clearance are whole.
inline constexpr int64_t unit = 6000;
inline constexpr int64_t half_body = unit * 48 / 100;
inline constexpr int64_t sailing_step = 10 * unit / ticks_per_second;
inline constexpr int64_t gravity = unit / 100;
/// In tenths of a cell. They keep a tick's move under half a cell, so that no wall can be passed.
inline constexpr int slowest_hero = 10;
inline constexpr int fastest_hero = 200;
inline constexpr int highest_jump = 100;

/// A position in units.
struct Spot {
  int64_t x = 0;
  int64_t y = 0;

  static constexpr Spot center_of(Point cell) { return {cell.x * unit + unit / 2, cell.y * unit + unit / 2}; }
  bool operator==(const Spot&) const = default;
  constexpr Point cell() const {
    return {static_cast<int>(floor_div(x, unit)), static_cast<int>(floor_div(y, unit))};
  }
  constexpr Spot moved(Point direction, int64_t distance) const {
    return {x + direction.x * distance, y + direction.y * distance};
  }
};

using skerry::squared_distance;
constexpr int64_t squared_distance(Spot a, Spot b) {
  // An entity can lie far outside its map; past any map's size, distances need only stay large.
  constexpr int64_t far = int64_t{1} << 30;
  const int64_t x = std::clamp(a.x - b.x, -far, far);
  const int64_t y = std::clamp(a.y - b.y, -far, far);
  return x * x + y * y;
}

}  // namespace skerry::treasure
