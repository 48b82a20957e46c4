#include "editor/rules/levels.hpp"

namespace skerry {

LevelCheck LevelMemory::check(const World& world, const Shared<Map>& map, const RuleTools& tools,
                              const Budget& budget) {
  const int64_t seconds = budget.seconds_left();
  {
    const std::scoped_lock lock(mutex_);
    const auto known = entries_.find(map->id);
    if (known != entries_.end() && known->second.map.same(map) && same_assets(known->second.assets, world) &&
        seconds / 2 < known->second.seconds)
      return known->second.found;
  }
  Entry entry{map, world};
  entry.assets.maps.clear();
  std::vector<Id> covered;
  entry.found.solution = tools.check(world, map->id, budget, entry.found.findings, covered);
  if (budget.cancelled()) return entry.found;
  entry.seconds = budget.spent() ? seconds : INT64_MAX;
  const std::scoped_lock lock(mutex_);
  return (entries_[map->id] = std::move(entry)).found;
}

bool is_level(const Map& map) {
  const Result<const RuleSet*> rules = find_rule_set(map.rules);
  return rules && (*rules)->levels;
}

Solution solve_level(const World& world, Id map, const Budget& budget) {
  const Shared<Map>& level = world.maps[index_of(world.maps, map)];
  for (const Replay& replay : level->replays) {
    if (!replay.start.empty() || !replay.ending.empty()) continue;
    Solution saved = confirm(world, map, replay.inputs, false, budget);
    if (saved.status == SolveStatus::solved) return saved;
  }
  const Result<const RuleTools*> tools = find_rule_tools(level->rules);
  return tools && budget.memory ? budget.memory->check(world, level, **tools, budget).solution
                                : solve_map(world, map, budget);
}

}  // namespace skerry
