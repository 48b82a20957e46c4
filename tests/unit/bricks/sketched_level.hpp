#pragma once

#include "editor/rules/bricks/level_map.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "runtime/rules/bricks/expression.hpp"
#include "runtime/rules/bricks/table.hpp"
#include "tests/support/test.hpp"

namespace skerry::bricks {

/// Adds rows of symbols to a level, with "." for no brick. The letters a to j are the fixed digits 0 to 9.
inline Level sketched(const std::vector<std::string_view>& rows, Level level = {}) {
  for (int slot = 0; slot < slot_count; ++slot) {
    const Point at = cell_of_slot(slot);
    const char letter = at.y < std::ssize(rows) && at.x < std::ssize(rows[at.y]) ? rows[at.y][at.x] : '.';
    if (letter == '.') continue;
    const bool fixed = letter >= 'a';
    level.bricks.push_back({fixed ? symbols[letter - 'a'] : letter, fixed, static_cast<uint8_t>(slot)});
  }
  return level;
}

inline World world_with(const Level& level) {
  return {.maps = {map_of(level, "level"_id, "Level")}, .library = &builtin_library()};
}

inline Game played(const World& world, std::string_view inputs = "", const Start& start = {}) {
  return test::ok(replay(world, test::ok(parse_recording(inputs)), start));
}

inline const Layout& layout_of(const Game& game) { return dynamic_cast<const Table&>(game.play()).layout(); }
inline char symbol_at(const Game& game, Point cell) { return layout_of(game)[slot_of(cell)].symbol; }

}  // namespace skerry::bricks
