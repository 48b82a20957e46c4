#pragma once

#include <string>
#include <string_view>

#include "editor/formats/formats.hpp"
#include "editor/formats/output.hpp"

namespace skerry {

/// The web player with no game of its own.
Path web_player_path();

/// One HTML file: the web player, with the world's title and pack.
Result<std::string> write_web_page(const World& world, const ExportOptions& options, Output& output);
/// The same from the text of a player.
Result<std::string> page_with_game(std::string player, const World& world, std::string_view pack);
Result<std::string> pack_in_page(std::string_view page);

/// Whether the text is a page's address, with no link after it.
bool names_page_only(std::string_view text);
/// The file that a "file://" address names; empty for any other text.
Path file_at_address(std::string_view address);

}  // namespace skerry
