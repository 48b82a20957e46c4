#pragma once

#include "editor/rules/platform/map_files.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/rules/platform/platform.hpp"

namespace skerry::platform {

Result<World> starter(const World* library);
Map new_map(const World& world, Id id);
Solution solve(const World& world, Id map, const Budget& budget);
Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered);
Reach reach(const World& world, Id map, const Budget& budget);
/// Where one jump from the cursor's cell can go.
std::vector<Mark> jump_overlay(const World& world, const Map& map, std::optional<Vec2> cursor);

inline constexpr GameFormat formats[] = {
    {"Platform map, text", ".map", read_text_map, write_text_map, false, is_text_map},
    {"Platform map, binary", ".bin", read_binary_map, write_binary_map}};

inline constexpr RuleTools tools{.name = rules.name,
                                 .starter = starter,
                                 .solve = solve,
                                 .check = check,
                                 .reach = reach,
                                 .new_map = new_map,
                                 .overlay = jump_overlay,
                                 .formats = formats};

}  // namespace skerry::platform
