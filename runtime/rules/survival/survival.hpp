#pragma once

#include "runtime/game/play.hpp"
#include "shared/generators/survival_island.hpp"

namespace skerry::survival {

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start);

inline constexpr RuleSet rules{.name = rules_name, .start = start_play, .levels = true};

}  // namespace skerry::survival
