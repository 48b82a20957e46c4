#include <set>

#include "editor/rules/bricks/arrange.hpp"
#include "editor/rules/bricks/bricks_tools.hpp"
#include "editor/rules/bricks/level_map.hpp"
#include "editor/rules/bricks/wording.hpp"
#include "editor/rules/place_names.hpp"
#include "runtime/rules/bricks/expression.hpp"
#include "shared/base/text.hpp"

namespace skerry::bricks {
namespace {

/// Steps for a search that the verdict does not hang on: some milliseconds.
constexpr int64_t a_glance = 200'000;

struct Examination {
  const World& world;
  const Map& map;
  const Budget& budget;
  const Puzzle puzzle{world, map};
  const Level& level = puzzle.level;
  const Layout stored = level.stored();
  const bool stored_solved = meets_targets(stored, level.targets);
  std::vector<Finding> findings;

  void note(Severity severity, std::string code, std::string message, std::optional<Point> cell = {}) {
    findings.push_back({severity, std::move(code), std::move(message), map.id, cell});
  }

  /// A slot of a full area that the shuffle has changed, which only a hint can change again; or -1.
  int jammed_slot() const {
    for (int slot = 0; slot < slot_count; ++slot) {
      if (puzzle.is_pinned(slot) && puzzle.start[slot].symbol != stored[slot].symbol) return slot;
    }
    return -1;
  }

  Solution win_by_hints() const {
    Solution solution;
    for (int hints = 1; hints <= container_count && solution.status != SolveStatus::solved; ++hints)
      solution = confirm(world, map.id, std::string(hints, 'H'), false, budget);
    return solution;
  }

  Solution solve(int64_t effort) const {
    if (level.bricks.empty()) return {.status = SolveStatus::unsolvable, .reason = "the map has no bricks"};
    std::optional<Plan> plan = plan_moves(puzzle, stored_solved ? stored : puzzle.start);
    SearchEnd end = SearchEnd::accepted;
    if (!plan) {
      end = find_arrangements(puzzle, stored_solved ? a_glance : effort, budget, [&](const Layout& goal) {
        return (plan = plan_moves(puzzle, goal)).has_value();
      });
    }
    if (plan) return confirm(world, map.id, plan->inputs, plan->moves <= 1, budget);
    if (stored_solved) return win_by_hints();
    if (end == SearchEnd::gave_up) return out_of_time();
    if (jammed_slot() >= 0) return {.reason = "no drags win, but a hint can rearrange an area that is full"};
    return {.status = SolveStatus::unsolvable, .reason = "no arrangement of the bricks meets the targets"};
  }

  void check_walls() {
    for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
      if (entity.type != wall_type) return;
      const Rect wall = wall_of(map, layer, entity);
      const auto warn = [&](std::string code, std::string_view fault) {
        note(Severity::warning, std::move(code), cat("The wall at ", cell_name(wall.origin()), fault),
             wall.origin());
        findings.back().entity = entity.id;
      };
      if (!is_straight(map, layer, entity))
        warn("wall-crooked",
             " is not an upright rectangle on cell edges, so it counts as the nearest one. Redraw it.");
      const Rect written{std::max(wall.x, -1), std::max(wall.y, -1), wall.width, wall.height};
      if (written != wall && Areas({written}).walls != Areas({wall}).walls)
        warn("wall-shifts", " would move in a .bricks file, which starts walls at -1 or later. Trim it.");
    });
  }

  void check_targets(const Solution& solution) {
    for (int container = 0; container < container_count; ++container) {
      if (meets_target(stored, level.targets, container)) continue;
      note(Severity::error, "misses-target",
           cat("The ", container_names[container], " container reads ", equation_of(stored, container),
               ", but its target is ", level.targets[container],
               ". Lay out the solution, or turn Shuffle off if this is the start."),
           Point{container * container_width + container_width / 2, board.height / 2});
      findings.back().inputs = solution.inputs;
    }
  }

