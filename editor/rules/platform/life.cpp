#include "editor/rules/platform/life.hpp"

#include "editor/rules/search_best_first.hpp"

namespace skerry::platform {
namespace {

/// In a move: jump is let go for the first tick, so that it starts anew.
constexpr Buttons regrip = button_up;
constexpr unsigned scene_changes = event_burn | event_flip | event_death | event_win | event_load;

void hold(Run& run, const Room& room, Buttons buttons, Recording* inputs) {
  advance(run, room, buttons);
  if (inputs) inputs->add(buttons);
}

/// Returns whether the scene changed.
bool play_move(Run& run, const Room& room, Buttons move, int stride, Recording* inputs = nullptr) {
  for (int tick = 0; tick < stride; ++tick) {
    const Buttons lifted = tick == 0 && (move & regrip) ? regrip | button_jump : regrip;
    hold(run, room, move & ~lifted, inputs);
    if (run.events & scene_changes) return true;
  }
  return false;
}

class LifeSearch {
 public:
  LifeSearch(const Venue& venue, const Run& start, int stride)
      : venue_(venue), room_(venue.room), start_(start), run_(start), stride_(stride) {}

  Life explore(Random& random) {
    constexpr size_t most_cats = size_t{3} << 20;
    keep({.countdown = start_.countdown});
    while (!open_.empty() && !life_.win && cats_.size() < most_cats && !venue_.budget.spent()) {
      const auto node = ~static_cast<uint32_t>(open_.top());
      open_.pop();
      expand(node);
    }
    thin_out(random);
    for (Ending& ending : endings_) {
      ending.outcome.leg.moves = moves_to(ending.step);
      life_.outcomes.push_back(std::move(ending.outcome));
    }
    return std::move(life_);
  }

 private:
  /// How a node was reached. Its cats are in `cats_`.
  struct Step {
    uint32_t parent = 0;
    Buttons move = 0;
    int depth = 0;
    int countdown = 0;
  };
  struct Ending {
    Step step;
    Outcome outcome;
  };
  enum Note : uint8_t { entered, nested, aimed, ended };

  /// Returns whether it is the first such note.
  bool note(Note kind, Point at, int detail = 0) {
    return notes_.lower(Hasher().add(kind + 4 * int64_t{detail}).add(int64_t{at.x} << 32 ^ at.y).value(), 0);
  }

  void restore(uint32_t node) {
    if (std::exchange(changed_, false)) run_ = start_;
    std::copy_n(&cats_[node * run_.cats.size()], run_.cats.size(), run_.cats.begin());
    run_.countdown = steps_[node].countdown;
  }

  std::string moves_to(Step step) const {
    std::string moves(step.depth, 0);
    for (; step.depth > 0; step = steps_[step.parent]) moves[step.depth - 1] = static_cast<char>(step.move);
    return moves;
  }

  void expand(uint32_t node) {
    restore(node);
    bool jumps = false;
    bool jumps_anew = false;
    for (const Cat& cat : run_.cats) {
      jumps = jumps || cat.grounded || cat.winged || cat.curve > 0;
      jumps_anew = jumps_anew || (stride_ > 1 && cat.curve > 0 && (cat.grounded || cat.winged));
    }
    for (const int way : {0, +button_left, +button_right}) {
      try_move(node, way);
      if (jumps) try_move(node, way | button_jump);
      if (jumps_anew) try_move(node, way | button_jump | regrip);
    }
  }

  void try_move(uint32_t node, Buttons move) {
    if (life_.win) return;
    restore(node);
    changed_ = play_move(run_, room_, move, stride_);
    life_.work += stride_ * std::ssize(start_.cats);
    const Step step{node, move, steps_[node].depth + 1, run_.countdown};
    changed_ ? end_with(step) : keep(step);
  }

  /// A node is worth keeping if any one cat is somewhere new, so many cats cost little more than one.
  void keep(const Step& step) {
    bool novel = false;
    bool burns = false;
    int distance = Distances::cut_off;
    for (size_t index = 0; index < run_.cats.size(); ++index) {
      const Cat& cat = run_.cats[index];
      novel = seen_.lower(scramble(blurred(cat, stride_) << 8 | index), 0) || novel;
      burns = burns || (run_.has_fire() && cat.idle == 0 && faces_fuel(run_, room_, cat) &&
                        note(aimed, cat.cell(), cat.faces_right + 2 * cat.grounded));
    }
    if (!novel && !burns) return;
    for (const Cat& cat : run_.cats) {
      distance = std::min(distance, venue_.distances.from(cat.cell(), run_.gates_open));
      if (note(entered, cat.cell())) life_.cells.push_back(cat.cell());
      if (!run_.has_fire() && can_lay(run_, room_, cat) && note(nested, cat.cell()))
        offer_eggs(step, cat.cell());
    }
    life_.nearest = std::min(life_.nearest, distance);
    const auto node = static_cast<uint32_t>(steps_.size());
    // Twice the ticks of walking there, which gives short ways without looking at every longer one.
    const uint64_t score = step.depth * stride_ + 2 * side * distance;
    open_.push(score << 32 | ~node);
    steps_.push_back(step);
    cats_.insert(cats_.end(), run_.cats.begin(), run_.cats.end());
    if (burns) try_move(node, button_use);
  }

