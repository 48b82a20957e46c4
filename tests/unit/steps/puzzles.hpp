#pragma once

#include "editor/rules/steps/steps_tools.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "runtime/rules/steps/run.hpp"
#include "shared/base/text.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {

inline World puzzle(std::string_view text) { return ok(steps::read_level(text, "Test", &builtin_library())); }

/// A puzzle from the letters of its rows, one a cell, with rock all round.
inline World walled_puzzle(const std::vector<std::string>& rows) {
  std::string text;
  for (const std::string& row : rows) {
    const auto cells = std::count_if(row.begin(), row.end(), [](char letter) { return letter < 'x'; });
    text += cat(row, "N", steps::classic_size.width - cells);
  }
  return puzzle(text + "N144");
}

inline Result<std::string> puzzle_text(const World& world) {
  const Map* map = world.maps.front().get();
  return steps::write_level(world, {&map, 1});
}

inline void paint_puzzle(World& world, Point cell, steps::Ground ground) {
  world.maps.front().edit().layers.front().edit().cells.set(cell, steps::tile_of({ground}));
}

inline void play_puzzle(steps::Run& run, std::string_view letters) {
  Sounds sounds;
  for (const char letter : letters) steps::take_turn(run, letter, sounds);
}

inline steps::Run puzzle_run(const World& world, std::string_view letters = {}) {
  steps::Run run = ok(steps::start_run(world, {world.maps.front()->id}));
  play_puzzle(run, letters);
  return run;
}

inline bool wins_puzzle(const World& world, std::string_view inputs) {
  return ok(replay(world, ok(parse_recording(inputs)))).play().won();
}

}  // namespace skerry::test
