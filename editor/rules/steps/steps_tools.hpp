#pragma once

#include "editor/rules/steps/level_string.hpp"
#include "runtime/rules/steps/steps.hpp"

namespace skerry::steps {

Result<World> starter(const World* library);
Map new_map(const World& world, Id id);
std::vector<FieldDefinition> fields_of_map();
Solution solve(const World& world, Id map, const Budget& budget);
Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered);
Reach reach(const World& world, Id map, const Budget& budget);
/// Shows what the tile under the cursor works on, or how far a spawn point's steps go.
std::vector<Mark> overlay(const World& world, const Map& map, std::optional<Vec2> cursor);

inline constexpr GameFormat formats[] = {
    {"13 Steps level", ".steps", read_level, write_level, false, is_level_url}};
inline constexpr RuleTools tools{.name = rules_name,
                                 .starter = starter,
                                 .solve = solve,
                                 .check = check,
                                 .reach = reach,
                                 .map_fields = fields_of_map,
                                 .new_map = new_map,
                                 .overlay = overlay,
                                 .formats = formats};

}  // namespace skerry::steps
