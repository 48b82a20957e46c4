#pragma once

#include "editor/rules/tools.hpp"
#include "runtime/rules/steps/level.hpp"

/// The level strings of "13 Steps", in files and in the game's URLs.
namespace skerry::steps {

inline constexpr Size classic_size{18, 8};

/// A map of the classic size. Any text is a level: what fits no run is skipped, as the game skips it.
Map map_from_string(std::string_view text, Id id);
World world_of(Map map, const World* library);

bool is_level_url(std::string_view text);
Result<World> read_level(std::string_view bytes, std::string_view title, const World* library);
/// Refuses, naming the cell, what a level string cannot hold.
Result<std::string> write_level(const World& world, std::span<const Map* const> maps);

}  // namespace skerry::steps
