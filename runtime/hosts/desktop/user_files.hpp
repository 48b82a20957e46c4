#pragma once

#include <string>

#include "runtime/game/player.hpp"

namespace skerry {

/// Skerry's folder under an XDG base directory.
std::string user_folder(const char* variable, const char* under_home);

/// The levels that this user has won. A game goes on without them if they cannot be read or kept.
std::string load_progress(const World& world);
void keep_progress(const Player& player);

}  // namespace skerry
