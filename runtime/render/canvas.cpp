#include "runtime/render/canvas.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>

#include "shared/base/line.hpp"

namespace skerry {
namespace {

/// All four channels times `factor` / 255, rounded, two at a time.
uint32_t scaled(uint32_t pixel, uint32_t factor) {
  const auto two = [factor](uint32_t channels) {
    const uint32_t product = (channels & 0x00FF00FF) * factor;
    return (product + (product >> 8 & 0x00FF00FF) + 0x00800080) >> 8 & 0x00FF00FF;
  };
  return two(pixel) | two(pixel >> 8) << 8;
}

void blend_row(Color* to, const Color* from, int count) {
  for (int x = 0; x < count; ++x) {
    if (from[x].a == 255) {
      to[x] = from[x];
    } else if (from[x].a != 0) {
      to[x] = blend(to[x], from[x]);
    }
  }
}

/// Tiles are narrow, so a copy in fixed steps beats a call for each row.
void copy_row(Color* to, const Color* from, int count) {
  constexpr int step = 4;
  int x = 0;
  for (; x + step <= count; x += step) std::memcpy(to + x, from + x, step * sizeof(Color));
  if (x + 2 <= count) std::memcpy(to + x, from + x, 2 * sizeof(Color));
  if (count & 1) to[count - 1] = from[count - 1];
}

}  // namespace

Color premultiplied(Color color) {
  const uint8_t alpha = std::exchange(color.a, 255);
  return std::bit_cast<Color>(scaled(std::bit_cast<uint32_t>(color), alpha));
}

Color blend(Color bottom, Color top) {
  return std::bit_cast<Color>(std::bit_cast<uint32_t>(top) +
                              scaled(std::bit_cast<uint32_t>(bottom), 255 - top.a));
}

Color modulated(Color color, Color tint) {
  const auto times = [](uint32_t a, uint32_t b) { return static_cast<uint8_t>(scaled(a, b)); };
  return {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b), times(color.a, tint.a)};
}

void clear(Canvas& canvas, Color color) {
  if (canvas.pixels.empty()) return;
  std::fill_n(canvas.row(0), canvas.size.width, premultiplied(color));
  for (int y = 1; y < canvas.size.height; ++y) std::copy_n(canvas.row(0), canvas.size.width, canvas.row(y));
}

void fill_rect(Canvas& canvas, Rect area, Color color) {
  area = intersect(area, canvas.bounds());
  const Color top = premultiplied(color);
  for (int y = area.y; y < area.bottom(); ++y) {
    Color* row = canvas.row(y) + area.x;
    for (int x = 0; x < area.width; ++x) row[x] = top.a == 255 ? top : blend(row[x], top);
  }
}

void outline_rect(Canvas& canvas, Rect area, Color color, int thickness) {
  const int side = area.height - 2 * thickness;
  fill_rect(canvas, {area.x, area.y, area.width, thickness}, color);
  fill_rect(canvas, {area.x, area.bottom() - thickness, area.width, thickness}, color);
  fill_rect(canvas, {area.x, area.y + thickness, thickness, side}, color);
  fill_rect(canvas, {area.right() - thickness, area.y + thickness, thickness, side}, color);
}

void draw_line(Canvas& canvas, Point from, Point to, Color color, int thickness) {
  for_each_on_line(from, to, [&](Point at) {
    fill_rect(canvas, {at.x - thickness / 2, at.y - thickness / 2, thickness, thickness}, color);
  });
}

void draw_sprite(Canvas& canvas, const Sprite& sprite, Point at, Color tint) {
  draw_sprite_part(canvas, sprite, at, sprite.pixels.bounds(), tint);
}

void draw_sprite_part(Canvas& canvas, const Sprite& sprite, Point at, Rect part, Color tint) {
  const Rect area = intersect(intersect(part, sprite.pixels.bounds()).moved(at), canvas.bounds());
  const bool tinted = tint != white;
  if (tinted) tint = premultiplied(tint);
  for (int y = area.y; y < area.bottom(); ++y) {
    Color* to = canvas.row(y) + area.x;
    const Color* from = sprite.pixels.row(y - at.y) + (area.x - at.x);
    if (tinted) {
      for (int x = 0; x < area.width; ++x) to[x] = blend(to[x], modulated(from[x], tint));
    } else if (sprite.opaque) {
      copy_row(to, from, area.width);
    } else {
      blend_row(to, from, area.width);
    }
  }
}

void draw_sprite_turned(Canvas& canvas, const Sprite& sprite, Vec2 at, Vec2 size, double degrees,
                        Color tint) {
  if (size.x <= 0 || size.y <= 0) return;
  const double angle = degrees * std::numbers::pi / 180;
  const Vec2 across{std::cos(angle), std::sin(angle)};
  const Vec2 down{-across.y, across.x};
  Rect area;
  for (const Vec2 corner :
       {at, at + across * size.x, at + down * size.y, at + across * size.x + down * size.y}) {
    area = unite(area, {static_cast<int>(std::clamp<double>(corner.x, -1, canvas.size.width)),
                        static_cast<int>(std::clamp<double>(corner.y, -1, canvas.size.height)), 1, 1});
  }
  area = intersect(area, canvas.bounds());
  tint = premultiplied(tint);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Vec2 from = Vec2{x + 0.5, y + 0.5} - at;
      const double u = (from.x * across.x + from.y * across.y) / size.x;
      const double v = (from.x * down.x + from.y * down.y) / size.y;
      if (u < 0 || v < 0 || u >= 1 || v >= 1) continue;
      const Color color = sprite.pixels.row(
          static_cast<int>(v * sprite.size().height))[static_cast<int>(u * sprite.size().width)];
      canvas.row(y)[x] = blend(canvas.row(y)[x], modulated(color, tint));
    }
  }
}

Color average(const Canvas& canvas, Rect area) {
  std::array<int64_t, 4> sum{};
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Color color = canvas.row(y)[x];
      sum = {sum[0] + color.r, sum[1] + color.g, sum[2] + color.b, sum[3] + color.a};
    }
  }
  const auto mean = [&](int channel) {
    return static_cast<uint8_t>((sum[channel] + area.area() / 2) / area.area());
  };
  return {mean(0), mean(1), mean(2), mean(3)};
}

Image to_image(Canvas canvas) {
  for (Color& color : canvas.pixels) {
    if (color.a == 0 || color.a == 255) continue;
    const auto plain = [&](int level) {
      return static_cast<uint8_t>(std::min((level * 255 + color.a / 2) / color.a, 255));
    };
    color = {plain(color.r), plain(color.g), plain(color.b), color.a};
  }
  return {canvas.size, {}, std::move(canvas.pixels)};
}

}  // namespace skerry
