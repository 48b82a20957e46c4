#pragma once

#include <optional>

#include "runtime/input/buttons.hpp"
#include "shared/base/geometry.hpp"

namespace skerry {

/// One move of a turn-based game.
struct Turn {
  char letter = 0;  ///< One of `letters`, `drag`, or zero for no turn.
  Point from;       ///< The cells of a drag.
  Point to;

  /// The directions, then act, choose, undo, restart, hint and back.
  static constexpr const char* letters = "UDLRACZXHB";
  static constexpr char drag = '>';

  bool operator==(const Turn&) const = default;
  explicit operator bool() const { return letter != 0; }
  /// The step that U, D, L or R takes; no step for the others.
  constexpr Point step() const {
    return {(letter == 'R') - (letter == 'L'), (letter == 'D') - (letter == 'U')};
  }
};

/// All that a game hears during a tick.
struct Input {
  Buttons buttons = 0;
  Turn turn;  ///< From a replay. It takes effect at once, whatever is animating.
  /// Where the mouse or a finger is held, in frame pixels. No replay keeps it, so only a menu or a game that
  /// takes turns may listen.
  std::optional<Point> touch;

  constexpr Input() = default;
  constexpr Input(Buttons held) : buttons(held) {}
  constexpr Input(Turn taken) : turn(taken) {}
  bool operator==(const Input&) const = default;
};

/// Makes turns of held buttons: one as a button goes down, and more while a direction or undo stays down.
class TurnKeys {
 public:
  /// Call on every tick. `use` and `choose` are the letters of those buttons. Until `ready`, the latest press
  /// waits, so that none is lost to an animation.
  Turn take(Buttons buttons, char use, char choose, bool ready = true);

 private:
  Buttons held_ = 0;
  Buttons latest_ = 0;
  int ticks_ = 0;
  char waiting_ = 0;
};

}  // namespace skerry
