#include "runtime/render/tile_painter.hpp"

#include <algorithm>
#include <cstdlib>

#include "runtime/render/render_order.hpp"

namespace skerry {
namespace {

/// Cells this small or smaller are drawn as one color each.
constexpr int shade_pixels = 2;

Rect quarter_of(Size size, int quarter) {
  const Point middle{size.width / 2, size.height / 2};
  const bool right = quarter & 1;
  const bool lower = quarter & 2;
  return Rect::from_edges(right ? middle.x : 0, lower ? middle.y : 0, right ? size.width : middle.x,
                          lower ? size.height : middle.y);
}

}  // namespace

Point corner_for(const Sprite& sprite, Rect box) {
  return Point{box.x, box.bottom() - sprite.size().height} + sprite.offset;
}

void draw_piece(Canvas& canvas, const Sprite& sprite, int quarter, Rect box, Color tint) {
  const Rect part = quarter == Piece::whole ? sprite.pixels.bounds() : quarter_of(sprite.size(), quarter);
  draw_sprite_part(canvas, sprite, corner_for(sprite, box), part, tint);
}

bool hides_cell(const Sprite& sprite, int quarter, Size cell) {
  return quarter == Piece::whole && sprite.opaque && sprite.offset == Point{} &&
         sprite.size().width >= cell.width && sprite.size().height >= cell.height;
}

TileReach::TileReach(const World& world, const std::vector<Id>& tilesets) {
  for (const Id id : tilesets) {
    const Tileset* tileset = find_tileset(world, id);
    if (!tileset || fits_any_grid(world, *tileset)) continue;
    const auto reach = [&](Size size, Point offset) {
      pixels_ = std::max(
          pixels_, std::max(size.width, size.height) + std::max(std::abs(offset.x), std::abs(offset.y)));
    };
    reach(tileset->tile_size, tileset->offset);
    for (const Tile& tile : tileset->tiles)
      reach(tile.region.empty() ? tile.art.size : tile.region.size(), tileset->offset + tile.offset);
  }
}

TilePainter::TilePainter(Sprites& sprites, const Map& map)
    : sprites_(sprites),
      tilesets_(map.tilesets),
      color_set_(map.color_set),
      looks_(sprites.world(), map.tilesets),
      tile_reach_(sprites.world(), map.tilesets) {}

const Sprite& TilePainter::sprite_of(Cell cell, Scale scale, int64_t time_ms, Size size) {
  const Tileset* tileset = looks_.tileset(cell.slot());
  const Id colors = tileset ? color_set_of(*tileset, cell.tile(), cell.look()) : Id{};
  return sprites_.tile(tileset, cell.tile(), {scale, cell.flips(), colors, time_ms, color_set_}, size);
}

const Sprite& TilePainter::fitted_sprite(Cell cell, Size cell_size, Scale scale, int64_t time_ms) {
  const Tileset* tileset = looks_.tileset(cell.slot());
  const Scale fit = tileset && fits_any_grid(sprites_.world(), *tileset)
                        ? Scale{cell_size.width, tileset->tile_size.width}
                        : Scale{};
  return sprite_of(cell, scale * fit, time_ms);
}

void TilePainter::draw(Canvas& canvas, const Map& map, const Layer& layer, const Placement& placement,
                       std::vector<Actor>& uprights) {
  const int lowest = lowest_tile_layer(map);
  const PatternSet* set = find_by_id(sprites_.world().pattern_sets, layer.derivation.set);
  const Layer* painted = set ? source_of(map, layer) : &layer;
  if (!painted) return;
  const Pass pass{canvas,
                  painted->cells,
                  layer_cell_size(map, layer),
                  placement,
                  lowest >= 0 && map.layers[lowest]->id == layer.id,
                  uprights,
                  set ? &derived_for(*set, map, layer) : nullptr};
  // Rules show what a cell's own color cannot, so they are drawn in full for longer.
  if (int64_t{pass.cell_size.width} * placement.scale.shown <=
          int64_t{set ? 1 : shade_pixels} * placement.scale.stored &&
      placement.scale.shown < placement.scale.stored) {
    return draw_shades(pass);
  }
  if (set) return draw_patterns(pass, map, layer);
  const Rect cells = intersect(prepare(pass), layer.cells.bounds());
  if (cells.empty() || layer.cells.uniform(cells) == Cell{}) return;
  const auto* order = field_as<std::string>(map.fields, render_order_field);
  const bool overlap =
      tile_reach_.in_pixels(pass.cell_size) > std::min(pass.cell_size.width, pass.cell_size.height);
  if (!order || !overlap) return draw_cells(pass, cells);
  const int stride = order->starts_with("left") ? 1 : cells.width;
  for (int row = 0; row < cells.height; ++row) {
    const int y = order->ends_with("up") ? cells.bottom() - 1 - row : cells.y + row;
    for (int x = cells.right() - stride; x >= cells.x; x -= stride) draw_cells(pass, {x, y, stride, 1});
  }
}

Rect TilePainter::prepare(const Pass& pass) {
  const Placement& placement = pass.placement;
  const Canvas& canvas = pass.canvas;
  if (placement.scale != scale_ || placement.time_ms != time_ms_ || pass.cell_size != cell_size_)
    memos_.fill({});
  cell_size_ = pass.cell_size;
  scale_ = placement.scale;
  time_ms_ = placement.time_ms;
  const Rect shown = Rect::spanning({pass.column_at(0), pass.row_at(0)},
                                    {pass.column_at(canvas.size.width), pass.row_at(canvas.size.height)});
  const int reach =
      ceil_div(tile_reach_.in_pixels(pass.cell_size), std::min(pass.cell_size.width, pass.cell_size.height));
  return shown.grown(reach);
}

void TilePainter::draw_cells(const Pass& pass, Rect cells) {
  const Rect bounds = pass.grid.bounds();
  const size_t stride = cells.width + 2;
  std::vector<Cell> storage(3 * stride);
  std::array<Cell*, 3> rows{&storage[0], &storage[stride], &storage[2 * stride]};
  const auto read = [&](Cell* row, int y) {
    pass.grid.read_row({cells.x - 1, std::clamp(y, bounds.y, bounds.bottom() - 1)}, {row, stride});
    if (cells.x == bounds.x) row[0] = row[1];
    if (cells.right() == bounds.right()) row[stride - 1] = row[stride - 2];
  };
  std::vector<int> lefts(cells.width + 1);
  for (int i = 0; i <= cells.width; ++i) lefts[i] = pass.left_of(cells.x + i);
  read(rows[1], cells.y - 1);
  read(rows[2], cells.y);
  for (int y = cells.y; y < cells.bottom(); ++y) {
    std::rotate(rows.begin(), rows.begin() + 1, rows.end());
    read(rows[2], y + 1);
    const int top = pass.top_of(y);
    const int bottom = pass.top_of(y + 1);
    for (int i = 0; i < cells.width; ++i) {
      const Cell cell = rows[1][i + 1];
      if (cell.empty()) continue;
      const Rect box = Rect::from_edges(lefts[i], top, lefts[i + 1], bottom);
      if (looks_.plain(cell)) {
        const Sprite& sprite = sprite_of(cell);
        draw_sprite(pass.canvas, sprite, corner_for(sprite, box), pass.placement.tint);
        continue;
      }
      Neighborhood around;
      for (size_t row = 0; row < 3; ++row) std::copy_n(rows[row] + i, 3, &around[row * 3]);
      draw_derived(pass, around, {cells.x + i, y}, box);
    }
  }
}

void TilePainter::draw_derived(const Pass& pass, const Neighborhood& around, Point cell, Rect box) {
  struct Shown {
    const Sprite* sprite;
    int quarter;
  };
  std::array<Shown, size_t{4} * (limits::nesting + 1)> shown;
  size_t count = 0;
  looks_.derive(around, cell, pass.lowest, [&](Piece piece) {
    const Sprite& sprite = sprite_of(piece.cell);
    if (piece.upright) {
      pass.uprights.push_back({&sprite, corner_for(sprite, box), box.bottom(), pass.placement.tint});
      return true;
    }
    shown[count++] = {&sprite, piece.quarter};
    return !hides_cell(sprite, piece.quarter, box.size());
  });
  while (count > 0) {
    const auto [sprite, quarter] = shown[--count];
    draw_piece(pass.canvas, *sprite, quarter, box, pass.placement.tint);
  }
}

Color TilePainter::shade_of(Cell cell, bool lowest) {
  Shade& shade = shades_[lowest][cell.bits * 0x9E3779B1U >> 22];
  if (shade.cell == cell) return shade.color;
  shade = {cell, {}};
  if (cell.empty()) return shade.color;
  Neighborhood alone;
  alone.fill(cell);
  looks_.derive(alone, {}, lowest, [&](Piece piece) {
    shade.color = blend(sprite_of(piece.cell, {}, 0).average, shade.color);
    return shade.color.a < 255;
  });
  return shade.color;
}

void TilePainter::draw_shades(const Pass& pass) {
  const Rect bounds = pass.grid.bounds();
  const Size size = pass.canvas.size;
  const Rect cells =
      intersect(bounds, Rect::spanning({pass.column_at(0), pass.row_at(0)},
                                       {pass.column_at(size.width), pass.row_at(size.height)}));
  if (cells.empty()) return;
  // Neighbouring pixels that fall in one chunk form a span; a uniform chunk colors its span at once.
  struct Span {
    int first;
    int end;
  };
  std::vector<int> columns(size.width);
  std::vector<Span> spans;
  for (int x = 0; x < size.width; ++x) {
    columns[x] = pass.column_at(x);
    if (columns[x] < bounds.x || columns[x] >= bounds.right()) continue;
    const auto chunk = [&](int pixel) { return (columns[pixel] - bounds.x) / Grid::chunk_side; };
    if (spans.empty() || chunk(spans.back().first) != chunk(x)) spans.push_back({x, x});
    spans.back().end = x + 1;
  }
  const Color tint = premultiplied(pass.placement.tint);
  const auto shade = [&](Cell cell) {
    const Color color = pass.derived ? pass.derived->shade_of(cell) : shade_of(cell, pass.lowest);
    return tint == white ? color : modulated(color, tint);
  };
  const Color blank = shade({});
  std::vector<std::optional<Cell>> uniform(spans.size());
  int band = -1;
  for (int y = 0; y < size.height; ++y) {
    const int row = pass.row_at(y);
    if (row < bounds.y || row >= bounds.bottom()) continue;
    if (const int now = (row - bounds.y) / Grid::chunk_side; std::exchange(band, now) != now) {
      for (size_t i = 0; i < spans.size(); ++i)
        uniform[i] = pass.grid.uniform({columns[spans[i].first], row, 1, 1});
    }
    Color* pixels = pass.canvas.row(y);
    Cell last;
    Color color = blank;
    for (size_t i = 0; i < spans.size(); ++i) {
      if (uniform[i] == Cell{} && blank.a == 0) continue;
      for (int x = spans[i].first; x < spans[i].end; ++x) {
        const Cell cell = uniform[i] ? *uniform[i] : pass.grid.get({columns[x], row});
        if (std::exchange(last, cell) != cell) color = shade(cell);
        if (color.a != 0) pixels[x] = color.a == 255 ? color : blend(pixels[x], color);
      }
    }
  }
}

}  // namespace skerry
