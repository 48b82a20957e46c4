#include "editor/formats/tiled/bake.hpp"

#include <numeric>
#include <set>
#include <span>

#include "editor/formats/tiled/sheets.hpp"
#include "editor/io/failure.hpp"
#include "runtime/render/tile_painter.hpp"
#include "shared/base/text.hpp"
#include "shared/world/validate.hpp"

namespace skerry::tiled {
namespace {

/// Animations that are stacked in one cell are played until they meet again, if that takes no more frames.
constexpr int64_t max_common_frames = 64;

bool is_indexed(const Art& art) { return art.image && art.image->indexed(); }

bool is_opaque(const Tileset& tileset, int id) {
  const auto [image, area] = tile_pixels(tileset, id);
  for (int y = area.y; image && y < area.bottom(); ++y) {
    const auto row =
        std::span(image->colors).subspan(static_cast<size_t>(y) * image->size.width + area.x, area.width);
    if (std::any_of(row.begin(), row.end(), [](Color color) { return color.a != 255; })) return false;
  }
  return image != nullptr;
}

bool is_plain(const Tileset& tileset, int id) {
  const Tile* tile = find_tile(tileset, id);
  if (!tile) return true;
  const auto shows_alone = [&](int frame) {
    return shows_as_stored(tileset, frame) &&
           (tile->under < 0 || (!tileset.sheet.empty() && is_opaque(tileset, frame)));
  };
  return tile->joins.empty() && tile->variants.empty() && shows_alone(id) &&
         std::all_of(tile->frames.begin(), tile->frames.end(),
                     [&](AnimationFrame frame) { return shows_alone(frame.tile); });
}

/// The times at which any of the animations changes, from 0 to the end of their common loop.
std::vector<int64_t> cuts_of(const std::vector<const Tile*>& animated) {
  const auto period_of = [](const Tile* tile) {
    return std::accumulate(tile->frames.begin(), tile->frames.end(), int64_t{0},
                           [](int64_t sum, AnimationFrame frame) { return sum + frame.ms; });
  };
  int64_t loop = 1;
  for (const Tile* tile : animated) {
    const int64_t period = std::max<int64_t>(period_of(tile), 1);
    const int64_t repeats = loop / std::gcd(loop, period);
    const bool meet = repeats <= max_common_frames / static_cast<int64_t>(tile->frames.size());
    loop = meet ? repeats * period : std::max(loop, period);
  }
  std::set<int64_t> cuts{0, loop};
  for (const Tile* tile : animated) {
    if (period_of(tile) == 0) continue;
    const size_t steps = std::max<size_t>(tile->frames.size(), max_common_frames);
    int64_t time = 0;
    for (size_t i = 0; i < steps && time < loop; time += tile->frames[i++ % tile->frames.size()].ms)
      cuts.insert(time);
  }
  return {cuts.begin(), cuts.end()};
}

bool draws(const Layer& layer) {
  return layer.kind != LayerKind::entities || layer.parent ||
         std::any_of(layer.entities.begin(), layer.entities.end(),
                     [](const auto& entity) { return !entity->tile.empty(); });
}

class Baker {
 public:
  Baker(const World& world, const Map& map)
      : map_(map),
        painter_(using_world(sprites_, world), map),
        sheets_(static_cast<int>(map.tilesets.size())) {
    baked_.map = map;
    for (const Id id : map.tilesets) {
      const Tileset* tileset = find_tileset(world, id);
      Shared<Tileset>& slot = baked_.slots.emplace_back().tileset;
      if (!tileset) slot = Tileset{.name = id.text()};
      if (tileset && is_exported(world, *tileset)) slot = *tileset;
    }
  }

  Baked bake() {
    std::vector<Shared<Layer>>& layers = baked_.map.layers;
    for (size_t i = 0; i < layers.size(); ++i) {
      Layer& layer = layers[i].edit();
      if (layer.kind == LayerKind::tiles) bake_cells(layer, static_cast<int>(i) == lowest_tile_layer(map_));
      for (auto& entity : layer.entities) {
        if (!keeps(entity->tile)) entity.edit().tile = entity_tile(entity->tile);
      }
      if (is_indexed(layer.picture))
        layer.picture = {to_image(sprites_.picture(layer.picture, map_.color_set, {}).pixels),
                         layer.picture.size};
    }
    // The renderer draws upright tiles last.
    const auto top =
        std::find_if(layers.rbegin(), layers.rend(), [](const auto& layer) { return draws(*layer); });
    layers.insert(top.base(), upright_layers_.begin(), upright_layers_.end());
    for (Tileset& sheet : sheets_.finish(map_.name.empty() ? "tiles" : map_.name)) {
      const int count = sheet.tile_count;
      baked_.slots.push_back({std::move(sheet), count});
    }
    return std::move(baked_);
  }

