#include "shared/world/validate.hpp"

#include <algorithm>
#include <cmath>

#include "shared/base/sort.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

/// Rule sets count in parts of a cell, however few pixels it has.
constexpr int farthest_cell = limits::coordinate / 16;

/// Remembers the first requirement that fails.
class Checks {
 public:
  explicit Checks(std::string place = {}) : place_(std::move(place)) {}

  void require(bool holds, std::string_view cause) {
    if (!holds && status_) status_ = Error{"", place_, std::string(cause)};
  }
  void within(double value, int low, int high, std::string_view what) {
    if (!(value >= low && value <= high)) require(false, cat(what, " must be from ", low, " to ", high));
  }
  void coordinate(Vec2 value, std::string_view what) {
    within(value.x, -limits::coordinate, limits::coordinate, what);
    within(value.y, -limits::coordinate, limits::coordinate, what);
  }
  void pair(int x, int y, int low, int high, std::string_view what) {
    within(x, low, high, what);
    within(y, low, high, what);
  }
  void include(const Status& inner) {
    if (inner || !status_) return;
    const Error& error = inner.error();
    status_ =
        Error{"", cat(place_, place_.empty() || error.place.empty() ? "" : ", ", error.place), error.cause};
  }
  void distinct(std::vector<Id> ids, std::string_view what) {
    sort_list(ids);
    require(ids.empty() || ids.front(), cat("each of its ", what, " needs an id"));
    const auto twice = std::adjacent_find(ids.begin(), ids.end());
    if (twice != ids.end()) require(false, cat("two of its ", what, " have the id \"", twice->text(), "\""));
  }
  void name(std::string place) { place_ = std::move(place); }
  const Status& status() const { return status_; }

 private:
  std::string place_;
  Status status_ = Done{};
};

template <class T>
std::vector<Id> ids_of(const std::vector<Shared<T>>& items) {
  std::vector<Id> ids;
  ids.reserve(items.size());
  for (const auto& item : items) ids.push_back(item->id);
  return ids;
}

void check_art(Checks& checks, const Art& art) {
  checks.pair(art.size.width, art.size.height, 0, limits::image_side, "an image's width and height");
  checks.require(art.palette.size() < 256, "an image's palette has at most 255 colors");
  if (!art.image) return;
  const Image& image = *art.image;
  const auto pixels = static_cast<int64_t>(image.indices.size() + image.colors.size());
  checks.require(image.size == art.size && pixels == image.size.area() && pixels > 0,
                 "an image's pixels do not match its size");
}

void check_cell(Checks& checks, Cell cell, size_t slots) {
  if (cell.empty() || (cell.slot() >= 0 && cell.slot() < static_cast<int>(slots))) return;
  checks.require(false, cat("a cell uses tileset ", cell.slot() + 1, ", but only ", slots, " are listed"));
}

Status validate_entity(const Map& map, const Entity& entity) {
  Checks checks;
  checks.coordinate(entity.position, "its position");
  checks.coordinate(entity.size, "its size");
  checks.within(entity.rotation, -1000000, 1000000, "its rotation");
  for (const Vec2& point : entity.points) checks.coordinate(point, "each point");
  check_cell(checks, entity.tile, map.tilesets.size());
  if (checks.status()) return Done{};
  return Error{"", cat("entity ", entity.id.text()), checks.status().error().cause};
}

void check_derivation(Checks& checks, const Layer& layer) {
  const Derivation& derivation = layer.derivation;
  checks.require(layer.kind == LayerKind::patterns || derivation == Derivation{},
                 "only a pattern layer has rules");
  checks.pair(derivation.origin.x, derivation.origin.y, -limits::coordinate, limits::coordinate,
              "its rules' origin");
  if (derivation.pinned_area != Rect{}) checks.include(validate_grid_size(derivation.pinned_area, {1, 1}));
  checks.require(layer.pinned.bounds() == derivation.pinned_area, "its pinned cells do not fit their area");
  for (const std::vector<Dice>& pin : derivation.pins) {
    for (const Dice& dice : pin)
      checks.pair(dice.nudge.x, dice.nudge.y, -limits::cell_pixels, limits::cell_pixels, "a pinned offset");
  }
}

