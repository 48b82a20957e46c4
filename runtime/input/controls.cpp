#include "runtime/input/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skerry {
namespace {

/// Beside the buttons, keys that only some steerings hear.
constexpr unsigned reset_key = 256;
constexpr unsigned action_key = 512;

struct KeyBinding {
  std::string_view code;
  unsigned buttons = 0;
  Commands commands = 0;
};

constexpr KeyBinding key_bindings[] = {
    {"ArrowUp", button_up},
    {"KeyW", button_up},
    {"Numpad8", button_up},
    {"ArrowDown", button_down},
    {"KeyS", button_down},
    {"Numpad5", button_down},
    {"Numpad2", button_down},
    {"ArrowLeft", button_left},
    {"KeyA", button_left},
    {"Numpad4", button_left},
    {"ArrowRight", button_right},
    {"KeyD", button_right},
    {"Numpad6", button_right},
    {"KeyZ", button_use},
    {"Space", button_use},
    {"Numpad0", button_use},
    {"Enter", button_use},
    {"KeyX", button_choose},
    {"ShiftLeft", button_choose},
    {"NumpadEnter", button_choose},
    {"KeyC", button_jump},
    {"Escape", 0, command_pause},
    {"KeyP", 0, command_pause},
    {"KeyM", 0, command_mute},
    {"KeyR", reset_key, command_restart},
    {"KeyQ", 0, command_quit},
    {"F11", 0, command_fullscreen},
    {"KeyE", action_key},
    {"Backspace", button_back},
};

struct PadBinding {
  int number;
  unsigned buttons = 0;
  Commands commands = 0;
};

constexpr PadBinding pad_bindings[] = {
    {0, button_use},       {1, button_jump},
    {2, button_choose},    {12, button_up},
    {13, button_down},     {14, button_left},
    {15, button_right},    {8, 0, command_mute},
    {9, 0, command_pause}, {3, reset_key, command_restart},
    {4, button_back},      {11, 0, command_quit},
};

constexpr float stick_dead_zone = 0.1F;
/// A pointer that lifts within this many ticks has tapped.
constexpr int tap_ticks = 10;

/// The nearest of eight directions.
Buttons direction_of(float x, float y) {
  constexpr float slope = 0.414F;
  const Buttons across = std::abs(x) <= slope * std::abs(y) ? 0 : x < 0 ? button_left : button_right;
  const Buttons along = std::abs(y) <= slope * std::abs(x) ? 0 : y < 0 ? button_up : button_down;
  return across | along;
}

bool is_off_hero(Point at, const Aim& aim) {
  return squared_distance(at, aim.hero) * 4 > int64_t{aim.cell} * aim.cell;
}

Buttons steered(unsigned keys, Steering steering) {
  const auto button_for = [&](unsigned any, unsigned button) { return keys & any ? button : 0; };
  if (steering == Steering::side_view) {
    keys = (keys & (button_directions | button_back)) | button_for(button_use | button_up, button_jump) |
           button_for(button_choose | button_jump | action_key, button_use) |
           button_for(reset_key, button_choose);
  }
  return static_cast<Buttons>(keys);
}

}  // namespace

std::vector<Hotspot> side_view_hotspots(Size frame) {
  const int side = std::min(frame.width / 6, frame.height / 3);
  const auto at = [&](int x) { return Rect{x, frame.height - side, side, side}; };
  return {{at(0), button_left, "<"},
          {at(side), button_right, ">"},
          {at(frame.width - 2 * side), button_use, "Use"},
          {at(frame.width - side), button_jump, "Jump"}};
}

bool Controls::key(std::string_view code, bool down) {
  for (size_t i = 0; i < std::size(key_bindings); ++i) {
    if (key_bindings[i].code != code) continue;
    const uint64_t bit = uint64_t{1} << i;
    if (down && !(keys_ & bit)) {
      pointing_ = false;
      tapped_ |= key_bindings[i].buttons;
      commands_ |= key_bindings[i].commands;
    }
    keys_ = down ? keys_ | bit : keys_ & ~bit;
    return true;
  }
  return false;
}

