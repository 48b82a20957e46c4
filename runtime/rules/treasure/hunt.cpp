#include "runtime/rules/treasure/hunt.hpp"

#include "runtime/rules/treasure/ground.hpp"
#include "runtime/rules/treasure/treasure.hpp"
#include "runtime/rules/treasure/units.hpp"
#include "shared/world/behavior_fields.hpp"
#include "shared/world/map_index.hpp"

namespace skerry::treasure {
namespace {

bool aims_at_thing(const Reaction& reaction) {
  return reaction.response == Response::open || reaction.response == Response::toggle;
}

/// Adds sites as doors, edges and wires lead to them, and looks up what each of those names.
class Linker {
 public:
  explicit Linker(Hunt& hunt) : hunt_(hunt), maps_(hunt.world) {
    for (const auto& map : hunt.world.maps) {
      for_each_reaction(*map, [&](const Reaction& reaction) {
        if (aims_at_thing(reaction)) targets_.set(reaction.target.entity, 0);
      });
    }
  }

  void add_with_all_beyond(Id root) {
    auto next = static_cast<int>(hunt_.sites.size());
    enter(root, -1);
    for (; next < static_cast<int>(hunt_.sites.size()); ++next) {
      for (int thing = 0; thing < std::ssize(hunt_.sites[next].things); ++thing) {
        if (hunt_.sites[next].things[thing].has(Behavior::teleport)) link_door(next, thing);
        add_circuits(next, thing);
      }
      add_edges(next);
    }
  }

  void aim_circuits() {
    IdIndex site_of;
    IdIndex thing_of;
    for (int site = 0; site < std::ssize(hunt_.sites); ++site) {
      for (int index = 0; index < std::ssize(hunt_.sites[site].things); ++index) {
        const Thing& thing = hunt_.sites[site].things[index];
        if (!thing.targeted) continue;
        site_of.set(thing.entity->id, site);
        thing_of.set(thing.entity->id, index);
      }
    }
    for (Circuit& circuit : hunt_.circuits) {
      for (Circuit::Step& step : circuit.steps) {
        if (!aims_at_thing(*step.reaction)) continue;
        step.site = site_of.find(step.reaction->target.entity);
        step.thing = thing_of.find(step.reaction->target.entity);
      }
    }
  }

 private:
  /// Whether the map exists, and is played by other rules.
  bool is_trial(Id map) const {
    const int index = maps_.find(map);
    return index >= 0 && hunt_.world.maps[index]->rules != rules_name;
  }

  /// The map's site, which is added if it is new. -1 if the map is gone or has other rules.
  int enter(Id map, int parent) {
    const int index = maps_.find(map);
    if (index < 0 || is_trial(map)) return -1;
    if (!sites_.contains(map)) {
      sites_.set(map, static_cast<int>(hunt_.sites.size()));
      hunt_.sites.emplace_back(hunt_.world, hunt_.world.maps[index], targets_).parent = parent;
      entities_.emplace_back();
    }
    return sites_.find(map);
  }

  void link_door(int site, int index) {
    const EntityRef link =
        link_of(hunt_.world, *hunt_.sites[site].map, *hunt_.sites[site].things[index].entity);
    const std::optional<Place> to = arrival(link, site);
    Thing& door = hunt_.sites[site].things[index];
    door.to = to;
    if (!is_trial(link.map)) return;
    door.role = Role::trial;
    door.trial = link.map;
    door.behaviors &= ~bit_of(Behavior::teleport);
    const Value* reward = entity_field(hunt_.world, *door.entity, "reward");
    door.item = reward ? find_item(hunt_.world, text_of(reward)) : Item::bone;
    hunt_.sites[site].bones += door.holds_bone();
  }

  void add_circuits(int site, int index) {
    const Shared<Entity> entity = hunt_.sites[site].things[index].entity;
    hunt_.sites[site].things[index].first_circuit = static_cast<int>(hunt_.circuits.size());
    for (const Wire& wire : entity->wires) {
      Circuit circuit{&wire, site, index, find_item(hunt_.world, wire.item),
                      find_item(hunt_.world, wire.needs)};
      for (const Reaction& reaction : wire.then) {
        Circuit::Step& step = circuit.steps.emplace_back(Circuit::Step{&reaction});
        if (reaction.response == Response::give) step.item = find_item(hunt_.world, reaction.text);
        if (step.item == Item::bone) step.item = Item::none;
        if (reaction.response == Response::go) step.to = arrival(reaction.target, site);
      }
      if (wire.when == Trigger::counted) hunt_.counting.push_back(static_cast<int>(hunt_.circuits.size()));
      hunt_.circuits.push_back(std::move(circuit));
    }
  }

