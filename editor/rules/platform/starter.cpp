#include "editor/rules/platform/platform_tools.hpp"

namespace skerry::platform {

Map new_map(const World& /*world*/, Id id) {
  constexpr std::string_view rows[] = {
      "XXXXXXXXXXXXXXXXXXXX",  //
      "X..................X",  //
      "X..................X",  //
      "X..................X",  //
      "X..................X",  //
      "X..................X",  //
      "X................D.X",  //
      "X..............XXXXX",  //
      "X.H...XXX...XXXXXXXX",  //
      "XXXXXXXXXSSSXXXXXXXX",  //
      "XXXXXXXXXXXXXXXXXXXX",
  };
  return sketched_map(id, "Level", rows);
}

Result<World> starter(const World* library) {
  World world{.title = "Cliff Cats", .library = library};
  append_map(world, new_map(world, derived_id(tileset, "starter")));
  world.maps.front().edit().song = default_song;
  return world;
}

}  // namespace skerry::platform
