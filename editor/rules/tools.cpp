#include "editor/rules/tools.hpp"

#include <set>
#include <tuple>

#include "editor/rules/levels.hpp"
#include "editor/rules/map_groups.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/level_select.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

const Map* start_map(const World& world, Id map) {
  return map || world.maps.empty() ? find_by_id(world.maps, map) : world.maps.front().get();
}

std::string trouble_text(const Trace::Step& step) {
  constexpr std::array<std::string_view, 5> deeds{"it makes its last find", "it finds nothing",
                                                  "its tool is refused", "it runs into something",
                                                  "it loses a life"};
  return cat(step.deed ? deeds[*step.deed] : "it ends", " at ", step.cell.x, ",", step.cell.y, " on tick ",
             step.tick);
}

void check_replay(const World& world, const Map& map, const Replay& saved, const Budget& budget,
                  Report& report) {
  ReplayResult& result = report.replays.emplace_back(ReplayResult{.map = map.id, .name = saved.name});
  const std::string subject = cat("The replay \"", saved.name, "\" ");
  const Result<Trace> trace = trace_replay(world, map.id, saved, budget);
  if (!trace) {
    report.findings.push_back(
        {Severity::error, "replay-broken",
         cat(subject, "cannot be played (", trace.error().message(), "). Mend that, or delete the replay."),
         map.id});
    return;
  }
  result = {map.id, saved.name, trace->won, trace->cut_short, trace->ticks, trace->hash};
  result.holds = !result.cut_short && trace->ending() == saved.ending;
  if (result.holds || result.cut_short) return;
  result.trouble = find_trouble(*trace);
  report.findings.push_back(
      {Severity::error, "replay-lost",
       cat(subject, saved.ending.empty() ? "does not win: " : cat("no longer ends ", saved.ending, ": "),
           trouble_text(*result.trouble), ". Undo the edit there, or record it again."),
       result.trouble->map, result.trouble->cell});
}

/// Where the solver could not decide, a saved replay that wins from the start can.
void use_saved_win(const Map& map, const Report& report, Solution& solution) {
  for (const Replay& saved : map.replays) {
    const auto won = [&](const ReplayResult& run) {
      return run.map == map.id && run.name == saved.name && run.won;
    };
    if (solution.status == SolveStatus::unknown && saved.start.empty() &&
        std::any_of(report.replays.begin(), report.replays.end(), won))
      solution = {SolveStatus::solved, saved.inputs};
  }
}

void check_levels(const World& world, const MapGroups& groups, const Budget& budget, Id urgent,
                  Report& report) {
  std::vector<int> levels;
  for (int index = 0; index < std::ssize(world.maps); ++index) {
    const Map& map = *world.maps[index];
    if (is_level(map)) levels.insert(map.id == urgent ? levels.begin() : levels.end(), index);
  }
  // No level may take all the time, and those that are quick leave theirs to the rest.
  auto left = static_cast<int>(levels.size()) + (levels.size() < world.maps.size());
  for (const int index : levels) {
    const Shared<Map>& map = world.maps[index];
    const Result<const RuleTools*> tools = find_rule_tools(map->rules);
    if (!tools) continue;
    const Budget share = budget.share(std::min(left--, map->id == urgent ? 2 : 4));
    LevelCheck found = budget.memory->check(groups.world_around(index), map, **tools, share);
    use_saved_win(*map, report, found.solution);
    report.findings.insert(report.findings.end(), found.findings.begin(), found.findings.end());
    report.levels[map->id] = std::move(found.solution);
  }
}

/// A game of levels is won when all are.
Solution verdict_of_levels(const World& world, const Report& report) {
  Solution verdict = report.levels.at(world.maps.front()->id);
  const std::vector<Shared<Map>> levels = levels_of(world);
  for (const SolveStatus bad : {SolveStatus::unsolvable, SolveStatus::unknown}) {
    for (const auto& map : levels) {
      const auto found = report.levels.find(map->id);
      if (levels.size() > 1 && found != report.levels.end() && found->second.status == bad)
        return {.status = bad, .reason = cat("in \"", map->name, "\", ", found->second.reason)};
    }
  }
  return verdict;
}

