#include "shared/generators/caves.hpp"

#include <algorithm>
#include <set>

#include "shared/generators/draft.hpp"
#include "shared/generators/scatter.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

Id exit_id(Id inner_map) { return derived_id(inner_map, "exit"); }

Recipe cave_recipe(const CaveOptions& options) {
  const int extra = 4 * gen::square_root(std::clamp(options.bones - 8, 0, 10000));
  const Size size = options.generated ? Size{36, 26} : Size{17, 11};
  Recipe recipe{"cave",
                options.seed,
                {{"width", size.width + extra},
                 {"height", size.height + extra},
                 {"chambers", options.generated ? 4 + extra : 0},
                 {"bones", options.bones},
                 {"exit", 1}}};
  if (options.dark) change_setting(recipe, "dark", 1);
  if (!options.generated) {
    for (const std::string_view name : {"crystals", "treasure"}) change_setting(recipe, name, 0);
  }
  return recipe;
}

std::string unused_cave_name(const World& world) {
  std::set<std::string_view> taken;
  for (const auto& map : world.maps) taken.insert(map->name);
  int number = 1;
  while (taken.contains(cat("Cave ", number))) ++number;
  return cat("Cave ", number);
}

}  // namespace

Result<Map> make_inner_map(Id outer, Entity& entrance, Id id, const CaveOptions& options) {
  Result<std::vector<Map>> maps = generate_maps(cave_recipe(options), id);
  if (!maps) return maps.error();
  Map& inner = maps->front();
  Entity* exit = edit_by_id(edit_by_id(inner.layers, gen::things_layer_id(id))->entities, exit_id(id));
  set_field(exit->fields, "to", EntityRef{outer, entrance.id});
  set_field(entrance.fields, "to", EntityRef{id, exit->id});
  if (options.sealed) set_field(entrance.fields, "sealed", true);
  return std::move(inner);
}

Result<PlacedCave> place_cave(World& world, Id map, Id layer, Point cell, Id fresh,
                              const CaveOptions& options) {
  const Map* outer = find_by_id(world.maps, map);
  const Layer* things = outer ? find_by_id(outer->layers, layer) : nullptr;
  if (!things || things->kind != LayerKind::entities) return failure("a cave goes on an entity layer");
  if (!outer->bounds.contains(cell))
    return failure(cat("cell ", cell.x, ", ", cell.y, " is outside the map"));
  if (world.maps.size() >= limits::maps) return failure(cat("a world has at most ", limits::maps, " maps"));
  const Id inner_id = derived_id(fresh, "inner map");
  const PlacedCave placed{fresh, inner_id, exit_id(inner_id)};
  if (!fresh || find_entity(*outer, fresh) || find_by_id(world.maps, inner_id))
    return failure("a cave needs an id that is not in use");

  Entity entrance{.id = fresh, .type = "cave", .position = center_of_cell(cell, outer->cell_size)};
  Result<Map> inner = make_inner_map(map, entrance, inner_id, options);
  if (!inner) return inner.error();
  int64_t cells = cell_count(*inner);
  for (const auto& other : world.maps) cells += cell_count(*other);
  if (const Status status = validate_cell_count(cells); !status) return status.error();

  inner->name = unused_cave_name(world);
  edit_by_id(edit_by_id(world.maps, map)->layers, layer)->entities.emplace_back(std::move(entrance));
  append_map(world, std::move(*inner));
  return placed;
}

}  // namespace skerry
