#include "runtime/rules/platform/draw.hpp"

#include <cstdlib>

#include "runtime/render/panel.hpp"

namespace skerry::platform {
namespace {

/// A built-in tile's id plus this is its picture once it is left, flipped, open or burnt.
constexpr int changed_tile = 8;
constexpr int puff_ticks = 18;

/// Art is enlarged or reduced by a whole factor, to about the size at which a room fills the frame.
Scale zoom_of(const Level& level) {
  const int wanted = art_side * ui_scale(level.world.frame);
  const int cell = level.map->cell_size.width;
  const int times = (wanted + cell / 2) / cell;
  return times > 0 ? Scale{times, 1} : Scale{1, cell / wanted};
}

/// From pixels of the rules to those of the zoomed map.
Point zoomed(const Level& level, Point at) {
  const Scale zoom = zoom_of(level);
  const Size cell = level.map->cell_size;
  return {(zoom * Scale{cell.width, side}).apply(at.x), (zoom * Scale{cell.height, side}).apply(at.y)};
}

bool has_changed(const Run& run, const Room& room, Point cell) {
  const Block block = room.at(cell);
  return block == Block::spawn || (block == Block::gate && run.gates_open) ||
         (block == Block::lever && holds(run.levers_on, cell)) ||
         (block == Block::burnable && holds(run.burnt, cell));
}

/// Other people's art has no second picture, so a switch turns round and the rest disappear.
Cell changed_look(const Map& map, Cell cell, Block block) {
  if (map.tilesets[cell.slot()] == tileset && cell.tile() == static_cast<int>(block))
    return Cell::of(cell.slot(), cell.tile() + changed_tile);
  if (block == Block::spawn) return cell;
  return block == Block::lever ? cell.with_flips(cell.flips() ^ flip_horizontal) : Cell{};
}

/// A line of hills, whose heights go smoothly from one random value to the next.
void draw_ridge(Canvas& frame, int shift, int span, int rise, Color color) {
  for (int x = 0; x < frame.size.width; ++x) {
    const int hill = floor_div(x + shift, span);
    const int along = (x + shift - hill * span) * 256 / span;
    const int eased = along * along * (768 - 2 * along) >> 16;
    const auto peak = [&](int index) {
      return static_cast<int>(position_noise({index, span}) % 96) + index % 2 * 32;
    };
    const int height = rise * (160 + (peak(hill) * (256 - eased) + peak(hill + 1) * eased) / 256) / 256;
    fill_rect(frame, {x, frame.size.height - height, 1, height}, color);
  }
}

void draw_clouds(Canvas& frame, int shift, int ui) {
  const int span = 70 * ui;
  for (int index = floor_div(shift, span) - 1; index * span - shift < frame.size.width; ++index) {
    const auto noise = static_cast<int>(position_noise({index, 0}) >> 8);
    Rect band{index * span - shift + noise % 24 * ui, (22 + noise / 24 % 36) * ui, (26 + noise % 13) * ui,
              3 * ui};
    for (int row = 0; row < 3; ++row) {
      fill_rect(frame, band, faded(white, 110));
      band = {band.x + (3 + row * 2) * ui, band.y - 2 * ui, band.width - (8 + row * 3) * ui, 2 * ui};
    }
  }
}

class Picture {
 public:
  Picture(Canvas& frame, Renderer& renderer, const Level& level, const Run& run, const Show& show)
      : frame_(frame),
        renderer_(renderer),
        level_(level),
        run_(run),
        show_(show),
        view_(camera_of(level, show).view),
        art_(view_.scale * Scale{level.map->cell_size.width, art_side}),
        ui_(ui_scale(frame.size)) {}

  void draw() const {
    draw_room();
    draw_eggs();
    for (const Rect corpse : run_.corpses) {
      const int half = corpse.width > 1 ? 0 : 1;
      put("corpse", on_frame(corpse.center()) + art_.apply(Point{half, 0}), half ? flip_diagonal : flip_none);
    }
    for (const Cat& cat : run_.cats) draw_cat(cat);
    draw_puff();
    draw_clutch();
    if ((run_.won || run_.countdown > 0) && run_.countdown < ending_ticks - puff_ticks)
      draw_message(frame_, renderer_.sprites(), run_.won ? "Home!" : "No egg to hatch from",
                   run_.won ? "" : "Hold X to lay one.");
  }

