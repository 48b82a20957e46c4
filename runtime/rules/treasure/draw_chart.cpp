// What the map item shows.

#include "runtime/rules/treasure/stage.hpp"

namespace skerry::treasure {
namespace {

constexpr Color parchment = rgb(0xF5DC9E);
constexpr Color murk = rgb(0xC9A874);

/// Which cells the map item shows, and where on the frame.
struct Chart {
  Rect cells;
  Rect area;

  Point on_frame(Point cell) const {
    return {area.x + (2 * (cell.x - cells.x) + 1) * area.width / (2 * cells.width),
            area.y + (2 * (cell.y - cells.y) + 1) * area.height / (2 * cells.height)};
  }
};

/// The whole map if it fits at three cells a pixel; otherwise the part around the hero.
Chart fit_chart(const Stage& stage) {
  const Rect bounds = stage.run.site().map->bounds;
  const Rect room =
      Rect::from_edges(0, stage.camera.bar_height, stage.frame.size.width, stage.frame.size.height)
          .grown(-7 * stage.ui);
  if (room.empty() || bounds.empty()) return {};
  const Size size{std::min(bounds.width, 3 * room.width / stage.ui),
                  std::min(bounds.height, 3 * room.height / stage.ui)};
  const Point hero = stage.run.hero.cell();
  const Point first{std::clamp(hero.x - size.width / 2, bounds.x, bounds.right() - size.width),
                    std::clamp(hero.y - size.height / 2, bounds.y, bounds.bottom() - size.height)};
  const int width = std::min({room.width, room.height * size.width / size.height, 6 * stage.ui * size.width});
  const Size shown{width, width * size.height / size.width};
  return {Rect::at(first, size), Rect::at(room.center() - Point{shown.width / 2, shown.height / 2}, shown)};
}

Color chart_color(const Run& run, Point cell) {
  if (!run.here().has_seen(cell))
    return blend(murk, premultiplied(rgb(0x8F6A44, position_noise({cell.x >> 2, cell.y >> 2}) % 3 * 12)));
  const TileKind* kind = run.ground().kind(cell);
  return kind ? blend(parchment, premultiplied(faded(kind->color, 215))) : parchment;
}

void draw_chart_marks(const Stage& stage, const Chart& chart) {
  const Run& run = stage.run;
  const auto mark = [&](Point cell, Color color) {
    if (!chart.cells.contains(cell)) return;
    const Rect box = Rect::at(chart.on_frame(cell), {stage.ui, stage.ui});
    fill_rect(stage.frame, box.grown(stage.ui), ink);
    fill_rect(stage.frame, box, color);
  };
  for (const Point hint : run.here().hints) {
    if (!chart.cells.contains(hint)) continue;
    draw_box(stage.frame, Rect::at(chart.on_frame(hint), {}).grown(6 * stage.ui), faded(ink, 170), crimson);
    stage.draw_centered(stage.icon("icon-bone"), chart.on_frame(hint));
  }
  for (int i = 0; i < std::ssize(run.site().things); ++i) {
    const Thing& thing = run.site().things[i];
    if (thing.buried() && run.ground().spent(i) && chart.cells.contains(thing.cell))
      stage.draw_centered(stage.icon("mark"), chart.on_frame(thing.cell));
    if (thing.to && run.here().has_seen(thing.cell)) mark(thing.cell, rgb(0xC79BFF));
  }
  for (int i = 0; i < std::ssize(run.here().boats); ++i) {
    const Point cell = run.here().boats[i].spot.cell();
    if (i != run.boat && run.here().has_seen(cell)) mark(cell, gold);
  }
  mark(run.hero.cell(), run.ticks / 15 % 2 == 0 ? paper : crimson);
}

}  // namespace

void draw_chart(const Stage& stage) {
  const Chart chart = fit_chart(stage);
  if (chart.area.empty()) return;
  fill_rect(stage.frame, stage.frame.bounds(), faded(ink, 128));
  draw_box(stage.frame, chart.area.grown(4 * stage.ui), parchment, rgb(0x56322F));
  for (int y = 0; y < chart.area.height; y += stage.ui) {
    for (int x = 0; x < chart.area.width; x += stage.ui) {
      const Point cell{x * chart.cells.width / chart.area.width, y * chart.cells.height / chart.area.height};
      fill_rect(stage.frame, {chart.area.x + x, chart.area.y + y, stage.ui, stage.ui},
                chart_color(stage.run, chart.cells.origin() + cell));
    }
  }
  draw_chart_marks(stage, chart);
}

}  // namespace skerry::treasure
