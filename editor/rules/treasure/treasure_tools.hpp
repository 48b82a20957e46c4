#pragma once

#include "editor/rules/tools.hpp"
#include "runtime/rules/treasure/treasure.hpp"

namespace skerry::treasure {

Result<World> starter(const World* library);
Solution solve(const World& world, Id map, const Budget& budget);
Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered);
Reach reach(const World& world, Id map, const Budget& budget);
std::vector<FieldDefinition> fields_of_map();
std::vector<FieldDefinition> fields_of_start(const World& world);

/// The first on that map, or null.
const Entity* find_hero(const Map& map);

inline constexpr RuleTools tools{rules_name, starter, solve, check, reach, fields_of_map, fields_of_start};

}  // namespace skerry::treasure
