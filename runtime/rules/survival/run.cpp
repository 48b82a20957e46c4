#include "runtime/rules/survival/run.hpp"

namespace skerry::survival {
namespace {

/// The index that a place has in an edited island, or -1.
int same_place(const Island& island, const Place& place) {
  const auto is_it = [&](int index) {
    return island.places[index].entity == place.entity && island.places[index].role == place.role;
  };
  if (const int unmoved = island.place_at(place.cell); unmoved >= 0 && is_it(unmoved)) return unmoved;
  for (int index = 0; index < std::ssize(island.places); ++index) {
    if (is_it(index)) return index;
  }
  return -1;
}

void settle_in(Run& run, std::shared_ptr<const Island> island) {
  run.island = std::move(island);
  run.conditions.clear();
  for (const Place& place : run.island->places) run.conditions.push_back(place.initial);
  if (run.seen.bounds() != run.island->map.bounds) run.seen = run.seen.reframed(run.island->map.bounds);
}

}  // namespace

int Run::count(Role role, bool done) const {
  int total = 0;
  for (size_t i = 0; i < conditions.size(); ++i)
    total += island->places[i].role == role && conditions[i].done == done;
  return total;
}

int Run::monster_at(Point at) const {
  for (int i = 0; i < std::ssize(monsters); ++i) {
    if (monsters[i].cell == at) return i;
  }
  return -1;
}

void Run::say(Say what, int number) {
  notices.push_back({what, number});
  const Tone tone = line_of(what).tone;
  if (tone == Tone::good) deed = Deed{Deed::find, cell()};
  if (tone == Tone::refusal) deed = Deed{Deed::refused, cell()};
}

bool Run::spend(Item item, int amount, Say refusal) {
  if (bag[item] < amount) {
    say(refusal, amount);
    return false;
  }
  bag[item] -= amount;
  return true;
}

void lift_fog(Run& run) {
  constexpr int sight = 4;
  for (int y = 1 - sight; y < sight; ++y) {
    for (int x = 1 - sight; x < sight; ++x) {
      const Point at = run.hero + Point{x, y};
      if (x * x + y * y < sight * sight && run.seen.get(at).empty()) run.seen.set(at, Cell{1});
    }
  }
}

Result<Run> start_run(std::shared_ptr<const Island> island, const Start& start) {
  const std::optional<Point> wanted = start.cell ? start.cell : island->start;
  if (!wanted) return failure("it has no survivor; place one where the game should start");
  const std::optional<Point> cell = island->nearest_open(*wanted);
  if (!cell) return failure("there is no open ground near the start; move the survivor onto land");
  const Value* monsters = find_field(island->map.fields, "monsters");
  Run run{.random = island->luck(),
          .bag = island->stock_of(island->survivor, start.hero),
          .hero = *cell,
          .sectors = 1U << island->sector_of(*cell)};
  settle_in(run, std::move(island));
  scatter_monsters(run, monsters ? number_of(monsters) : usual_monsters);
  lift_fog(run);
  return run;
}

void carry_over(Run& run, std::shared_ptr<const Island> island) {
  const Run before = run;
  settle_in(run, std::move(island));
  const Island& now = *run.island;
  run.hut = -1;
  for (int old = 0; old < std::ssize(before.conditions); ++old) {
    const Place& place = before.island->places[old];
    if (before.conditions[old] == place.initial && old != before.hut) continue;
    const int index = same_place(now, place);
    if (index < 0 || now.places[index].initial != place.initial) continue;
    run.conditions[index] = before.conditions[old];
    if (old != before.hut) continue;
    run.hut = index;
    run.hero = run.hero + now.places[index].cell - place.cell;
  }
  if (!run.indoors()) run.option.reset();
  std::optional<Point> cell = now.nearest_open(run.hero);
  if (!cell && now.start) cell = now.nearest_open(*now.start);
  run.hero = cell.value_or(now.map.bounds.center());
  run.sectors &= (1U << now.sectors().area()) - 1;
  std::erase_if(run.monsters, [&](const Monster& monster) { return !now.open(monster.cell); });
  lift_fog(run);
}

void hash_run(const Run& run, Hasher& hasher) {
  const auto add = [&](std::initializer_list<int> values) {
    for (const int value : values) hasher.add(value);
  };
  hasher.add(static_cast<int64_t>(Random(run.random).next())).add(run.hero).add(run.sectors);
  add({run.minute, run.health, run.hut, run.spot, run.option ? static_cast<int>(*run.option) : -1,
       run.open_note, run.notes, run.mod_recipe, run.satellite_recipe, static_cast<int>(run.ending)});
  for (const int count : run.bag) hasher.add(count);
  for (const Condition& condition : run.conditions) {
    for (const int count : condition.stock) hasher.add(count);
    add({condition.done, condition.computer, condition.used_on});
  }
  for (const Monster& monster : run.monsters) hasher.add(monster.cell).add(monster.health);
  hash_cells(run.seen, hasher);
}

}  // namespace skerry::survival