 private:
  struct BakedCell {
    Cell flat;
    Cell upright;
  };

  static Sprites& using_world(Sprites& sprites, const World& world) {
    sprites.use(world);
    return sprites;
  }

  /// Whether the cell stays as it is, in which case its tile counts as used.
  bool keeps(Cell cell) {
    if (cell.empty()) return true;
    Baked::Slot& slot = baked_.slots[cell.slot()];
    if (!slot.tileset || !is_plain(*slot.tileset, cell.tile())) return false;
    slot.used_end = std::max(slot.used_end, cell.tile() + 1);
    return true;
  }

  const Tile* entry_of(Cell cell) {
    const Tileset* tileset = painter_.looks().tileset(cell.slot());
    return tileset ? find_tile(*tileset, cell.tile()) : nullptr;
  }

  Tile meaning_of(Cell cell) {
    const Tile* tile = entry_of(cell);
    return tile ? Tile{.name = tile->name, .kind = tile->kind, .fields = tile->fields} : Tile{};
  }

  std::vector<int64_t> cuts_for(const std::vector<Piece>& pieces) {
    std::vector<const Tile*> animated;
    for (const Piece piece : pieces) {
      if (const Tile* tile = entry_of(piece.cell); tile && !tile->frames.empty()) animated.push_back(tile);
    }
    return cuts_of(animated);
  }

  /// The pieces, topmost first, drawn in a cell. It is larger than the cell if they reach out of it.
  Footage film(const std::vector<Piece>& pieces) {
    const std::vector<int64_t> cuts = cuts_for(pieces);
    const Rect box = Rect::at({}, cell_size_);
    Rect area = box;
    for (size_t i = 0; i + 1 < cuts.size(); ++i) {
      for (const Piece piece : pieces) {
        const Sprite& sprite = painter_.fitted_sprite(piece.cell, cell_size_, {}, cuts[i]);
        area = unite(area, Rect::at(corner_for(sprite, box), sprite.size()));
      }
    }
    must(validate_image_size(area.size()));
    Footage footage{.offset = {area.x, area.bottom() - box.bottom()}};
    for (size_t i = 0; i + 1 < cuts.size(); ++i) {
      Canvas canvas(area.size());
      for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
        draw_piece(canvas, painter_.fitted_sprite(piece->cell, cell_size_, {}, cuts[i]), piece->quarter,
                   box.moved(Point{} - area.origin()));
      }
      footage.frames.push_back({std::move(canvas), static_cast<int>(cuts[i + 1] - cuts[i])});
    }
    return footage;
  }

  /// An entity stretches its tile over its box, so each frame is the bare picture, at the size of the first.
  Cell entity_tile(Cell cell) {
    const Cell unflipped = cell.with_flips(flip_none);
    Cell& baked = entity_tiles_[unflipped];
    if (baked.empty()) {
      const std::vector<int64_t> cuts = cuts_for({{unflipped}});
      const Size size = painter_.sprite_of(unflipped, {}, 0).size();
      Footage footage;
      for (size_t i = 0; i + 1 < cuts.size(); ++i)
        footage.frames.push_back({painter_.sprite_of(unflipped, {}, cuts[i], size).pixels,
                                  static_cast<int>(cuts[i + 1] - cuts[i])});
      baked = sheets_.add(std::move(footage), meaning_of(cell));
    }
    return baked.with_flips(cell.flips());
  }

  bool hides_the_rest(Piece piece) {
    if (piece.upright || piece.quarter != Piece::whole) return false;
    const auto [entry, added] = hiding_.try_emplace(piece.cell.bits, true);
    if (!added) return entry->second;
    for (const int64_t time : cuts_for({piece}))
      entry->second &=
          hides_cell(painter_.fitted_sprite(piece.cell, cell_size_, {}, time), piece.quarter, cell_size_);
    return entry->second;
  }

  BakedCell bake_cell(const Neighborhood& around, Point at, bool lowest) {
    pieces_.clear();
    key_.assign(1, around[4].bits);
    painter_.looks().derive(around, at, lowest, [&](Piece piece) {
      pieces_.push_back(piece);
      key_ += {piece.cell.bits, static_cast<char32_t>(piece.quarter * 2 + piece.upright)};
      return !hides_the_rest(piece);
    });
    const auto [entry, added] = results_.try_emplace(key_);
    if (!added) return entry->second;
    BakedCell& baked = entry->second;
    std::vector<Piece> upright;
    std::copy_if(pieces_.begin(), pieces_.end(), std::back_inserter(upright),
                 [](Piece piece) { return piece.upright; });
    std::erase_if(pieces_, [](Piece piece) { return piece.upright; });
    // The meaning stays on the cell's own layer, where the layers above can still override it.
    Footage flat = film(pieces_);
    baked.flat =
        sheets_.add(std::move(flat), meaning_of(around[4]), lowest ? left_when_cleared(around[4]) : Cell{});
    if (!upright.empty()) baked.upright = sheets_.add(film(upright), {.upright = true});
    return baked;
  }

