#include "editor/document/art/tile_edits.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "editor/document/art/pixels.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/joins.hpp"
#include "shared/world/island.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

constexpr int usual_frame_ms = 200;

/// Calls `visit` with each number by which a tile names a picture that it shows.
template <class SomeTile, class Visit>
void for_each_part(SomeTile& tile, const Visit& visit) {
  for (auto& piece : tile.joins) visit(piece);
  for (auto& frame : tile.frames) visit(frame.tile);
  for (auto& variant : tile.variants) visit(variant.tile);
}

const Tile* user_of(const Tileset& tileset, int id) {
  for (const Tile& tile : tileset.tiles) {
    bool uses = tile.under == id;
    for_each_part(tile, [&](int part) { uses = uses || part == id; });
    if (uses && tile.id != id) return &tile;
  }
  return nullptr;
}

/// Removes the parts that `former` had and that no tile shows now.
void drop_parts_of(Tileset& tileset, const Tile& former) {
  for_each_part(former, [&](int id) {
    const Tile* part = find_tile(tileset, id);
    if (id == former.id || !part || !part->part || part->art.empty() || user_of(tileset, id)) return;
    const Tile dropped = *part;
    std::erase_if(tileset.tiles, [&](const Tile& tile) { return tile.id == id; });
    drop_parts_of(tileset, dropped);
  });
}

int add_part(Tileset& tileset, int owner, const Image& picture) {
  const Tile whole = edit_tile(tileset, owner);
  Tile& part = edit_tile(tileset, add_tile(tileset, picture));
  part.part = true;
  part.offset = whole.offset;
  part.color_sets = whole.color_sets;
  return part.id;
}

int copy_tile(Tileset& tileset, int id, std::map<int, int>& copies) {
  if (const auto known = copies.find(id); known != copies.end()) return known->second;
  Tile copy = find_tile(tileset, id) ? *find_tile(tileset, id) : Tile{};
  copy.id = copies[id] = add_tile(tileset, tile_picture(tileset, id));
  copy.art = edit_tile(tileset, copy.id).art;
  copy.region = {};
  copy.part = copies.size() > 1;
  copy.name.clear();
  for_each_part(copy, [&](int& part) { part = copy_tile(tileset, part, copies); });
  return (edit_tile(tileset, copy.id) = copy).id;
}

/// The picture with a rounded rim cleared wherever the pattern has no neighbor.
Image cut_to_shape(Image picture, unsigned pattern) {
  const Size size = picture.size;
  const int rim = std::max(std::min(size.width, size.height) / 8, 1);
  const Image clear = blank_image({1, 1}, picture.indexed());
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int column = 2 * x < size.width ? 0 : 2;
      const int row = 2 * y < size.height ? 0 : 2;
      const int across = std::min(x, size.width - 1 - x);
      const int down = std::min(y, size.height - 1 - y);
      const bool open_side = !(pattern >> (3 + column) & 1);
      const bool open_end = !(pattern >> (row * 3 + 1) & 1);
      const bool open_corner = !(pattern >> (row * 3 + column) & 1);
      if ((open_side && across < rim) || (open_end && down < rim) ||
          (open_corner && across + down < rim + 1 && std::max(across, down) < rim) ||
          (open_side && open_end && across + down < 3 * rim))
        copy_pixels(picture, {x, y}, clear, {0, 0, 1, 1});
    }
  }
  return picture;
}

/// What paints with the tileset, or with just one `tile` of it, in words; empty if nothing does.
std::string painted_with(const World& world, Id tileset, std::optional<int> tile) {
  const auto any = [&](const std::vector<Id>& slots, const std::vector<Cell>& cells) {
    return std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
      return !cell.empty() && slots[cell.slot()] == tileset && tile.value_or(cell.tile()) == cell.tile();
    });
  };
  for (const auto& map : world.maps) {
    for (const auto& layer : map->layers) {
      std::vector<Cell> cells = layer->cells.distinct();
      for (const auto& entity : layer->entities) cells.push_back(entity->tile);
      if (any(map->tilesets, cells)) return cat("the map \"", map->name, "\"");
    }
  }
  for (const auto& set : world.pattern_sets) {
    std::vector<Cell> cells;
    for (const PatternRule& rule : set->rules)
      for_each_named_cell(rule, [&](Cell cell) { cells.push_back(cell); });
    if (any(set->tilesets, cells)) return cat("the pattern set \"", set->name, "\"");
  }
  for (const auto& stamp : world.stamps) {
    if (any(stamp->tilesets, stamp->cells.distinct())) return cat("the stamp \"", stamp->name, "\"");
  }
  for (const auto& type : world.entity_types) {
    if (type->sprite_sheet == tileset &&
        (!tile || type->sprite == tile_name(*find_tileset(world, tileset), *tile)))
      return cat("the entity type \"", type->name, "\"");
  }
  return "";
}