/// Checks each map that is neither a level nor a part of an earlier game.
void check_games(const World& world, const MapGroups& groups, const Budget& budget, Report& report) {
  std::set<Id> covered;
  for (const auto& [map, solution] : report.levels) covered.insert(map);
  for (int index = 0; index < std::ssize(world.maps); ++index) {
    const Shared<Map>& map = world.maps[index];
    if (covered.contains(map->id)) continue;
    const Result<const RuleTools*> tools = find_rule_tools(map->rules);
    std::vector<Id> parts;
    Solution solution;
    if (tools) {
      solution = (*tools)->check(groups.world_around(index), map->id, budget, report.findings, parts);
    } else {
      solution = {.status = SolveStatus::unsolvable, .reason = tools.error().cause};
      report.findings.push_back({Severity::error, "unknown-rules",
                                 cat("This map cannot be played: ", solution.reason, "."), map->id});
      parts.push_back(map->id);
    }
    covered.insert(parts.begin(), parts.end());
    if (index == 0) report.solution = std::move(solution);
    if (budget.spent()) return;
  }
  for (const auto& map : world.maps) {
    if (covered.contains(map->id)) continue;
    report.findings.push_back(
        {Severity::warning, "map-unused",
         "No door leads to this map and no game starts on it. Link a cave to it, or place a hero.", map->id});
  }
}

/// Two games that share a cave find its faults twice.
void sort_findings(std::vector<Finding>& findings) {
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.severity > b.severity; });
  std::set<std::tuple<std::string, Id, Id>> seen;
  std::erase_if(findings, [&](const Finding& each) {
    return !seen.emplace(each.message, each.map, each.entity).second;
  });
}

}  // namespace

Result<const RuleTools*> find_rule_tools(std::string_view rules) {
  for (const RuleTools& tools : rule_tools()) {
    if (tools.name == rules) return &tools;
  }
  const Result<const RuleSet*> playable = find_rule_set(rules);
  return playable ? failure(cat("the rule set \"", rules, "\" has no checker")) : playable.error();
}

Result<World> starter_world(std::string_view rules) {
  const Result<const RuleTools*> tools = find_rule_tools(rules);
  if (!tools) return tools.error();
  return (*tools)->starter(&builtin_library());
}

Report check_world(const World& world, Budget budget, Id urgent) {
  LevelMemory memory;
  if (!budget.memory) budget.memory = &memory;
  Report report;
  if (world.maps.empty()) {
    report.solution = solve_map(world);
    report.findings.push_back({Severity::error, "no-map", "The world has no map. Add one."});
    return report;
  }
  const MapGroups groups(world);
  // Replays go first: they are quick, and a search may take all the time that there is.
  for (int index = 0; index < std::ssize(world.maps); ++index) {
    const Map& map = *world.maps[index];
    for (const Replay& saved : map.replays)
      check_replay(groups.world_around(index), map, saved, budget, report);
  }
  check_levels(world, groups, budget, urgent, report);
  check_games(world, groups, budget, report);
  if (report.levels.contains(world.maps.front()->id)) {
    report.solution = verdict_of_levels(world, report);
  } else {
    use_saved_win(*world.maps.front(), report, report.solution);
  }
  sort_findings(report.findings);
  report.complete = !budget.spent();
  return report;
}

Solution solve_map(const World& world, Id map, const Budget& budget) {
  const Map* start = start_map(world, map);
  if (!start) return {.status = SolveStatus::unsolvable, .reason = "there is no map to play"};
  const Result<const RuleTools*> tools = find_rule_tools(start->rules);
  if (!tools) return {.status = SolveStatus::unsolvable, .reason = tools.error().cause};
  return (*tools)->solve(world, start->id, budget);
}

std::optional<std::string> unwinnable_note(const World& world, Id map) {
  // A quick look only: checking is what takes its time.
  constexpr double seconds = 0.5;
  constexpr int64_t most_cells = 4 << 20;
  int64_t cells = 0;
  for (const auto& each : world.maps) cells += cell_count(*each);
  if (world.maps.empty() || cells > most_cells) return std::nullopt;
  const Solution solution = solve_map(world, map, Budget(seconds));
  if (solution.status != SolveStatus::unsolvable) return std::nullopt;
  return cat("this world cannot be won: ", solution.reason);
}

Reach find_reach(const World& world, Id map, const Budget& budget) {
  const Map* start = start_map(world, map);
  if (!start) return {};
  const Result<const RuleTools*> tools = find_rule_tools(start->rules);
  return tools && (*tools)->reach ? (*tools)->reach(world, start->id, budget) : Reach{};
}

std::vector<FieldDefinition> map_fields(std::string_view rules) {
  const Result<const RuleTools*> tools = find_rule_tools(rules);
  return tools && (*tools)->map_fields ? (*tools)->map_fields() : std::vector<FieldDefinition>{};
}

std::vector<FieldDefinition> start_fields(const World& world, std::string_view rules) {
  const Result<const RuleTools*> tools = find_rule_tools(rules);
  return tools && (*tools)->start_fields ? (*tools)->start_fields(world) : std::vector<FieldDefinition>{};
}

}  // namespace skerry