  /// The ground that play uncovers by cutting or blasting the cell, if it can.
  Cell left_when_cleared(Cell cell) {
    const Tile* tile = entry_of(cell);
    const TileKind* kind = tile ? find_tile_kind(sprites_.world(), tile->kind) : nullptr;
    if (!kind || tile->under < 0 || !(kind->cuttable || kind->bombable)) return {};
    Neighborhood ground;
    ground.fill(Cell::of(cell.slot(), tile->under));
    return bake_cell(ground, {}, true).flat;
  }

  void bake_cells(Layer& layer, bool lowest) {
    std::vector<Cell> derived = layer.cells.distinct();
    std::erase_if(derived, [&](Cell cell) { return keeps(cell); });
    if (derived.empty()) return;
    cell_size_ = layer_cell_size(map_, layer);
    results_.clear();
    hiding_.clear();
    const Grid source = layer.cells;
    const Rect bounds = source.bounds();
    Grid uprights(bounds);
    std::vector<Cell> row(bounds.width);
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
      source.read_row({bounds.x, y}, row);
      for (int i = 0; i < bounds.width; ++i) {
        if (!std::binary_search(derived.begin(), derived.end(), row[i])) continue;
        const Point at{bounds.x + i, y};
        const BakedCell result = bake_cell(neighborhood(source, at), at, lowest);
        row[i] = result.flat;
        if (!result.upright.empty()) uprights.set(at, result.upright);
      }
      layer.cells.write_row({bounds.x, y}, row);
    }
    if (uprights.uniform(bounds) != Cell{}) add_upright_layer(layer, std::move(uprights));
  }

  void add_upright_layer(const Layer& from, Grid cells) {
    const LayerStyle style = layer_style(map_, from);
    const auto limited = [](double parallax) { return std::clamp(parallax, -1000.0, 1000.0); };
    upright_layers_.emplace_back(Layer{.id = derived_id(from.id, "upright"),
                                       .name = cat(from.name, " upright"),
                                       .visible = style.visible,
                                       .guide = style.guide,
                                       .opacity = style.opacity,
                                       .tint = style.tint,
                                       .offset = style.offset,
                                       .parallax = {limited(style.parallax.x), limited(style.parallax.y)},
                                       .cell_size = from.cell_size,
                                       .cells = std::move(cells)});
  }

  const Map& map_;
  Sprites sprites_;
  TilePainter painter_;
  Sheets sheets_;
  Baked baked_;
  std::vector<Shared<Layer>> upright_layers_;
  std::map<Cell, Cell> entity_tiles_;

  Size cell_size_;  ///< Of the layer being baked, which the two caches below are for.
  std::unordered_map<std::u32string, BakedCell> results_;
  std::unordered_map<uint32_t, bool> hiding_;
  std::vector<Piece> pieces_;
  std::u32string key_;
};

}  // namespace

bool is_exported(const World& world, const Tileset& tileset) {
  if (fits_any_grid(world, tileset) || is_indexed(tileset.sheet)) return false;
  if (tileset.sheet.image) return tileset.columns == tiles_on_sheet(tileset).width;
  return !tileset.sheet.empty() || tileset.tiles.empty() ||
         !std::all_of(tileset.tiles.begin(), tileset.tiles.end(),
                      [](const Tile& tile) { return is_indexed(tile.art); });
}

bool shows_as_stored(const Tileset& tileset, int id) {
  const Tile* tile = find_tile(tileset, id);
  return !tile ||
         (tile->offset == Point{} && !is_indexed(tile->art) && (tileset.sheet.empty() || tile->art.empty()));
}

Baked bake(const World& world, const Map& map) { return Baker(world, map).bake(); }

Size tiles_on_sheet(const Tileset& tileset) {
  const auto fitting = [&](int pixels, int side) {
    return std::max(0, (pixels - tileset.margin + tileset.spacing) / (side + tileset.spacing));
  };
  return {fitting(tileset.sheet.size.width, tileset.tile_size.width),
          fitting(tileset.sheet.size.height, tileset.tile_size.height)};
}

}  // namespace skerry::tiled