/// Takes a tileset that no cell uses out of the map's list.
void drop_slot(Map& map, int slot) {
  const auto moved = [&](Cell cell) { return cell.slot() > slot ? cell.with_slot(cell.slot() - 1) : cell; };
  map.tilesets.erase(map.tilesets.begin() + slot);
  for (auto& layer : map.layers) {
    layer.edit().cells.transform(moved);
    layer.edit().kept.transform(moved);
    for (auto& entity : layer.edit().entities) {
      if (moved(entity->tile) != entity->tile) entity.edit().tile = moved(entity->tile);
    }
  }
}

}  // namespace

std::string tile_name(const Tileset& tileset, int id) {
  const Tile* tile = find_tile(tileset, id);
  return tile && !tile->name.empty() ? tile->name : cat(id);
}

std::vector<int> tile_ids(const Tileset& tileset, bool with_parts) {
  std::vector<int> ids(tileset.sheet.empty() ? 0 : tileset.tile_count);
  std::iota(ids.begin(), ids.end(), 0);
  for (const Tile& tile : tileset.tiles) {
    if ((with_parts || !tile.part) && (ids.empty() || tile.id > ids.back())) ids.push_back(tile.id);
  }
  return ids;
}

bool is_paintable(const Tileset& tileset) {
  return tileset.id != island::actors && tileset.id != island::font;
}

Tileset new_tileset(Id id, std::string name, Size tile_size, Id color_set) {
  Tileset tileset{id, std::move(name), tile_size, color_set};
  add_blank_tile(tileset);
  return tileset;
}

Status delete_tileset(World& world, Id id) {
  if (!world.library || !find_tileset(*world.library, id)) {
    if (const std::string user = painted_with(world, id, {}); !user.empty())
      return failure(cat(user, " uses this tileset"));
    for (auto& map : world.maps) {
      const auto slot = std::find(map->tilesets.begin(), map->tilesets.end(), id) - map->tilesets.begin();
      if (slot < std::ssize(map->tilesets)) drop_slot(map.edit(), static_cast<int>(slot));
    }
  }
  std::erase_if(world.tilesets, [&](const auto& tileset) { return tileset->id == id; });
  return Done{};
}

int uncut_tiles(const Tileset& tileset) {
  if (tileset.columns <= 0 || tile_id_end(tileset) > tileset.tile_count) return 0;
  int end = tileset.tile_count;
  while (end + tileset.columns <= Cell::max_tile && tile_pixels(tileset, end).image) end += tileset.columns;
  return end - tileset.tile_count;
}

int add_tile(Tileset& tileset, const Image& picture) {
  Tile& tile = edit_tile(tileset, tile_id_end(tileset));
  if (!picture.size.empty()) tile.art = {picture, picture.size};
  return tile.id;
}

int add_blank_tile(Tileset& tileset) {
  return add_tile(tileset, blank_image(tileset.tile_size, static_cast<bool>(tileset.color_set)));
}

int duplicate_tile(Tileset& tileset, int id) {
  std::map<int, int> copies;
  const int copy = copy_tile(tileset, id, copies);
  if (const std::string name = edit_tile(tileset, id).name; !name.empty())
    edit_tile(tileset, copy).name =
        unused_name(name, [&](const std::string& tried) { return has_name(tileset.tiles, tried); });
  return copy;
}