 private:
  Point on_frame(Point at) const { return zoomed(level_, at) - view_.origin; }

  const Sprite& sprite(std::string_view name, Scale scale, int flips = flip_none) const {
    return renderer_.sprites().named(
        tileset, name,
        {.scale = scale, .flips = flips, .time_ms = view_.time_ms, .look = level_.map->color_set});
  }
  void put(std::string_view name, Point center, int flips = flip_none) const {
    const Sprite& picture = sprite(name, art_, flips);
    draw_sprite(frame_, picture, center - picture.pixels.bounds().center());
  }

  /// The map with the cells in view as the run has left them.
  Map map_now() const {
    Map map = *level_.map;
    const Scale back = view_.scale.inverse();
    const Point far = view_.origin + Point{frame_.size.width, frame_.size.height};
    const Rect cells =
        cells_touching(Rect::spanning(back.apply(view_.origin), back.apply(far)), map.cell_size);
    for (int y = cells.y; y < cells.bottom(); ++y) {
      for (int x = cells.x; x < cells.right(); ++x) {
        if (!has_changed(run_, level_.room, {x, y})) continue;
        const Meanings::Source source = level_.meanings.at(*level_.map, {x, y});
        const Cell stored = source.kind ? level_.map->layers[source.layer]->cells.get(source.cell) : Cell{};
        if (stored.empty()) continue;
        map.layers[source.layer].edit().cells.set(source.cell,
                                                  changed_look(map, stored, level_.room.at({x, y})));
      }
    }
    return map;
  }

  void draw_room() const {
    Map map = map_now();
    clear(frame_, rgb(0x4CC4DA));
    fill_rect(frame_, frame_.bounds(), std::exchange(map.background, {}));
    if (!map.tilesets.empty() && map.tilesets.front() == tileset) {
      draw_clouds(frame_, view_.origin.x / 8 + show_.ticks / 20, ui_);
      draw_ridge(frame_, view_.origin.x / 4, 44 * ui_, frame_.size.height / 2, faded(white, 50));
      draw_ridge(frame_, view_.origin.x / 2, 31 * ui_, frame_.size.height / 3, rgb(0x2478BD, 60));
    }
    Sprite tiles{Canvas(frame_.size)};
    renderer_.draw_map(tiles.pixels, map, view_);
    draw_sprite(frame_, tiles, {});
    const Point low = on_frame(map.bounds.origin() * side);
    const Point high = on_frame(Point{map.bounds.right(), map.bounds.bottom()} * side);
    const auto [width, height] = frame_.size;
    for (const Rect beyond : {Rect{0, 0, width, low.y},
                              {0, high.y, width, height},
                              {0, 0, low.x, height},
                              {high.x, 0, width, height}})
      fill_rect(frame_, beyond, palette::ink);
  }

  /// Eggs that were laid in one spot fan out, with the next to hatch in front.
  void draw_eggs() const {
    for (size_t egg = run_.eggs.size(); egg-- > 0;) {
      const Point at = run_.eggs[egg];
      const auto older = static_cast<int>(std::count(run_.eggs.data(), &run_.eggs[egg], at));
      const Point aside{(older + 1) / 2 * (older % 2 ? -2 : 2), 0};
      put(run_.hatches_winged(egg) ? "gold egg" : "egg", on_frame(Cat{at}.center()) + art_.apply(aside));
    }
  }

  std::string_view pose_of(const Cat& cat) const {
    if (cat.idle > 0 || cat.sitting()) return "cat sitting";
    if (!cat.grounded) return "cat leaping";
    return show_.buttons & (button_left | button_right) ? "cat walking" : "cat";
  }