  Outcome outcome_now(unsigned events, Point cell, int eggs_laid) const {
    Hasher hasher;
    hash_scene(run_, hasher.add(eggs_laid));
    for (const Cat& cat : run_.cats) hasher.add(static_cast<int64_t>(blurred(cat, stride_)));
    return {.leg = {{}, stride_, eggs_laid},
            .key = hasher.value(),
            .events = events,
            .cell = cell,
            .distance = venue_.distances.from(cell, run_.gates_open),
            .deaths = static_cast<int>(run_.corpses.size()),
            .gates_open = run_.gates_open,
            .burnt = !run_.burnt.empty()};
  }

  /// Eggs cost only time, so laying them all in the first place that allows it is seldom wrong.
  void offer_eggs(const Step& step, Point cell) {
    const bool first = !std::exchange(has_nest_, true);
    const bool hatches = venue_.contents.has(Block::spikes);
    if (hatches || (first && venue_.contents.has(Block::burnable))) {
      endings_.push_back({step, outcome_now(event_lay, cell, clutch)});
      if (first) endings_.back().outcome.distance = 0;
    }
    if (hatches && run_.eggs_laid + 1 < clutch)
      endings_.push_back({step, outcome_now(event_lay, cell, run_.eggs_laid + 1)});
  }

  void end_with(const Step& step) {
    if (run_.events & event_load) return;
    const Point cell = run_.event_cell;
    if (!(run_.events & event_burn) && note(entered, cell)) life_.cells.push_back(cell);
    if (run_.won && venue_.stops_at_door) life_.win = Leg{moves_to(step), stride_};
    if (run_.won || run_.cats.empty()) return;
    const Point at = run_.events & event_death ? run_.corpses.back().origin() : run_.cats.front().at;
    const int detail = static_cast<int>(run_.events & scene_changes) + 256 * (cell.x % 4 + 4 * (cell.y % 4));
    if (!note(ended, {floor_div(at.x, stride_), floor_div(at.y, stride_)}, detail)) return;
    endings_.push_back({step, outcome_now(run_.events & scene_changes, cell, run_.eggs_laid)});
  }

  /// In a large room, keeps the endings nearest the door and some others.
  void thin_out(Random& random) {
    constexpr int best = 96;
    constexpr int most = 2 * best;
    const auto count = static_cast<int>(endings_.size());
    if (count <= most) return;
    std::stable_sort(endings_.begin(), endings_.end(), [](const Ending& a, const Ending& b) {
      return a.outcome.distance < b.outcome.distance;
    });
    for (int index = best; index < most; ++index)
      std::swap(endings_[index], endings_[random.between(index, count - 1)]);
    endings_.resize(most);
  }

  const Venue& venue_;
  const Room& room_;
  const Run& start_;
  Run run_;
  int stride_;
  bool changed_ = false;  ///< Whether the scene of `run_` is no longer that of `start_`.
  bool has_nest_ = false;
  std::vector<Step> steps_;
  std::vector<Cat> cats_;
  std::priority_queue<uint64_t, std::vector<uint64_t>, std::greater<>> open_;
  LowestCosts seen_;
  LowestCosts notes_;
  std::vector<Ending> endings_;
  Life life_;
};

}  // namespace

uint64_t blurred(const Cat& cat, int stride) {
  const int shift = stride / 2;
  const auto x = static_cast<uint32_t>((cat.at.x + shift) >> shift);
  const auto y = static_cast<uint32_t>(cat.grounded ? cat.at.y : cat.at.y >> shift);
  const int phase = (cat.curve + stride - 1) >> shift;
  const uint64_t rest = phase << 8 | cat.idle << 2 | cat.grounded << 1 | (stride == 1 && cat.faces_right);
  return (uint64_t{x & 0xFFFFF} << 20 | (y & 0xFFFFF)) << 16 | rest;
}

void play_leg(Run& run, const Room& room, const Leg& leg, Recording* inputs) {
  for (const char move : leg.moves) play_move(run, room, static_cast<Buttons>(move), leg.stride, inputs);
  for (int egg = 0; egg < clutch && run.eggs_laid < leg.eggs_laid; ++egg) {
    for (int tick = 0; tick <= laying_ticks && !run.won; ++tick)
      hold(run, room, tick < laying_ticks ? button_use : 0, inputs);
  }
}

Life explore_life(const Venue& venue, const Run& start, int stride, Random& random) {
  return LifeSearch(venue, start, stride).explore(random);
}

}  // namespace skerry::platform