int add_strip(Tileset& tileset, const Image& strip) {
  const Size size = tileset.tile_size;
  if (strip.size == size || strip.size.width % size.width != 0 || strip.size.height % size.height != 0)
    return add_tile(tileset, strip);
  const int id = add_tile(tileset, cropped(strip, Rect::at({}, size)));
  std::vector<AnimationFrame> frames{{id, usual_frame_ms}};
  const int columns = strip.size.width / size.width;
  for (int i = 1; i < strip.size.area() / size.area(); ++i)
    frames.push_back(
        {add_part(tileset, id, cropped(strip, pixels_of({i % columns, i / columns, 1, 1}, size))),
         usual_frame_ms});
  edit_tile(tileset, id).frames = std::move(frames);
  return id;
}

Result<Image> strip_of(const Tileset& tileset, int id) {
  const Tile* tile = find_tile(tileset, id);
  const std::vector<AnimationFrame> frames =
      tile && !tile->frames.empty() ? tile->frames : std::vector<AnimationFrame>{{id}};
  const Image first = tile_picture(tileset, frames.front().tile);
  const Size size{first.size.width * static_cast<int>(frames.size()), first.size.height};
  if (const Status fits = validate_image_size(size); !fits) return fits.error();
  Image strip = blank_image(size, first.indexed());
  for (int i = 0; i < std::ssize(frames); ++i) {
    const Image picture = tile_picture(tileset, frames[i].tile);
    if (picture.size != first.size || picture.indexed() != first.indexed())
      return failure("the tile's frames differ in size or kind");
    copy_pixels(strip, {i * first.size.width, 0}, picture, Rect::at({}, first.size));
  }
  return strip;
}

Status delete_tile(World& world, TileRef ref) {
  const Tileset* built_in = world.library ? find_tileset(*world.library, ref.tileset) : nullptr;
  if (built_in && find_tile(*built_in, ref.tile))
    return failure("the game needs its built-in tiles; draw over this one instead");
  Tileset& tileset = *edit_tileset(world, ref.tileset);
  if (ref.tile < tileset.tile_count)
    return failure("a tile of a sheet keeps its place; erase its pixels instead");
  if (const Tile* user = user_of(tileset, ref.tile))
    return failure(cat("the tile \"", tile_name(tileset, user->id), "\" uses this tile"));
  if (const std::string user = painted_with(world, ref.tileset, ref.tile); !user.empty())
    return failure(cat(user, " uses this tile"));
  const Tile former = edit_tile(tileset, ref.tile);
  std::erase_if(tileset.tiles, [&](const Tile& tile) { return tile.id == ref.tile; });
  drop_parts_of(tileset, former);
  return Done{};
}

void add_frame(Tileset& tileset, int id, size_t position, int shown) {
  std::vector<AnimationFrame> frames = edit_tile(tileset, id).frames;
  if (frames.empty()) frames.push_back({id, usual_frame_ms});
  const AnimationFrame before = frames[position];
  if (shown < 0) shown = add_part(tileset, id, tile_picture(tileset, before.tile));
  frames.insert(frames.begin() + position + 1, {shown, before.ms});
  edit_tile(tileset, id).frames = std::move(frames);
}

void remove_frame(Tileset& tileset, int id, size_t position) {
  const Tile former = edit_tile(tileset, id);
  std::vector<AnimationFrame> frames = former.frames;
  frames.erase(frames.begin() + position);
  // With one frame left, that is simply the tile's picture.
  if (frames.size() == 1 && frames[0].tile != id && !former.art.empty()) {
    set_tile_picture(tileset, id, tile_picture(tileset, frames[0].tile));
    frames[0].tile = id;
  }
  if (frames.size() == 1 && frames[0].tile == id) frames.clear();
  edit_tile(tileset, id).frames = std::move(frames);
  drop_parts_of(tileset, former);
}

int add_variant(Tileset& tileset, int id, int shown) {
  if (shown < 0) shown = add_part(tileset, id, tile_picture(tileset, id));
  Tile& tile = edit_tile(tileset, id);
  if (tile.variants.empty() && shown != id) tile.variants.push_back({id, 1});
  tile.variants.push_back({shown, 1});
  if (!tile.color_sets.empty()) set_tile_looks(tileset, id, std::vector(tile.color_sets));
  return shown;
}

