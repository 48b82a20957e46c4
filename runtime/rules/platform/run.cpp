#include "runtime/rules/platform/run.hpp"

#include <algorithm>
#include <span>

namespace skerry::platform {
namespace {

/// Pixels up on each tick.
constexpr std::array<uint8_t, 17> jump_curve{3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1};
constexpr std::array<uint8_t, 23> flap_curve{2, 2, 2, 1, 1, 1};

constexpr Rect box_at(Point at) { return Rect::at(at, {side, side}); }
constexpr bool overlaps(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// Adds the cell to the list or takes it out. Returns whether it is in now.
bool toggle(std::vector<Point>& cells, Point cell) {
  const auto place = std::lower_bound(cells.begin(), cells.end(), cell, reads_before);
  const bool absent = place == cells.end() || *place != cell;
  absent ? cells.insert(place, cell) : cells.erase(place);
  return absent;
}

void report(Run& run, Event event, Point cell) {
  run.events |= event;
  run.event_cell = cell;
}

Cat& add_cat(Run& run, Point cell) {
  ++run.tally.cats;
  return run.cats.emplace_back(Cat{.at = cell * side, .faces_right = cell.x < run.door_column});
}

/// The first solid cell that the cat overlaps, or else the oldest corpse, or else another cat.
std::optional<Rect> obstacle(const Run& run, const Room& room, const Cat& cat) {
  const Point first = cell_holding(cat.at);
  const Point last = cell_holding(cat.at + Point{side - 1, side - 1});
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (is_solid(run, room, {x, y})) return box_at(Point{x, y} * side);
    }
  }
  const Rect box = box_at(cat.at);
  for (const Rect corpse : run.corpses) {
    if (overlaps(box, corpse)) return corpse;
  }
  for (const Cat& other : run.cats) {
    if (&other != &cat && overlaps(box, box_at(other.at))) return box_at(other.at);
  }
  return std::nullopt;
}

/// Moves along one axis, and returns whether something was in the way.
bool push(const Run& run, const Room& room, Cat& cat, Point way, int pixels) {
  const Point wanted = cat.at + way * pixels;
  const Rect edges = pixels_of(room.bounds, {side, side});
  cat.at = {std::clamp(wanted.x, edges.x, edges.right() - side),
            std::clamp(wanted.y, edges.y, edges.bottom() - side)};
  const std::optional<Rect> hit = obstacle(run, room, cat);
  if (!hit) return way.y > 0 && cat.at.y < wanted.y;
  if (way.x != 0) cat.at.x = way.x > 0 ? hit->x - side : hit->right();
  if (way.y != 0) cat.at.y = way.y > 0 ? hit->y - side : hit->bottom();
  return true;
}

void act(Run& run, const Room& room, Cat& cat, bool action, bool fire) {
  if (action && fire && faces_fuel(run, room, cat)) {
    toggle(run.burnt, cat.cell_faced());
    report(run, event_burn, cat.cell_faced());
  }
  if (action && cat.laying == laying_ticks) return;
  cat.laying = action && !run.has_fire() && can_lay(run, room, cat) ? cat.laying + 1 : 0;
  if (cat.laying < laying_ticks) return;
  run.eggs.push_back(cat.at + Point{cat.faces_right ? -2 : 2, 0});
  ++run.eggs_laid;
  ++run.tally.eggs;
  run.events |= event_lay;
}

void rise_or_fall(Run& run, const Room& room, Cat& cat, bool jump) {
  const auto curve = cat.winged ? std::span<const uint8_t>(flap_curve) : jump_curve;
  if (!jump) cat.curve = 0;
  if (!jump || cat.curve >= curve.size() || (cat.curve == 0 && !cat.grounded && !cat.winged)) {
    cat.grounded = push(run, room, cat, {0, 1}, 1);
    return;
  }
  if (cat.curve == 0) run.events |= event_jump;
  push(run, room, cat, {0, -1}, curve[cat.curve++]);
  cat.grounded = false;
}

void walk(const Run& run, const Room& room, Cat& cat, Buttons buttons) {
  const int way = ((buttons & button_right) != 0) - ((buttons & button_left) != 0);
  if (way == 0 || cat.sitting()) return;
  cat.faces_right = way > 0;
  push(run, room, cat, {way, 0}, 1);
}

Rect corpse_of(const Room& room, const Cat& cat) {
  const Point way = room.spike_direction(cat.cell());
  const Point corner = cat.cell() * side;
  const Point center = cat.center();
  if (way.x != 0) return {corner.x + (way.x > 0 ? side : 0), center.y - 3, 1, 6};
  return {center.x - 3, way.y == 0 ? center.y : corner.y + (way.y > 0 ? side - 1 : 0), 6, 1};
}

void hatch_or_lose(Run& run) {
  if (run.eggs.empty()) {
    if (run.countdown > 0 || run.won) return;
    run.countdown = ending_ticks;
    run.events |= event_loss;
    ++run.tally.losses;
    return;
  }
  Cat& cat = add_cat(run, Cat{run.eggs.front()}.cell());
  cat.winged = run.hatches_winged(0);
  cat.idle = hatching_ticks;
  run.eggs.erase(run.eggs.begin());
}

/// Fires the trigger of the cell that a cat has entered. Returns whether the cat is still there.
bool enter(Run& run, const Room& room, size_t index) {
  const Cat cat = run.cats[index];
  const Block block = room.at(cat.cell());
  if (block == Block::lever) {
    run.gates_open = toggle(run.levers_on, cat.cell());
    report(run, event_flip, cat.cell());
  }
  if (block != Block::door && block != Block::spikes) return true;
  run.cats.erase(run.cats.begin() + static_cast<ptrdiff_t>(index));
  if (block == Block::spikes) {
    run.corpses.push_back(corpse_of(room, cat));
    report(run, event_death, cat.cell());
    hatch_or_lose(run);
  } else if (!std::exchange(run.won, true)) {
    run.countdown = ending_ticks;
    report(run, event_win, cat.cell());
  }
  return false;
}

/// Returns whether the cat is still there.
bool take_turn(Run& run, const Room& room, size_t index, Buttons buttons, bool fire) {
  Cat& cat = run.cats[index];
  if (cat.idle > 0) {
    --cat.idle;
    return true;
  }
  act(run, room, cat, buttons & button_use, fire);
  rise_or_fall(run, room, cat, buttons & button_jump);
  walk(run, room, cat, buttons);
  return std::exchange(cat.last_cell, cat.cell()) == cat.cell() || enter(run, room, index);
}

}  // namespace

