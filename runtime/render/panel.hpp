#pragma once

#include <algorithm>

#include "runtime/render/text.hpp"

/// The look that the bars, menus and messages of all rule sets share.
namespace skerry {

namespace palette {
inline constexpr Color ink = rgb(0x1D1F3F);
inline constexpr Color paper = rgb(0xFFFDF6);
inline constexpr Color gold = rgb(0xFFD83F);
inline constexpr Color mist = rgb(0x9490A8);
inline constexpr Color crimson = rgb(0xE6404F);
}  // namespace palette

constexpr Color faded(Color color, int alpha) {
  return {color.r, color.g, color.b, static_cast<uint8_t>(std::clamp(alpha, 0, 255))};
}

/// Frame pixels in a pixel of the bars, the panels and the text.
constexpr int ui_scale(Size frame) { return std::max(1, std::min(frame.width / 240, frame.height / 135)); }

/// The first pixel of a window that is centered on `focus` but stays inside `low` to `high`.
constexpr int follow(int focus, int low, int high, int window) {
  if (high - low <= window) return low - (window - (high - low)) / 2;
  return std::clamp(focus - window / 2, low, high - window);
}

/// A box with a border and cut corners.
void draw_box(Canvas& frame, Rect area, Color fill, Color border);
/// A box with a word in its middle, to press.
void draw_button(Canvas& frame, Sprites& sprites, Rect area, std::string_view label, bool lit = false);
/// A box in the middle of the frame, with a title and wrapped text. Either may be empty.
void draw_message(Canvas& frame, Sprites& sprites, std::string_view title, std::string_view text);

}  // namespace skerry
