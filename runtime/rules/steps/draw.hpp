#pragma once

#include "runtime/rules/steps/run.hpp"

namespace skerry::steps {

/// With no more than these left, the count of steps is a warning.
inline constexpr int few_steps = 3;

Camera camera_of(const Run& run);
/// The board, as it looks at the run's age.
void draw_board(const Run& run, Canvas& frame, Renderer& renderer);

int bar_height(Size frame);
/// The undo and restart buttons.
std::vector<Hotspot> bar_buttons(Size frame);
/// The steps left, the keys, the buttons and the hint.
void draw_bar(const Run& run, Canvas& frame, Sprites& sprites);

}  // namespace skerry::steps
