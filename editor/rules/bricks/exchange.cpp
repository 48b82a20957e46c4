#include "editor/rules/bricks/exchange.hpp"

#include "editor/io/failure.hpp"
#include "editor/rules/place_names.hpp"
#include "runtime/rules/bricks/expression.hpp"
#include "shared/base/text.hpp"

namespace skerry::bricks {

void add_wall(Level& level, Rect wall, const std::string& place) {
  constexpr size_t most_walls = 1000;
  if (level.walls.size() == most_walls) fail(place, cat("a level may have ", most_walls, " walls"));
  level.walls.push_back(wall);
}

void add_brick(Level& level, Brick brick, Point cell, const std::string& place) {
  const auto refuse = [&](std::string cause) { fail(cat(place, ", ", cell_name(cell)), std::move(cause)); };
  if (!board.contains(cell)) refuse("the brick is off the board, which has columns 0 to 14 and rows 0 to 7");
  brick.home = static_cast<uint8_t>(slot_of(cell));
  if (level.stored()[brick.home]) refuse("another brick is stored there");
  level.bricks.push_back(brick);
}

Map& add_level(World& world, Level level, std::string name) {
  level.shuffled = meets_targets(level.stored(), level.targets);
  if (level.text == no_text) level.text.clear();
  const Id id = derived_id(brick_tileset, world.title, std::ssize(world.maps));
  append_map(world, map_of(level, id, std::move(name)));
  return world.maps.back().edit();
}

Level level_to_write(const World& world, const Map& map) {
  if (const std::optional<Point> stray = find_stray(world, map, false))
    fail(place_in(map, stray), "the format holds no tiles but bricks, in columns 0 to 14 and rows 0 to 7");
  for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
    const std::string place = place_in(map, cell_at(entity.position, map.cell_size));
    if (entity.type != wall_type) fail(place, cat("the format holds no \"", entity.type, "\""));
    if (!is_straight(map, layer, entity))
      fail(place, "the format holds only walls that are upright rectangles on cell edges");
  });
  Level level = read_level(world, map);
  if (level.targets != default_targets) fail(place_in(map), "the format holds only the targets 4, 0 and 4");
  if (!level.bricks.empty() && level.shuffled != meets_targets(level.stored(), level.targets)) {
    fail(place_in(map),
         cat("the format has no shuffle flag, and a layout that ",
             level.shuffled ? "misses its targets would come back unshuffled; mend it or turn Shuffle off"
                            : "meets its targets would come back shuffled; turn Shuffle on"));
  }
  return level;
}

}  // namespace skerry::bricks
