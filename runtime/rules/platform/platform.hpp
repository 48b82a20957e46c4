#pragma once

#include "runtime/game/play.hpp"
#include "runtime/rules/platform/run.hpp"

namespace skerry::platform {

/// The room in which a game starts, or what to mend first. `cell` takes the place of its spawns.
Result<Room> starting_room(const World& world, const Map& map, std::optional<Point> cell = {});
Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start);
std::string summary(const Fields& carried);

inline constexpr RuleSet rules{.name = "platform", .start = start_play, .levels = true, .summary = summary};

}  // namespace skerry::platform
