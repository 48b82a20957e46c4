#pragma once

#include <map>
#include <mutex>

#include "editor/rules/tools.hpp"

/// Maps that are games in themselves. What is found about one holds for as long as that map stays the same.
namespace skerry {

struct LevelCheck {
  Solution solution;
  std::vector<Finding> findings;
};

/// Spares each check the levels that have not changed since an earlier one. Any thread may use it.
class LevelMemory {
 public:
  LevelCheck check(const World& world, const Shared<Map>& map, const RuleTools& tools, const Budget& budget);

 private:
  struct Entry {
    Shared<Map> map;
    World assets;
    LevelCheck found;
    int64_t seconds = 0;  ///< That it had, if they ran out.
  };
  std::mutex mutex_;
  std::map<Id, Entry> entries_;
};

bool is_level(const Map& map);
/// A saved replay that wins the map from its start, or else what the solver says.
Solution solve_level(const World& world, Id map, const Budget& budget);

}  // namespace skerry