bool Controls::is_button(std::string_view code, Steering steering) {
  return std::any_of(std::begin(key_bindings), std::end(key_bindings), [&](const KeyBinding& key) {
    return key.code == code && steered(key.buttons, steering);
  });
}

void Controls::gamepad(int index, const Gamepad& state) {
  if (index < 0 || index >= static_cast<int>(pads_.size())) return;
  Held now;
  for (const PadBinding& binding : pad_bindings) {
    if (!(state.buttons >> binding.number & 1)) continue;
    now.buttons |= binding.buttons;
    now.commands |= binding.commands;
  }
  if (std::hypot(state.stick_x, state.stick_y) > stick_dead_zone)
    now.buttons |= direction_of(state.stick_x, state.stick_y);
  const Held before = std::exchange(pads_[index], now);
  pointing_ = pointing_ && !now.buttons;
  tapped_ |= now.buttons & ~before.buttons;
  commands_ |= now.commands & ~before.commands;
}

void Controls::pointer(int id, Point at, bool down) {
  const auto held = std::find_if(pointers_.begin(), pointers_.end(),
                                 [&](const Pointer& p) { return p.id == id && p.down; });
  if (held != pointers_.end()) {
    held->at = at;
    held->down = down;
  } else if (down) {
    pointers_.push_back({id, at});
    pointing_ = true;
  }
}

/// While one pointer is held, a second uses the item.
Buttons Controls::walking_buttons(Pointer& pointer, bool first, const Aim& aim) {
  const bool tap = pointer.ticks <= tap_ticks && !pointer.down;
  if (tap && pointer.at.y < aim.bar_height) {
    script_ = {0, button_choose, button_choose | button_right, button_choose};
  } else if (first ? tap : pointer.ticks == 1) {
    pointer.ticks += tap_ticks;
    return button_use;
  } else if (first && pointer.down && pointer.ticks > tap_ticks && is_off_hero(pointer.at, aim)) {
    const Point way = pointer.at - aim.hero;
    return direction_of(static_cast<float>(way.x), static_cast<float>(way.y));
  }
  return 0;
}

Input Controls::pointer_input(const Aim& aim) {
  Input input;
  const std::vector<Hotspot>& hotspots = aim.handling.hotspots;
  for (Pointer& pointer : pointers_) {
    const auto under = std::find_if(hotspots.begin(), hotspots.end(),
                                    [&](const Hotspot& spot) { return spot.area.contains(pointer.at); });
    if (++pointer.ticks == 1) pointer.on_hotspot = under != hotspots.end();
    if (pointer.on_hotspot) {
      if (under != hotspots.end()) input.buttons |= under->buttons;
      continue;
    }
    const bool first = !input.touch;
    if (first) input.touch = pointer.at;
    if (aim.handling.steering == Steering::walk) input.buttons |= walking_buttons(pointer, first, aim);
    if (aim.handling.steering == Steering::step && first && is_off_hero(pointer.at, aim)) {
      const Point way = pointer.at - aim.hero;
      const bool across = std::abs(way.x) > std::abs(way.y);
      input.buttons |=
          direction_of(static_cast<float>(across ? way.x : 0), static_cast<float>(across ? 0 : way.y));
    }
  }
  std::erase_if(pointers_, [](const Pointer& pointer) { return !pointer.down; });
  return input;
}

Input Controls::take_input(const Aim& aim) {
  unsigned keys = std::exchange(tapped_, 0);
  for (size_t i = 0; i < std::size(key_bindings); ++i) {
    if (keys_ >> i & 1) keys |= key_bindings[i].buttons;
  }
  for (const Held& pad : pads_) keys |= pad.buttons;
  Input input = pointer_input(aim);
  input.buttons |= steered(keys, aim.handling.steering);
  if (!script_.empty()) {
    input.buttons |= script_.back();
    script_.pop_back();
  }
  return input;
}

Commands Controls::take_commands() { return std::exchange(commands_, 0); }

}  // namespace skerry
