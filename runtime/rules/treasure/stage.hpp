#pragma once

#include "runtime/render/panel.hpp"
#include "runtime/rules/treasure/run.hpp"

namespace skerry::treasure {

using namespace palette;

/// From the inside of the arc.
inline constexpr std::array<Color, 7> rainbow_bands{
    rgb(0xE85AD0), rgb(0x4A66E8), rgb(0x4CD8E6), rgb(0x5DD24F), rgb(0xFFE23F), rgb(0xFF9A3C), rgb(0xF0424C)};

Camera camera_of(const Run& run);

/// What the drawing of one frame works with. Drawing reads the run and never changes it.
struct Stage {
  const Run& run;
  Canvas& frame;
  Renderer& renderer;
  Camera camera;
  int dot;  ///< Frame pixels in a pixel of the art on the map.
  int ui;   ///< Frame pixels in a pixel of the bar, the panels and the text.
  Pen pen;

  Stage(const Run& shown, Canvas& canvas, Renderer& painter);

  Point on_frame(Spot spot) const;
  Rect on_frame(Point cell) const;
  /// The bottom middle of the cell-sized square around a spot.
  Point feet(Spot spot) const { return on_frame(spot.moved({0, 1}, unit / 2)); }
  /// The cells in view, and those near enough for their sprites to reach in.
  Rect cells_in_view() const;
  int age(Flash::Kind kind) const {
    return static_cast<int>(std::min<int64_t>(run.ticks - run.flashes[kind].tick, 1000));
  }

  /// A built-in sprite at the map's scale. With an `age`, its animation runs from that many ticks ago.
  const Sprite& sprite(std::string_view name, int flips = flip_none, std::optional<int> age = {}) const;
  /// The same in the hero's colors.
  const Sprite& hero_sprite(std::string_view name, int flips) const;
  /// A tile of the designer's, by name or number, `side` frame pixels wide. Null if there is none.
  const Sprite* own_sprite(Id sheet, std::string_view name, int side, int flips = flip_none) const;
  /// A built-in sprite at the scale of the panels.
  const Sprite& icon(std::string_view name) const;

  void draw_centered(const Sprite& sprite, Point middle, Color tint = white) const;
  void draw_dot(Point middle, int dots, Color color) const;
};

/// "item-boat-keys" for "item" and "boat_keys".
std::string sprite_name(std::string_view family, std::string_view member);

// draw_scenery.cpp
void draw_scenery(const Stage& stage);
// draw_clues.cpp
void draw_clues(const Stage& stage);
// draw_chart.cpp
void draw_chart(const Stage& stage);
// draw_panels.cpp
void draw_panels(const Stage& stage);
void draw_title(const Stage& stage);
void draw_result(const Stage& stage);

}  // namespace skerry::treasure
