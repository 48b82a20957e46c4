#pragma once

#include <span>
#include <string>
#include <string_view>

#include "shared/world/world.hpp"

/// The text and binary maps of Nine Lives, which are always 20 by 11 cells.
namespace skerry::platform {

/// A map of built-in tiles, from rows of equal length with the first letter of each cell's text pair.
Map sketched_map(Id id, std::string_view name, std::span<const std::string_view> rows);

bool is_text_map(std::string_view text);
Result<World> read_text_map(std::string_view bytes, std::string_view title, const World* library);
Result<World> read_binary_map(std::string_view bytes, std::string_view title, const World* library);
Result<std::string> write_text_map(const World& world, std::span<const Map* const> maps);
Result<std::string> write_binary_map(const World& world, std::span<const Map* const> maps);

}  // namespace skerry::platform
