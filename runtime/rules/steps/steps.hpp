#pragma once

#include "runtime/game/play.hpp"

namespace skerry::steps {

inline constexpr std::string_view rules_name = "steps";

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start);

}  // namespace skerry::steps
