#pragma once

#include "editor/rules/tools.hpp"
#include "runtime/rules/bricks/bricks.hpp"

namespace skerry::bricks {

Result<World> starter(const World* library);
Map new_map(const World& world, Id id);
std::vector<FieldDefinition> fields_of_map();

Solution solve(const World& world, Id map, const Budget& budget);
Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered);
Reach reach(const World& world, Id map, const Budget& budget);
std::vector<Mark> overlay(const World& world, const Map& map, std::optional<Vec2> cursor);

Result<World> read_string(std::string_view bytes, std::string_view title, const World* library);
Result<std::string> write_string(const World& world, std::span<const Map* const> maps);
bool is_string(std::string_view text);
Result<World> read_json(std::string_view bytes, std::string_view title, const World* library);
Result<std::string> write_json(const World& world, std::span<const Map* const> maps);
bool is_json(std::string_view text);

inline constexpr GameFormat formats[] = {
    {"Brick levels", ".bricks", read_string, write_string, true, is_string},
    {"Brick level as JSON", ".json", read_json, write_json, false, is_json},
};

inline constexpr RuleTools tools{.name = rules_name,
                                 .starter = starter,
                                 .solve = solve,
                                 .check = check,
                                 .reach = reach,
                                 .map_fields = fields_of_map,
                                 .new_map = new_map,
                                 .overlay = overlay,
                                 .formats = formats};

}  // namespace skerry::bricks
