#pragma once

#include <functional>

#include "runtime/game/player.hpp"

namespace skerry {

/// Plays in a window until the player quits. A few times a second it asks for a `newer` game, and goes on
/// with that if it is not null.
Status play_in_window(std::unique_ptr<Player> player, const std::function<std::unique_ptr<Player>()>& newer);

}  // namespace skerry
