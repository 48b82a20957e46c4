// A hut's computer. Its menu takes no time.

#include <bit>

#include "runtime/rules/survival/run.hpp"

namespace skerry::survival {
namespace {

void restore_sector(Run& run, int unknown) {
  int sector = 0;
  for (int skip = run.random.below(unknown); (run.sectors >> sector & 1) || skip-- > 0;) ++sector;
  run.sectors |= 1U << sector;
  run.say(Say::restored_sector, sector);
}

void restore_backup(Run& run) {
  const int unknown = static_cast<int>(run.island->sectors().area()) - std::popcount(run.sectors);
  const bool more_notes = run.notes < note_count;
  if (!more_notes && unknown == 0 && run.satellite_recipe) return run.say(Say::restored_nothing);
  if (!run.spend(backup, 1, Say::no_backup)) return;
  if (run.notes >= mod_recipe_note && !std::exchange(run.mod_recipe, true)) {
    run.say(Say::restored_mod_recipe);
  } else if (run.notes >= satellite_recipe_note && !std::exchange(run.satellite_recipe, true)) {
    run.say(Say::restored_satellite_recipe);
  } else if (more_notes && (unknown == 0 || run.random.chance(3, 8))) {
    run.open_note = ++run.notes;
    run.say(Say::restored_note, run.notes);
  } else {
    restore_sector(run, unknown);
  }
}

void synthesise(Run& run, Item item, int least, int most, Say made) {
  if (std::exchange(run.conditions[run.hut].used_on, run.day()) == run.day()) return run.say(Say::spent);
  const int amount = run.random.between(least, most);
  run.gain(item, amount);
  run.say(made, amount);
}

void recharge(Run& run) {
  int& used_on = run.conditions[run.hut].used_on;
  if (used_on != run.day()) return run.say(Say::still_charged);
  if (!run.spend(chip, recharge_chips, Say::too_few_chips)) return;
  used_on = -1;
  run.say(Say::recharged);
}

void repair_computer(Run& run) {
  if (!run.spend(chip, repair_chips, Say::too_few_chips)) return;
  run.conditions[run.hut].computer = true;
  run.option = Option::restore;
  run.say(Say::computer_repaired);
}

void call_for_rescue(Run& run) {
  if (!run.satellite_works()) return run.say(Say::no_signal);
  run.ending = run.open_portals() == 0 ? Ending::victory : Ending::defeat;
  run.deed = Deed{run.ending == Ending::victory ? Deed::find : Deed::death, run.cell()};
}

void pick_option(Run& run) {
  switch (*run.option) {
    case Option::diagnostics:
    case Option::map: return;
    case Option::repair: return repair_computer(run);
    case Option::restore: return restore_backup(run);
    case Option::notes: run.open_note = run.open_note % run.notes + 1; return;
    case Option::make_food: return synthesise(run, food, 6, 8, Say::made_food);
    case Option::make_mod_chips: return synthesise(run, mod_chip, 2, 3, Say::made_mod_chips);
    case Option::make_satellite_chip: return synthesise(run, satellite_chip, 1, 1, Say::made_satellite_chip);
    case Option::recharge: return recharge(run);
    case Option::call: return call_for_rescue(run);
    case Option::log_off: return run.option.reset();
  }
}

int row_of(const std::vector<Option>& options, Option option) {
  return static_cast<int>(std::find(options.begin(), options.end(), option) - options.begin());
}

}  // namespace

std::vector<Option> options_of(const Run& run) {
  const bool works = run.conditions[run.hut].computer;
  const bool offered[] = {true, !works, works, works, works, true, run.mod_recipe, run.satellite_recipe,
                          true, works,  true};
  std::vector<Option> options;
  for (size_t option = 0; option < std::size(offered); ++option) {
    if (offered[option]) options.push_back(static_cast<Option>(option));
  }
  return options;
}

void use_menu(Run& run, char letter) {
  if (letter == 'A') return pick_option(run);
  if (letter == 'C') return run.option.reset();
  const Point step = Turn{letter}.step();
  if (run.option == Option::notes) run.open_note = std::clamp(run.open_note + step.x, 1, run.notes);
  const std::vector<Option> options = options_of(run);
  const auto rows = static_cast<int>(options.size());
  run.option = options[(row_of(options, *run.option) + step.y + rows) % rows];
}

std::string letters_to(const Run& run, Option option) {
  const std::vector<Option> options = options_of(run);
  const int down = row_of(options, option) - row_of(options, *run.option);
  std::string letters(std::max(down, -down), down < 0 ? 'U' : 'D');
  return letters;
}

}  // namespace skerry::survival
