#pragma once

#include "editor/rules/treasure/way.hpp"
#include "runtime/input/recording.hpp"

namespace skerry::treasure {

inline Buttons button_towards(Point side) {
  if (side.x != 0) return side.x < 0 ? button_left : button_right;
  return side.y < 0 ? button_up : button_down;
}

/// The hands on the buttons. Each action says whether it came off.
struct Hands {
  Run run;
  Recording inputs{};

  bool won() const { return run.phase != Phase::playing; }

  void press(const Input& input) {
    if (won()) return;
    Sounds sounds;
    advance(run, input, sounds);
    inputs.add(input);
  }
  bool hold(Buttons buttons, int ticks) {
    for (; ticks > 0 && !run.trial; --ticks) press(buttons);
    return true;
  }
  bool tap(Buttons button) {
    if (run.held & button) press(0);
    press(button);
    return true;
  }
  template <class Test>
  bool hold_until(Buttons buttons, Test done) {
    for (int ticks = 0; !won() && !done(); ++ticks) {
      if (ticks > 2 * fuse_ticks) return false;
      press(buttons);
    }
    return true;
  }

  bool face(Point side) {
    return hold_until(button_towards(side), [&] { return run.facing == side || run.trial; });
  }

  bool use(Item tool) {
    for (int turns = 0; run.tool != tool; ++turns) {
      if (turns > tool_count) return false;
      press(button_choose);
      press(button_choose | button_right);
    }
    return tap(button_use);
  }

  /// Use talks to whatever is faced, so a tool that acts on the hero's own cell needs another direction.
  bool turn_from_talker() {
    if (!run.ground().talker_at(run.ahead())) return true;
    const Footing medium = run.ground().footing(run.hero.cell());
    for (const Point side : four_sides) {
      if (run.ground().footing(run.hero.cell() + side) == medium) return face(side);
    }
    return false;
  }

  bool cut(Point side) { return face(side) && use(Item::machete); }

  /// Goes to the middle of the next cell, or wherever boarding, landing or a door puts the hero; or leans on
  /// what is there, and stops if it does not give way.
  bool go(Point side) {
    hold_until(0, [&] { return run.pause == 0; });
    Place next = run.place() + side;
    int stuck = 0;
    std::optional<Spot> last;
    return hold_until(button_towards(side), [&] {
      if (run.at != next.site) next = run.place();
      const Spot middle = Spot::center_of(next.cell);
      stuck = std::exchange(last, run.hero) == run.hero ? stuck + 1 : 0;
      return run.pause > 0 || run.trial || stuck > 1 ||
             (middle.x - run.hero.x) * side.x + (middle.y - run.hero.y) * side.y <= run.step() / 2;
    });
  }

  /// The same, cutting foliage. It fails if the hero does not get anywhere.
  bool step(Point side) {
    const Place before = run.place();
    if (run.footing(before.cell + side) == Footing::solid && !cut(side)) return false;
    return go(side) && (run.place() != before || run.pause > 0 || won());
  }

  /// Plays the trial that has just been entered, and comes out again.
  bool win_trial(const Survey& survey) {
    if (!run.trial) return false;
    const Solution& inside = survey.trials.at(run.site().things[run.trial->thing].trial);
    const Result<Recording> solution = parse_recording(inside.inputs);
    if (inside.status != SolveStatus::solved || !solution) return false;
    press(0);
    for (const auto& [input, ticks] : solution->holds) {
      for (int tick = 0; tick < ticks && run.trial && !run.trial->visit.play().won(); ++tick) press(input);
    }
    constexpr int longest_celebration = 60 * ticks_per_second;
    for (int tick = 0; tick < longest_celebration && run.trial; ++tick) press(0);
    return !run.trial;
  }

  bool dig(Point side) {
    const Point cell = run.hero.cell() + side;
    if (side == Point{} && (dig_target(run) != cell || !run.ground().diggable(cell))) return step_aside();
    if (!run.ground().diggable(cell) && !cut(side)) return false;
    // Sideways the shovel aims a little low, so a hero who has drifted south must first come back.
    if (side.x != 0) hold_until(button_up, [&] { return run.hero.y - Spot::center_of(cell).y < unit / 4; });
    return hold_until(button_towards(side), [&] { return dig_target(run) == cell; }) && can_dig(run, cell) &&
           use(Item::shovel);
  }

  bool step_aside() {
    for (const Point side : four_sides) {
      const Point cell = run.hero.cell() + side;
      if (run.ground().footing(cell) == Footing::land && !run.ground().door_at(cell)) return step(side);
    }
    return false;
  }

  bool fish(Point side) {
    if (run.ground().footing(run.hero.cell() + side) == Footing::solid && !cut(side)) return false;
    return (side == Point{} || face(side)) && turn_from_talker() && use(Item::rod) &&
           hold_until(0, [&] { return !run.fishing; });
  }

  bool blast() {
    return turn_from_talker() && use(Item::bomb) && !run.bombs.empty() &&
           hold_until(0, [&] { return run.bombs.empty(); });
  }

  bool unlock(Point side) {
    const int keys = run.inventory.count(Item::key);
    return hold_until(button_towards(side), [&] { return run.inventory.count(Item::key) < keys; });
  }
};

}  // namespace skerry::treasure
