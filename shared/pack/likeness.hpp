#pragma once

#include <cstdint>
#include <vector>

#include "shared/base/geometry.hpp"

namespace skerry {

/// Guesses the symbols of a room or sprite from its own mirror image, and from the earlier plane of its
/// size that it has lately been most like: a level's first draft, or an animation's last frame.
class Likeness {
 public:
  struct Guess {
    uint32_t symbol = 0;
    uint32_t record = 0;  ///< 0 for no guess, and up to 7 as such guesses have done well.
  };

  void begin(Size size);
  /// For the next symbol in reading order.
  Guess earlier() const;
  Guess mirrored() const;
  /// `telling` is whether it differs from the one before, so that guessing it was no mere luck.
  void add(uint32_t symbol, bool telling);

 private:
  struct Plane {
    Size size;
    std::vector<uint32_t> symbols;
    int score = 0;
  };

  Plane now_;
  std::vector<Plane> planes_;  ///< The latest last.
  size_t best_ = 0;
};

}  // namespace skerry
