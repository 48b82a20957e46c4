#include "runtime/rules/treasure/hunt.hpp"

#include <bit>
#include <unordered_map>

#include "runtime/rules/treasure/ground.hpp"
#include "runtime/rules/treasure/treasure.hpp"

namespace skerry::treasure {
namespace {

struct RoleName {
  std::string_view name;
  Role role;
};
constexpr std::array<RoleName, 9> roles{{{"bone", Role::bone},
                                         {"treasure", Role::treasure},
                                         {"pickup", Role::pickup},
                                         {"boat", Role::boat},
                                         {"cave", Role::door},
                                         {"exit", Role::door},
                                         {"lock", Role::lock},
                                         {"sign", Role::sign},
                                         {"helper", Role::helper}}};

std::optional<Thing> read_thing(const World& world, const Shared<Entity>& entity) {
  const std::optional<int> role = find_named(roles, entity->type);
  if (!role) return std::nullopt;
  const auto field = [&](std::string_view name) { return entity_field(world, *entity, name); };
  Thing thing{.entity = entity, .role = roles[*role].role};
  std::optional<int> variety = 0;
  if (thing.role == Role::treasure) variety = find_named(bonuses, text_of(field("kind")));
  if (thing.role == Role::pickup) {
    variety = find_named(items, text_of(field("item")));
    thing.count = static_cast<int>(std::clamp<int64_t>(number_of(field("count")), 1, Inventory::most));
  }
  if (!variety) return std::nullopt;
  thing.variety = *variety;
  thing.barred = thing.role == Role::lock || (thing.role == Role::boat && number_of(field("locked"))) ||
                 (thing.role == Role::door && number_of(field("sealed")));
  return thing;
}

/// Adds sites as doors lead to them, and points each door at a cell.
class Linker {
 public:
  explicit Linker(Hunt& hunt) : hunt_(hunt) {
    for (const auto& map : hunt.world.maps) {
      if (map->rules == rules_name) maps_[map->id.value].map = map;
    }
  }

  void add_with_all_beyond(Id root) {
    auto next = static_cast<int>(hunt_.sites.size());
    enter(root, -1);
    for (; next < static_cast<int>(hunt_.sites.size()); ++next) {
      for (size_t i = 0; i < hunt_.sites[next].things.size(); ++i) {
        const Site& site = hunt_.sites[next];
        if (site.things[i].role != Role::door) continue;
        const std::optional<Place> to =
            arrival(link_of(hunt_.world, *site.map, *site.things[i].entity), next);
        hunt_.sites[next].things[i].to = to;
      }
    }
  }

 private:
  struct Known {
    Shared<Map> map;
    int site = -1;
    std::unordered_map<uint64_t, Point> entity_cells;
  };

  Known* enter(Id map, int parent) {
    const auto found = maps_.find(map.value);
    if (found == maps_.end()) return nullptr;
    Known& known = found->second;
    if (known.site < 0) {
      known.site = static_cast<int>(hunt_.sites.size());
      hunt_.sites.emplace_back(hunt_.world, known.map).parent = parent;
    }
    return &known;
  }

  static std::optional<Point> find_cell(Known& known, Id entity) {
    if (!entity) return std::nullopt;
    if (known.entity_cells.empty()) {
      for (const auto& layer : known.map->layers) {
        const Vec2 offset = layer_style(*known.map, *layer).offset;
        for (const auto& each : layer->entities)
          known.entity_cells[each->id.value] = cell_of(*known.map, offset, *each);
      }
    }
    const auto found = known.entity_cells.find(entity.value);
    return found == known.entity_cells.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<Place> arrival(EntityRef link, int from) {
    Known* known = enter(link.map, from);
    if (!known) return std::nullopt;
    const Site& site = hunt_.sites[known->site];
    std::optional<Point> cell = find_cell(*known, link.entity);
    if (!cell) cell = site.exit;
    if (!cell && site.hero) cell = site.hero_cell;
    if (!cell) return std::nullopt;
    // Coming out of a sealed cave opens it, so that counts as standing room.
    const bool doorway = site.find_at(*cell, [](int, const Thing& t) { return t.role == Role::door; }) >= 0 &&
                         !site.talker_at(*cell) && site.map->bounds.contains(*cell);
    if (!doorway) cell = Ground{site, *site.map}.nearest_land(*cell, arrival_reach);
    return cell ? std::optional(Place{known->site, *cell}) : std::nullopt;
  }

  Hunt& hunt_;
  std::unordered_map<uint64_t, Known> maps_;
};

}  // namespace

Site::Site(const World& world, Shared<Map> source) : map(std::move(source)), meanings(world, *map) {
  dark = number_of(find_field(map->fields, "dark")) != 0;
  for (int layer = 0; layer < static_cast<int>(map->layers.size()); ++layer) add_entities(world, layer);
  buckets.assign(std::bit_ceil(things.size() * 2 + 1), -1);
  for (int i = static_cast<int>(things.size()) - 1; i >= 0; --i)
    things[i].next = std::exchange(buckets[bucket_of(things[i].cell)], i);
}

void Site::add_entities(const World& world, int layer_index) {
  const Shared<Layer> layer = map->layers[layer_index];
  const LayerStyle style = layer_style(*map, *layer);
  for (size_t i = 0; i < layer->entities.size(); ++i) {
    const Shared<Entity>& entity = layer->entities[i];
    const Point cell = cell_of(*map, style.offset, *entity);
    if (entity->type == "hero" && !hero) {
      hero = entity;
      hero_cell = cell;
      actor_layer = layer->id;
    } else if (std::optional<Thing> thing = read_thing(world, entity)) {
      thing->cell = cell;
      thing->shown = entity->visible && style.visible && !style.guide;
      if (entity->type == "exit" && !exit) exit = cell;
      if (!actor_layer) actor_layer = layer->id;
      if (thing->role == Role::treasure) treasures.push_back(static_cast<int>(things.size()));
      bones += thing->role == Role::bone;
      things.push_back(std::move(*thing));
    } else {
      if (find_named(roles, entity->type)) misfits.emplace_back(entity->id, cell);
      continue;
    }
    // The rules draw it, or keep it buried; the renderer must not show its tile as well.
    if (!entity->tile.empty()) map.edit().layers[layer_index].edit().entities[i].edit().visible = false;
  }
}

const Thing* Site::door_at(Point cell) const {
  const int index = find_at(cell, [](int, const Thing& thing) { return thing.to.has_value(); });
  return index < 0 ? nullptr : &things[index];
}

const Thing* Site::talker_at(Point cell) const {
  const int index = find_at(cell, [](int, const Thing& thing) { return thing.talks(); });
  return index < 0 ? nullptr : &things[index];
}

Hunt::Hunt(World source, const std::vector<Id>& roots) : world(std::move(source)) {
  Linker linker(*this);
  for (const Id root : roots) linker.add_with_all_beyond(root);
  for (const Site& site : sites) {
    bones += site.bones;
    for (const int index : site.treasures) ++bonus_totals[site.things[index].variety];
  }
}

Entity Hunt::hero() const {
  for (const Site& site : sites) {
    if (site.hero) return *site.hero;
  }
  return {.type = "hero"};
}

EntityRef link_of(const World& world, const Map& map, const Entity& door) {
  const Value* to = entity_field(world, door, "to");
  if (const auto* whole_map = std::get_if<MapRef>(to)) return {whole_map->map, {}};
  const auto* link = std::get_if<EntityRef>(to);
  if (!link) return {};
  return {link->map || !link->entity ? link->map : map.id, link->entity};
}

}  // namespace skerry::treasure
