#pragma once

#include <string_view>

#include "editor/io/files.hpp"

namespace skerry {

/// The path of a file that comes with Skerry, such as "share/skerry/player.html". A build folder and an
/// installation are laid out alike, with this program in `bin`, so either can be moved.
Path installed_path(std::string_view relative);

}  // namespace skerry
