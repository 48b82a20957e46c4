#pragma once

#include "runtime/game/play.hpp"
#include "runtime/rules/platform/run.hpp"
#include "shared/world/meanings.hpp"

namespace skerry::platform {

/// What stays the same until the designer edits.
struct Level {
  World world;
  Shared<Map> map;
  Room room;
  Meanings meanings{world, *map};
};

/// What only the picture depends on.
struct Show {
  int ticks = 0;
  Point hero;   ///< The center of the first cat, or where it was last.
  Point focus;  ///< Of the view, which catches up with the hero.
  Buttons buttons = 0;
  Point puff_cell;  ///< Where something last happened.
  int puff_age = INT_MAX / 2;

  /// Call after each tick.
  void follow(const Run& run, Buttons held);
};

Camera camera_of(const Level& level, const Show& show);
void draw_level(Canvas& frame, Renderer& renderer, const Level& level, const Run& run, const Show& show);

}  // namespace skerry::platform
