#pragma once

#include <optional>

#include "runtime/rules/bricks/level.hpp"

/// Between levels and the maps that hold them.
namespace skerry::bricks {

inline constexpr Color board_background = rgb(0x20284C);

/// The map that `read_level` reads as `level`. It stores nothing that is a default.
Map map_of(const Level& level, Id id, std::string name);

/// The first painted cell that is no brick of the level; or only such as is a brick off the board.
std::optional<Point> find_stray(const World& world, const Map& map, bool only_bricks);
/// Whether a wall is an upright rectangle on cell edges.
bool is_straight(const Map& map, const Layer& layer, const Entity& wall);

}  // namespace skerry::bricks
