#pragma once

#include <cstdint>

namespace skerry {

/// What can be held down during a tick.
enum Button : uint8_t {
  button_up = 1,
  button_down = 2,
  button_left = 4,
  button_right = 8,
  button_use = 16,
  button_jump = 32,
  button_choose = 64,
  button_back = 128,  ///< Leaves a level.
};
using Buttons = uint8_t;
inline constexpr Buttons button_directions = button_up | button_down | button_left | button_right;

inline constexpr int ticks_per_second = 60;

constexpr int64_t ticks_to_ms(int64_t ticks) { return ticks * 1000 / ticks_per_second; }

}  // namespace skerry
