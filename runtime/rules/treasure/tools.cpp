// What each tool does.

#include "runtime/rules/treasure/run.hpp"

namespace skerry::treasure {
namespace {

constexpr int64_t wand_range = 10 * unit;
constexpr int64_t very_near = 3 * unit / 2;

void bubble(Run& run, Flash::Kind kind) {
  for (const Flash::Kind other : {Flash::nothing, Flash::near, Flash::fail}) run.end_flash(other);
  run.flash(kind);
}

void refuse(Run& run, Point cell, Id sound, Sounds& sounds) {
  bubble(run, Flash::fail);
  run.deed = Deed{Deed::refused, cell};
  sounds.push_back(sound);
}

void wave_wand(Run& run, Sounds& sounds) {
  const Thing* bone = nearest_quarry(run, false);
  const Spot spot = bone ? Spot::center_of(bone->cell) : Spot{};
  const int64_t squared = squared_distance(spot, run.hero);
  if (!bone || squared >= wand_range * wand_range) {
    bubble(run, Flash::nothing);
    sounds.push_back("wandmiss"_id);
  } else if (squared < very_near * very_near) {
    bubble(run, Flash::near);
    run.end_flash(Flash::rainbow);
    sounds.push_back("wandnear"_id);
  } else {
    run.flash(Flash::rainbow, spot);
    sounds.push_back("wandhit"_id);
  }
}

/// Collects all that is buried in a cell.
void unearth(Run& run, Point cell, Sounds& sounds) {
  run.site().for_each_at(cell, [&](int index, const Thing& thing) {
    if (run.ground().spent(index)) return;
    if (fire(run, index, Trigger::dug, sounds)) run.deed = Deed{Deed::find, cell};
    if (!thing.buried()) return;
    run.edit_here().fates[index] = Fate::spent;
    run.deed = Deed{Deed::find, cell};
    if (thing.role == Role::bone) {
      take_bone(run, cell, sounds);
    } else {
      ++run.bonuses_found[thing.variety];
      run.flash(Flash::bonus, Spot::center_of(cell), thing.variety);
      notify(run, std::string(bonuses[thing.variety].label));
      sounds.push_back("bonus"_id);
    }
  });
}

/// Scores a dig or a cast that has just been made at `cell`.
void score_try(Run& run, Point cell, int bones_before, Id hit, Sounds& sounds) {
  const bool bone = run.bones() > bones_before;
  const bool empty = !run.deed || run.deed->kind != Deed::find;
  if (empty) run.deed = Deed{Deed::miss, cell};
  if (bone || empty) {
    ++run.digs;
    sounds.push_back(bone ? hit : "digmiss"_id);
  }
}

void dig(Run& run, Sounds& sounds) {
  const Point cell = dig_target(run);
  if (!can_dig(run, cell)) return refuse(run, cell, "refuse"_id, sounds);
  const int bones_before = run.bones();
  run.edit_here().marks.set(cell, hole_mark);
  run.flash(Flash::swing, Spot::center_of(cell));
  unearth(run, cell, sounds);
  score_try(run, cell, bones_before, "dighit"_id, sounds);
}

bool clear(Run& run, Place place, bool blasted) {
  const Clearing clearing{place.cell, blasted};
  const Weakness weakness = clearing.weakness();
  const TileKind* kind = run.ground(place.site).kind(place.cell);
  if (!kind || !(kind->*weakness)) return false;
  Changes& changes = run.changes[place.site].edit();
  clear_cell(run.hunt->world, run.hunt->sites[place.site].meanings, changes.map, place.cell, weakness);
  changes.clearings.push_back(clearing);
  const bool stump = !blasted && run.ground(place.site).footing(place.cell) == Footing::land;
  changes.marks.set(place.cell, stump ? stump_mark : Cell{});
  return true;
}

void swing_machete(Run& run, Sounds& sounds) {
  run.flash(Flash::slash, run.hero.moved(run.facing, unit * 3 / 4));
  if (!clear(run, {run.at, run.ahead()}, false)) return refuse(run, run.ahead(), "refuse"_id, sounds);
  sounds.push_back("cut"_id);
}

void lay_bomb(Run& run, Sounds& sounds) {
  const bool taken = std::any_of(run.bombs.begin(), run.bombs.end(),
                                 [&](const Bomb& bomb) { return bomb.place == run.place(); });
  if (run.afloat() || taken) return refuse(run, run.hero.cell(), "refuse"_id, sounds);
  run.bombs.push_back({run.place()});
  run.inventory.add(Item::bomb, -1);
  if (!run.inventory.has(Item::bomb)) cycle_tool(run, -1);
  sounds.push_back("fuse"_id);
}

void explode(Run& run, Place center, Sounds& sounds) {
  for (const Point offset : blast_area) {
    const Place place = center + offset;
    clear(run, place, true);
    run.hunt->sites[place.site].for_each_at(place.cell, [&](int index, const Thing& thing) {
      if (thing.sealed() && run.ground(place.site).is_barred(index)) open_thing(run, place.site, index);
    });
  }
  if (center.site == run.at) run.flash(Flash::blast, Spot::center_of(center.cell));
  sounds.push_back("blast"_id);
}

bool fishable(const Run& run, Point cell) { return run.ground().footing(cell) == Footing::water; }

void cast_line(Run& run, Sounds& sounds) {
  if (!run.afloat() && !fishable(run, run.ahead())) return refuse(run, run.ahead(), "refuse"_id, sounds);
  run.fishing = true;
  run.pause = cast_ticks;
  sounds.push_back("cast"_id);
}

void reel_in(Run& run, Sounds& sounds) {
  run.fishing = false;
  const int bones_before = run.bones();
  for (const Point cell : {run.hero.cell(), run.ahead()}) {
    if (fishable(run, cell)) unearth(run, cell, sounds);
  }
  score_try(run, run.ahead(), bones_before, "catch"_id, sounds);
  if (run.deed->kind == Deed::miss) bubble(run, Flash::nothing);
}

void consult_detector(Run& run, Sounds& sounds) {
  const Thing* treasure = sensed_treasure(run);
  if (!treasure) {
    bubble(run, Flash::nothing);
    return sounds.push_back("wandmiss"_id);
  }
  const Spot spot = Spot::center_of(treasure->cell);
  const bool near = squared_distance(spot, run.hero) < very_near * very_near;
  if (near) bubble(run, Flash::near);
  if (run.tool == Item::divining_rod) run.flash(Flash::tug, spot);
  sounds.push_back(near ? "wandnear"_id : run.tool == Item::divining_rod ? "tug"_id : "glint"_id);
}

/// The metal detector beeps evenly and the Geiger counter clicks at random, both faster when nearer.
void sound_detector(Run& run, Sounds& sounds) {
  const bool geiger = run.tool == Item::geiger;
  const Thing* treasure = geiger || run.tool == Item::metal_detector ? sensed_treasure(run) : nullptr;
  if (!treasure) {
    run.sensing = 0;
    return;
  }
  const int64_t squared = squared_distance(Spot::center_of(treasure->cell), run.hero);
  int half_cells = 0;
  while ((half_cells + 1) * unit * (half_cells + 1) * unit <= 4 * squared) ++half_cells;
  ++run.sensing;
  const bool due =
      geiger ? scramble(run.clock) % (2 + half_cells / 2) == 0 : run.sensing >= 5 + 5 * half_cells / 2;
  if (!due) return;
  run.sensing = 0;
  run.flash(Flash::ping);
  sounds.push_back(geiger ? "click"_id : "beep"_id);
}

}  // namespace

void take_bone(Run& run, Point cell, Sounds& sounds) {
  --run.edit_here().bones_left;
  run.flash(Flash::bone, Spot::center_of(cell));
  give(run, Item::bone, 1, sounds);
}

Point dig_target(const Run& run) {
  // One unit short of half a cell, so that from its very middle the hero digs their own cell on all sides.
  return run.hero.moved(run.facing, unit / 2 - 1).moved({0, 1}, run.facing.x != 0 ? unit / 4 : 0).cell();
}

bool can_dig(const Run& run, Point cell) {
  return !run.afloat() && run.ground().diggable(cell) && run.here().marks.get(cell) != hole_mark;
}

const Thing* sensed_treasure(const Run& run) {
  const Thing* nearest = nullptr;
  int64_t best = INT64_MAX;
  for (const int index : run.site().treasures) {
    const Thing& thing = run.site().things[index];
    const Bonus& bonus = bonuses[thing.variety];
    if (!run.holds(bonus.detector) || run.ground().spent(index)) continue;
    const int64_t squared = squared_distance(Spot::center_of(thing.cell), run.hero);
    if (squared >= std::min(best, bonus.range * unit * bonus.range * unit)) continue;
    best = squared;
    nearest = &thing;
  }
  return nearest;
}

void cycle_tool(Run& run, int direction) {
  for (int steps = 1; steps <= tool_count; ++steps) {
    const auto tool =
        static_cast<Item>((static_cast<int>(run.tool) + steps * direction + tool_count) % tool_count);
    if (!run.inventory.has(tool)) continue;
    run.tool = tool;
    return;
  }
}

void use_tool(Run& run, Sounds& sounds) {
  if (!run.inventory.has(run.tool)) return;
  switch (run.tool) {
    case Item::wand: return wave_wand(run, sounds);
    case Item::shovel: return dig(run, sounds);
    case Item::machete: return swing_machete(run, sounds);
    case Item::bomb: return lay_bomb(run, sounds);
    case Item::rod: return cast_line(run, sounds);
    case Item::map:
      run.reading_map = !run.reading_map;
      return sounds.push_back(run.reading_map ? "open"_id : "close"_id);
    default: return consult_detector(run, sounds);
  }
}

void tend_tools(Run& run, Sounds& sounds) {
  for (Bomb& bomb : run.bombs) {
    if (--bomb.fuse == 0) explode(run, bomb.place, sounds);
  }
  std::erase_if(run.bombs, [](const Bomb& bomb) { return bomb.fuse == 0; });
  if (run.fishing && run.pause == 0) reel_in(run, sounds);
  sound_detector(run, sounds);
}

}  // namespace skerry::treasure
