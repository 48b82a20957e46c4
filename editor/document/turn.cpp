#include "editor/document/turn.hpp"

#include <cmath>

#include "editor/document/mask.hpp"

namespace skerry {

Vec2 turned(Vec2 point, Vec2 size, Twist turn) {
  switch (turn) {
    case Twist::flip_across: return {size.x - point.x, point.y};
    case Twist::flip_down: return {point.x, size.y - point.y};
    case Twist::clockwise: return {size.y - point.y, point.x};
    case Twist::counterclockwise: break;
  }
  return {point.y, size.x - point.x};
}

Cell turned(Cell cell, Twist turn) {
  int flips = cell.flips();
  if (swaps_axes(turn)) {
    // A quarter turn is a diagonal flip and then a plain one; the diagonal swaps the flips already there.
    flips = (~flips & flip_diagonal) | (flips & flip_horizontal ? flip_vertical : 0) |
            (flips & flip_vertical ? flip_horizontal : 0);
  }
  return cell.with_flips(
      flips ^ (turn == Twist::flip_across || turn == Twist::clockwise ? flip_horizontal : flip_vertical));
}

Entity turned(Entity entity, Vec2 size, Twist turn) {
  if (entity.shape == Shape::rectangle || entity.shape == Shape::ellipse) {
    const std::vector<Vec2> corners = entity_corners(entity);
    // The corner that ends up as the top left one.
    const size_t first = turn == Twist::flip_across || turn == Twist::counterclockwise ? 1 : 3;
    entity.position = turned(corners[first], size, turn);
    if (swaps_axes(turn)) std::swap(entity.size.x, entity.size.y);
    entity.tile = turned(entity.tile, turn);
  } else {
    entity.position = turned(entity.position, size, turn);
    for (Vec2& point : entity.points) point = turned(point, {}, turn);
  }
  if (!swaps_axes(turn) && entity.rotation != 0) entity.rotation = -entity.rotation;
  return entity;
}

bool turns(const World& world, const std::vector<Id>& tilesets, Cell cell) {
  if (cell.empty() || tilesets.empty()) return false;
  const Tileset* tileset = find_tileset(world, tilesets[cell.slot()]);
  const Tile* tile = tileset ? find_tile(*tileset, cell.tile()) : nullptr;
  return !tile ||
         (tile->under < 0 && tile->joins.empty() && tile->variants.empty() && !tile->upright && !tile->fixed);
}

Grid turned(const Grid& grid, Twist turn, const World& world, const std::vector<Id>& tilesets) {
  const Size size = grid.bounds().size();
  const Size new_size = swaps_axes(turn) ? Size{size.height, size.width} : size;
  const Twist back = turn == Twist::clockwise          ? Twist::counterclockwise
                     : turn == Twist::counterclockwise ? Twist::clockwise
                                                       : turn;
  const auto source_of = [&](Point at) {
    return cell_at(turned(center_of_cell(at, {1, 1}), {1.0 * new_size.width, 1.0 * new_size.height}, back),
                   {1, 1});
  };
  const Point step = source_of({1, 0}) - source_of({0, 0});
  Grid result(Rect::at({}, new_size));
  std::array<Cell, Grid::chunk_side> row;
  for_each_block(result, result.bounds(), [&](Rect block) {
    const Rect source =
        Rect::spanning(source_of(block.origin()), source_of({block.right() - 1, block.bottom() - 1}));
    if (const std::optional<Cell> all = grid.uniform(source)) return result.fill(block, *all);
    for (int y = block.y; y < block.bottom(); ++y) {
      const Point first = source_of({block.x, y});
      for (int x = 0; x < block.width; ++x) row[x] = grid.get(first + step * x);
      result.write_row({block.x, y}, {row.data(), static_cast<size_t>(block.width)});
    }
  });
  result.transform([&](Cell cell) { return turns(world, tilesets, cell) ? turned(cell, turn) : cell; });
  return result;
}

}  // namespace skerry
