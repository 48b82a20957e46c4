#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "runtime/input/handling.hpp"
#include "runtime/input/input.hpp"

namespace skerry {

/// What the player asks of the program around the game. None of it reaches the simulation.
enum Command : uint8_t {
  command_pause = 1,
  command_mute = 2,
  command_restart = 4,
  command_quit = 8,
  command_fullscreen = 16,
  command_keep_progress = 32,  ///< From the game: a level was won.
};
using Commands = uint8_t;

/// A gamepad in the W3C standard layout: bit n of `buttons` is button n.
struct Gamepad {
  uint32_t buttons = 0;
  float stick_x = 0;
  float stick_y = 0;
};

/// What a pointer aims at, in frame pixels.
struct Aim {
  Point hero;
  int cell = 16;
  int bar_height = 0;
  Handling handling;
};

/// Turns every device into buttons. Each holds its own state and the results add up, so none can lock
/// out another, and a press shorter than a tick still counts.
class Controls {
 public:
  /// `code` names the key's position as browsers do: "ArrowUp", "KeyW". Returns whether the game uses it.
  bool key(std::string_view code, bool down);
  /// Whether the key is one that the simulation hears, and not a command.
  static bool is_button(std::string_view code, Steering steering);
  void gamepad(int index, const Gamepad& state);
  /// A mouse button or a finger. `Steering` says what it does.
  void pointer(int id, Point at, bool down);
  void release_all() { *this = {}; }

  /// For the next tick.
  Input take_input(const Aim& aim);
  Commands take_commands();
  /// Whether a pointer has been used since any key or gamepad.
  bool pointing() const { return pointing_; }

 private:
  struct Pointer {
    int id = 0;
    Point at;
    int ticks = 0;
    bool down = true;
    bool on_hotspot = false;  ///< It began on one, so it presses nothing else.
  };
  struct Held {
    unsigned buttons = 0;
    Commands commands = 0;
  };
  Buttons walking_buttons(Pointer& pointer, bool first, const Aim& aim);
  Input pointer_input(const Aim& aim);

  uint64_t keys_ = 0;
  std::array<Held, 16> pads_{};
  std::vector<Pointer> pointers_;
  std::vector<Buttons> script_;  ///< Ticks still to play, last first.
  unsigned tapped_ = 0;
  bool pointing_ = false;
  Commands commands_ = 0;
};

}  // namespace skerry
