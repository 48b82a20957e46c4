#include "runtime/rules/treasure/stage.hpp"

#include "shared/base/text.hpp"
#include "shared/world/island.hpp"
#include "shared/world/sprite_names.hpp"

namespace skerry::treasure {
namespace {

constexpr int art_cell = 16;

/// A spot in scaled pixels from the map's origin.
Point scaled(const Run& run, Spot spot) {
  const Size cell = run.site().map->cell_size;
  const int64_t tile = run.hunt->world.tile_size;
  const Point whole = spot.cell();
  const int64_t down = whole.y * tile * cell.height + (spot.y - whole.y * unit) * tile * cell.height / unit;
  return {held_in_reach(floor_div(spot.x * tile, unit)), held_in_reach(floor_div<int64_t>(down, cell.width))};
}

}  // namespace

Camera camera_of(const Run& run) {
  const World& world = run.hunt->world;
  const Map& map = *run.site().map;
  const int closed_bar = 10 * ui_scale(world.frame);
  const Point hero = scaled(run, run.hero);
  const Point low = scaled(run, {map.bounds.x * unit, map.bounds.y * unit});
  const Point high = scaled(run, {map.bounds.right() * unit, map.bounds.bottom() * unit});
  View view{.origin = {follow(hero.x, low.x, high.x, world.frame.width),
                       follow(hero.y, low.y, high.y, world.frame.height - closed_bar) - closed_bar},
            .scale = {world.tile_size, map.cell_size.width},
            .time_ms = ticks_to_ms(run.ticks)};
  view.eye = Vec2{view.origin.x + world.frame.width / 2.0, view.origin.y + world.frame.height / 2.0} *
             view.scale.inverse().factor();
  return {.map = map.id,
          .view = view,
          .hero = {static_cast<double>(run.hero.x) * map.cell_size.width / unit,
                   static_cast<double>(run.hero.y) * map.cell_size.height / unit},
          .bar_height = closed_bar + closed_bar * run.bar / bar_ticks};
}

Stage::Stage(const Run& shown, Canvas& canvas, Renderer& painter)
    : run(shown),
      frame(canvas),
      renderer(painter),
      camera(camera_of(shown)),
      dot(std::max(1, shown.hunt->world.tile_size / art_cell)),
      ui(ui_scale(canvas.size)),
      pen(painter.sprites(), ui) {}

Point Stage::on_frame(Spot spot) const { return scaled(run, spot) - camera.view.origin; }

Rect Stage::on_frame(Point cell) const {
  const Point first = on_frame(Spot{cell.x * unit, cell.y * unit});
  const Point past = on_frame(Spot{(cell.x + 1) * unit, (cell.y + 1) * unit});
  return Rect::from_edges(first.x, first.y, past.x, past.y);
}

Rect Stage::cells_in_view() const {
  const Map& map = *run.site().map;
  const Scale back = camera.view.scale.inverse();
  const Point first = back.apply(camera.view.origin);
  const Point last = back.apply(camera.view.origin + Point{frame.size.width, frame.size.height});
  return intersect(cells_touching(Rect::spanning(first, last), map.cell_size).grown(2), map.bounds);
}

const Sprite& Stage::sprite(std::string_view name, int flips, std::optional<int> age) const {
  return renderer.sprites().named(island::actors, name,
                                  {.scale = {run.hunt->world.tile_size, art_cell},
                                   .flips = flips,
                                   .time_ms = ticks_to_ms(age ? *age : run.ticks),
                                   .look = run.here().map->color_set});
}

const Sprite& Stage::hero_sprite(std::string_view name, int flips) const {
  if (!run.colors) return sprite(name, flips);
  return renderer.sprites().named(island::actors, name,
                                  {{run.hunt->world.tile_size, art_cell},
                                   flips,
                                   run.colors,
                                   camera.view.time_ms,
                                   run.here().map->color_set});
}

const Sprite* Stage::own_sprite(Id sheet, std::string_view name, int side, int flips) const {
  const Tileset* tileset = find_tileset(run.hunt->world, sheet);
  const std::optional<int> tile = tileset ? sprite_tile(*tileset, name) : std::nullopt;
  if (!tile) return nullptr;
  return &renderer.sprites().tile(
      tileset, *tile,
      {{side, tileset->tile_size.width}, flips, {}, camera.view.time_ms, run.here().map->color_set});
}

const Sprite& Stage::icon(std::string_view name) const {
  return renderer.sprites().named(island::actors, name, {.scale = {ui, 1}, .time_ms = camera.view.time_ms});
}

void Stage::draw_centered(const Sprite& sprite, Point middle, Color tint) const {
  draw_sprite(frame, sprite, middle - Point{sprite.size().width / 2, sprite.size().height / 2}, tint);
}

void Stage::draw_dot(Point middle, int dots, Color color) const {
  const int side = dots * dot;
  fill_rect(frame, {middle.x - side / 2, middle.y - side / 2, side, side}, color);
}

std::string sprite_name(std::string_view family, std::string_view member) {
  std::string name = cat(family, "-", member);
  std::replace(name.begin(), name.end(), '_', '-');
  return name;
}

}  // namespace skerry::treasure
