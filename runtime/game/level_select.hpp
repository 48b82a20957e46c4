#pragma once

#include "runtime/game/game.hpp"

namespace skerry {

/// The world's levels, in order: its maps whose rule set is played level by level, less those that are caves.
std::vector<Shared<Map>> levels_of(const World& world);

/// A screen of miniatures from which the levels are played, each unlocking the next.
std::unique_ptr<Play> start_level_select(const World& world, const Start& start);

}  // namespace skerry
