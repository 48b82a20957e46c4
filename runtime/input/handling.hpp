#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "runtime/input/buttons.hpp"
#include "shared/base/geometry.hpp"

namespace skerry {

/// What the devices mean to a game.
enum class Steering : uint8_t {
  walk,  ///< Holding a pointer walks towards it, a tap uses the item, and a tap on the bar picks the next.
  step,  ///< A pointer presses the one direction in which it lies from the hero.
  side_view,  ///< The Use keys and Up jump, the Choose keys are Use, and R is Choose. Pointers need hotspots.
  direct,     ///< A pointer is only `Input::touch`.
};

/// A part of the frame that holds buttons while a pointer is on it.
struct Hotspot {
  Rect area;
  Buttons buttons = 0;
  std::string_view label;  ///< If set, the player draws it once a pointer is in use; if not, the game does.
};

struct KeyHelp {
  std::string_view keys;
  std::string_view effect;
};

struct Handling {
  Steering steering = Steering::walk;
  std::vector<Hotspot> hotspots;
  std::span<const KeyHelp> help;  ///< For the pause screen.
};

/// Left and right under one thumb, and jump and use under the other.
std::vector<Hotspot> side_view_hotspots(Size frame);

}  // namespace skerry
