#include "shared/generators/hand_work.hpp"

#include "shared/generators/draft.hpp"
#include "shared/generators/settle.hpp"
#include "shared/world/ids.hpp"

namespace skerry::gen {
namespace {

/// The layer with that id, else one that an earlier regeneration took over, else one with that name.
Id choose_layer(const Map& map, LayerKind kind, Id id, std::string_view name, bool or_lowest) {
  Id best;
  int best_rank = 0;
  for (const auto& layer : map.layers) {
    if (layer->kind != kind || layer_cell_size(map, *layer) != map.cell_size) continue;
    const bool plain = !layer->guide && layer->tile_kind.empty() && layer->offset == Vec2{};
    const int rank = layer->id == id                 ? 4
                     : !layer->kept.bounds().empty() ? 3
                     : layer->name == name           ? 2
                                                     : plain && or_lowest;
    if (rank > best_rank) best = layer->id;
    best_rank = std::max(best_rank, rank);
  }
  return best;
}

void mark_all_but_sea(HandWork& work, const World& world, const Map& map) {
  const Meanings meanings(world, map);
  work.marks = work.ground;
  work.marks.transform([&](Cell cell) {
    if (cell.empty()) return cell;
    if (map.tilesets[cell.slot()] == island::tileset) return cell.tile() == island::water ? Cell{} : cell;
    const TileKind* kind = meanings.of(cell);
    return kind && kind->name == "water" ? Cell{} : cell;
  });
}

void mark_changes(HandWork& work, const Grid& generated) {
  work.ground.for_each_change(generated, [&](Rect area) {
    std::array<Cell, Grid::chunk_side> ours;
    std::array<Cell, Grid::chunk_side> theirs;
    for (int y = area.y; y < area.bottom(); ++y) {
      work.ground.read_row({area.x, y}, ours);
      generated.read_row({area.x, y}, theirs);
      for (int i = 0; i < area.width; ++i) {
        const Point at{area.x + i, y};
        // Enlarging a map by hand leaves empty cells, which nobody erased.
        if (ours[i] != theirs[i] && (!ours[i].empty() || Rect::at({}, work.generated_size).contains(at)))
          work.marks.set(at, hand_mark(ours[i]));
      }
    }
  });
}

void mark_kept(HandWork& work, const Grid& kept) {
  for_each_marked(kept, [&](Point at) {
    const Cell cell = work.ground.get(at);
    const bool patch = !cell.empty() && kept.get(at) == patch_mark(cell);
    work.marks.set(at, patch ? patch_mark(cell) : hand_mark(cell));
  });
}

bool same_but_for_place(Entity entity, const Entity& other) {
  entity.id = other.id;
  entity.position = other.position;
  return entity == other;
}

/// `raw` and `settled` are the generated things before and after they made way for hand cells.
void sort_entities(HandWork& work, const Map& map, const std::vector<Entity>& raw,
                   const std::vector<Entity>& settled) {
  struct Found {
    const Entity* entity;
    Id layer;
  };
  std::map<Id, Found> by_id;
  std::map<std::pair<double, double>, Found> by_place;
  for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
    by_id[entity.id] = by_place[{entity.position.x, entity.position.y}] = {&entity, layer.id};
  });
  for (size_t i = 0; i < raw.size(); ++i) {
    if (const auto own = by_id.find(raw[i].id); own != by_id.end()) {
      const auto [entity, layer] = own->second;
      if (entity->position != raw[i].position && entity->position != settled[i].position) continue;
      const bool same = layer == work.things_layer && same_but_for_place(*entity, raw[i]);
      (same ? work.untouched : work.unmoved).insert(entity->id);
      continue;
    }
    // A copy of a map has new ids throughout.
    const auto twin = by_place.find({settled[i].position.x, settled[i].position.y});
    const Point cell = cell_at(raw[i].position, map.cell_size);
    if (twin != by_place.end() && same_but_for_place(*twin->second.entity, raw[i])) {
      work.untouched.insert(twin->second.entity->id);
    } else if (work.things_layer && map.bounds.contains(cell)) {
      work.deleted[raw[i].id] = cell;
    }
  }
}

