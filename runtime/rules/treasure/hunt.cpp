#include "runtime/rules/treasure/hunt.hpp"

#include <unordered_map>

#include "runtime/rules/treasure/ground.hpp"
#include "runtime/rules/treasure/treasure.hpp"
#include "runtime/rules/treasure/units.hpp"
#include "shared/world/behavior_fields.hpp"
#include "shared/world/neighbors.hpp"

namespace skerry::treasure {
namespace {

bool aims_at_thing(const Reaction& reaction) {
  return reaction.response == Response::open || reaction.response == Response::toggle;
}

/// Adds sites as doors, edges and wires lead to them, and looks up what each of those names.
class Linker {
 public:
  explicit Linker(Hunt& hunt) : hunt_(hunt) {
    for (const auto& map : hunt.world.maps) {
      maps_[map->id.value].map = map;
      for_each_reaction(*map, [&](const Reaction& reaction) {
        if (aims_at_thing(reaction)) targets_.insert(reaction.target.entity);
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
    std::unordered_map<uint64_t, std::pair<int, int>> things;
    for (int site = 0; site < std::ssize(hunt_.sites); ++site) {
      for (int index = 0; index < std::ssize(hunt_.sites[site].things); ++index) {
        const Thing& thing = hunt_.sites[site].things[index];
        if (thing.targeted) things[thing.entity->id.value] = {site, index};
      }
    }
    for (Circuit& circuit : hunt_.circuits) {
      for (Circuit::Step& step : circuit.steps) {
        const auto found = things.find(step.reaction->target.entity.value);
        if (aims_at_thing(*step.reaction) && found != things.end())
          std::tie(step.site, step.thing) = found->second;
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
    if (found == maps_.end() || found->second.map->rules != rules_name) return nullptr;
    Known& known = found->second;
    if (known.site < 0) {
      known.site = static_cast<int>(hunt_.sites.size());
      hunt_.sites.emplace_back(hunt_.world, known.map, targets_).parent = parent;
    }
    return &known;
  }

  void link_door(int site, int index) {
    const EntityRef link =
        link_of(hunt_.world, *hunt_.sites[site].map, *hunt_.sites[site].things[index].entity);
    const std::optional<Place> to = arrival(link, site);
    Thing& door = hunt_.sites[site].things[index];
    door.to = to;
    const auto found = maps_.find(link.map.value);
    if (found == maps_.end() || found->second.map->rules == rules_name) return;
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
      hunt_.circuits.push_back(std::move(circuit));
    }
  }

  void add_edges(int site) {
    const Shared<Map> map = hunt_.sites[site].map;
    const Size size = map->cell_size;
    for (const auto& other : neighbors_of(hunt_.world, *map)) {
      const Point apart = other->place - map->place + Point{size.width / 2, size.height / 2};
      const Point corner =
          map->bounds.origin() + Point{floor_div(apart.x, size.width), floor_div(apart.y, size.height)};
      const int neighbor = enter(other->id, site)->site;
      hunt_.sites[site].edges.push_back(
          {neighbor, Rect::at(corner, other->bounds.size()), other->bounds.origin() - corner});
    }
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
    const bool doorway =
        site.find_at(*cell, [](int, const Thing& t) { return t.has(Behavior::teleport); }) >= 0 &&
        site.find_at(*cell, [](int, const Thing& t) { return t.is_wall(); }) < 0 &&
        site.map->bounds.contains(*cell);
    if (!doorway) cell = Ground{site, *site.map}.nearest_land(*cell, arrival_reach);
    return cell ? std::optional(Place{known->site, *cell}) : std::nullopt;
  }

  Hunt& hunt_;
  std::unordered_map<uint64_t, Known> maps_;
  std::set<Id> targets_;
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
