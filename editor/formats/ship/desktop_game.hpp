#pragma once

#include <string>

#include "editor/formats/formats.hpp"
#include "editor/formats/output.hpp"

namespace skerry {

/// A folder with the player, its libraries, their licences and the pack. It replaces only an earlier such
/// folder's own files.
Result<std::string> write_desktop_game(const World& world, const ExportOptions& options, Output& output);

bool is_desktop_game(const Path& folder);

}  // namespace skerry
