#pragma once

#include "runtime/rules/bricks/level.hpp"

namespace skerry::bricks {

/// The original game's random numbers, which are digits of sines. The sines are worked out in integers, and
/// finer than a double, so no platform's library has a say.
class Draws {
 public:
  explicit Draws(int seed) : counter_(int64_t{99} * seed) {}

  /// From 0 to `most`, which is below 256. The two ends are half as likely as the rest.
  int up_to(int most);

 private:
  int64_t counter_;
};

struct Deal {
  Layout layout;
  /// The first slot in which the original game would put two bricks, or -1. Here the second goes elsewhere.
  int clash = -1;
};

/// Where the bricks lie as the level starts.
Deal deal(const Level& level, const Areas& areas);

}  // namespace skerry::bricks