Status validate_rule(const PatternSet& set, const PatternRule& rule) {
  Checks checks(cat("rule ", &rule - set.rules.data() + 1));
  const auto offset = [&](Point by, int most, std::string_view what) {
    checks.pair(by.x, by.y, -most, most, what);
  };
  for_each_named_cell(rule, [&](Cell cell) { check_cell(checks, cell, set.tilesets.size()); });
  for (const PatternTest& test : rule.tests) offset(test.at, limits::pattern_radius, "a test's place");
  int64_t weights = 0;
  for (const PatternResult& result : rule.results) {
    checks.within(result.weight, 1, 1000000, "a result's weight");
    checks.require((weights += result.weight) <= INT32_MAX, "its results weigh too much together");
    for (const PatternTile& placed : result.tiles) {
      checks.require(!placed.tile.empty(), "a result has an empty tile");
      offset(placed.cell, limits::pattern_reach, "a tile's cell");
      offset(placed.nudge, limits::cell_pixels, "a tile's nudge");
      checks.within(placed.opacity, 0, 100, "a tile's opacity");
    }
  }
  checks.require((rule.flips & ~(flip_horizontal | flip_vertical)) == 0, "its flips must be 0, 2, 4 or 6");
  checks.within(rule.chance, 0, 100, "its chance");
  checks.within(rule.patches, 0, limits::map_side, "the size of its patches");
  checks.pair(rule.every.width, rule.every.height, 1, limits::map_side, "its steps");
  offset(rule.phase, limits::map_side, "its phase");
  offset(rule.scatter.origin(), limits::cell_pixels, "its scatter");
  checks.pair(rule.scatter.width, rule.scatter.height, 0, limits::cell_pixels, "its scatter");
  return checks.status();
}

Status validate_layer(const Map& map, const Layer& layer) {
  Checks checks(cat("layer \"", layer.name, "\""));
  checks.within(layer.opacity, 0, 1, "opacity");
  checks.coordinate(layer.offset, "the offset");
  checks.coordinate(layer_style(map, layer).offset, "the offset, with those of its groups,");
  checks.within(layer.parallax.x, -1000, 1000, "parallax");
  checks.within(layer.parallax.y, -1000, 1000, "parallax");
  checks.pair(layer.cell_size.width, layer.cell_size.height, 0, limits::cell_pixels, "a cell's size");
  check_art(checks, layer.picture);
  check_derivation(checks, layer);
  checks.require(layer.entities.empty() || layer.kind == LayerKind::entities,
                 "only an entity layer holds entities");
  if (!checks.status()) return checks.status();

  const Rect bounds = layer.kind == LayerKind::tiles ? layer_bounds(map, layer) : Rect{};
  if (!bounds.empty()) checks.include(validate_grid_size(bounds, layer_cell_size(map, layer)));
  if (layer.kind == LayerKind::patterns)
    checks.include(validate_grid_size(layer_bounds(map, layer), layer_cell_size(map, layer)));
  checks.require(layer.cells.bounds() == bounds, "its cells do not cover the map");
  checks.require(layer.kept.bounds().empty() || layer.kept.bounds() == bounds,
                 "its kept cells do not cover the map");
  for (const Cell cell : layer.cells.distinct()) check_cell(checks, cell, map.tilesets.size());
  for (const auto& entity : layer.entities) checks.include(validate_entity(map, *entity));
  return checks.status();
}

void check_layer_tree(Checks& checks, const Map& map) {
  std::vector<Id> open_groups;
  for (const auto& layer : map.layers) {
    while (!open_groups.empty() && open_groups.back() != layer->parent) open_groups.pop_back();
    checks.require(!layer->parent || !open_groups.empty(),
                   cat("layer \"", layer->name, "\" does not follow the group that holds it"));
    if (layer->kind == LayerKind::group) open_groups.push_back(layer->id);
  }
}

