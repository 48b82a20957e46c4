// What the hero does: steps, blows, and the use of places.

#include "runtime/rules/survival/run.hpp"

namespace skerry::survival {
namespace {

void take_from_ruin(Run& run, Stock& stock) {
  int item = 0;
  for (int pick = run.random.below(item_count(stock)); pick >= stock[item]; ++item) pick -= stock[item];
  --stock[item];
  const int amount = item == food ? run.random.between(2, 4) : 1;
  run.gain(static_cast<Item>(item), amount);
  run.say(static_cast<Say>(item), amount);
  if (item_count(stock) == 0) run.say(Say::ruin_cleared);
}

void search(Run& run, Stock& stock) {
  for (int left = hour; left > 0; --left) {
    pass_minute(run);
    if (run.ending != Ending::none) return;
    if (monster_near(run)) return run.say(Say::search_broken);
  }
  take_from_ruin(run, stock);
}

void loot_ranger(Run& run, Condition& ranger) {
  if (std::exchange(ranger.done, true)) return;
  for (size_t item = 0; item < ranger.stock.size(); ++item)
    run.gain(static_cast<Item>(item), std::exchange(ranger.stock[item], 0));
  run.say(Say::ranger);
}

void enter_hut(Run& run, int index) {
  bool& unlocked = run.conditions[index].done;
  if (!unlocked && !run.spend(key, 1, Say::hut_locked)) return;
  if (!std::exchange(unlocked, true)) run.say(Say::hut_unlocked);
  run.hut = index;
  run.spot = at_bed;
}

void close_portal(Run& run, bool& closed) {
  if (closed) return run.say(Say::portal_dead);
  closed = run.spend(mod_chip, 1, Say::portal_open);
  if (closed) run.say(Say::portal_closed, run.open_portals());
}

void repair_satellite(Run& run, bool& repaired) {
  if (repaired) return run.say(Say::satellite_works);
  repaired = run.spend(satellite_chip, 1, Say::satellite_broken);
  if (repaired) run.say(Say::satellite_repaired);
}

void use_place(Run& run, int index) {
  Condition& condition = run.conditions[index];
  switch (run.island->places[index].role) {
    case Role::boat: return run.say(Say::boat);
    case Role::ranger: return loot_ranger(run, condition);
    case Role::ruin: return run.say(Say::ruin_empty);
    case Role::hut: return enter_hut(run, index);
    case Role::portal: return close_portal(run, condition.done);
    case Role::satellite: return repair_satellite(run, condition.done);
  }
}

/// Returns whether there was a monster to strike.
bool strike(Run& run, Point cell) {
  const int index = run.night() ? run.monster_at(cell) : -1;
  if (index < 0) return false;
  if (!run.random.chance(1, 2)) {
    run.say(Say::missed);
  } else if (--run.monsters[index].health > 0) {
    run.say(Say::hit);
  } else {
    run.monsters.erase(run.monsters.begin() + index);
    run.say(Say::slain);
  }
  return true;
}

void step_outdoors(Run& run, Point to) {
  const int place = run.island->place_at(to);
  if (place >= 0 && run.island->places[place].role == Role::ruin &&
      item_count(run.conditions[place].stock) > 0)
    return search(run, run.conditions[place].stock);
  if (!strike(run, to)) {
    if (run.island->open(to)) {
      run.hero = to;
      lift_fog(run);
    } else if (place < 0) {
      run.deed = Deed{Deed::bump, to};
    }
    if (place >= 0) use_place(run, place);
  }
  pass_minute(run);
}

void use_furniture(Run& run) {
  if (run.spot == at_computer) {
    run.option = Option::diagnostics;
  } else if (run.spot == at_synthesiser) {
    run.say(Say::synthesiser);
  } else if (!run.may_sleep()) {
    run.say(Say::not_tired);
  } else {
    while (run.time_of_day() != dawn) pass_minute(run, true);
    run.say(Say::slept);
  }
}

void step_indoors(Run& run, Point step) {
  run.spot = std::clamp<int>(run.spot + step.x, at_computer, at_bed);
  if (step.y > 0 && run.spot == at_bed && !strike(run, run.hero)) run.hut = -1;
  pass_minute(run);
  if (step.y < 0 && run.ending == Ending::none) use_furniture(run);
}

}  // namespace

void take_turn(Run& run, char letter) {
  run.notices.clear();
  run.deed.reset();
  if (run.ending != Ending::none) return;
  if (run.option) return use_menu(run, letter);
  if (letter == 'A') return pass_minute(run);
  const Point step = Turn{letter}.step();
  if (step == Point{}) return;
  run.indoors() ? step_indoors(run, step) : step_outdoors(run, run.hero + step);
}

}  // namespace skerry::survival
