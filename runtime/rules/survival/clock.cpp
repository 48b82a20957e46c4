// What goes on by itself: hunger, day and night, and the monsters.

#include <bit>
#include <cstdlib>

#include "runtime/rules/survival/run.hpp"

namespace skerry::survival {
namespace {

void hurt(Run& run, Say cause) {
  run.say(cause);
  if (--run.health > 0) return;
  run.ending = Ending::death;
  run.deed = Deed{Deed::death, run.cell()};
}

void spawn(Run& run, Point cell) { run.monsters.push_back({cell, run.random.between(1, 2), cell}); }

bool has_room(const Run& run, Point cell) {
  return std::ssize(run.monsters) < most_monsters && cell != run.cell() && run.island->open(cell) &&
         run.monster_at(cell) < 0;
}

void spawn_at_portals(Run& run) {
  for (size_t i = 0; i < run.conditions.size(); ++i) {
    const Place& place = run.island->places[i];
    if (place.role != Role::portal || run.conditions[i].done) continue;
    for (int around = 0; around < 9; ++around) {
      const Point cell = place.cell + Point{around % 3 - 1, around / 3 - 1};
      if (has_room(run, cell) && run.random.chance(1, 3)) spawn(run, cell);
    }
  }
}

void strike_hour(Run& run, bool asleep) {
  if (!asleep && run.bag[food] == 0) {
    hurt(run, Say::starving);
  } else {
    run.bag[food] -= !asleep;
    run.health = std::min(run.health + 1, full_health);
  }
  if (run.time_of_day() == 0) spawn_at_portals(run);
  if (asleep) return;
  if (run.time_of_day() == dusk) run.say(Say::dusk);
  if (run.time_of_day() == dawn) run.say(Say::dawn);
}

/// By day it drifts, and by night it mostly makes for its prey, which is `gap` away.
Point monster_step(Random& random, Point gap, bool night) {
  const auto along = [](bool across, int by) { return across ? Point{by, 0} : Point{0, by}; };
  if (!night || !random.chance(66, 100)) {
    const int way = random.below(6);
    return along(way < 3, way % 3 - 1);
  }
  if (random.chance(33, 100)) return random.pick(four_sides);
  const int lead = std::abs(gap.x) - std::abs(gap.y);
  const bool across = lead == 0 ? random.chance(1, 2) : lead > 0;
  return along(across, std::clamp(across ? gap.x : gap.y, -1, 1));
}

/// Tells quickly, for one minute, whether a monster is on a cell. It is a hash table of their numbers, in
/// which the entry for a cell that one has left just stops matching.
class Crowd {
 public:
  explicit Crowd(const std::vector<Monster>& monsters)
      : monsters_(monsters), slots_(std::bit_ceil(slots_a_monster * monsters.size())) {
    for (const Monster& monster : monsters) add(monster);
  }

  void add(const Monster& monster) {
    slot(monster.cell) = static_cast<uint16_t>(&monster - monsters_.data() + 1);
  }
  bool has(Point cell) { return slot(cell) != 0; }

 private:
  /// So many that nearly every look ends at its first slot.
  static constexpr size_t slots_a_monster = 16;

  uint16_t& slot(Point cell) {
    for (size_t at = position_noise(cell);; ++at) {
      uint16_t& number = slots_[at & (slots_.size() - 1)];
      if (number == 0 || monsters_[number - 1].cell == cell) return number;
    }
  }

  const std::vector<Monster>& monsters_;
  std::vector<uint16_t> slots_;
};

void move_monsters(Run& run) {
  Crowd crowd(run.monsters);
  const bool night = run.night();
  const Point prey = run.cell();
  for (Monster& monster : run.monsters) {
    monster.from = monster.cell;
    const Point to = monster.cell + monster_step(run.random, prey - monster.cell, night);
    if (to == monster.cell) continue;
    if (to == prey) {
      if (!night || run.indoors() || run.ending != Ending::none) continue;
      run.random.chance(1, 2) ? hurt(run, Say::bitten) : run.say(Say::dodged);
    } else if (!crowd.has(to) && run.island->open(to)) {
      monster.cell = to;
      crowd.add(monster);
    }
  }
}

}  // namespace

void pass_minute(Run& run, bool asleep) {
  // Luck moves on with the clock, even on an island with no monsters.
  run.random.next();
  if (++run.minute % hour == 0) strike_hour(run, asleep);
  move_monsters(run);
}

void scatter_monsters(Run& run, int count) {
  const Rect bounds = run.island->map.bounds;
  count = std::clamp(count, 0, most_monsters);
  for (int tries = 500 * count; tries > 0 && std::ssize(run.monsters) < count; --tries) {
    const Point cell =
        bounds.origin() + Point{run.random.below(bounds.width), run.random.below(bounds.height)};
    if (has_room(run, cell)) spawn(run, cell);
  }
}

bool monster_near(const Run& run) {
  return run.night() && std::any_of(run.monsters.begin(), run.monsters.end(), [&](const Monster& monster) {
           return squared_distance(monster.cell, run.hero) <= 2;
         });
}

}  // namespace skerry::survival
