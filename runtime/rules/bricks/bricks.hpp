#pragma once

#include "runtime/game/play.hpp"

namespace skerry::bricks {

inline constexpr std::string_view rules_name = "bricks";

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start);

inline constexpr RuleSet rule_set{
    .name = rules_name, .start = start_play, .levels = true, .first_section = 4, .section = 16};

}  // namespace skerry::bricks
