#pragma once

#include "editor/rules/tools.hpp"
#include "shared/generators/survival_island.hpp"

namespace skerry::survival {

Result<World> starter(const World* library);
Solution solve(const World& world, Id map, const Budget& budget);
Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered);
Reach reach(const World& world, Id map, const Budget& budget);
std::vector<FieldDefinition> fields_of_map();
std::vector<FieldDefinition> fields_of_start(const World& world);
Map new_map(const World& world, Id id);
std::vector<Mark> overlay(const World& world, const Map& map, std::optional<Vec2> cursor);

inline constexpr RuleTools tools{rules_name,    starter,         solve,   check,  reach,
                                 fields_of_map, fields_of_start, new_map, overlay};

}  // namespace skerry::survival