Status validate_tile(const Tileset& tileset, const Tile& tile) {
  Checks checks(cat("tile ", tile.id));
  const auto tile_id = [&](int id) { checks.within(id, 0, Cell::max_tile, "a tile id"); };
  tile_id(tile.id);
  checks.within(tile.limit, 0, limits::map_side * limits::map_side, "its limit");
  checks.within(tile.under, -1, Cell::max_tile, "a tile id");
  const size_t joins = tile.joins.size();
  checks.require(
      joins == 0 || joins == join_piece_count || joins == side_sheet_size || joins == blob_sheet_size,
      "joining takes four pieces, or a sheet of 16 or 47 tiles");
  for (const int piece : tile.joins) tile_id(piece);
  for (const AnimationFrame& frame : tile.frames) {
    tile_id(frame.tile);
    checks.within(frame.ms, 0, limits::song_ms, "a frame's time");
  }
  int64_t weights = 0;
  for (const Variant& variant : tile.variants) {
    checks.require((weights += variant.weight) <= INT32_MAX, "its variants weigh too much together");
    tile_id(variant.tile);
    checks.within(variant.weight, 1, 1000000, "a variant's weight");
  }
  checks.require(tile.color_sets.size() <= Cell::max_looks,
                 cat("a tile has at most ", Cell::max_looks, " color sets"));
  checks.pair(tile.offset.x, tile.offset.y, -limits::image_side, limits::image_side, "the offset");
  checks.pair(tile.region.x, tile.region.y, 0, limits::image_side, "the region");
  checks.pair(tile.region.width, tile.region.height, 0, limits::image_side, "the region");
  check_art(checks, tile.art);
  int depth = 0;
  for (const Tile* below = &tile; below && depth <= limits::nesting; below = find_tile(tileset, below->under))
    ++depth;
  checks.require(depth <= limits::nesting, "the tiles under it go round in a circle, or too deep");
  return checks.status();
}

}  // namespace

Status validate_grid_size(Rect bounds, Size cell_size) {
  if (bounds.empty() || bounds.width > limits::map_side || bounds.height > limits::map_side) {
    return failure(cat("a map has from 1 x 1 to ", limits::map_side, " x ", limits::map_side, " cells, not ",
                       bounds.width, " x ", bounds.height));
  }
  Checks checks;
  checks.pair(cell_size.width, cell_size.height, 1, limits::cell_pixels, "a cell's size");
  checks.coordinate({1.0 * bounds.x * cell_size.width, 1.0 * bounds.y * cell_size.height},
                    "the origin in pixels");
  return checks.status();
}

Status validate_image_size(Size size) {
  if (!size.empty() && size.width <= limits::image_side && size.height <= limits::image_side) return Done{};
  return failure(cat("an image has from 1 x 1 to ", limits::image_side, " x ", limits::image_side,
                     " pixels, not ", size.width, " x ", size.height));
}

Status validate_cell_count(int64_t cells_in_world) {
  if (cells_in_world <= limits::world_cells) return Done{};
  return failure(cat("a world has at most ", limits::world_cells >> 20, " Mi cells in all its layers"));
}

Status validate_stamp_cells(const World& world) {
  int64_t cells = 0;
  for (const auto& stamp : world.stamps) cells += stamp->size.area();
  if (cells <= limits::world_cells) return Done{};
  return failure(cat("a world has at most ", limits::world_cells >> 20, " Mi cells in all its stamps"));
}

Status validate(const Map& map) {
  Checks checks(cat("map \"", map.name, "\""));
  checks.include(validate_grid_size(map.bounds, map.cell_size));
  checks.pair(map.bounds.x, map.bounds.y, -farthest_cell, farthest_cell, "its origin in cells");
  checks.pair(map.place.x, map.place.y, -limits::coordinate, limits::coordinate, "its place");
  checks.within(map.order, -limits::coordinate, limits::coordinate, "its order");
  checks.require(map.layers.size() <= limits::layers, cat("a map has at most ", limits::layers, " layers"));
  checks.require(map.tilesets.size() <= Cell::max_slots,
                 cat("a map uses at most ", Cell::max_slots, " tilesets"));
  if (!checks.status()) return checks.status();
  std::vector<Id> ids = ids_of(map.layers);
  for_each_entity(map, [&](const Layer&, const Entity& entity) { ids.push_back(entity.id); });
  checks.distinct(std::move(ids), "layers and entities");
  check_layer_tree(checks, map);
  if (!checks.status()) return checks.status();
  for (const auto& layer : map.layers) checks.include(validate_layer(map, *layer));
  return checks.status();
}

Status validate(const Tileset& tileset) {
  Checks checks(cat("tileset \"", tileset.name, "\""));
  checks.pair(tileset.tile_size.width, tileset.tile_size.height, 1, limits::image_side, "a tile's size");
  checks.pair(tileset.margin, tileset.spacing, 0, limits::image_side, "margin and spacing");
  checks.pair(tileset.offset.x, tileset.offset.y, -limits::image_side, limits::image_side, "the offset");
  checks.pair(tileset.columns, tileset.tile_count, 0, Cell::max_tile + 1, "the number of tiles");
  check_art(checks, tileset.sheet);
  const auto not_rising = [](const Tile& a, const Tile& b) { return a.id >= b.id; };
  checks.require(
      std::adjacent_find(tileset.tiles.begin(), tileset.tiles.end(), not_rising) == tileset.tiles.end(),
      "its tiles must be listed by rising id");
  for (const Tile& tile : tileset.tiles) checks.include(validate_tile(tileset, tile));
  return checks.status();
}