  void add_edges(int site) {
    const Shared<Map> map = hunt_.sites[site].map;
    const Size size = map->cell_size;
    for (const auto& other : maps_.neighbors(*map)) {
      const Point apart = other->place - map->place + Point{size.width / 2, size.height / 2};
      const Point corner =
          map->bounds.origin() + Point{floor_div(apart.x, size.width), floor_div(apart.y, size.height)};
      const int neighbor = enter(other->id, site);
      hunt_.sites[site].edges.push_back(
          {neighbor, Rect::at(corner, other->bounds.size()), other->bounds.origin() - corner});
    }
  }

  std::optional<Point> find_cell(int site, Id entity) {
    if (!entity) return std::nullopt;
    IdIndex& entities = entities_[site];
    if (entities.empty()) {
      const Map& map = *hunt_.sites[site].map;
      for (const auto& layer : map.layers) {
        const Vec2 offset = layer_style(map, *layer).offset;
        for (const auto& each : layer->entities) {
          entities.set(each->id, static_cast<int>(entity_cells_.size()));
          entity_cells_.push_back(cell_of(map, offset, *each));
        }
      }
    }
    const int found = entities.find(entity);
    return found < 0 ? std::nullopt : std::optional(entity_cells_[found]);
  }

  /// Where a link puts the hero: at its entity, or else at that map's exit or start.
  std::optional<Place> arrival(EntityRef link, int from) {
    const int index = enter(link.map, from);
    if (index < 0) return std::nullopt;
    const Site& site = hunt_.sites[index];
    std::optional<Point> cell = find_cell(index, link.entity);
    if (!cell) cell = site.exit;
    if (!cell && site.hero) cell = site.hero_cell;
    if (!cell) return std::nullopt;
    // Coming out of a sealed cave opens it, so that counts as standing room.
    const bool doorway =
        site.find_at(*cell, [](int, const Thing& t) { return t.has(Behavior::teleport); }) >= 0 &&
        site.find_at(*cell, [](int, const Thing& t) { return t.is_wall(); }) < 0 &&
        site.map->bounds.contains(*cell);
    if (!doorway) cell = Ground{site, *site.map}.nearest_land(*cell, arrival_reach);
    return cell ? std::optional(Place{index, *cell}) : std::nullopt;
  }

  Hunt& hunt_;
  MapIndex maps_;
  IdIndex sites_;    ///< By their maps.
  IdIndex targets_;  ///< The entities that any wire opens or toggles.
  /// For each site, where its entities are in `entity_cells_`. Filled when a link first leads there.
  std::vector<IdIndex> entities_;
  std::vector<Point> entity_cells_;
};

/// The least speed at which a jump clears that many tenths of a cell.
int64_t leap_for(int tenths) {
  int64_t speed = 0;
  for (int64_t height = 0; tenths > 0 && height < tenths * unit / 10 + unit / 8; speed += gravity)
    height += speed;
  return speed;
}

}  // namespace

Hunt::Hunt(World source, const std::vector<Id>& roots)
    : world(std::move(source)),
      walking_step(std::clamp(world.hero.speed, slowest_hero, fastest_hero) * unit / 10 / ticks_per_second),
      leap(leap_for(std::min(world.hero.jump, highest_jump))),
      quest_item(find_item(world, world.victory.item)) {
  Linker linker(*this);
  for (const Id root : roots) linker.add_with_all_beyond(root);
  linker.aim_circuits();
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

bool Hunt::is_fulfilled(const Inventory& inventory) const {
  if (world.victory.quest == Quest::count)
    return inventory.count(quest_item) >= std::max(world.victory.count, 1);
  return seeks_bones() && inventory.count(Item::bone) >= bones;
}

EntityRef link_of(const World& world, const Map& map, const Entity& door) {
  const Value* to = entity_field(world, door, "to");
  if (const auto* whole_map = std::get_if<MapRef>(to)) return {whole_map->map, {}};
  const auto* link = std::get_if<EntityRef>(to);
  if (!link) return {};
  return {link->map || !link->entity ? link->map : map.id, link->entity};
}

}  // namespace skerry::treasure
