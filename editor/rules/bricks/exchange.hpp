#pragma once

#include "editor/rules/bricks/level_map.hpp"

/// What the original game's two formats share. All of it throws `Failure`.
namespace skerry::bricks {

/// Both formats write this for no text.
inline constexpr std::string_view no_text = "x";

void add_wall(Level& level, Rect wall, const std::string& place);
void add_brick(Level& level, Brick brick, Point cell, const std::string& place);
/// Adds a level that was read. It is shuffled if it is stored solved.
Map& add_level(World& world, Level level, std::string name);

/// Refuses what neither format can hold.
Level level_to_write(const World& world, const Map& map);

}  // namespace skerry::bricks
