// The search for an order of keys, bombs and one-way doors that wins.

#include "editor/rules/treasure/planner.hpp"

#include <queue>
#include <unordered_map>

#include "editor/rules/treasure/explorer.hpp"
#include "editor/rules/treasure/pilot.hpp"
#include "editor/rules/treasure/treasure_tools.hpp"
#include "shared/base/text.hpp"

namespace skerry::treasure {
namespace {

constexpr int nowhere = INT_MAX;

bool worth_having(const Progress& progress, const Thing& thing) {
  if (!gives_item(thing)) return thing.holds_bone();
  const bool vital = std::find(vital_items.begin(), vital_items.end(), thing.item) != vital_items.end();
  return vital && (is_used_up(thing.item) || !progress.inventory.has(thing.item));
}

/// For each region outside `around`, about how many gates lie between it and something worth having.
std::vector<int> distances_to_gain(const Survey& survey, const Progress& progress,
                                   const std::vector<int>& around) {
  std::vector<int> distances(survey.region_count(), nowhere);
  for (const int region : around) distances[region] = -1;
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto offer = [&](int region, int distance) {
    if (distance >= distances[region]) return;
    distances[region] = distance;
    queue.emplace(distance, region);
  };
  constexpr int detour = 4;
  for (int region = 0; region < survey.region_count(); ++region) {
    if (distances[region] < 0) continue;
    for (const int index : survey.within_reach[region]) {
      if (!progress.taken[index] && worth_having(progress, *survey.features[index].thing)) offer(region, 0);
    }
  }
  for (const Feature& door : survey.features) {
    if (door.arrival >= 0 && !door.two_way) offer(door.arrival, detour);
  }
  while (!queue.empty()) {
    const auto [distance, region] = queue.top();
    queue.pop();
    if (distance != distances[region]) continue;
    const bool unsailed = survey.passage(region).footing == Footing::water && !progress.visited[region];
    const int cost = (is_open(survey, progress, {}, region) ? 0 : 1) + (unsailed ? detour : 0);
    for (const int tied : survey.ties[region]) offer(tied, distance + cost);
  }
  return distances;
}

struct Ranked {
  Move move;
  int distance = nowhere;
  std::vector<int> gates{};
};

/// Leaves out each blast that opens no more than another does.
void add_blasts(const Survey& survey, const Progress& progress, const std::vector<int>& around,
                const std::vector<int>& distances, std::vector<Ranked>& ranked) {
  std::vector<Ranked> blasts;
  for (const int region : around) {
    for (const int spot : survey.spots_in[region]) {
      Ranked blast{{Move::blast, spot, survey.bomb_spots[spot].place}};
      for (const int gate : survey.bomb_spots[spot].gates) {
        if (progress.blasted[gate] || distances[gate] < 0 || distances[gate] == nowhere) continue;
        blast.gates.push_back(gate);
        if (distances[gate] >= blast.distance) continue;
        blast.distance = distances[gate];
        blast.move.aim = survey.regions.all[gate].place;
      }
      if (!blast.gates.empty()) blasts.push_back(std::move(blast));
    }
  }
  std::stable_sort(blasts.begin(), blasts.end(),
                   [](const Ranked& a, const Ranked& b) { return a.gates.size() > b.gates.size(); });
  std::unordered_multimap<int, size_t> kept;
  for (Ranked& blast : blasts) {
    const auto [first, last] = kept.equal_range(blast.gates.front());
    const bool surpassed = std::any_of(first, last, [&](const auto& entry) {
      const std::vector<int>& more = ranked[entry.second].gates;
      return std::includes(more.begin(), more.end(), blast.gates.begin(), blast.gates.end());
    });
    if (surpassed) continue;
    for (const int gate : blast.gates) kept.emplace(gate, ranked.size());
    ranked.push_back(std::move(blast));
  }
}

class HuntProblem {
 public:
  using State = Progress;
  using Move = treasure::Move;

  HuntProblem(const Survey& survey, const Budget& budget) : survey_(survey), budget_(budget) {}

  std::vector<Move> moves(const Progress& progress) {
    std::vector<Move> possible = possible_moves(progress);
    // Of equal dead ends, the first was reached by the most promising moves.
    if (!furthest || progress.bones() > furthest->bones() ||
        (progress.bones() == furthest->bones() && !at_dead_end_)) {
      furthest = progress;
      at_dead_end_ = possible.empty();
    }
    return possible;
  }
  Progress after(const Progress& progress, const Move& move) const {
    return treasure::after(survey_, progress, move);
  }
  static uint64_t key(const Progress& progress) {
    return Hasher()
        .add(static_cast<int64_t>(progress.key))
        .add(progress.at)
        .add(progress.inventory.count(Item::bomb))
        .add(progress.inventory.count(Item::key))
        .value();
  }
  bool is_goal(const Progress& progress) const { return survey_.hunt().is_fulfilled(progress.inventory); }
  bool accept(const std::vector<Move>& plan) {
    inputs = follow_plan(survey_, plan, budget_);
    failed_plans_ += !inputs;
    return static_cast<bool>(inputs);
  }

  Result<Recording> inputs = failure("");
  std::optional<Progress> furthest;