  void draw_cat(const Cat& cat) const {
    const int flips = cat.faces_right ? flip_none : flip_horizontal;
    const int forward = cat.faces_right ? 1 : -1;
    const Point center = on_frame(cat.center());
    put(pose_of(cat), center + Point{cat.sitting() ? cat.laying / 3 % 2 : 0, 0}, flips);
    if (cat.winged)
      put(cat.grounded ? "wing" : "wing beating", center + art_.apply(Point{-3 * forward, -2}), flips);
    if (cat.idle > hatching_ticks / 2) put("egg", center + Point{cat.idle / 2 % 2, 0});
    if (run_.has_fire() && (show_.buttons & button_use) && cat.idle == 0 && cat.laying == 0)
      put("fire", center + art_.apply(Point{art_side * forward, 0}), flips);
    if (!cat.sitting()) return;
    const Rect bar = Rect::at(center + art_.apply(Point{-6, -10}), {art_.apply(art_side), art_.apply(2)});
    fill_rect(frame_, bar.grown(1), palette::ink);
    fill_rect(frame_, {bar.x, bar.y, bar.width * cat.laying / (laying_ticks - 1), bar.height}, palette::gold);
  }

  void draw_puff() const {
    if (show_.puff_age >= puff_ticks) return;
    const Point center = on_frame(Cat{show_.puff_cell * side}.center());
    for (const Point way : {Point{3, 0}, {2, 2}, {0, 3}, {-2, 2}}) {
      for (const int sign : {-1, 1}) {
        const Point out = art_.apply(way * (sign * (show_.puff_age + 6)));
        fill_rect(frame_, {center.x + out.x / 6 - ui_, center.y + out.y / 6 - ui_, 2 * ui_, 2 * ui_},
                  faded(palette::paper, 400 - 20 * show_.puff_age));
      }
    }
  }

  /// The eggs that are still to lay, and then the fire.
  void draw_clutch() const {
    const int slots = run_.has_fire() ? 2 : clutch - run_.eggs_laid;
    draw_box(frame_, {0, 0, (7 * slots + 5) * ui_, 12 * ui_}, faded(palette::ink, 190),
             faded(palette::ink, 190));
    if (run_.has_fire()) draw_sprite(frame_, sprite("fire", {ui_, 1}), {3 * ui_, 0});
    for (int egg = run_.eggs_laid; egg < clutch; ++egg) {
      draw_sprite(frame_, sprite(egg < plain_eggs ? "egg" : "gold egg", {ui_, 1}),
                  Point{7 * (egg - run_.eggs_laid), -2} * ui_);
    }
  }

  Canvas& frame_;
  Renderer& renderer_;
  const Level& level_;
  const Run& run_;
  const Show& show_;
  View view_;
  Scale art_;  ///< From pixels of the built-in art to the frame's.
  int ui_;
};

}  // namespace

void Show::follow(const Run& run, Buttons held) {
  ++ticks;
  buttons = held;
  puff_age += puff_age < puff_ticks;
  if (run.events & (event_burn | event_flip | event_death | event_win)) {
    puff_cell = run.event_cell;
    puff_age = 0;
  }
  if (!run.cats.empty()) hero = run.cats.front().center();
  if (run.cats.empty() && puff_age == 0) hero = Cat{puff_cell * side}.center();
  if (run.events & event_load) focus = hero;
  // At a walk the view keeps exact pace, so that the cat does not shimmer.
  const auto stride = [](int gap) { return std::abs(gap) < 8 ? std::clamp(gap, -1, 1) : gap / 8; };
  focus = focus + Point{stride(hero.x - focus.x), (hero.y - focus.y) / 12};
}

Camera camera_of(const Level& level, const Show& show) {
  const Map& map = *level.map;
  const Size frame = level.world.frame;
  const Point focus = zoomed(level, show.focus);
  const Point low = zoomed(level, map.bounds.origin() * side);
  const Point high = zoomed(level, Point{map.bounds.right(), map.bounds.bottom()} * side);
  View view{
      .origin = {follow(focus.x, low.x, high.x, frame.width), follow(focus.y, low.y, high.y, frame.height)},
      .scale = zoom_of(level),
      .time_ms = ticks_to_ms(show.ticks)};
  view.eye = Vec2{view.origin.x + frame.width / 2.0, view.origin.y + frame.height / 2.0} *
             view.scale.inverse().factor();
  return {.map = map.id,
          .view = view,
          .hero = {1.0 * show.hero.x * map.cell_size.width / side,
                   1.0 * show.hero.y * map.cell_size.height / side}};
}

void draw_level(Canvas& frame, Renderer& renderer, const Level& level, const Run& run, const Show& show) {
  renderer.use(level.world);
  Picture(frame, renderer, level, run, show).draw();
}

}  // namespace skerry::platform
