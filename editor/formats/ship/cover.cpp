#include "editor/formats/ship/cover.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "runtime/game/game.hpp"
#include "runtime/render/panel.hpp"
#include "runtime/render/renderer.hpp"
#include "shared/base/text.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

Scale scale_of(double zoom) {
  constexpr int steps = 192;
  const int shown = static_cast<int>(std::lround(zoom * steps));
  const int common = std::gcd(shown, steps);
  return {shown / common, steps / common};
}

double natural_zoom(const World& world, const Map& map, Size size) {
  const Rect area = pixel_bounds(map);
  const double in_play = 1.0 * world.tile_size / map.cell_size.width;
  const double like_play = in_play * size.height / (1.2 * world.frame.height);
  const double whole_map = std::min(1.0 * size.width / area.width, 1.0 * size.height / area.height);
  const double zoom = std::max(like_play, whole_map);
  return zoom >= 1 ? std::round(zoom) : 1 / std::round(1 / zoom);
}

Vec2 natural_center(const World& world, const Map& map) {
  const Result<Game> game = Game::start(world, {.map = map.id, .skip_title = true});
  const Camera camera = game ? game->play().camera() : Camera{};
  if (camera.map == map.id && camera.hero != Vec2{}) return camera.hero;
  const Point middle = pixel_bounds(map).center();
  return {1.0 * middle.x, 1.0 * middle.y};
}

double kept_inside(double center, int first, int length, double shown) {
  return shown >= length ? first + length / 2.0
                         : std::clamp(center, first + shown / 2, first + length - shown / 2);
}

Map without_buried(Map map) {
  const auto buried = [](const Shared<Entity>& entity) {
    return entity->type == "bone" || entity->type == "treasure";
  };
  for (Shared<Layer>& layer : map.layers) {
    if (std::any_of(layer->entities.begin(), layer->entities.end(), buried))
      std::erase_if(layer.edit().entities, buried);
  }
  return map;
}

/// The largest lettering that splits no word, and takes no more than two fifths of the height.
int title_scale(Sprites& sprites, std::string_view title, Size room) {
  const std::vector<std::string_view> words = split(title);
  int scale = std::max(room.height / 56, 1);
  for (; scale > 1; --scale) {
    const Pen pen(sprites, scale);
    const auto fits = [&](std::string_view word) { return pen.width(word) <= room.width; };
    if (std::all_of(words.begin(), words.end(), fits) &&
        std::ssize(pen.wrap(title, room.width)) * pen.line_height() <= room.height * 2 / 5)
      break;
  }
  return scale;
}

void letter_title(Canvas& canvas, Sprites& sprites, std::string_view title, Cover::Title place) {
  const Size size = canvas.size;
  const int margin = std::min(size.width, size.height) / 16;
  const Size room{size.width - 2 * margin, size.height};
  const int scale = title_scale(sprites, title, room);
  const Pen pen(sprites, scale);
  const std::vector<std::string> lines = pen.wrap(title, room.width);
  const int spare = size.height - 2 * margin - static_cast<int>(lines.size()) * pen.line_height();
  Point at{size.width / 2, margin + std::max(spare, 0) * static_cast<int>(place) / 2};
  for (const std::string& line : lines) {
    // An outline with a deeper edge below it reads over any art.
    for (int i = 0; i < 12; ++i)
      pen.draw_centered(canvas, line, at + Point{i % 3 - 1, i / 3 - 1} * scale, palette::ink);
    pen.draw_centered(canvas, line, at, palette::paper);
    at.y += pen.line_height();
  }
}

}  // namespace

Cover framed(const World& world, const Map& map, Cover cover) {
  const double zoom = cover.zoom > 0 ? cover.zoom : natural_zoom(world, map, cover.size);
  cover.zoom = scale_of(std::clamp(zoom, Cover::least_zoom, Cover::most_zoom)).factor();
  const Vec2 center = cover.center ? *cover.center : natural_center(world, map);
  const Rect area = pixel_bounds(map);
  cover.center = {kept_inside(center.x, area.x, area.width, cover.size.width / cover.zoom),
                  kept_inside(center.y, area.y, area.height, cover.size.height / cover.zoom)};
  return cover;
}

Result<Image> draw_cover(Renderer& renderer, const World& world, const Map& map, const Cover& cover) {
  if (const Status fits = validate_image_size(cover.size); !fits) return fits.error();
  const Cover view = framed(world, map, cover);
  const Vec2 corner = *view.center * view.zoom - Vec2{cover.size.width / 2.0, cover.size.height / 2.0};
  Canvas canvas(cover.size);
  renderer.use(world);
  renderer.draw_map(canvas, without_buried(map),
                    {.origin = cell_at(corner, {1, 1}), .scale = scale_of(view.zoom), .eye = view.center},
                    {.type_sprites = true});
  for (Color& pixel : canvas.pixels) pixel = blend(palette::ink, pixel);
  if (cover.title != Cover::Title::none) letter_title(canvas, renderer.sprites(), world.title, cover.title);
  return to_image(std::move(canvas));
}

}  // namespace skerry
