// The editor's half, and the two tables that a rule set is registered in.

#include "editor/rules/tools.hpp"

#include "docs/footprints/footprints.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/rules/search_best_first.hpp"
#include "editor/rules/treasure/treasure_tools.hpp"
#include "shared/world/island.hpp"

namespace skerry {
namespace footprints {
namespace {

struct Problem {
  using State = Walk;
  using Move = char;

  template <class Emit>
  static void expand(const Walk& walk, Emit emit) {
    for (const char letter : {'U', 'D', 'L', 'R'}) {
      if (Walk next = walk; next.step(Turn{letter}.step())) emit(letter, next, 1);
    }
  }
  static uint64_t key(const Walk& walk) { return walk.hash(); }
  static int estimate(const Walk& walk) { return walk.left; }
  static bool is_goal(const Walk& walk) { return walk.left == 0; }
};

Solution solve(const World& world, Id map, const Budget& budget) {
  const Result<Walk> walk = first_walk(world, *find_by_id(world.maps, map));
  if (!walk) return {.status = SolveStatus::unsolvable, .reason = walk.error().cause};
  // Each state holds a chunk of cells that the search cannot see.
  constexpr size_t memory = size_t{16} << 20;
  Problem problem;
  std::vector<char> plan;
  switch (search_best_first(problem, *walk, budget, plan, memory)) {
    case SearchEnd::accepted: return confirm(world, map, {plan.begin(), plan.end()}, true, budget);
    case SearchEnd::exhausted:
      return {.status = SolveStatus::unsolvable, .reason = "no walk treads on all the sand"};
    default: return out_of_time();
  }
}

Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered) {
  covered.push_back(map);
  Solution solution = solve(world, map, budget);
  if (solution.status == SolveStatus::unsolvable)
    findings.push_back({Severity::error, "no-walk", "It cannot be won: " + solution.reason + ".", map});
  return solution;
}

Map new_map(const World& /*world*/, Id id) {
  Map map = sea_map(id, "Beach", {15, 9});
  map.rules = rules_name;
  map.layers.front().edit().cells.fill({5, 3, 5, 3}, Cell::of(0, island::sand));
  map.layers.back().edit().entities.emplace_back(Entity{
      .id = derived_id(id, "hero"), .type = "hero", .position = center_of_cell({5, 3}, map.cell_size)});
  return map;
}

Result<World> starter(const World* library) {
  World world{.title = "Footprints", .library = library};
  append_map(world, new_map(world, "beach"_id));
  return world;
}

constexpr RuleTools tools{
    .name = rules_name, .starter = starter, .solve = solve, .check = check, .new_map = new_map};

}  // namespace
}  // namespace footprints

// These two stand in for Skerry's own tables, so that the example is an editor of its own.

std::span<const RuleSet> rule_sets() {
  static constexpr RuleSet all[] = {
      {treasure::rules_name, treasure::start_play},
      {.name = footprints::rules_name, .start = footprints::start_play, .levels = true},
  };
  return all;
}

std::span<const RuleTools> rule_tools() {
  static constexpr RuleTools all[] = {treasure::tools, footprints::tools};
  return all;
}

}  // namespace skerry
