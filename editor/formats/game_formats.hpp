#pragma once

#include "editor/formats/formats.hpp"
#include "editor/rules/tools.hpp"

/// The formats that rule sets bring with them.
namespace skerry {

/// The one that reads a file with that extension and content, or null.
const GameFormat* game_format_of(std::string_view extension, std::string_view content);
/// The one that recognizes pasted text, or null.
const GameFormat* game_format_of(std::string_view text);
bool is_game_extension(std::string_view extension);

/// Absent if no rule set has the extension, or if it is `shared` and the map's rule set has not.
std::optional<Result<std::string>> write_game_format(std::string_view extension, bool shared,
                                                     const World& world, const ExportOptions& options);

}  // namespace skerry
