#include "shared/generators/regenerate.hpp"

#include "shared/generators/draft.hpp"
#include "shared/generators/settle.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

using gen::HandWork;

Error missing_map() { return failure("the map to generate is no longer in the world"); }

/// A size that the designer gave the map by hand lasts until the recipe's size changes.
Rect new_bounds(const Map& map, const HandWork& work, Rect generated) {
  if (work.generated_size.empty()) return unite(map.bounds, generated);
  return generated.size() == work.generated_size ? map.bounds : generated;
}

Status resize(World& world, Map& map, Rect bounds) {
  if (bounds == map.bounds) return Done{};
  if (Status status = validate_grid_size(bounds, map.cell_size); !status) return status;
  int64_t cells = -cell_count(map);
  for (const auto& other : world.maps) cells += cell_count(*other);
  map.bounds = bounds;
  for (auto& layer : map.layers) {
    if (layer->kind != LayerKind::tiles) continue;
    const Rect area = layer_bounds(map, *layer);
    if (Status status = validate_grid_size(area, layer_cell_size(map, *layer)); !status) return status;
    if (Status status = validate_cell_count(cells += area.area()); !status) return status;
    layer.edit().cells = layer->cells.reframed(area);
    if (!layer->kept.bounds().empty()) layer.edit().kept = layer->kept.reframed(area);
  }
  return Done{};
}

/// The id of the layer to generate into. A missing ground goes under all others, missing things on top.
Result<Id> ensure_layer(Map& map, Id existing, LayerKind kind) {
  if (existing) return existing;
  if (map.layers.size() >= limits::layers)
    return failure(cat("a map has at most ", limits::layers, " layers; remove one to generate"));
  const bool ground = kind == LayerKind::tiles;
  Id id = ground ? gen::ground_layer_id(map.id) : gen::things_layer_id(map.id);
  while (find_by_id(map.layers, id)) id = derived_id(id, "again");
  map.layers.emplace(ground ? map.layers.begin() : map.layers.end(),
                     make_layer(map, id, ground ? "Ground" : "Things", kind));
  return id;
}

/// Marks also tell a later regeneration which layer was taken over, so only our own can do without.
void store_marks(const Map& map, Layer& ground, const Grid& marks) {
  ground.kept = marks.reframed(map.bounds);
  if (ground.id == gen::ground_layer_id(map.id) && ground.kept.used_bounds().empty()) ground.kept = {};
}

/// The first of them, as that is where a game starts.
const Entity* hand_placed_hero(const Map& map, const HandWork& work, std::string_view type) {
  const Entity* hero = nullptr;
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    if (!hero && entity.type == type && !work.untouched.contains(entity.id) &&
        !work.unmoved.contains(entity.id))
      hero = &entity;
  });
  return hero;
}

/// Puts the generated things first in their layer, each replaced by the designer's own if there is one.
void merge_things(Map& map, Id layer_id, const HandWork& work, std::vector<Entity> things,
                  std::string_view skipped_type) {
  // Only the generated ids are indexed: the designer may have placed far more entities than that.
  std::set<Id> made;
  for (const Entity& thing : things) made.insert(thing.id);
  std::map<Id, std::pair<Id, Shared<Entity>*>> own;
  for (auto& layer : map.layers) {
    if (layer->entities.empty()) continue;
    for (auto& entity : layer.edit().entities) {
      if (made.contains(entity->id) && !work.untouched.contains(entity->id))
        own[entity->id] = {layer->id, &entity};
    }
  }
  std::vector<Shared<Entity>> merged;
  std::set<Id> placed;
  for (Entity& thing : things) {
    const auto found = own.find(thing.id);
    if (found != own.end()) {
      const auto [layer, entity] = found->second;
      if (work.unmoved.contains(thing.id)) entity->edit().position = thing.position;
      if (layer == layer_id) merged.push_back(*entity);
      placed.insert(thing.id);
    } else if (!work.deleted.contains(thing.id) && thing.type != skipped_type) {
      placed.insert(thing.id);
      merged.emplace_back(std::move(thing));
    }
  }
  for (auto& layer : map.layers) {
    if (layer->entities.empty()) continue;
    std::erase_if(layer.edit().entities, [&](const Shared<Entity>& entity) {
      if (placed.contains(entity->id)) return layer->id == layer_id;
      return work.untouched.contains(entity->id) && !gen::leads_to(*entity, work.kept_caves);
    });
  }
  std::vector<Shared<Entity>>& entities = edit_by_id(map.layers, layer_id)->entities;
  entities.insert(entities.begin(), merged.begin(), merged.end());
}

/// Keeps exits, and the entrances of kept caves that the recipe no longer makes, on ground to walk on.
void settle_doors(const World& world, Map& map, const HandWork& work, const std::vector<Map>& generated) {
  std::set<Id> orphans = work.kept_caves;
  for (const Map& made : generated) orphans.erase(made.id);
  const gen::Settler settler(world, map);
  for (size_t layer = 0; layer < map.layers.size(); ++layer) {
    for (size_t i = 0; i < map.layers[layer]->entities.size(); ++i) {
      const Entity& door = *map.layers[layer]->entities[i];
      const bool orphan = work.untouched.contains(door.id) && gen::leads_to(door, orphans);
      if (!orphan && (door.type != "exit" || door.shape != Shape::point)) continue;
      std::vector<Entity> moved{door};
      settler.settle(moved, [](const Entity&) { return false; });
      // The bombs for it went with the old recipe.
      if (orphan) std::erase_if(moved[0].fields, [](const Field& field) { return field.name == "sealed"; });
      map.layers[layer].edit().entities[i] = std::move(moved[0]);
    }
  }
}

