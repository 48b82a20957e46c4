#pragma once

#include "editor/rules/platform/life.hpp"

namespace skerry::platform {

/// A few hundredths of a second's `Life::work`, which wins most rooms.
inline constexpr int64_t quick_work = 1'000'000;

/// Looks for a win, and tries to prove that there is none if no cat ever hatches.
Solution solve_room(const World& world, Id map, const Venue& venue, int64_t most_work = INT64_MAX);

}  // namespace skerry::platform
