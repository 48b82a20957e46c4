#include "editor/rules/steps/steps_tools.hpp"

namespace skerry::steps {

Result<World> starter(const World* library) {
  constexpr std::string_view level =
      "N20-4N3-3N3-2N2-5N3-P-2N2-FN2-O-E-2J-6M-2N2-5N3-3N3-2N3-4N4-N10Y-N5-3LN22";
  Map map = map_from_string(level, derived_id(tileset_id, "starter"));
  map.name = "Level 1";
  map.song = usual_song;
  World world = world_of(std::move(map), library);
  world.title = "Step puzzles";
  return world;
}

Map new_map(const World&, Id id) { return map_from_string("-57O-10F", id); }

std::vector<FieldDefinition> fields_of_map() { return {{"hint", std::string()}}; }

}  // namespace skerry::steps
