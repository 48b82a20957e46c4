#include "editor/ui/pictures.hpp"

#include <bit>

#include "editor/session/jobs.hpp"
#include "runtime/render/thumbnail.hpp"

namespace skerry {
namespace {

/// The seconds after which a frame draws no more of the pictures of maps.
constexpr double frame_allowance = 0.0018;
/// In pixels.
constexpr int first_strip = 2 << 10;
constexpr int largest_strip = 32 << 10;
constexpr int frames_kept = 600;

Map map_of(std::vector<Id> tilesets, Grid cells, Size cell_size) {
  return {.bounds = cells.bounds(),
          .cell_size = cell_size,
          .tilesets = std::move(tilesets),
          .layers = {Layer{.id = {1}, .cells = std::move(cells)}}};
}

Canvas draw_tile(Renderer& renderer, TileRef ref) {
  const Tileset* tileset = find_tileset(renderer.sprites().world(), ref.tileset);
  const Tile* tile = tileset ? find_tile(*tileset, ref.tile) : nullptr;
  if (!tile || (tile->under < 0 && tile->kind.empty()))
    return renderer.sprites().tile(tileset, ref.tile).pixels;
  const Size cell = tileset->tile_size;
  Grid cells({-1, -1, 4, 4}, Cell::of(0, tile->under < 0 ? ref.tile : tile->under));
  const bool patch = !tile->joins.empty();
  cells.fill(patch ? Rect{0, 0, 2, 2} : Rect{0, 1, 1, 1}, Cell::of(0, ref.tile));
  const bool large = patch || tile->upright;
  Canvas canvas(large ? Size{2 * cell.width, 2 * cell.height} : cell);
  const Point origin = patch ? Point{} : large ? Point{-cell.width / 2, 0} : Point{0, cell.height};
  renderer.draw_map(canvas, map_of({ref.tileset}, std::move(cells), cell), {origin});
  return canvas;
}

}  // namespace

void Pictures::begin_frame(const World& world) {
  spent_ = 0;
  behind_ = false;
  if (++frame_ % frames_kept == 0) {
    const auto unused = [&](const auto& entry) { return frame_ - entry.second.used > frames_kept; };
    std::erase_if(maps_, unused);
    std::erase_if(stamps_, unused);
  }
  use(world);
}

void Pictures::use(const World& world) {
  renderer_.use(world);
  if (same_assets(world, assets_)) return;
  assets_ = renderer_.sprites().world();
  tiles_.clear();
  bare_tiles_.clear();
  types_.clear();
  stamps_.clear();
  for (auto& [key, kept] : maps_) {
    kept.source = {};
    kept.unfinished = {};
  }
}

const Texture& Pictures::tile(TileRef tile) {
  Texture& texture = tiles_[{tile.tileset, tile.tile}];
  if (!texture) texture.set(gpu_, to_image(draw_tile(renderer_, tile)));
  return texture;
}

const Texture& Pictures::bare_tile(TileRef tile, Id color_set) {
  Texture& texture = bare_tiles_[{tile.tileset, tile.tile, color_set}];
  if (texture) return texture;
  const SpriteStyle style{.color_set = color_set};
  texture.set(
      gpu_, to_image(renderer_.sprites().tile(find_tileset(assets_, tile.tileset), tile.tile, style).pixels));
  return texture;
}

const Texture& Pictures::sheet(const Tileset& tileset) {
  const Shared<Image>& image = tileset.sheet.image;
  const ColorSet* set = image->indexed() ? find_color_set(assets_, tileset.color_set) : nullptr;
  std::vector<Color> colors = set ? set->colors : std::vector<Color>();
  if (image.same(sheet_.image) && colors == sheet_.colors) return sheet_.texture;
  sheet_.image = image;
  sheet_.colors = std::move(colors);
  sheet_.texture.set(gpu_,
                     to_image(renderer_.sprites().picture(tileset.sheet, tileset.color_set, {}).pixels));
  return sheet_.texture;
}

const Texture& Pictures::entity_type(const std::string& type) {
  const auto [entry, added] = types_.try_emplace(type);
  const Sprite* sprite = added ? type_sprite(renderer_.sprites(), {.type = type}, {16, 16}, {}) : nullptr;
  if (sprite) entry->second.set(gpu_, to_image(sprite->pixels));
  return entry->second;
}

const Texture& Pictures::stamp(const Shared<Stamp>& stamp) {
  Kept<Stamp>& kept = stamps_[stamp.get()];
  kept.used = frame_;
  if (kept.texture) return kept.texture;
  const Cell sample = stamp->cells.distinct().back();
  const Tileset* tileset = sample.empty() ? nullptr : find_tileset(assets_, stamp->tilesets[sample.slot()]);
  kept.source = stamp;
  kept.texture.set(
      gpu_, to_image(draw_thumbnail(
                renderer_, map_of(stamp->tilesets, stamp->cells, tileset ? tileset->tile_size : Size{16, 16}),
                128)));
  return kept.texture;
}

void Pictures::draw_on(KeptMap& kept, int side) {
  while (kept.unfinished && spent_ < frame_allowance) {
    const double start = steady_seconds();
    const Size size = kept.unfinished.size();
    const Rect strip{0, kept.rows_done, size.width, std::min(kept.strip_rows, size.height - kept.rows_done)};
    kept.unfinished.patch(strip.origin(),
                          to_image(draw_thumbnail_part(renderer_, *kept.source, side, strip)));
    kept.rows_done = strip.bottom();
    if (kept.rows_done == size.height) kept.texture = std::exchange(kept.unfinished, {});
    const double seconds = steady_seconds() - start;
    if (seconds < frame_allowance / 4)
      kept.strip_rows = std::min(2 * kept.strip_rows, ceil_div(largest_strip, size.width));
    if (seconds > frame_allowance) kept.strip_rows = ceil_div(kept.strip_rows, 2);
    spent_ += seconds;
  }
}

const Texture& Pictures::map(const Shared<Map>& map, int side, bool refresh) {
  side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(side, 32, 2048))));
  KeptMap& kept = maps_[{map->id, side}];
  kept.used = frame_;
  // Moving a map in the world view changes it, but not its picture.
  const bool holds = kept.source && kept.source->bounds == map->bounds &&
                     kept.source->background == map->background && kept.source->color_set == map->color_set &&
                     same_items(kept.source->layers, map->layers);
  if (!holds && !kept.unfinished && (refresh || !kept.texture)) {
    kept.source = map;
    kept.unfinished.resize(gpu_, thumbnail_size(*map, side));
    kept.rows_done = 0;
    kept.strip_rows = ceil_div(first_strip, kept.unfinished.size().width);
  }
  const bool was_current = holds || kept.source.same(map);
  draw_on(kept, side);
  if (!kept.unfinished && (was_current || !refresh)) return kept.texture;
  behind_ = true;
  for (auto other = maps_.lower_bound({map->id, 0});
       !kept.texture && other != maps_.end() && other->first.first == map->id; ++other) {
    if (other->second.texture) return other->second.texture;
  }
  return kept.texture;
}

}  // namespace skerry
