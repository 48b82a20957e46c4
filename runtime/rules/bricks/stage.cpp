#include "runtime/rules/bricks/stage.hpp"

#include "runtime/render/panel.hpp"
#include "runtime/rules/bricks/bricks.hpp"
#include "runtime/rules/bricks/shuffle.hpp"

namespace skerry::bricks {
namespace {

/// In pixels of the interface: the room for the targets, the expressions and the buttons.
constexpr int room_above = 14;
constexpr int room_below = 25;
constexpr int room_beside = 27;

/// One stream of draws serves all levels in order, so that each differs from the one before.
Color board_color(const World& world, Id map) {
  constexpr uint32_t colors[] = {0x33EEEE, 0x009900, 0xF58FD5, 0x9A54DE, 0x552255, 0xAA7700};
  Draws draws(1);
  int index = -1;
  for (const auto& each : world.maps) {
    if (each->rules != rules_name) continue;
    for (const int before = index; index == before;) index = draws.up_to(std::size(colors) - 1);
    if (each->id == map) break;
  }
  return rgb(colors[std::max(index, 0)]);
}

}  // namespace

Screen::Screen(Size frame) : ui(ui_scale(frame)) {
  const int fits = std::min((frame.width - 2 * room_beside * ui) * 5 / (board.width * 5 + 2),
                            (frame.height - (room_above + room_below) * ui) / board.height);
  cell = fits >= brick_side ? fits - fits % brick_side : std::max(fits, 1);
  gap = cell / 5;
  const Size size{board.width * cell + 2 * gap, board.height * cell};
  all = Rect::at(
      {(frame.width - size.width) / 2, (frame.height - size.height + (room_above - room_below) * ui) / 2},
      size);
}

Rect Screen::box_of(Point at) const {
  return Rect::at(all.origin() + at * cell + Point{at.x / container_width * gap, 0}, {cell, cell});
}

Rect Screen::container(int index) const {
  return Rect::at(box_of({index * container_width, 0}).origin(), {container_width * cell, all.height});
}

Point Screen::cell_under(Point pixel) const {
  const Point local = pixel - all.origin();
  const int gaps = std::clamp(local.x / (container_width * cell + gap), 0, container_count - 1);
  return {floor_div(local.x - gaps * gap, cell), floor_div(local.y, cell)};
}

Rect Screen::undo_button() const {
  return {all.x - (room_beside - 1) * ui, all.bottom() - 20 * ui, (room_beside - 4) * ui, 20 * ui};
}

Rect Screen::hint_button() const { return undo_button().moved({all.width + (room_beside + 2) * ui, 0}); }

Stage::Stage(const World& source, const Map& map)
    : world(source),
      level(read_level(source, map)),
      areas(level.walls),
      screen(source.frame),
      backdrop(map),
      color(board_color(source, map.id)) {
  for (const Brick& brick : level.bricks) {
    const Point at = cell_of_slot(brick.home);
    tiles[brick.home] = brick_cell(world, map, at);
    for (auto& layer : backdrop.layers) {
      if (brick_of(world, map, layer->cells.get(at))) layer.edit().cells.set(at, {});
    }
  }
}

}  // namespace skerry::bricks
