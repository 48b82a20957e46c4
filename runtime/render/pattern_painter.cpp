// The part of `TilePainter` that draws what pattern rules derive.

#include "runtime/render/tile_painter.hpp"

namespace skerry {

TilePainter::Derived& TilePainter::derived_for(const PatternSet& set, const Map& map, const Layer& layer) {
  for (Derived& derived : derived_) {
    if (&derived.patterns.set() == &set && derived.muted == layer.derivation.muted) return derived;
  }
  Derived& derived = derived_.emplace_back(Derived{
      Patterns(set, map, layer), layer.derivation.muted,
      std::make_unique<TilePainter>(sprites_, Map{.color_set = color_set_, .tilesets = set.tilesets})});
  derived.shades.resize(derived.patterns.value_count());
  return derived;
}

void TilePainter::draw_patterns(const Pass& pass, const Map& map, const Layer& layer) {
  const Patterns& patterns = pass.derived->patterns;
  TilePainter& painter = *pass.derived->painter;
  const Rect shown = painter.prepare(pass);
  const std::vector<Firing> firings =
      patterns.fire(map, layer, shown.grown(patterns.reach().shown(pass.cell_size)));
  // Tiles that join lie beneath the rest, on a grid where they can find each other.
  Grid terrain(intersect(shown, pass.grid.bounds()));
  for (const Firing& firing : firings) {
    for_each_fired_tile(firing, [&](const PatternTile& placed) {
      if (painter.looks_.joins(placed.tile)) terrain.set(placed.cell, placed.tile);
    });
  }
  if (terrain.uniform(shown) != Cell{})
    painter.draw_cells({pass.canvas, terrain, pass.cell_size, pass.placement, false, pass.uprights},
                       terrain.bounds());
  for (const Firing& firing : firings)
    for_each_fired_tile(firing, [&](const PatternTile& placed) { painter.draw_placed(pass, placed); });
}

void TilePainter::draw_placed(const Pass& pass, const PatternTile& placed) {
  Placement placement = pass.placement;
  placement.tint.a = static_cast<uint8_t>(placement.tint.a * placed.opacity / 100);
  const auto [x, y] = placed.cell;
  const Point nudge = placed.nudge == Point{} ? Point{} : placement.scale.apply(placed.nudge);
  const Point foot = Point{pass.left_of(x), pass.top_of(y + 1)} + nudge;
  if (looks_.plain(placed.tile)) {
    const Sprite& sprite = sprite_of(placed.tile);
    return draw_sprite(pass.canvas, sprite, corner_for(sprite, Rect::at(foot, {})), placement.tint);
  }
  if (looks_.joins(placed.tile)) return;
  const Rect box = Rect::from_edges(foot.x, pass.top_of(y) + nudge.y, pass.left_of(x + 1) + nudge.x, foot.y);
  Neighborhood alone{};
  alone[4] = placed.tile;
  draw_derived({pass.canvas, pass.grid, pass.cell_size, placement, false, pass.uprights}, alone, placed.cell,
               box);
}

Color TilePainter::Derived::shade_of(Cell painted) {
  std::optional<Color>& shade = shades[patterns.value_of(painted)];
  if (shade) return *shade;
  // The mean color that the rules give a wide field of that value.
  constexpr int side = 8;
  const Layer layer{.derivation = {.source = {1}}};
  const Map field{.layers = {Layer{.id = {1}, .cells = Grid(Rect{0, 0, side, side}.grown(side), painted)}}};
  Canvas cells({side, side});
  for (const Firing& firing : patterns.fire(field, layer, cells.bounds())) {
    for_each_fired_tile(firing, [&](const PatternTile& placed) {
      Color& color = cells.row(placed.cell.y & (side - 1))[placed.cell.x & (side - 1)];
      const Color tint = premultiplied(rgb(0xFFFFFF, static_cast<uint8_t>(255 * placed.opacity / 100)));
      color = blend(color, modulated(painter->shade_of(placed.tile, false), tint));
    });
  }
  return *(shade = average(cells, cells.bounds()));
}

Rect derived_pixels(const World& world, const Map& map, const Layer& layer, Rect painted) {
  const PatternSet* set = find_by_id(world.pattern_sets, layer.derivation.set);
  if (!set) return {};
  const Size cell = layer_cell_size(map, layer);
  const PatternReach reach = reach_of(*set);
  return pixels_of(painted.grown(reach.tests + reach.shown(cell) + 1), cell)
      .moved(cell_at(layer_style(map, layer).offset, {1, 1}))
      .grown(TileReach(world, set->tilesets).in_pixels(cell));
}

}  // namespace skerry