Status validate(const PatternSet& set) {
  Checks checks(cat("patterns \"", set.name, "\""));
  checks.require(set.rules.size() <= limits::pattern_rules,
                 cat("a set has at most ", limits::pattern_rules, " rules"));
  checks.require(set.tilesets.size() <= Cell::max_slots,
                 cat("a set uses at most ", Cell::max_slots, " tilesets"));
  for (const PatternRule& rule : set.rules) checks.include(validate_rule(set, rule));
  return checks.status();
}

Status validate(const Song& song) {
  Checks checks(cat("song \"", song.name, "\""));
  checks.within(song.length, 0, limits::song_ms, "its length");
  checks.within(song.tempo, 1, 1000, "its tempo");
  checks.within(song.meter, 1, 32, "its meter");
  checks.within(song.loop_start, 0, std::max(song.length - 1, 0), "its loop's start");
  checks.require(song.tracks.size() <= limits::song_tracks,
                 cat("a song has at most ", limits::song_tracks, " tracks"));
  checks.require(song.notes.size() <= limits::song_notes,
                 cat("a song has at most ", limits::song_notes, " notes"));
  checks.require(!song.recording || song.recording.bytes->size() <= limits::recording_bytes,
                 cat("a recording has at most ", limits::recording_bytes >> 20, " MiB"));
  for (const Track& track : song.tracks) {
    for (const int ms : {track.attack, track.decay, track.release})
      checks.within(ms, 0, 60000, "an envelope time");
    checks.pair(track.peak, track.sustain, 0, 1000, "a level");
    checks.within(track.vibrato, 0, 1200, "vibrato");
    checks.within(track.first_pass, 1, 99, "a track's first pass");
  }
  int previous = 0;
  for (const Note& note : song.notes) {
    checks.require(note.start >= previous, "its notes must be listed by rising start");
    checks.pair(note.start, note.hold, 0, limits::song_ms, "a note's start and hold");
    checks.within(note.key, 0, 127, "a note's key");
    checks.within(note.track, 0, static_cast<int>(song.tracks.size()) - 1, "a note's track");
    checks.within(note.slide_cents, -12700, 12700, "a slide");
    checks.within(note.slide_ms, 0, limits::song_ms, "a slide's time");
    checks.within(note.level, 1, full_level, "a note's level");
    previous = note.start;
  }
  return checks.status();
}

Status validate(const World& world) {
  Checks checks;
  checks.require(world.maps.size() <= limits::maps, cat("a world has at most ", limits::maps, " maps"));
  checks.pair(world.frame.width, world.frame.height, 16, limits::frame_side, "the frame's size");
  checks.within(world.tile_size, 1, limits::cell_pixels, "the tile size");
  checks.distinct(ids_of(world.maps), "maps");
  checks.distinct(ids_of(world.tilesets), "tilesets");
  checks.distinct(ids_of(world.color_sets), "color sets");
  checks.distinct(ids_of(world.pattern_sets), "pattern sets");
  checks.distinct(ids_of(world.songs), "songs");
  checks.distinct(ids_of(world.effects), "effects");
  int64_t cells = 0;
  for (const auto& map : world.maps) cells += cell_count(*map);
  checks.include(validate_cell_count(cells));
  for (const auto& set : world.color_sets)
    checks.require(set->colors.size() < 256, "a color set has at most 255 colors");
  for (const auto& tileset : world.tilesets) checks.include(validate(*tileset));
  for (const auto& set : world.pattern_sets) checks.include(validate(*set));
  for (const auto& song : world.songs) checks.include(validate(*song));
  for (const auto& effect : world.effects) checks.include(validate(*effect));
  for (const auto& map : world.maps) checks.include(validate(*map));
  checks.include(validate_stamp_cells(world));
  for (const auto& stamp : world.stamps) {
    checks.name(cat("stamp \"", stamp->name, "\""));
    checks.require(!stamp->size.empty() && stamp->cells.bounds() == Rect::at({}, stamp->size),
                   "its cells do not fit it");
    for (const Cell cell : stamp->cells.distinct()) check_cell(checks, cell, stamp->tilesets.size());
  }
  return checks.status();
}

}  // namespace skerry
