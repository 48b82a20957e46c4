// What the designer sees over a level: its containers, walls and areas, what it adds up to, and its start.

#include "editor/rules/bricks/bricks_tools.hpp"
#include "editor/rules/bricks/level_map.hpp"
#include "editor/rules/bricks/plan.hpp"
#include "editor/rules/bricks/wording.hpp"
#include "runtime/render/panel.hpp"
#include "shared/world/island.hpp"

namespace skerry::bricks {
namespace {

constexpr Color good_green = rgb(0x78E65A);
constexpr Color bad_red = rgb(0xFF7A80);

/// Draws one board, in its cells.
struct Sketch {
  std::vector<Mark>& marks;
  const Puzzle& puzzle;
  Vec2 origin;
  Vec2 cell;

  void add(Mark::Kind kind, Vec2 from, Vec2 to, Color color, std::string text = {}) const {
    const auto placed = [&](Vec2 at) { return origin + Vec2{at.x * cell.x, at.y * cell.y}; };
    marks.push_back({kind, placed(from), placed(to), color, std::move(text)});
  }
  static Vec2 corner_of(int slot) { return {1.0 * cell_of_slot(slot).x, 1.0 * cell_of_slot(slot).y}; }

  void draw_areas(const Layout& layout) const {
    constexpr uint32_t tints[] = {0x4CC4DA, 0xF58AC4, 0x78C65A, 0xE0954A, 0x9460DC, 0x4A86E0, 0xF0524C};
    for (int slot = 0; slot < slot_count; ++slot) {
      const Vec2 at = corner_of(slot);
      const int area = puzzle.areas.of[slot];
      if (!puzzle.areas.holds_brick(area, puzzle.level.bricks)) {
        add(Mark::line, at + Vec2{1, 0}, at + Vec2{0, 1}, faded(palette::gold, 110));
      } else if (!layout[slot]) {
        add(Mark::area, at, at + Vec2{1, 1}, rgb(tints[(area - 1) % std::size(tints)], 44));
      }
    }
  }

  void draw_walls() const {
    constexpr Vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    for (int slot = 0; slot < slot_count; ++slot) {
      for (size_t side = 0; side < four_sides.size(); ++side) {
        if (puzzle.areas.walls[slot] >> side & 1)
          add(Mark::line, corner_of(slot) + corners[side], corner_of(slot) + corners[side + 1],
              palette::gold);
      }
    }
  }

  void draw_board(const Layout& layout) const {
    draw_areas(layout);
    for (int slot = 0; slot < slot_count; slot += container_slots) {
      add(Mark::box, corner_of(slot), corner_of(slot) + Vec2{container_width, board.height},
          faded(palette::paper, 130));
    }
    draw_walls();
  }

  /// In the game's font, since a label would not shrink with the view.
  void draw_brick(const Tileset* font, Brick brick, int slot) const {
    constexpr double dot = 1.0 / 7;
    const Vec2 at = corner_of(slot);
    add(Mark::area, at + Vec2{0.04, 0.04}, at + Vec2{0.96, 0.96},
        brick.fixed ? palette::mist : rgb(0xF5DC9E));
    const auto [image, area] = font ? tile_pixels(*font, brick.symbol) : TilePixels{};
    for (int y = 0; image && image->indexed() && y < area.height; ++y) {
      for (int x = 0; x < area.width; ++x) {
        const Vec2 from = at + Vec2{0.5 + (x - area.width / 2.0) * dot, 0.5 + (y - area.height / 2.0) * dot};
        if (image->indices[(area.y + y) * image->size.width + area.x + x])
          add(Mark::area, from, from + Vec2{dot, dot}, palette::ink);
      }
    }
  }
};

void draw_equations(const Sketch& sketch, const Layout& stored) {
  const Level& level = sketch.puzzle.level;
  for (int container = 0; container < container_count; ++container) {
    const bool met = meets_target(stored, level.targets, container);
    sketch.add(Mark::label, {(container + 0.5) * container_width, board.height + 0.1}, {},
               met              ? good_green
               : level.shuffled ? bad_red
                                : palette::paper,
               cat(equation_of(stored, container), met ? "" : cat(", not ", level.targets[container])));
  }
}

void draw_start(const World& world, const Sketch& small) {
  const Puzzle& puzzle = small.puzzle;
  small.add(Mark::area, {}, {board.width, board.height}, board_background);
  for (int slot = 0; slot < slot_count; ++slot) {
    if (puzzle.start[slot]) small.draw_brick(find_tileset(world, island::font), puzzle.start[slot], slot);
  }
  small.draw_board(puzzle.start);
  const bool solved = meets_targets(puzzle.start, puzzle.level.targets);
  small.add(Mark::label, {-0.4 * board.width, 0.4 * board.height}, {}, solved ? bad_red : palette::paper,
            cat(solved ? "Starts solved" : "Start", " with seed ", puzzle.level.seed));
}

}  // namespace

std::vector<Mark> overlay(const World& world, const Map& map, std::optional<Vec2> /*cursor*/) {
  constexpr double shrink = 1.0 / 3;
  const Puzzle puzzle(world, map);
  const Layout stored = puzzle.level.stored();
  const Vec2 cell{1.0 * map.cell_size.width, 1.0 * map.cell_size.height};
  std::vector<Mark> marks;
  const Sketch whole{marks, puzzle, {}, cell};
  whole.draw_board(stored);
  draw_equations(whole, stored);
  const Vec2 above{board.width * (1 - shrink) / 2 * cell.x, -(board.height * shrink + 0.25) * cell.y};
  if (puzzle.level.shuffled) draw_start(world, {marks, puzzle, above, cell * shrink});
  return marks;
}

}  // namespace skerry::bricks