bool holds(const std::vector<Point>& cells, Point cell) {
  return std::binary_search(cells.begin(), cells.end(), cell, reads_before);
}

bool is_solid(const Run& run, const Room& room, Point cell) {
  const Block block = room.at(cell);
  if (block == Block::gate) return !run.gates_open;
  if (block == Block::burnable) return !holds(run.burnt, cell);
  return block == Block::wall || block == Block::laser;
}

bool can_lay(const Run& run, const Room& room, const Cat& cat) {
  const Point under = cat.at + Point{cat.faces_right ? 0 : side, side + 1};
  if (!cat.grounded || !room.bounds.contains(cell_holding(under))) return false;
  return is_solid(run, room, cell_holding(under)) ||
         std::any_of(run.corpses.begin(), run.corpses.end(),
                     [&](Rect corpse) { return corpse.contains(under); });
}

bool faces_fuel(const Run& run, const Room& room, const Cat& cat) {
  return room.at(cat.cell_faced()) == Block::burnable && !holds(run.burnt, cat.cell_faced());
}

void load(Run& run, const Room& room) {
  run = {.door_column = room.last_door ? room.last_door->x : run.door_column,
         .reset_held = run.reset_held,
         .tally = run.tally,
         .events = event_load};
  for (const Point spawn : room.spawns) add_cat(run, spawn);
}

void advance(Run& run, const Room& room, Buttons buttons) {
  run.events = 0;
  run.tally.ticks += !run.won && run.tally.ticks < INT_MAX;
  const bool reset = !std::exchange(run.reset_held, buttons & button_choose) && run.reset_held;
  const bool time_up = run.countdown == 1;
  if (run.countdown > 0) --run.countdown;
  if ((reset || time_up) && !run.won) load(run, room);
  const bool fire = run.has_fire();
  // A cat that hatches joins the end of the list, and has no turn on this tick.
  for (size_t index = 0, left = run.cats.size(); left > 0; --left)
    index += take_turn(run, room, index, buttons, fire);
}

void hash_scene(const Run& run, Hasher& hasher) {
  hasher.add(run.eggs_laid).add(run.gates_open).add(run.won).add(std::ssize(run.corpses));
  for (const Rect corpse : run.corpses) hasher.add(corpse.origin()).add(corpse.width);
  for (const std::vector<Point>* list : {&run.eggs, &run.levers_on, &run.burnt}) {
    hasher.add(std::ssize(*list));
    for (const Point point : *list) hasher.add(point);
  }
}

void hash_cat(const Cat& cat, Hasher& hasher) {
  hasher.add(cat.at).add(cat.last_cell);
  hasher.add(cat.curve << 19 | cat.laying << 11 | cat.idle << 3 | cat.grounded << 2 | cat.faces_right << 1 |
             cat.winged);
}

}  // namespace skerry::platform
