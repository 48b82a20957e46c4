#include "runtime/rules/survival/stage.hpp"

#include "shared/base/text.hpp"
#include "shared/world/island.hpp"

namespace skerry::survival {

Rect view_area(Size frame) {
  return {0, 0, std::max(frame.width - 96 * ui_scale(frame), frame.width / 2), frame.height};
}

Rect menu_row(Size frame, int row) {
  const int ui = ui_scale(frame);
  return {3 * ui, (14 + 12 * row) * ui, 86 * ui, 12 * ui};
}

Camera camera_of(const Run& run, const Show& show) {
  const World& world = run.island->world;
  const Map& map = run.island->map;
  const Scale scale{world.tile_size, map.cell_size.width};
  const Point lag{show.to_go(show.moved.x * world.tile_size), show.to_go(show.moved.y * world.tile_size)};
  // A pointer steers by where the hero shows, which in a hut is not the middle.
  const Point shown =
      view_area(world.frame).center() +
      (run.indoors() ? Point{(run.spot - at_synthesiser) * 32 * ui_scale(world.frame), 0} : lag);
  const Vec2 hero = center_of_cell(run.cell(), map.cell_size);
  return {map.id, {scale.apply(cell_at(hero, {1, 1})) - shown, scale, ticks_to_ms(show.ticks), hero}, hero};
}

int Stage::shown_minute() const {
  return run.minute - (show.lapsing() ? show.minutes * (lapse_ticks - show.age) / lapse_ticks : 0);
}

const Sprite& Stage::sprite(Id sheet, std::string_view name, int pixels, int flips) const {
  return renderer.sprites().named(sheet, name,
                                  {.scale = {pixels, 16},
                                   .flips = flips,
                                   .time_ms = ticks_to_ms(show.ticks),
                                   .look = run.island->map.color_set});
}

const Sprite& Stage::hero_sprite(int pixels) const {
  const bool digging = show.lapsing() && !run.indoors() && show.age / 6 % 2 == 0;
  const bool walking = show.moved != Point{} && show.age <= step_ticks;
  const char* pose = digging ? "hero-dig-" : walking ? "hero-walk-" : "hero-";
  const char* side = show.facing.x != 0 ? "east" : show.facing.y < 0 ? "north" : "south";
  return sprite(island::actors, cat(pose, side), pixels, show.facing.x < 0 ? flip_horizontal : flip_none);
}

void Stage::write(Rect& area, std::string_view text, Color color) const {
  for (const std::string& line : pen.wrap(text, area.width)) {
    if (area.height < pen.line_height()) break;
    pen.draw(frame, line, area.origin(), color);
    area = Rect::from_edges(area.x, area.y + pen.line_height(), area.right(), area.bottom());
  }
  area = Rect::from_edges(area.x, area.y + 2 * ui, area.right(), area.bottom());
}

}  // namespace skerry::survival
