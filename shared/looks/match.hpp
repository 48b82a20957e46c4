#pragma once

#include <cstddef>
#include <cstdint>

#include "shared/base/geometry.hpp"
#include "shared/world/cell.hpp"

/// The core of every derived look: a terrain's joins and variants, and a designer's pattern rules.
namespace skerry {

/// The mirror images in the order that they are tried, which is also that of a tile's quarters.
inline constexpr std::array<int, 4> mirror_images{flip_none, flip_horizontal, flip_vertical,
                                                  flip_horizontal | flip_vertical};

constexpr Point mirror_of(Point offset, int flips) {
  return {flips & flip_horizontal ? -offset.x : offset.x, flips & flip_vertical ? -offset.y : offset.y};
}

/// Which of up to 64 `cells`, a bit for each, pass all `tests` in a mirror image. A test has an offset `at`
/// and a flag `is`; `holds(test, offset)` gives the cells that have what it asks about at that offset.
template <class Tests, class Holds>
constexpr uint64_t fitting_cells(const Tests& tests, int flips, uint64_t cells, Holds holds) {
  for (auto test = tests.begin(); cells != 0 && test != tests.end(); ++test) {
    const uint64_t found = holds(*test, mirror_of(test->at, flips));
    cells &= test->is ? found : ~found;
  }
  return cells;
}

/// `noise` spread evenly over 0 to `count` - 1.
constexpr int noise_below(uint32_t noise, int count) {
  return static_cast<int>(uint64_t{noise} * static_cast<uint32_t>(count) >> 32);
}

/// The index of one of `options`, each as likely as its `weight`, which add up to `total`.
template <class Options>
int pick_by_weight(const Options& options, int total, uint32_t noise) {
  int index = 0;
  for (int roll = noise_below(noise, total); (roll -= options[index].weight) >= 0;) ++index;
  return index;
}

}  // namespace skerry
