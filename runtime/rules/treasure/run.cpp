#include "runtime/rules/treasure/run.hpp"

#include "shared/looks/colors.hpp"

namespace skerry::treasure {
namespace {

void enter_phase(Run& run, Phase phase) {
  run.phase = phase;
  run.phase_began = run.ticks;
}

Status place_hero(Run& run, const Start& start) {
  const Site& site = run.site();
  const std::optional<Point> wanted = start.cell ? start.cell : site.hero ? site.hero_cell : site.exit;
  if (!wanted) return failure("it has no hero; place one where the player should start");
  run.hero = Spot::center_of(*wanted);
  if (run.ground().footing(*wanted) == Footing::water) {
    std::vector<Boat>& boats = run.edit_here().boats;
    const auto own =
        std::find_if(boats.begin(), boats.end(), [&](const Boat& b) { return b.spot == run.hero; });
    if (own != boats.end() || start.cell) run.boat = static_cast<int>(own - boats.begin());
    if (own == boats.end() && start.cell) boats.push_back({-1, run.hero});
    if (run.afloat()) return Done{};
  }
  const std::optional<Point> land = run.ground().nearest_land(*wanted, arrival_reach);
  if (!land) return failure("the hero has nowhere to stand; move the start onto open ground");
  run.hero = Spot::center_of(*land);
  return Done{};
}

void choose_tool(Run& run, Buttons pressed, Sounds& sounds) {
  const int direction = (pressed & button_right ? 1 : 0) - (pressed & button_left ? 1 : 0);
  if (direction == 0) return;
  cycle_tool(run, direction);
  sounds.push_back("step"_id);
}

void play_tick(Run& run, Buttons buttons, Buttons pressed, Sounds& sounds) {
  const bool choosing = buttons & button_choose;
  if ((buttons ^ run.held) & button_choose) sounds.push_back(choosing ? "open"_id : "close"_id);
  run.bar = std::clamp(run.bar + (choosing ? 1 : -1), 0, bar_ticks);
  run.moving = false;
  run.stirred = run.stirred || pressed != 0;
  if (choosing) {
    run.reading_map = false;
    choose_tool(run, pressed, sounds);
  }
  const bool held_still = run.pause > 0 || choosing;
  if (run.pause > 0) --run.pause;
  run.touched_before = std::exchange(run.touching, {});
  if (!held_still) move_hero(run, buttons, pressed, sounds);
  if (run.trial) return;
  look_around(run, sounds);
  const bool free = !choosing && !run.fishing && !run.departure && !run.hurt;
  if (free && (pressed & button_use) && !talk(run, sounds)) use_tool(run, sounds);
  // Nothing creeps up on a hero who is reading or has only just arrived.
  if (!held_still && !(run.speech.pages && !run.speech.passing) && !run.reading_map) move_bodies(run, sounds);
  tend_tools(run, sounds);
  tend_speech(run);
}

/// Carries out what the tick has led to.
void conclude(Run& run, Sounds& sounds) {
  const bool won = run.triumphed || run.hunt->is_fulfilled(run.inventory);
  if (run.hurt && !won) {
    const Point cell = run.hero.cell();
    ++run.deaths;
    send_hero(run, run.checkpoint);
    run.flash(Flash::death);
    run.deed = Deed{Deed::death, cell};
    sounds.push_back("ouch"_id);
  } else if (run.departure) {
    send_hero(run, *run.departure);
    sounds.push_back("door"_id);
  }
  if (run.unsettled) rescue_hero(run);
  run.departure.reset();
  run.hurt = run.unsettled = false;
  run.firings = 0;
  if (won && run.phase == Phase::playing) enter_phase(run, Phase::ending);
}

void hash_changes(const Changes& changes, Hasher& hasher) {
  hasher.add(std::ssize(changes.fates)).add(std::ssize(changes.clearings)).add(std::ssize(changes.hints));
  for (const Fate fate : changes.fates) hasher.add(static_cast<int>(fate));
  for (const Boat& boat : changes.boats) hasher.add(boat.spot.x).add(boat.spot.y);
  for (const Clearing& clearing : changes.clearings) hasher.add(clearing.cell).add(clearing.blasted);
  for (const Point hint : changes.hints) hasher.add(hint);
  hash_cells(changes.marks, hasher);
  hash_cells(changes.seen, hasher.add(-1));
}

}  // namespace

Changes::Changes(const Site& site)
    : map(site.map),
      marks(site.map->bounds),
      seen(cells_touching(site.map->bounds, {seen_side, seen_side})),
      bones_left(site.bones) {
  const Ground untouched{site, *map};
  fates.reserve(site.things.size());
  for (int i = 0; i < std::ssize(site.things); ++i) {
    fates.push_back(untouched.fate(i));
    if (site.things[i].role == Role::boat) boats.push_back({i, Spot::center_of(site.things[i].cell)});
  }
}

Result<Run> start_run(Shared<Hunt> hunt, const Start& start) {
  if (hunt->sites.empty()) return failure("it is not a treasure hunt");
  Run run{.hunt = std::move(hunt)};
  for (const Site& site : run.hunt->sites) run.changes.emplace_back(Changes(site));
  if (const Status placed = place_hero(run, start); !placed) return placed.error();

  run.checkpoint = run.place();
  run.fired.resize(run.hunt->circuits.size());
  if (run.site().side_view) run.facing = {1, 0};
  place_bodies(run);

  const World& world = run.hunt->world;
  Entity hero = run.hunt->hero();
  for (const Field& field : start.hero) set_field(hero.fields, field.name, field.value);
  for (int i = 0; i < item_count; ++i) {
    const int64_t count = number_of(entity_field(world, hero, items[i].hero_field));
    run.inventory.add(static_cast<Item>(i), count);
  }
  for (const ItemType& item : world.items) {
    const Value* given = find_field(start.hero, item.name);
    run.inventory.set(find_item(world, item.name),
                      std::clamp(given ? number_of(given) : item.start, 0, Inventory::most));
  }
  if (!run.inventory.has(run.tool)) cycle_tool(run, 1);
  run.colors = entity_colors(world, hero);
  if (!start.skip_title && number_of(find_field(run.site().map->fields, "title_screen")))
    run.phase = Phase::title;
  return run;
}

void advance(Run& run, const Input& input, Sounds& sounds) {
  // What is held in a trial stays out of the hunt, as a replay may keep only its turns.
  const Buttons buttons = run.trial ? 0 : input.buttons;
  const auto pressed = static_cast<Buttons>(buttons & ~run.held);
  ++run.ticks;
  run.deed.reset();
  run.turn = {};
  switch (run.phase) {
    case Phase::title:
      if (pressed & button_use) enter_phase(run, Phase::playing);
      break;
    case Phase::playing:
      ++run.clock;
      run.trial ? play_trial(run, input, sounds) : play_tick(run, buttons, pressed, sounds);
      if (!run.trial) conclude(run, sounds);
      break;
    case Phase::ending:
      play_tick(run, buttons, pressed, sounds);
      run.trial.reset();
      conclude(run, sounds);
      if (run.ticks - run.phase_began >= ending_ticks) enter_phase(run, Phase::result);
      break;
    case Phase::result:
      if (pressed & button_use) run.phase = Phase::leaving;
      break;
    case Phase::leaving:
      // Waiting for the release keeps this press out of the next game.
      if (!(buttons & button_use)) run.phase = Phase::finished;
      break;
    case Phase::finished: break;
  }
  run.held = buttons;
}

void hash_run(const Run& run, Hasher& hasher) {
  hasher.add(static_cast<int>(run.phase)).add(run.ticks - run.phase_began).add(run.clock).add(run.held);
  hasher.add(run.at).add(run.hero.x).add(run.hero.y).add(run.facing).add(run.boat).add(run.pause);
  hasher.add(run.fishing).add(static_cast<int>(run.tool)).add(run.bar).add(run.reading_map).add(run.sensing);
  hasher.add(run.digs).add(run.speech.pages && !run.speech.passing ? run.speech.page : -1);
  for (const int count : run.inventory.counts) hasher.add(count);
  hasher.add(run.fall).add(run.airtime).add(run.checkpoint.site).add(run.checkpoint.cell).add(run.deaths);
  for (const int count : run.inventory.own) hasher.add(count);
  for (const bool fired : run.fired) hasher.add(fired);
  for (const int thing : run.touching.things()) hasher.add(thing);
  for (const Body& body : run.bodies)
    hasher.add(body.cell).add(body.spot.x).add(body.spot.y).add(body.heading).add(body.leg);
  if (run.trial) run.trial->visit.play().hash(hasher.add(run.trial->thing));
  hasher.add(std::ssize(run.bombs)).add(run.helper.has_value());
  for (const Bomb& bomb : run.bombs) hasher.add(bomb.place.site).add(bomb.place.cell).add(bomb.fuse);
  if (run.helper) hasher.add(run.helper->site).add(run.helper->cell);
  for (const auto& changes : run.changes) hash_changes(*changes, hasher);
}

int accuracy(const Run& run) {
  return run.digs == 0 ? 100
                       : static_cast<int>(std::min<int64_t>(
                             100, (run.bones() * int64_t{200} + run.digs) / (2 * int64_t{run.digs})));
}

}  // namespace skerry::treasure