void sort_caves(HandWork& work, const World& world, Id outer, std::span<Map> generated) {
  for (Map& cave : generated) {
    const Map* own = find_by_id(world.maps, cave.id);
    if (!own) continue;
    cave.order = own->order;
    cave.place = own->place;
    (*own == cave ? work.free_caves : work.kept_caves).insert(cave.id);
  }
  if (work.free_caves.empty()) return;
  const auto keep = [&](EntityRef target) {
    if (work.free_caves.erase(target.map) > 0) work.kept_caves.insert(target.map);
  };
  for (const auto& map : world.maps) {
    for_each_reference(map->fields, keep);
    for (const auto& layer : map->layers) for_each_reference(layer->fields, keep);
    for_each_entity(*map, [&](const Layer&, const Entity& entity) {
      if (map->id != outer || !work.untouched.contains(entity.id)) for_each_reference(entity, keep);
    });
  }
}

const Entity* hero_of(const Map& map) {
  const Entity* hero = nullptr;
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    if (!hero && entity.type == "hero") hero = &entity;
  });
  return hero;
}

}  // namespace

void for_each_marked(const Grid& marks, const std::function<void(Point)>& visit) {
  marks.for_each_change(Grid(marks.bounds()), [&](Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (!marks.get({x, y}).empty()) visit({x, y});
      }
    }
  });
}

bool leads_to(const Entity& entity, const std::set<Id>& maps) {
  bool leads = false;
  for_each_reference(entity, [&](EntityRef target) { leads = leads || maps.contains(target.map); });
  return leads;
}

Result<Fitted> fit_to(Map& map, const Map& generated) {
  const std::optional<int> slot = claim_slot(map.tilesets, island::tileset);
  if (!slot) return failure(cat("a map uses at most ", Cell::max_slots, " tilesets; remove one to generate"));
  const Grid& cells = generated.layers.front()->cells;
  // Every generator leaves its corner as sea or rock.
  Fitted fitted{cells.reframed(map.bounds, {}, cells.get({}))};
  if (*slot != 0) fitted.cells.transform([&](Cell cell) { return cell.with_slot(*slot); });
  for_each_entity(generated, [&](const Layer&, Entity thing) {
    thing.position = center_of_cell(cell_at(thing.position, generated.cell_size), map.cell_size);
    fitted.things.push_back(std::move(thing));
  });
  return fitted;
}

std::vector<Entity> lay_over(const World& world, Map& map, Id layer, const Fitted& fitted, const Grid& marks,
                             const Grid& hand, const Entity* hero) {
  Grid& cells = edit_by_id(map.layers, layer)->cells;
  cells = fitted.cells;
  for_each_marked(marks, [&](Point at) {
    // A stored mark can outlast the tileset that it was painted from.
    const Cell cell = hand.get(at);
    cells.set(at, static_cast<size_t>(cell.slot()) < map.tilesets.size() ? cell : Cell{});
  });

  std::vector<Entity> things = fitted.things;
  // Without the built-in kinds, no cell would seem fit for anything.
  if (!find_tile_kind(world, "sand")) return things;
  const Settler settler(world, map);
  settler.settle(things, [&](const Entity& thing) {
    const int tile = fitted.cells.get(cell_at(thing.position, map.cell_size)).tile();
    const bool inside = map.bounds.contains(cell_at(thing.position, map.cell_size));
    return thing.type == "boat" || (inside && (tile == island::water || tile == island::shallows));
  });
  for (const Entity& thing : things) {
    if (!hero && thing.type == "hero") hero = &thing;
  }
  if (hero) settler.bring_boat(things, cell_at(entity_center(*hero), map.cell_size));
  return things;
}

HandWork find_hand_work(const World& world, const Map& map) {
  Result<std::vector<Map>> maps = generate_maps(map.recipe, map.id, stages_of(map.recipe));
  Map before = map;
  const Result<Fitted> fitted = maps ? fit_to(before, maps->front()) : maps.error();
  const bool generated = static_cast<bool>(fitted);
  HandWork work{choose_layer(map, LayerKind::tiles, ground_layer_id(map.id), "Ground", !generated),
                choose_layer(map, LayerKind::entities, things_layer_id(map.id), "Things", false)};
  const Layer* ground = find_by_id(map.layers, work.ground_layer);
  work.ground = ground ? ground->cells : Grid(map.bounds);
  work.marks = Grid(map.bounds);
  if (!generated) {
    mark_all_but_sea(work, world, map);
  } else {
    work.generated_size = maps->front().bounds.size();
    work.generated_fields = maps->front().fields;
    if (ground) mark_changes(work, fitted->cells);
    sort_entities(work, map, fitted->things,
                  ground
                      ? lay_over(world, before, ground->id, *fitted, ground->kept, ground->kept, hero_of(map))
                      : fitted->things);
    sort_caves(work, world, map.id, std::span(*maps).subspan(1));
  }
  if (ground) mark_kept(work, ground->kept);
  return work;
}

}  // namespace skerry::gen