void remove_variant(Tileset& tileset, int id, size_t position) {
  const Tile former = edit_tile(tileset, id);
  std::vector<Variant>& variants = edit_tile(tileset, id).variants;
  variants.erase(variants.begin() + position);
  if (variants.size() == 1 && variants[0].tile == id) variants.clear();
  drop_parts_of(tileset, former);
}

void draft_joins(Tileset& tileset, int id, size_t count) {
  const Image body = tile_picture(tileset, id);
  std::vector<int> pieces;
  for (size_t place = 0; place < count; ++place) {
    const unsigned pattern = join_pattern(count, place);
    pieces.push_back(pattern == all_joined ? id : add_part(tileset, id, cut_to_shape(body, pattern)));
  }
  set_joins(tileset, id, std::move(pieces));
}

void set_joins(Tileset& tileset, int id, std::vector<int> pieces) {
  const Tile former = edit_tile(tileset, id);
  edit_tile(tileset, id).joins = std::move(pieces);
  drop_parts_of(tileset, former);
  if (!former.color_sets.empty()) set_tile_looks(tileset, id, former.color_sets);
}

Status take_joins(Tileset& tileset, int id, size_t count, int first) {
  const std::vector<int> ids = tile_ids(tileset, true);
  const auto start = std::find(ids.begin(), ids.end(), first);
  if (static_cast<size_t>(ids.end() - start) < count)
    return failure(
        cat("that takes ", count, " tiles in a row, and from that one there are only ", ids.end() - start));
  set_joins(tileset, id, {start, start + count});
  return Done{};
}

void set_tile_looks(Tileset& tileset, int id, const std::vector<Id>& color_sets) {
  edit_tile(tileset, id).color_sets = color_sets;
  const Tile whole = edit_tile(tileset, id);
  for_each_part(whole, [&](int part) { edit_tile(tileset, part).color_sets = color_sets; });
}

Map sample_patch(const Tileset& tileset, int id, int look) {
  constexpr std::array<std::string_view, 7> terrain{"........", ".####.#.", ".####...", ".#.####.",
                                                    ".###..#.", "...#.##.", "........"};
  const Tile* tile = find_tile(tileset, id);
  const bool joins = tile && !tile->joins.empty();
  const bool stands = tile && !joins && (tile->upright || tile->under >= 0);
  const Cell painted = Cell::of(0, id, flip_none, look);
  const Cell ground = tile && tile->under >= 0 ? Cell::of(0, tile->under) : Cell{};
  const int side = tile && !tile->variants.empty() ? 4 : 3;
  Grid cells(joins ? Rect{0, 0, 8, 7} : Rect{0, 0, side, side}, joins || stands ? ground : painted);
  if (stands) cells.fill({1, side - 1, side - 2, 1}, painted);
  for (int y = 0; joins && y < std::ssize(terrain); ++y) {
    for (int x = 0; x < std::ssize(terrain[y]); ++x) {
      if (terrain[y][x] == '#') cells.set({x, y}, painted);
    }
  }
  return {.bounds = cells.bounds(),
          .cell_size = tileset.tile_size,
          .tilesets = {tileset.id},
          .layers = {Layer{.id = {1}, .cells = cells}}};
}

std::string add_tile_kind(World& world) {
  std::string name =
      unused_name("kind", [&](const std::string& tried) { return find_tile_kind(world, tried); });
  world.tile_kinds.emplace_back(TileKind{.name = name, .color = rgb(0xC070D0)});
  return name;
}

Status rename_tile_kind(World& world, const std::string& from, const std::string& to) {
  if (find_tile_kind(world, to)) return failure(cat("there is already a kind named \"", to, "\""));
  edit_tile_kind(world, from)->name = to;
  std::erase_if(world.tile_kinds, [](const auto& kind) { return kind->name.empty(); });
  for (auto& tileset : world.tilesets) {
    for (size_t i = 0; i < tileset->tiles.size(); ++i) {
      if (tileset->tiles[i].kind == from) tileset.edit().tiles[i].kind = to;
    }
  }
  for (auto& map : world.maps) {
    for (size_t i = 0; i < map->layers.size(); ++i) {
      if (map->layers[i]->tile_kind == from) map.edit().layers[i].edit().tile_kind = to;
    }
  }
  return Done{};
}

}  // namespace skerry
