#pragma once

#include "runtime/game/play.hpp"

namespace skerry::steps {

inline constexpr std::string_view rules_name = "steps";
/// For maps that name none.
inline constexpr Id usual_song = "tiptoe"_id;

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start);

}  // namespace skerry::steps
