// Going on with a run after its world was edited, and getting the hero out of what is in the way.

#include "runtime/rules/treasure/run.hpp"
#include "shared/looks/colors.hpp"

namespace skerry::treasure {
namespace {

/// How far a hero who has been painted over is moved, before being sent back to the start.
constexpr int rescue_reach = 64;

void carry_cells(const Hunt& hunt, const Site& site, const Changes& old, Changes& changes) {
  const auto refit = [](const Grid& grid, Rect bounds) {
    return grid.bounds() == bounds ? grid : grid.reframed(bounds);
  };
  changes.marks = refit(old.marks, changes.marks.bounds());
  changes.seen = refit(old.seen, changes.seen.bounds());
  changes.hints = old.hints;
  for (const Clearing& clearing : old.clearings) {
    if (clear_cell(hunt.world, site.meanings, changes.map, clearing.cell, clearing.weakness())) {
      changes.clearings.push_back(clearing);
    } else if (changes.marks.get(clearing.cell) == stump_mark) {
      changes.marks.set(clearing.cell, {});
    }
  }
}

void carry_fates(const Site& old_site, const Changes& old, const Site& site, Changes& changes) {
  IdIndex touched;
  for (int i = 0; i < std::ssize(old.fates); ++i) {
    if (old.fates[i] != Ground{old_site, *old.map}.fate(i)) touched.set(old_site.things[i].entity->id, i);
  }
  for (size_t i = 0; i < site.things.size(); ++i) {
    const Thing& thing = site.things[i];
    const int was = touched.find(thing.entity->id);
    if (was >= 0 && old_site.things[was].role == thing.role) changes.fates[i] = old.fates[was];
    // A bone that is put into a hole could otherwise never be dug up.
    if (thing.buried() && changes.fates[i] != Fate::spent && changes.marks.get(thing.cell) == hole_mark)
      changes.marks.set(thing.cell, {});
  }
}

/// Boats stay where they were left, unless the designer moved them or drained their water. Returns the new
/// index of the boat `in_use`, which is lent if it was deleted.
int carry_boats(const Site& old_site, const Changes& old, int in_use, const Site& site, Changes& changes) {
  IdIndex by_id;
  for (int i = 0; i < std::ssize(changes.boats); ++i)
    by_id.set(site.things[changes.boats[i].thing].entity->id, i);
  const Ground ground{site, *changes.map, changes.fates};
  int carried = -1;
  for (int i = 0; i < static_cast<int>(old.boats.size()); ++i) {
    const Boat& boat = old.boats[i];
    const int found = boat.thing < 0 ? -1 : by_id.find(old_site.things[boat.thing].entity->id);
    if (found < 0) {
      if (i == in_use) carried = static_cast<int>(changes.boats.size());
      if (i == in_use || boat.thing < 0) changes.boats.push_back({-1, boat.spot});
      continue;
    }
    if (i == in_use) carried = found;
    Boat& same = changes.boats[found];
    const bool moved = site.things[same.thing].cell != old_site.things[boat.thing].cell;
    if (!moved && ground.footing(boat.spot.cell()) == Footing::water) same.spot = boat.spot;
  }
  return carried;
}

/// Gives each site what the run had done to it, and puts the hero on the same one, or on -1 if that is gone.
/// Returns the checkpoint, unless its site is gone.
std::optional<Place> carry_sites(const Run& old, Run& run) {
  IdIndex old_sites;
  for (int i = 0; i < std::ssize(old.changes); ++i) old_sites.set(old.hunt->sites[i].map->id, i);
  run.changes.clear();
  run.bombs.clear();
  run.helper.reset();
  run.at = -1;
  std::optional<Place> checkpoint;
  for (const Site& site : run.hunt->sites) {
    const auto index = static_cast<int>(run.changes.size());
    Changes& changes = run.changes.emplace_back(Changes(site)).edit();
    const int was = old_sites.find(site.map->id);
    if (was < 0) continue;
    const Site& old_site = old.hunt->sites[was];
    const Changes& before = *old.changes[was];
    carry_cells(*run.hunt, site, before, changes);
    carry_fates(old_site, before, site, changes);
    const int boat = carry_boats(old_site, before, was == old.at ? old.boat : -1, site, changes);
    for (const Bomb& bomb : old.bombs) {
      if (bomb.place.site == was) run.bombs.push_back({{index, bomb.place.cell}, bomb.fuse});
    }
    if (old.helper && old.helper->site == was) run.helper = Place{index, old.helper->cell};
    if (was == old.checkpoint.site) checkpoint = Place{index, old.checkpoint.cell};
    // What a wire chose stays.
    if (before.map->song != old_site.map->song) changes.map.edit().song = before.map->song;
    if (before.map->color_set != old_site.map->color_set)
      changes.map.edit().color_set = before.map->color_set;
    if (was != old.at) continue;
    run.at = index;
    run.boat = boat;
  }
  return checkpoint;
}

void count_finds(Run& run) {
  int bones = 0;
  run.bonuses_found = {};
  for (size_t i = 0; i < run.changes.size(); ++i) {
    const Site& site = run.hunt->sites[i];
    Changes& changes = run.changes[i].edit();
    for (size_t index = 0; index < site.things.size(); ++index) {
      if (changes.fates[index] != Fate::spent) continue;
      if (site.things[index].holds_bone()) --changes.bones_left;
      if (site.things[index].role == Role::treasure) ++run.bonuses_found[site.things[index].variety];
    }
    bones += site.bones - changes.bones_left;
  }
  run.inventory.set(Item::bone, bones);
}

void send_to_start(Run& run) {
  const Result<Run> fresh = start_run(run.hunt, {});
  if (!fresh) return;
  run.at = 0;
  run.hero = fresh->hero;
  run.boat = fresh->boat;
  if (std::vector<Boat>& boats = run.edit_here().boats; run.boat >= std::ssize(boats)) {
    // The boat that the game began in has been sailed to another map.
    run.boat = static_cast<int>(boats.size());
    boats.push_back({-1, run.hero});
  }
  run.touching = {};
  place_bodies(run);
}

void carry_items(const Run& old, Run& run) {
  const World& before = old.hunt->world;
  run.inventory.own.clear();
  for (const ItemType& item : run.hunt->world.items) {
    const Item was = find_item(before, item.name);
    run.inventory.set(find_item(run.hunt->world, item.name),
                      own_item(before, was) ? old.inventory.count(was) : item.start);
  }
}

void carry_circuits(const Run& old, Run& run) {
  const auto name_of = [](const Hunt& hunt, int index) {
    const Thing& thing = hunt.sites[hunt.circuits[index].site].things[hunt.circuits[index].thing];
    return derived_id(thing.entity->id, "wire", index - thing.first_circuit);
  };
  IdIndex fired;
  for (int index = 0; index < std::ssize(old.fired); ++index) {
    if (old.fired[index]) fired.set(name_of(*old.hunt, index), index);
  }
  run.fired.assign(run.hunt->circuits.size(), false);
  for (int index = 0; index < std::ssize(run.fired); ++index)
    run.fired[index] = fired.contains(name_of(*run.hunt, index));
}

/// The bodies, the touches and the trial go on if they are of entities that have not changed.
void carry_things(const Run& old, Run& run) {
  IdIndex places;
  for (int index = 0; index < std::ssize(run.site().things); ++index)
    places.set(run.site().things[index].entity->id, index);
  const auto now = [&](int was) {
    const Thing& thing = old.site().things[was];
    const int found = places.find(thing.entity->id);
    if (found < 0) return -1;
    const Thing& same = run.site().things[found];
    return same.cell == thing.cell && same.path == thing.path && same.trial == thing.trial ? found : -1;
  };
  place_bodies(run);
  for (Body body : old.bodies) {
    const std::vector<int>& movers = run.site().movers;
    body.thing = now(body.thing);
    const auto mover = std::lower_bound(movers.begin(), movers.end(), body.thing);
    if (mover != movers.end() && *mover == body.thing) run.bodies[mover - movers.begin()] = body;
  }
  note_bodies(run);
  const Touches touched = std::exchange(run.touching, {});
  for (const int was : touched.things()) {
    if (const int thing = now(was); thing >= 0) run.touching.add(thing);
  }
  if (!run.trial) return;
  run.trial->thing = now(run.trial->thing);
  run.trial->thing < 0 ? run.trial.reset() : run.trial->visit.change_world(run.hunt->world);
}

}  // namespace

void rescue_hero(Run& run) {
  const Ground ground = run.ground();
  const Point cell = run.hero.cell();
  const Footing medium = run.medium();
  if (run.footing(cell) == medium) {
    for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
      if (run.footing(
              run.hero.moved({corner.x, 0}, run.half_size().width).moved({0, corner.y}, half_body).cell()) !=
          medium)
        run.hero = Spot::center_of(cell);
    }
    return;
  }
  for (const Point side : four_sides) {
    const bool steps_aside = run.afloat() || !run.occupied.get(cell).empty();
    if (!steps_aside || ground.footing(cell + side) != medium || run.footing(cell + side) != medium) continue;
    run.hero = Spot::center_of(cell + side);
    return;
  }
  const Rect bounds = ground.map.bounds;
  const Point inside{std::max(bounds.x, std::min(cell.x, bounds.right() - 1)),
                     std::max(bounds.y, std::min(cell.y, bounds.bottom() - 1))};
  if (run.afloat() && ground.footing(inside) == Footing::water) {
    run.hero = Spot::center_of(inside);
  } else if (const std::optional<Point> land = ground.nearest_land(inside, rescue_reach)) {
    run.boat = -1;
    run.hero = Spot::center_of(*land);
  } else {
    send_to_start(run);
  }
}

void carry_over(Run& run, const World& world) {
  const Run old = run;
  std::vector<Id> roots{old.hunt->sites.front().map->id, old.site().map->id};
  if (!world.maps.empty() && index_of(world.maps, roots.front()) < 0) roots.front() = world.maps.front()->id;
  Hunt hunt(world, roots);
  if (hunt.sites.empty()) return;
  run.hunt = std::move(hunt);
  const std::optional<Place> checkpoint = carry_sites(old, run);
  count_finds(run);
  if (run.at < 0) {
    run.at = 0;
    run.boat = -1;
    send_to_start(run);
  }
  carry_items(old, run);
  carry_circuits(old, run);
  carry_things(old, run);
  rescue_hero(run);
  run.checkpoint = checkpoint.value_or(run.place());
  const Id colors = entity_colors(world, run.hunt->hero());
  if (colors != entity_colors(old.hunt->world, old.hunt->hero())) run.colors = colors;
}

}  // namespace skerry::treasure
