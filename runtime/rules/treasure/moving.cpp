// How the hero walks, sails and jumps, and goes from map to map.

#include <cstdlib>

#include "runtime/rules/treasure/run.hpp"

namespace skerry::treasure {
namespace {

constexpr int64_t clearance = unit / 1000;
constexpr int64_t boarding_reach = unit * 6 / 10;
constexpr int64_t fastest_fall = unit * 3 / 10;
/// Of a step, on each axis: one over the root of two.
constexpr int64_t diagonal_thousandths = 707;
/// A jump still works for so many ticks after the hero has run off a ledge.
constexpr int grace_ticks = 5;
constexpr Size sight{8, 5};

Point direction_of(Buttons buttons) {
  return {(buttons & button_right ? 1 : 0) - (buttons & button_left ? 1 : 0),
          (buttons & button_down ? 1 : 0) - (buttons & button_up ? 1 : 0)};
}

void turn(Run& run, Point direction, Buttons pressed) {
  const bool new_x = pressed & (button_left | button_right);
  const bool new_y = pressed & (button_up | button_down);
  bool along_x = direction.y == 0;
  if (direction.x != 0 && direction.y != 0) along_x = new_x == new_y ? run.facing.x != 0 : new_x;
  run.facing = along_x ? Point{direction.x, 0} : Point{0, direction.y};
  if (!run.speech.passing) run.speech = {};
  run.reading_map = false;
  run.moving = true;
}

/// Where the body comes to rest after trying to go `distance` along one axis.
Spot slide(const Run& run, Point axis, int64_t distance) {
  const Size half = run.half_size();
  const int64_t ahead = axis.x != 0 ? half.width : half.height;
  const int64_t aside = axis.x != 0 ? half.height : half.width;
  const Spot goal = run.hero.moved(axis, distance);
  const Spot edge = goal.moved(axis, ahead);
  const Point across{axis.y, axis.x};
  if (run.footing(edge.moved(across, aside).cell()) == run.medium() &&
      run.footing(edge.moved(across, -aside).cell()) == run.medium())
    return goal;
  const Spot rest = Spot::center_of(edge.cell()).moved(axis, -(unit / 2 + ahead + clearance));
  const int64_t room = (rest.x - run.hero.x) * axis.x + (rest.y - run.hero.y) * axis.y;
  return run.hero.moved(axis, std::max<int64_t>(room, 0));
}

/// A body that only a corner stops is steered to the middle of its lane, unless the player steers away.
/// Without this, a gap of one cell would have to be hit to within 0.02.
void steer_round_corner(const Run& run, Point axis, int64_t step, int64_t off_lane, int64_t& sideways) {
  if (axis == Point{} || off_lane * sideways < 0) return;
  if (slide(run, axis, step) == run.hero.moved(axis, step)) return;
  if (run.footing(run.hero.cell() + axis) == run.medium()) sideways = std::clamp(off_lane, -step, step);
}

void change_site(Run& run, int site) {
  run.at = site;
  run.touching = {};
  run.touched_before = {};
  run.flashes = {};
  run.flash(Flash::arrive);
  place_bodies(run);
}

void cross_edge(Run& run, Place to) {
  const Point shift = to.cell - run.hero.cell();
  run.hero = run.hero.moved(shift, unit);
  if (run.afloat()) {
    std::vector<Boat>& boats = run.edit_here().boats;
    boats.erase(boats.begin() + run.boat);
    std::vector<Boat>& others = run.changes[to.site].edit().boats;
    run.boat = static_cast<int>(others.size());
    others.push_back({-1, run.hero});
  }
  change_site(run, to.site);
  run.unsettled = !run.bodies.empty();
}

/// Returns whether the hero's new cell led to another place.
bool enter_cell(Run& run, Sounds& sounds) {
  if (const std::optional<Place> beyond = run.site().beyond(run.hero.cell());
      beyond && !run.site().map->bounds.contains(run.hero.cell())) {
    cross_edge(run, *beyond);
    enter_cell(run, sounds);
    return true;
  }
  look_around(run, sounds);
  if (const Thing* door = run.ground().door_at(run.hero.cell())) run.departure = door->to;
  return run.departure.has_value() || run.hurt;
}

bool board(Run& run, Sounds& sounds) {
  const Spot probe = run.hero.moved(run.facing, unit);
  const std::vector<Boat>& boats = run.here().boats;
  bool locked = false;
  for (size_t i = 0; i < boats.size(); ++i) {
    const Spot spot = boats[i].spot;
    if (std::abs(spot.x - probe.x) > boarding_reach || std::abs(spot.y - probe.y) > boarding_reach) continue;
    if (!can_board(run, run.at, boats[i])) {
      locked = run.ground().footing(spot.cell()) == Footing::water;
      continue;
    }
    run.boat = static_cast<int>(i);
    run.hero = spot;
    run.pause = transfer_ticks;
    sounds.push_back("board"_id);
    return true;
  }
  if (locked) notify(run, "This boat is locked. Find the boat keys.");
  return false;
}

bool land(Run& run, Sounds& sounds) {
  if (run.footing(run.ahead()) != Footing::land) return false;
  run.edit_here().boats[std::exchange(run.boat, -1)].spot = run.hero;
  run.hero = Spot::center_of(run.ahead());
  run.pause = transfer_ticks;
  sounds.push_back("land"_id);
  enter_cell(run, sounds);
  return true;
}

/// The hero leans on whatever fills the next cell.
void lean(Run& run, Point axis, Sounds& sounds) {
  const Point cell = run.hero.cell() + axis;
  push_body(run, cell, axis, sounds);
  const TileKind* kind = run.site().deadly_tiles ? run.ground().kind(cell) : nullptr;
  if (is_deadly(kind) && footing_of(kind) != run.medium()) run.hurt = true;
  bool opened = false;
  run.site().for_each_at(cell, [&](int index, const Thing& thing) {
    if (!run.ground().blocks(index)) return;
    touch(run, index, sounds);
    if (!run.ground().is_barred(index)) {
      if (thing.role == Role::trial && !opened) enter_trial(run, index, sounds);
    } else if (thing.sealed()) {
      notify(run, "This cave is sealed. A bomb would open it.");
    } else if (opened && thing.takes_a_key()) {
      // One key serves all the locks of a cell.
      open_thing(run, run.at, index);
    } else {
      try_door(run, index, sounds);
      opened = opened || !run.ground().is_barred(index);
    }
  });
}

enum class Stride : uint8_t { free, blocked, gone };

/// Moves the hero along one axis, and boards, lands or leans if that is stopped. `gone` ends the tick's move.
Stride stride(Run& run, Spot along, Sounds& sounds) {
  const int64_t distance = std::abs(along.x + along.y);
  if (distance == 0) return Stride::free;
  const Point axis{static_cast<int>(along.x / distance), static_cast<int>(along.y / distance)};
  const Spot before = run.hero;
  run.hero = slide(run, axis, distance);
  if (run.hero.cell() != before.cell() && enter_cell(run, sounds)) return Stride::gone;
  if (run.hero == before.moved(axis, distance)) return Stride::free;
  const bool side_view = run.site().side_view;
  if (!side_view && (run.afloat() ? land(run, sounds) : board(run, sounds))) return Stride::gone;
  if (side_view || axis == run.facing) lean(run, axis, sounds);
  return run.trial ? Stride::gone : Stride::blocked;
}

void move_seen_from_above(Run& run, Buttons buttons, Buttons pressed, Sounds& sounds) {
  const Point direction = direction_of(buttons);
  if (direction == Point{}) return;
  turn(run, direction, pressed);
  int64_t step = run.step();
  if (direction.x != 0 && direction.y != 0) step = step * diagonal_thousandths / 1000;
  const Spot start = run.hero;
  const Spot middle = Spot::center_of(start.cell());
  Spot velocity = Spot{}.moved(direction, step);
  steer_round_corner(run, {direction.x, 0}, step, middle.y - start.y, velocity.y);
  steer_round_corner(run, {0, direction.y}, step, middle.x - start.x, velocity.x);
  if (stride(run, {velocity.x, 0}, sounds) == Stride::gone ||
      stride(run, {0, velocity.y}, sounds) == Stride::gone)
    return;
  if (run.hero == start) run.deed = Deed{Deed::bump, run.ahead()};
}

void move_seen_from_the_side(Run& run, Buttons buttons, Buttons pressed, Sounds& sounds) {
  const Point direction{direction_of(buttons).x, 0};
  if (direction.x != 0) turn(run, direction, pressed);
  if ((pressed & button_jump) && run.airtime < grace_ticks && run.hunt->leap > 0) {
    run.fall = -run.hunt->leap;
    run.airtime = grace_ticks;
    sounds.push_back("leap"_id);
  }
  // Letting go cuts a jump short.
  run.fall = std::min(run.fall + (run.fall < 0 && !(buttons & button_jump) ? 3 : 1) * gravity, fastest_fall);
  run.airtime = std::min(run.airtime + 1, grace_ticks);
  // A hero who falls past a gap of one cell while steering into it goes in.
  const int64_t off_lane = Spot::center_of(run.hero.cell()).y - run.hero.y;
  if (direction.x != 0 && std::abs(off_lane) <= std::abs(run.fall) &&
      slide(run, direction, run.step()) != run.hero.moved(direction, run.step()) &&
      run.footing(run.hero.cell() + direction) == run.medium())
    run.hero.y += off_lane;
  if (stride(run, {direction.x * run.step(), 0}, sounds) == Stride::gone) return;
  if (stride(run, {0, run.fall}, sounds) != Stride::blocked) return;
  if (run.fall > 0) run.airtime = 0;
  run.fall = 0;
}

/// Notes for the map item what can be seen from where the hero is.
void chart(Run& run) {
  constexpr Cell stood_in{2};
  const Point square = seen_square(run.hero.cell());
  if (run.here().seen.get(square) == stood_in) return;
  Grid& seen = run.edit_here().seen;
  constexpr Point reach{sight.width / seen_side, sight.height / seen_side + 1};
  for (int y = -reach.y; y <= reach.y; ++y) {
    for (int x = -reach.x; x <= reach.x; ++x) {
      const bool corner = std::abs(x) == reach.x && std::abs(y) == reach.y;
      if (!corner && seen.get(square + Point{x, y}).empty()) seen.set(square + Point{x, y}, Cell{1});
    }
  }
  seen.set(square, stood_in);
}

}  // namespace

Footing Run::footing(Point cell) const {
  if (site().map->bounds.contains(cell))
    return occupied.get(cell).empty() ? ground().footing(cell) : Footing::solid;
  const std::optional<Place> beyond = site().beyond(cell);
  return beyond ? ground(beyond->site).footing(beyond->cell) : Footing::solid;
}

bool is_locked(const Run& run, int site, const Boat& boat) {
  return boat.thing >= 0 && run.hunt->sites[site].things[boat.thing].barred &&
         !run.inventory.has(Item::boat_keys);
}

bool can_board(const Run& run, int site, const Boat& boat) {
  return !is_locked(run, site, boat) && run.ground(site).footing(boat.spot.cell()) == Footing::water;
}

void look_around(Run& run, Sounds& sounds) {
  const Point cell = run.hero.cell();
  run.site().for_each_at(cell, [&](int index, const Thing&) { touch(run, index, sounds); });
  if (run.site().deadly_tiles && is_deadly(run.ground().kind(cell))) run.hurt = true;
  if (run.charting) chart(run);
}

void send_hero(Run& run, Place place) {
  if (run.afloat()) run.edit_here().boats[std::exchange(run.boat, -1)].spot = run.hero;
  const bool elsewhere = place.site != run.at || run.hurt;
  if (elsewhere) change_site(run, place.site);
  run.hero = Spot::center_of(place.cell);
  run.pause = transfer_ticks;
  run.fall = 0;
  run.fishing = false;
  run.flash(Flash::arrive);
  run.site().for_each_at(place.cell, [&](int index, const Thing& thing) {
    if (run.ground().is_barred(index)) open_thing(run, run.at, index);
    // Arriving is no touch, or two pads that are wired to each other would never let go.
    if (!thing.entity->wires.empty()) run.touching.add(index);
  });
  if (run.ground().footing(place.cell) == Footing::water) {
    run.boat = static_cast<int>(run.here().boats.size());
    run.edit_here().boats.push_back({-1, run.hero});
  }
  run.unsettled = true;
}

void move_hero(Run& run, Buttons buttons, Buttons pressed, Sounds& sounds) {
  (run.site().side_view ? move_seen_from_the_side : move_seen_from_above)(run, buttons, pressed, sounds);
}

}  // namespace skerry::treasure
