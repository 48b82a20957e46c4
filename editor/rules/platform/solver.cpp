#include "editor/rules/platform/solver.hpp"

#include "editor/rules/platform/explorer.hpp"
#include "editor/rules/platform/platform_tools.hpp"

namespace skerry::platform {
namespace {

/// Every state of one cat, tick by tick, with fire from the start. If it can neither win, nor both stand to
/// lay an egg and die, nothing wins. Once corpses come into it there are too many states to try.
class OneLife {
 public:
  using State = Run;
  using Move = Buttons;

  explicit OneLife(const Venue& venue) : room_(venue.room), has_fuel_(venue.contents.has(Block::burnable)) {}

  template <class Emit>
  void expand(const Run& run, Emit emit) {
    if (run.cats.empty()) return;
    const bool fuel = faces_fuel(run, room_, run.cats.front());
    for (const int way : {0, +button_left, +button_right}) {
      for (const int others : {0, +button_jump, +button_use, button_jump | button_use}) {
        if ((others & button_use) && !fuel) continue;
        const auto buttons = static_cast<Buttons>(way | others);
        next_ = run;
        advance(next_, room_, buttons);
        dies_ = dies_ || (next_.events & event_death);
        for (Cat& cat : next_.cats) {
          stands_ = stands_ || cat.grounded;
          cat.faces_right = cat.faces_right && has_fuel_;
        }
        emit(buttons, next_, 1);
      }
    }
  }
  static uint64_t key(const Run& run) {
    Hasher hasher;
    hash_scene(run, hasher);
    for (const Cat& cat : run.cats) hash_cat(cat, hasher);
    return hasher.value();
  }
  static int estimate(const Run& /*run*/) { return 0; }
  bool is_goal(const Run& run) const { return run.won || (dies_ && stands_); }

 private:
  const Room& room_;
  bool has_fuel_;
  bool dies_ = false;
  bool stands_ = false;
  Run next_;
};

bool proves_unwinnable(const Venue& venue) {
  if (venue.room.spawns.size() != 1) return false;
  Run start;
  load(start, venue.room);
  start.eggs_laid = clutch;
  OneLife problem(venue);
  std::vector<Buttons> plan;
  return search_best_first(problem, start, venue.budget, plan, size_t{384} << 20) == SearchEnd::exhausted;
}

/// Plays a plan with at most so many eggs.
Run play_plan(const Room& room, const std::vector<Leg>& legs, int eggs = clutch,
              Recording* inputs = nullptr) {
  Run run;
  load(run, room);
  for (Leg leg : legs) {
    leg.eggs_laid = std::min(leg.eggs_laid, eggs);
    if (!run.won) play_leg(run, room, leg, inputs);
  }
  return run;
}

/// The first win often spends lives for nothing. This looks briefly for one with fewer deaths, and leaves out
/// the eggs that it wins without.
std::string tidy_inputs(const Venue& venue, std::vector<Leg> legs) {
  while (const size_t deaths = play_plan(venue.room, legs).corpses.size()) {
    auto better = Explorer(venue, static_cast<int>(deaths) - 1).search(quick_work / 2);
    if (!better || play_plan(venue.room, *better).corpses.size() >= deaths) break;
    legs = std::move(*better);
  }
  int eggs = 0;
  while (eggs < clutch && !play_plan(venue.room, legs, eggs).won) ++eggs;
  Recording inputs;
  play_plan(venue.room, legs, eggs, &inputs);
  return recording_text(inputs);
}

constexpr std::array<std::string_view, 5> stage_labels{"on foot", "after a switch", "with fire",
                                                       "after a death", "with wings"};

size_t stage_of(const Run& run, unsigned events) {
  if (std::any_of(run.cats.begin(), run.cats.end(), [](const Cat& cat) { return cat.winged; })) return 4;
  return events & event_death ? 3 : events & event_burn ? 2 : events & event_flip ? 1 : 0;
}

}  // namespace

Solution solve_room(const World& world, Id map, const Venue& venue, int64_t most_work) {
  if (!venue.room.last_door) return {.status = SolveStatus::unsolvable, .reason = "it has no door"};
  // A cat that is squeezed by a corpse or a gate can slip through walls, so this is no proof.
  const bool walled_in = venue.distances.walled_in();
  if (walled_in) most_work = std::min(most_work, 4 * quick_work);
  Explorer explorer(venue);
  std::optional<std::vector<Leg>> legs = explorer.search(std::min(most_work, quick_work));
  if (!legs && most_work > quick_work && !explorer.has_hatched() && proves_unwinnable(venue))
    return {.status = SolveStatus::unsolvable, .reason = "the cat has no way to a door"};
  if (!legs) legs = explorer.search(most_work);
  // A win in hand is confirmed even if tidying it used up the time.
  if (legs) return confirm(world, map, tidy_inputs(venue, std::move(*legs)), false, {});
  if (walled_in) return {.reason = "walls or closed gates lie between every spawn and every door"};
  return venue.budget.spent() ? out_of_time()
                              : Solution{.reason = "the search ended with no win and no proof"};
}

Solution solve(const World& world, Id map, const Budget& budget) {
  const Result<Room> room = starting_room(world, *find_by_id(world.maps, map));
  if (!room) return {.status = SolveStatus::unsolvable, .reason = room.error().cause};
  return solve_room(world, map, {*room, budget});
}

Reach reach(const World& world, Id map, const Budget& budget) {
  const Result<Room> room = starting_room(world, *find_by_id(world.maps, map));
  if (!room) return {};
  const Venue venue{.room = *room, .budget = budget, .stops_at_door = false};
  Grid stages(room->bounds);
  // A few dozen lives, in a room of any size.
  const int64_t work = std::clamp<int64_t>(room->bounds.area() / 200, 3, 40) * quick_work;
  Explorer(venue).search(work, [&](const Run& run, unsigned events, const Life& life) {
    const Cell stage{static_cast<uint32_t>(stage_of(run, events)) + 1};
    for (const Point cell : life.cells) {
      if (stages.get(cell).empty() || stage < stages.get(cell)) stages.set(cell, stage);
    }
  });
  if (budget.spent()) return {};
  Reach result;
  std::vector<Cell> used = stages.distinct();
  std::erase(used, Cell{});
  for (const Cell stage : used) result.labels.emplace_back(stage_labels[stage.bits - 1]);
  stages.transform([&](Cell stage) {
    return Cell{static_cast<uint32_t>(std::upper_bound(used.begin(), used.end(), stage) - used.begin())};
  });
  result.maps.push_back({map, std::move(stages)});
  return result;
}

}  // namespace skerry::platform
