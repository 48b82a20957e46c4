// The computer's map, by sectors.

#include "runtime/rules/survival/stage.hpp"

namespace skerry::survival {
namespace {

Color chart_color(const Stage& stage, Point cell, Point dot) {
  const Run& run = stage.run;
  const Island& island = *run.island;
  if (!(run.sectors >> island.sector_of(cell) & 1))
    return position_noise(dot, stage.show.ticks / 8) % 3 == 0 ? phosphor::low : phosphor::dark;
  const TileKind* kind = island.meanings.at(island.map, cell).kind;
  if (!is_firm(kind)) return phosphor::dark;
  if (!run.seen.get(cell).empty() || (kind && kind->name == "sand")) return phosphor::lit;
  return (dot.x + dot.y) % 2 == 0 ? phosphor::dim : phosphor::low;
}

/// Three rows of three dots, and the color while there is something to do there.
struct Icon {
  unsigned dots;
  Color color;
  std::string_view label;
};
constexpr Icon icons[] = {{0b101'101'111, rgb(0xFFFDF6), "Ruin"},
                          {0b010'111'111, rgb(0xFFD83F), "Hut"},
                          {0b111'101'111, rgb(0xF58AC4), "Portal"},
                          {0b101'010'101, rgb(0x97E6E6), "Dish"},
                          {0b010'111'010, rgb(0xFF5050), "You"}};

void draw_icon(const Stage& stage, const Icon& icon, Point middle, bool hollow) {
  const int ui = stage.ui;
  fill_rect(stage.frame, Rect::at(middle, {ui, ui}).grown(2 * ui), hollow ? icon.color : phosphor::dark);
  for (int i = 0; i < 9; ++i) {
    if (icon.dots >> (8 - i) & 1) {
      fill_rect(stage.frame, Rect::at(middle + Point{i % 3 - 1, i / 3 - 1} * ui, {ui, ui}),
                hollow ? phosphor::dark : icon.color);
    }
  }
}

void draw_legend(const Stage& stage, Point at) {
  for (const Icon& icon : icons) {
    draw_icon(stage, icon, at + Point{1, 4} * stage.ui, true);
    stage.pen.draw(stage.frame, icon.label, at + Point{6 * stage.ui, 0}, phosphor::lit);
    at.x += stage.pen.width(icon.label) + 11 * stage.ui;
  }
}

}  // namespace

void draw_chart(const Stage& stage, Rect room) {
  const Run& run = stage.run;
  const Island& island = *run.island;
  const Rect bounds = island.map.bounds;
  const int ui = stage.ui;
  const Size most{std::max(room.width / ui, 1), std::max(room.height / ui - 10, 1)};
  Scale scale = most.width * bounds.height < most.height * bounds.width ? Scale{most.width, bounds.width}
                                                                        : Scale{most.height, bounds.height};
  if (scale.shown > scale.stored) scale = {scale.shown / scale.stored, 1};
  const Point dots = scale.apply(Point{bounds.width, bounds.height});
  const Point corner = room.origin() + Point{most.width - dots.x, most.height - dots.y} * ui -
                       Point{(most.width - dots.x) / 2, (most.height - dots.y) / 2} * ui;
  const auto on_chart = [&](Point cell) { return corner + scale.apply(cell - bounds.origin()) * ui; };
  const auto mark = [&](const Icon& icon, Point cell, bool lit) {
    draw_icon(stage, icon, on_chart(cell) + Point{1, 1} * (scale.apply(1) / 2 * ui), lit);
  };
  for (int y = 0; y < dots.y; ++y) {
    for (int x = 0; x < dots.x; ++x) {
      fill_rect(stage.frame, Rect::at(corner + Point{x, y} * ui, {ui, ui}),
                chart_color(stage, bounds.origin() + scale.inverse().apply(Point{x, y}), {x, y}));
    }
  }
  for (int sector = 0; sector < island.sectors().area(); ++sector) {
    const Rect cells = sector_cells(bounds, sector);
    const Rect area = Rect::spanning(on_chart(cells.origin()), on_chart({cells.right(), cells.bottom()}));
    outline_rect(stage.frame, area, faded(phosphor::dim, 150), ui);
    if (run.sectors >> sector & 1) continue;
    stage.pen.draw_centered(stage.frame, sector_name(sector, island.sectors().width),
                            area.center() - Point{0, 4 * ui}, phosphor::lit);
  }
  for (size_t i = 0; i < island.places.size(); ++i) {
    const Place& place = island.places[i];
    if (place.role < Role::ruin || !(run.sectors >> island.sector_of(place.cell) & 1)) continue;
    const Condition& condition = run.conditions[i];
    mark(icons[static_cast<int>(place.role) - static_cast<int>(Role::ruin)], place.cell,
         place.role == Role::ruin ? item_count(condition.stock) > 0 : !condition.done);
  }
  mark(icons[std::size(icons) - 1], run.cell(), stage.show.ticks / 20 % 2 == 0);
  draw_legend(stage, {room.x, room.bottom() - 8 * ui});
}

}  // namespace skerry::survival
