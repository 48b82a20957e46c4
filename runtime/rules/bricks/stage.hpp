#pragma once

#include "runtime/rules/bricks/level.hpp"

namespace skerry::bricks {

/// Where things are in the frame, in its pixels.
struct Screen {
  int ui = 1;
  int cell = brick_side;
  int gap = 0;  ///< Between containers.
  Rect all;     ///< The three containers.

  explicit Screen(Size frame);
  Rect box_of(Point at) const;
  Rect container(int index) const;
  /// It may be off the board.
  Point cell_under(Point pixel) const;
  Rect undo_button() const;
  Rect hint_button() const;
};

/// All that a run does not change.
struct Stage {
  World world;
  Level level;
  Areas areas;
  Screen screen;
  Map backdrop;                          ///< The map, less its bricks.
  std::array<Cell, slot_count> tiles{};  ///< Of each brick, by its home.
  Color color;

  Stage(const World& source, const Map& map);
};

}  // namespace skerry::bricks