 private:
  static constexpr int most_failed_plans = 32;

  std::vector<Move> possible_moves(const Progress& progress) const {
    if (failed_plans_ >= most_failed_plans) return {};
    if (survey_.one_way_doors) {
      Progress hoped = progress;
      spread(survey_, hoped, boundless);
      if (!is_goal(hoped)) return {};
    }
    std::vector<Move> all = useful_moves(survey_, progress);
    std::erase_if(all, [&](const Move& move) {
      return move.kind != Move::pass_door &&
             !progress.inventory.has(move.kind == Move::unlock ? Item::key : Item::bomb);
    });
    return all;
  }

  const Survey& survey_;
  const Budget& budget_;
  int failed_plans_ = 0;
  bool at_dead_end_ = false;
};

/// Stands the hero in the same one of the regions around, however they were come to.
Progress settled(const Survey& survey, Progress progress) {
  const std::vector<int> around = spread(survey, progress, {});
  progress.at = *std::min_element(around.begin(), around.end());
  return progress;
}

Solution no_win(const Survey& survey, std::string reason) {
  if (survey.regions.sound) return {.status = SolveStatus::unsolvable, .reason = std::move(reason)};
  return {.reason =
              "no win was found, but cutting or blasting tiles that are not plain walls is beyond the proof"};
}

Outcome search_plans(const Survey& survey, const Budget& budget) {
  const Hunt& hunt = survey.hunt();
  HuntProblem problem(survey, budget);
  const SearchEnd end = search_depth_first(problem, opening(survey), budget);
  if (end == SearchEnd::accepted)
    return {confirm(hunt.world, hunt.sites.front().map->id, recording_text(*problem.inputs), false, budget)};
  if (end == SearchEnd::exhausted)
    return {no_win(survey, "no order of keys, bombs and one-way doors gets to every bone"),
            std::move(problem.furthest)};
  if (budget.spent()) return {out_of_time()};
  return {{.reason = end == SearchEnd::rejected ? problem.inputs.error().cause
                                                : "there are too many ways to try them all"}};
}

}  // namespace

Progress opening(const Survey& survey) { return settled(survey, Progress(survey)); }

Progress after(const Survey& survey, Progress progress, const Move& move) {
  if (move.kind == Move::unlock) {
    progress.give(Item::key, -1);
    progress.mark(progress.unlocked, move.index);
  } else if (move.kind == Move::blast) {
    progress.give(Item::bomb, -1);
    for (const int gate : survey.bomb_spots[move.index].gates) progress.mark(progress.blasted, gate);
  } else {
    progress.at = survey.features[move.index].arrival;
    progress.arrive(survey, progress.at);
  }
  return settled(survey, std::move(progress));
}

std::vector<Move> useful_moves(const Survey& survey, const Progress& progress) {
  Progress copy = progress;
  const std::vector<int> around = spread(survey, copy, {});
  const std::vector<int> distances = distances_to_gain(survey, progress, around);
  std::vector<Ranked> ranked;
  for (const int region : around) {
    for (const int gate : survey.neighbors[region]) {
      if (survey.passage(gate).lock && !progress.unlocked[gate] && distances[gate] != nowhere)
        ranked.push_back({{Move::unlock, gate, survey.regions.all[gate].place}, distances[gate]});
    }
    for (const int index : survey.within_reach[region]) {
      const Feature& door = survey.features[index];
      // There may be no coming back, so doors are tried last.
      if (door.arrival >= 0 && door.home >= 0 && distances[door.arrival] >= 0)
        ranked.push_back({{Move::pass_door, index, door.place}});
    }
  }
  add_blasts(survey, progress, around, distances, ranked);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const Ranked& a, const Ranked& b) { return a.distance < b.distance; });
  std::vector<Move> moves;
  moves.reserve(ranked.size());
  for (const Ranked& each : ranked) moves.push_back(each.move);
  return moves;
}

Outcome search_for_win(const Survey& survey, const Budget& budget) {
  const Hunt& hunt = survey.hunt();
  if (!has_goal(hunt))
    return {{.status = SolveStatus::unsolvable, .reason = "there is no bone to find, and no goal"}};
  Progress hoped(survey);
  spread(survey, hoped, boundless);
  if (!hoped.is_won(hunt)) {
    return {no_win(survey, hunt.seeks_bones() ? cat(counted(hunt.bones - hoped.bones(), "bone"),
                                                    " cannot be reached or dug up")
                                              : "whatever would win it is out of reach")};
  }
  if (survey.classic) return search_plans(survey, budget);
  // The planner is far quicker, where the designer's own things are not in its way.
  Outcome planned = hunt.seeks_bones() ? search_plans(survey, budget.share(3)) : Outcome{};
  return planned.solution.status == SolveStatus::solved ? planned : Outcome{explore(survey, budget)};
}

Solution solve(const World& world, Id map, const Budget& budget) {
  const Result<Run> start = first_tick(world, map);
  if (!start) return {.status = SolveStatus::unsolvable, .reason = start.error().cause};
  const std::optional<Survey> survey = make_survey(*start, budget);
  return survey ? search_for_win(*survey, budget).solution : out_of_time();
}

}  // namespace skerry::treasure
