#pragma once

#include "editor/rules/platform/platform_tools.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "tests/support/test.hpp"

/// Platform levels for tests.
namespace skerry::test {

/// From rows with the first letter of each cell's pair in a `.map` file.
inline World room_world(const std::vector<std::string_view>& rows) {
  return {.maps = {platform::sketched_map("room"_id, "Room", rows)}, .library = &builtin_library()};
}

/// A level played with the bare rules.
struct Played {
  platform::Room room;
  platform::Run run;

  explicit Played(const World& world) : room(platform::read_room(world, *world.maps.front())) {
    platform::load(run, room);
  }
  Played& play(std::string_view inputs) {
    for (const auto& [input, ticks] : ok(parse_recording(inputs)).holds) {
      for (int tick = 0; tick < ticks; ++tick) platform::advance(run, room, input.buttons);
    }
    return *this;
  }
  /// Waits a tick to land, and lays eggs.
  Played& lay(int eggs) {
    play("-*1");
    for (int egg = 0; egg < eggs; ++egg) play("A*31 -*1");
    return *this;
  }
  const platform::Cat& cat() const { return run.cats.at(0); }
};

}  // namespace skerry::test
