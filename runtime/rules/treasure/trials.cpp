// Caves with rules of their own.

#include "runtime/rules/treasure/run.hpp"

namespace skerry::treasure {

void enter_trial(Run& run, int index, Sounds& sounds) {
  if (run.ground().spent(index)) return notify(run, "There is nothing more to win in there.");
  const World& world = run.hunt->world;
  Result<Game> game = Game::start(world, {.map = run.site().things[index].trial, .skip_title = true});
  if (!game) return notify(run, game.error().message());
  run.trial.emplace(Trial{{std::move(*game), world.frame}, index});
  run.speech = {};
  sounds.push_back("door"_id);
}

void play_trial(Run& run, const Input& input, Sounds& sounds) {
  if (!run.trial) return;
  Visit& visit = run.trial->visit;
  visit.tick(input, sounds);
  run.turn = visit.turn();
  run.deed = visit.play().deed();
  if (!visit.over()) return;
  const int index = run.trial->thing;
  const bool won = visit.play().won();
  run.trial.reset();
  run.pause = transfer_ticks;
  run.facing = run.facing * -1;
  run.flash(Flash::arrive);
  run.deed.reset();
  if (!won) return sounds.push_back("door"_id);
  const Thing& cave = run.site().things[index];
  run.edit_here().fates[index] = Fate::spent;
  run.deed = Deed{Deed::find, cave.cell};
  sounds.push_back("dighit"_id);
  if (cave.holds_bone()) return take_bone(run, cave.cell, sounds);
  announce(run, cave.item, cave.count);
  give(run, cave.item, cave.count, sounds);
}

}  // namespace skerry::treasure
