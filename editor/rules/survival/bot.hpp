#pragma once

#include "editor/rules/survival/ways.hpp"
#include "runtime/rules/survival/run.hpp"

namespace skerry::survival {

/// Plays the real simulation, and returns the turns with which it got to that ending. It knows where
/// everything is and what the ruins hold. When it dies or gets stuck, it tries again from an earlier morning.
std::optional<std::string> play_to(Ending goal, const Run& start, Ways& ways, const Budget& budget);

}  // namespace skerry::survival