void merge_caves(World& world, Id outer, const HandWork& work, std::span<Map> caves) {
  std::set<Id> entered;
  for_each_entity(*find_by_id(world.maps, outer), [&](const Layer&, const Entity& entity) {
    for_each_reference(entity, [&](EntityRef target) { entered.insert(target.map); });
  });
  std::erase_if(world.maps, [&](const auto& map) {
    return work.free_caves.contains(map->id) && !entered.contains(map->id);
  });
  for (Map& cave : caves) {
    const int index = index_of(world.maps, cave.id);
    if (index < 0) {
      if (entered.contains(cave.id)) append_map(world, std::move(cave));
    } else if (work.free_caves.contains(cave.id)) {
      cave.order = world.maps[index]->order;
      cave.place = world.maps[index]->place;
      world.maps[index] = std::move(cave);
    }
  }
}

/// Darkness follows the recipe only when the recipe changes it.
void merge_darkness(Map& map, const HandWork& work, const Map& generated) {
  const Value* dark = find_field(generated.fields, "dark");
  if (!dark == !find_field(work.generated_fields, "dark")) return;
  std::erase_if(map.fields, [](const Field& field) { return field.name == "dark"; });
  if (dark) set_field(map.fields, "dark", *dark);
}

Result<World> rebuild(World world, Id id, const HandWork& work, const Recipe& recipe, int stages) {
  Result<std::vector<Map>> maps = generate_maps(recipe, id, stages);
  if (!maps) return maps.error();
  const Map& generated = maps->front();
  Map& map = *edit_by_id(world.maps, id);
  const Result<Id> ground = ensure_layer(map, work.ground_layer, LayerKind::tiles);
  if (!ground) return ground.error();
  const Result<Id> things = ensure_layer(map, work.things_layer, LayerKind::entities);
  if (!things) return things.error();
  if (const Status status = resize(world, map, new_bounds(map, work, generated.bounds)); !status)
    return status.error();
  const Result<gen::Fitted> fitted = gen::fit_to(map, generated);
  if (!fitted) return fitted.error();

  const std::string_view hero_type = find_generator(recipe.generator)->hero;
  const Entity* hero = hand_placed_hero(map, work, hero_type);
  std::vector<Entity> settled = gen::lay_over(world, map, *ground, *fitted, work.marks, work.ground, hero);
  store_marks(map, *edit_by_id(map.layers, *ground), work.marks);
  merge_things(map, *things, work, std::move(settled), hero ? hero_type : "");
  settle_doors(world, map, work, *maps);
  merge_darkness(map, work, generated);
  if (std::exchange(map.rules, generated.rules) != generated.rules) map.song = generated.song;
  map.recipe = generated.recipe;
  merge_caves(world, id, work, std::span(*maps).subspan(1));
  if (world.maps.size() > limits::maps) return failure(cat("a world has at most ", limits::maps, " maps"));
  return world;
}

bool is_door(const Entity& entity) {
  bool door = false;
  for_each_reference(entity, [&](EntityRef target) { door = door || target.map; });
  return door;
}

}  // namespace

Regenerator::Regenerator(World world, Id map) : world_(std::move(world)), map_(map) {
  if (const Map* own = find_by_id(world_.maps, map_)) work_ = gen::find_hand_work(world_, *own);
}

Result<World> Regenerator::with(const Recipe& recipe, int stages) const {
  if (!find_by_id(world_.maps, map_)) return missing_map();
  return rebuild(world_, map_, work_, recipe, stages);
}

Result<World> Regenerator::within(const Grid& area, const Recipe& recipe) const {
  World world = world_;
  Map* map = edit_by_id(world.maps, map_);
  if (!map) return missing_map();
  const Result<std::vector<Map>> maps = generate_maps(recipe, map_);
  if (!maps) return maps.error();
  const Result<gen::Fitted> fitted = gen::fit_to(*map, maps->front());
  if (!fitted) return fitted.error();
  HandWork work = work_;
  gen::for_each_marked(area, [&](Point at) {
    const Cell mark = work.marks.get(at);
    if (!mark.empty() && mark != gen::patch_mark(work.ground.get(at))) return;
    work.ground.set(at, fitted->cells.get(at));
    work.marks.set(at, gen::patch_mark(fitted->cells.get(at)));
  });
  if (const Recipe stored = map->recipe; !work.generated_size.empty())
    return rebuild(std::move(world), map_, work, stored, gen::stages_of(stored));

  const Result<Id> layer = ensure_layer(*map, work.ground_layer, LayerKind::tiles);
  if (!layer) return layer.error();
  Layer& ground = *edit_by_id(map->layers, *layer);
  ground.cells = work.ground;
  store_marks(*map, ground, work.marks);
  return world;
}

Result<World> Regenerator::released(const Grid& area) const {
  const Map* map = find_by_id(world_.maps, map_);
  if (!map) return missing_map();
  if (work_.generated_size.empty()) return failure("this map has no generated state to go back to");
  const bool everywhere = area.bounds().empty();
  const auto covers = [&](Point at) { return everywhere || !area.get(at).empty(); };
  HandWork work = work_;
  if (everywhere) work.marks = Grid(map->bounds);
  gen::for_each_marked(area, [&](Point at) { work.marks.set(at, {}); });
  std::erase_if(work.deleted, [&](const auto& entry) { return covers(entry.second); });
  for_each_entity(*map, [&](const Layer& layer, const Entity& entity) {
    if (layer.id != work.things_layer || !covers(cell_at(entity_center(entity), map->cell_size))) return;
    // A door keeps its link, or the map behind it would be lost to the game.
    (is_door(entity) ? work.unmoved : work.untouched).insert(entity.id);
  });
  return rebuild(world_, map_, work, map->recipe, gen::stages_of(map->recipe));
}

}  // namespace skerry
