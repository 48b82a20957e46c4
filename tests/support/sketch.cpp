#include "tests/support/sketch.hpp"

#include "resources/builtin.hpp"
#include "runtime/input/recording.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

int tile_of(char letter) {
  const std::pair<std::string_view, int> tiles[] = {{"~wBQ", island::water},
                                                    {"#X", island::rock},
                                                    {",", island::path},
                                                    {"F", island::foliage},
                                                    {"R", island::cracked_rock}};
  for (const auto& [letters, tile] : tiles) {
    if (letters.find(letter) != std::string_view::npos) return tile;
  }
  return island::sand;
}

void add_letter(World& world, int map, char letter, Point cell) {
  const std::pair<std::string_view, const char*> types[] = {
      {"H", "hero"}, {"xwX", "bone"}, {"BQD", "boat"}, {"CS", "cave"},   {"E", "exit"},
      {"L", "lock"}, {"T", "sign"},   {"P", "helper"}, {"g", "treasure"}};
  const std::pair<char, const char*> pickups[] = {{'k', "key"}, {'b', "bomb"},      {'m', "machete"},
                                                  {'r', "rod"}, {'q', "boat_keys"}, {'s', "shovel"}};
  for (const auto& [letters, type] : types) {
    if (letters.find(letter) == std::string_view::npos) continue;
    Entity& entity = add_entity(world, map, type, cell);
    if (letter == 'Q' || letter == 'S') set_field(entity.fields, letter == 'Q' ? "locked" : "sealed", true);
  }
  for (const auto& [each, item] : pickups) {
    if (each == letter) add_entity(world, map, "pickup", cell, {{"item", Choice{item}}});
  }
}

std::vector<Shared<Entity>>& entities_of(World& world, int map) {
  return world.maps[map].edit().layers[1].edit().entities;
}

void link_caves(World& world) {
  int inner = 1;
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    for (Shared<Entity>& cave : entities_of(world, map)) {
      if (cave->type != "cave" || inner == std::ssize(world.maps)) continue;
      set_field(cave.edit().fields, "to", EntityRef{world.maps[inner]->id, {}});
      for (Shared<Entity>& exit : entities_of(world, inner++)) {
        if (exit->type != "exit") continue;
        set_field(exit.edit().fields, "to", EntityRef{world.maps[map]->id, cave->id});
        break;
      }
    }
  }
}

auto find_at(std::vector<Shared<Entity>>& entities, Point cell) {
  const auto found = std::find_if(entities.begin(), entities.end(), [&](const auto& each) {
    return cell_at(each->position, {16, 16}) == cell;
  });
  REQUIRE(found != entities.end());
  return found;
}

}  // namespace

World sketch_world(const std::vector<Sketch>& sketches, const Fields& hero) {
  World world{.title = "Sketch", .library = &builtin_library()};
  for (const Sketch& sketch : sketches) {
    const auto index = static_cast<int>(world.maps.size());
    Map map{
        .id = derived_id({}, "map", index), .name = cat("Map ", index + 1), .tilesets = {island::tileset}};
    map.bounds = {0, 0, static_cast<int>(sketch.front().size()), static_cast<int>(sketch.size())};
    map.layers.emplace_back(make_layer(map, derived_id(map.id, "ground"), "Ground", LayerKind::tiles));
    map.layers.emplace_back(make_layer(map, derived_id(map.id, "things"), "Things", LayerKind::entities));
    append_map(world, std::move(map));
    for (int y = 0; y < std::ssize(sketch); ++y) {
      for (int x = 0; x < std::ssize(sketch[y]); ++x) {
        ground_of(world, index).set({x, y}, Cell::of(0, tile_of(sketch[y][x])));
        add_letter(world, index, sketch[y][x], {x, y});
        if (sketch[y][x] == 'H') entity_at(world, index, {x, y}).fields = hero;
      }
    }
  }
  link_caves(world);
  return world;
}

Entity& entity_at(World& world, int map, Point cell) {
  return find_at(entities_of(world, map), cell)->edit();
}

Entity& add_entity(World& world, int map, std::string type, Point cell, Fields fields) {
  const Id id = derived_id(world.maps[map]->id, type, int64_t{cell.y} * 65536 + cell.x);
  Entity entity{.id = id,
                .type = std::move(type),
                .position = center_of_cell(cell, world.maps[map]->cell_size),
                .fields = std::move(fields)};
  return entities_of(world, map).emplace_back(std::move(entity)).edit();
}

void remove_entity(World& world, int map, Point cell) {
  std::vector<Shared<Entity>>& entities = entities_of(world, map);
  entities.erase(find_at(entities, cell));
}

Grid& ground_of(World& world, int map) { return world.maps[map].edit().layers[0].edit().cells; }

treasure::Run begin(const World& world, Start start) {
  if (!start.map) start.map = world.maps.front()->id;
  return ok(treasure::start_run(treasure::Hunt(world, {start.map}), start));
}

Sounds play(treasure::Run& run, std::string_view inputs) {
  Sounds sounds;
  const Recording recording = ok(parse_recording(inputs));
  for (const Recording::Hold& hold : recording.holds) {
    for (int tick = 0; tick < hold.ticks; ++tick) treasure::advance(run, hold.input.buttons, sounds);
  }
  return sounds;
}

}  // namespace skerry::test
