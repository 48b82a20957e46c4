#pragma once

#include "runtime/render/panel.hpp"
#include "runtime/rules/survival/run.hpp"

namespace skerry::survival {

inline constexpr Id art = "survival"_id;
inline constexpr int step_ticks = 6;
/// How long a search or a night's sleep takes to show.
inline constexpr int lapse_ticks = 36;

/// What is only for the eye. No turn depends on it.
struct Show {
  int64_t ticks = 0;
  int age = lapse_ticks;  ///< Ticks since the last turn.
  int minutes = 0;        ///< That the last turn took.
  Point moved;            ///< The hero's step in it.
  Point facing{1, 0};
  bool hurt = false;
  bool opening = true;
  std::vector<Notice> log;  ///< Oldest first.
  size_t fresh = 0;         ///< How many of those the last turn gave.

  bool lapsing() const { return minutes > 1 && age < lapse_ticks; }
  /// Of a step of `pixels`, how much is still to go.
  int to_go(int pixels) const { return pixels * std::max(step_ticks - age, 0) / step_ticks; }
};

/// The part of the frame that shows the island or the hut. The panel has the rest.
Rect view_area(Size frame);
Camera camera_of(const Run& run, const Show& show);
/// A row of the computer's menu.
Rect menu_row(Size frame, int row);

/// What the drawing of one frame works with.
struct Stage {
  const Run& run;
  const Show& show;
  Canvas& frame;
  Renderer& renderer;
  int ui = ui_scale(frame.size);
  Pen pen{renderer.sprites(), ui};
  Rect view = view_area(frame.size);

  /// The time of day on the clock, which runs up to the run's after a long turn.
  int shown_minute() const;
  /// Built-in art at `pixels` for each 16 of its own.
  const Sprite& sprite(Id sheet, std::string_view name, int pixels, int flips = flip_none) const;
  const Sprite& hero_sprite(int pixels) const;
  /// Draws the lines that fit inside `area`, and takes the room that they used off its top.
  void write(Rect& area, std::string_view text, Color color) const;
  std::string text_of(Notice notice) const { return notice_text(notice, run.island->sectors().width); }
};

// draw_scenery.cpp
void draw_outdoors(const Stage& stage);
void draw_indoors(const Stage& stage);
// draw_panel.cpp
void draw_panel(const Stage& stage);
// draw_computer.cpp
void draw_computer(const Stage& stage);
// draw_chart.cpp
void draw_chart(const Stage& stage, Rect room);

/// The computer's screen.
namespace phosphor {
inline constexpr Color dark = rgb(0x06180C);
inline constexpr Color low = rgb(0x124A22);
inline constexpr Color dim = rgb(0x1F7F38);
inline constexpr Color lit = rgb(0x4CC45C);
inline constexpr Color bright = rgb(0xB4FFA8);
}  // namespace phosphor

}  // namespace skerry::survival