  void check_start(const Solution& solution) {
    if (meets_targets(puzzle.start, level.targets)) {
      note(Severity::error, "starts-solved",
           level.shuffled
               ? "The shuffle leaves this level solved. Pick another seed, or give the bricks more room."
               : "This level starts solved. Turn Shuffle on, or lay out the start.");
    }
    if (puzzle.clash >= 0) {
      note(Severity::warning, "shuffle-clash",
           cat("With this seed the original game starts two bricks on ",
               cell_name(cell_of_slot(puzzle.clash)), "; Skerry puts one elsewhere. Pick another seed."),
           cell_of_slot(puzzle.clash));
    }
    if (solution.inputs.starts_with('H')) {
      note(Severity::warning, "needs-hint",
           "The shuffle mixes up an area that is full, and no win was found without a hint. Leave a cell of "
           "it free, or pick another seed.",
           cell_of_slot(jammed_slot()));
    }
    if (solution.status == SolveStatus::unsolvable)
      note(Severity::error, "no-solution", "No arrangement of these bricks meets the targets. Change some.");
  }

  void find_other_solutions() {
    constexpr int most_shown = 3;
    std::set<uint64_t> tried{idea_of(stored, level.targets)};
    std::set<uint64_t> known = tried;
    find_arrangements(puzzle, a_glance, budget, [&](const Layout& goal) {
      if (!tried.insert(idea_of(goal, level.targets)).second) return false;
      // The drags can come upon a different win on the way.
      const std::optional<Plan> plan = plan_moves(puzzle, goal);
      if (!plan || !known.insert(idea_of(plan->end, level.targets)).second) return false;
      note(Severity::warning, "other-solution",
           cat("Another solution: ", equation_of(plan->end, 0), ", ", equation_of(plan->end, 1), ", ",
               equation_of(plan->end, 2), ". To rule it out, add a wall or fix a brick."));
      findings.back().inputs = plan->inputs;
      return known.size() > most_shown;
    });
  }

  Solution check() {
    if (const std::optional<Point> stray = find_stray(world, map, true)) {
      note(Severity::warning, "brick-off-board",
           cat("The brick at ", cell_name(*stray),
               " is not in play. Move it into columns 0 to 14 and rows 0 to 7."),
           stray);
    }
    check_walls();
    const bool half_made = level.shuffled && !stored_solved;
    Solution solution = solve(half_made ? a_glance : INT64_MAX);
    if (level.bricks.empty()) {
      note(Severity::error, "no-bricks", "This map has no bricks. Paint some from the Bricks tileset.");
      return solution;
    }
    if (half_made) check_targets(solution);
    check_start(solution);
    if (level.shuffled && stored_solved && !meets_targets(puzzle.start, level.targets))
      find_other_solutions();
    return solution;
  }
};

}  // namespace

Solution solve(const World& world, Id map, const Budget& budget) {
  return Examination{world, *find_by_id(world.maps, map), budget}.solve(INT64_MAX);
}

Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered) {
  Examination examination{world, *find_by_id(world.maps, map), budget};
  Solution solution = examination.check();
  findings.insert(findings.end(), examination.findings.begin(), examination.findings.end());
  covered.push_back(map);
  return solution;
}

Reach reach(const World& world, Id map, const Budget& /*budget*/) {
  const Map& shown = *find_by_id(world.maps, map);
  const Level level = read_level(world, shown);
  const Areas areas(level.walls);
  Reach found{.maps = {{map, Grid(shown.bounds)}}};
  for (int area = 1; area <= areas.count; ++area) {
    if (!areas.holds_brick(area, level.bricks)) continue;
    found.labels.push_back(cat("area ", area));
    for (int slot = 0; slot < slot_count; ++slot) {
      if (areas.of[slot] == area)
        found.maps.front().stages.set(cell_of_slot(slot), {static_cast<uint32_t>(found.labels.size())});
    }
  }
  return found;
}

}  // namespace skerry::bricks
