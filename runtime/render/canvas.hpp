#pragma once

#include <vector>

#include "shared/base/color.hpp"
#include "shared/base/geometry.hpp"
#include "shared/world/art.hpp"

namespace skerry {

/// Pixels in rows from the top, with alpha multiplied in. All drawing clips to it.
struct Canvas {
  Size size;
  std::vector<Color> pixels;

  Canvas() = default;
  explicit Canvas(Size extent) : size(extent), pixels(extent.area()) {}

  bool operator==(const Canvas&) const = default;
  Rect bounds() const { return Rect::at({}, size); }
  Color* row(int y) { return pixels.data() + static_cast<ptrdiff_t>(y) * size.width; }
  const Color* row(int y) const { return pixels.data() + static_cast<ptrdiff_t>(y) * size.width; }
};

/// A picture that is ready to draw.
struct Sprite {
  Canvas pixels;
  Point offset;  ///< The art's own, already scaled.
  bool opaque = false;
  Color average;

  Size size() const { return pixels.size; }
};

Color premultiplied(Color color);
/// Premultiplied `top` over `bottom`.
Color blend(Color bottom, Color top);
/// A premultiplied color times a premultiplied tint, channel by channel.
Color modulated(Color color, Color tint);

/// Colors and tints given to the functions below are ordinary ones, with alpha not multiplied in.
void clear(Canvas& canvas, Color color);
void fill_rect(Canvas& canvas, Rect area, Color color);
void outline_rect(Canvas& canvas, Rect area, Color color, int thickness = 1);
void draw_line(Canvas& canvas, Point from, Point to, Color color, int thickness = 1);
/// Draws with the top left corner `at`; the sprite's own offset is the caller's to add.
void draw_sprite(Canvas& canvas, const Sprite& sprite, Point at, Color tint = white);
/// Draws only `part` of the sprite, where it would be if all were drawn.
void draw_sprite_part(Canvas& canvas, const Sprite& sprite, Point at, Rect part, Color tint = white);
/// Stretches the sprite over a box of `size` that is turned clockwise around its top left corner, `at`.
void draw_sprite_turned(Canvas& canvas, const Sprite& sprite, Vec2 at, Vec2 size, double degrees, Color tint);

/// The mean of the premultiplied colors in an area that is not empty.
Color average(const Canvas& canvas, Rect area);
/// The canvas as a true-color image.
Image to_image(Canvas canvas);

}  // namespace skerry
