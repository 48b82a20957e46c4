#include "editor/formats/patterns/painted.hpp"

#include <map>
#include <tuple>

#include "editor/document/layer_edits.hpp"
#include "editor/document/paint.hpp"
#include "editor/formats/tiled/sheets.hpp"
#include "editor/io/failure.hpp"
#include "runtime/render/tile_painter.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

/// Sorts the tiles that rules put down into grids, each tile above all earlier ones of its cell.
class Stacker {
 public:
  Stacker(const World& world, const PatternSet& set, Map& map, const Layer& layer)
      : map_(map),
        cell_size_(layer_cell_size(map, layer)),
        bounds_(layer_bounds(map, layer)),
        slots_(must(claim_slots(map, set.tilesets, results_of(set)))),
        painter_((sprites_.use(world), sprites_), {.tilesets = set.tilesets}),
        sheets_(static_cast<int>(map.tilesets.size())),
        terrain_(bounds_) {
    const Patterns patterns(set, map, layer);
    const int margin =
        patterns.reach().shown(cell_size_) + ceil_div(TileReach(world, set.tilesets).in_pixels(cell_size_),
                                                      std::min(cell_size_.width, cell_size_.height));
    for (int y = bounds_.y; y < bounds_.bottom(); y += band_rows) {
      band_ = intersect({bounds_.x, y, bounds_.width, band_rows}, bounds_);
      depths_.assign(band_.area(), 0);
      for (const Firing& firing : patterns.fire(map, layer, band_.grown(margin)))
        for_each_fired_tile(firing, [&](const PatternTile& placed) { add(placed); });
    }
  }

  /// Bottom first. The tilesets of the cut tiles go into the world and the map.
  std::vector<Grid> finish(World& world, const Layer& layer) {
    for (Tileset& sheet : sheets_.finish(layer.name)) {
      sheet.id = derived_id(layer.id, "cut", std::ssize(map_.tilesets));
      while (find_tileset(world, sheet.id)) sheet.id = derived_id(sheet.id, "cut");
      map_.tilesets.push_back(sheet.id);
      world.tilesets.emplace_back(std::move(sheet));
    }
    if (levels_.empty() || terrain_.uniform(bounds_) != Cell{}) levels_.insert(levels_.begin(), terrain_);
    return std::move(levels_);
  }

 private:
  static constexpr int band_rows = 2 * Grid::chunk_side;
  using Cuts = std::vector<std::pair<Point, Cell>>;

  static std::vector<Cell> results_of(const PatternSet& set) {
    std::vector<Cell> cells;
    for (const PatternRule& rule : set.rules) {
      for (const PatternResult& result : rule.results) {
        for (const PatternTile& placed : result.tiles) cells.push_back(placed.tile);
      }
    }
    return cells;
  }

  void add(const PatternTile& placed) {
    if (painter_.looks().joins(placed.tile)) {
      if (band_.contains(placed.cell)) terrain_.set(placed.cell, in_slots(placed.tile, slots_));
      return;
    }
    const auto [entry, added] =
        cuts_.try_emplace({placed.tile, placed.nudge.x, placed.nudge.y, placed.opacity});
    if (added) entry->second = cut(placed);
    for (const auto& [offset, cell] : entry->second) push(placed.cell + offset, cell);
  }

  void push(Point at, Cell cell) {
    if (!band_.contains(at)) return;
    uint32_t& depth = depths_[static_cast<size_t>(at.y - band_.y) * band_.width + at.x - band_.x];
    if (depth == levels_.size()) {
      if (depth == deepest) fail("", cat("its rules stack more than ", deepest, " tiles in one cell"));
      levels_.emplace_back(bounds_);
    }
    levels_[depth++].set(at, cell);
  }

  Cuts cut(const PatternTile& placed) {
    const Sprite& sprite = painter_.fitted_sprite(placed.tile, cell_size_, {}, 0);
    const Rect box = Rect::at({}, cell_size_);
    const Rect area = Rect::at(corner_for(sprite, box) + placed.nudge, sprite.size());
    const Tileset* tileset = painter_.looks().tileset(placed.tile.slot());
    const Tile* tile = tileset ? find_tile(*tileset, placed.tile.tile()) : nullptr;
    const bool still = painter_.looks().plain(placed.tile) && (!tile || tile->frames.empty());
    if (placed.nudge == Point{} && placed.opacity == 100 && (area == box || !still))
      return {{{}, in_slots(placed.tile, slots_)}};
    Cuts cuts;
    const Rect cells = cells_touching(unite(area, box), cell_size_);
    for (int i = 0; i < cells.area(); ++i) {
      const Point at = cells.origin() + Point{i % cells.width, i / cells.width};
      const Tile meaning = at == Point{} && tile ? Tile{.kind = tile->kind, .fields = tile->fields} : Tile{};
      Canvas canvas(cell_size_);
      draw_sprite(canvas, sprite, area.origin() - pixels_of(Rect::at(at, {1, 1}), cell_size_).origin(),
                  rgb(0xFFFFFF, static_cast<uint8_t>(255 * placed.opacity / 100)));
      if (meaning != Tile{} || canvas != Canvas(cell_size_))
        cuts.emplace_back(at, sheets_.add({{{std::move(canvas)}}}, meaning));
    }
    return cuts;
  }

  static constexpr uint32_t deepest = 2 * limits::layers;

  Map& map_;
  Size cell_size_;
  Rect bounds_;
  std::vector<int> slots_;
  Sprites sprites_;
  TilePainter painter_;
  tiled::Sheets sheets_;
  std::map<std::tuple<Cell, int, int, int>, Cuts> cuts_;
  Grid terrain_;  ///< The tiles that join, which lie beneath the rest.
  std::vector<Grid> levels_;
  Rect band_;
  std::vector<uint32_t> depths_;
};

void paint_layer(World& world, Id map_id, Id layer_id) {
  Map& map = *edit_by_id(world.maps, map_id);
  const int index = index_of(map.layers, layer_id);
  Layer layer = *map.layers[index];
  const PatternSet* set = find_by_id(world.pattern_sets, layer.derivation.set);
  std::vector<Grid> levels = set ? Stacker(world, *set, map, layer).finish(world, layer)
                                 : std::vector{Grid(layer_bounds(map, layer))};
  const std::string name = layer.name;
  layer.kind = LayerKind::tiles;
  layer.derivation = {};
  layer.pinned = {};
  map.layers.erase(map.layers.begin() + index);
  for (int level = 0; level < std::ssize(levels); ++level) {
    layer.id = level == 0 ? layer_id : derived_id(layer_id, "level", level);
    layer.name = level == 0 ? name : unused_layer_name(map, name);
    layer.cells = std::move(levels[level]);
    map.layers.emplace(map.layers.begin() + index + level, layer);
  }
  sort_parts(world);
}

}  // namespace

Status paint_pattern_layer(World& world, Id map, Id layer) {
  return guarded("", [&] { return paint_layer(world, map, layer), Done{}; });
}

Status paint_pattern_layers(World& world, Id map) {
  for (const auto& layer : std::vector(find_by_id(world.maps, map)->layers)) {
    if (layer->kind != LayerKind::patterns) continue;
    if (const Status painted = paint_pattern_layer(world, map, layer->id); !painted)
      return Error{"", cat("layer \"", layer->name, "\""), painted.error().cause};
  }
  return Done{};
}

}  // namespace skerry
