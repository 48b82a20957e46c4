#include "editor/document/clip.hpp"

#include <algorithm>

#include "editor/document/art/tile_limits.hpp"
#include "editor/document/entity_edits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/document/mask.hpp"
#include "editor/document/paint.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/ids.hpp"

namespace skerry {
namespace {

constexpr std::string_view clip_prefix = "skerry-clip#";

/// Which layers and entities of a map a selection takes in.
class Reach {
 public:
  Reach(const Map& map, const Scope& scope, const Selection& selection)
      : map_(map), scope_(scope), selection_(selection), cell_size_(clip_cell_size(map, scope.layer)) {}

  Size cell_size() const { return cell_size_; }

  bool takes_cells(const Layer& layer) const {
    if (layer.kind != LayerKind::tiles || !selection_.has_cells()) return false;
    return layer.id == scope_.layer || (reaches_through(layer) && layer_cell_size(map_, layer) == cell_size_);
  }

  bool takes(const Layer& layer, const Entity& entity) const {
    return selection_.entities.contains(entity.id) ||
           (!selection_.cells.get(cell_at(entity_center(entity), cell_size_)).empty() &&
            reaches_through(layer));
  }

 private:
  bool reaches_through(const Layer& layer) const { return scope_.all_layers && is_editable(map_, layer); }

  const Map& map_;
  const Scope& scope_;
  const Selection& selection_;
  Size cell_size_;
};

Vec2 corner_of(Point cell, Size cell_size) {
  return {1.0 * cell.x * cell_size.width, 1.0 * cell.y * cell_size.height};
}

/// A world of that one map, with the assets of `source` that it may need.
World world_around(Map piece, const World& source) {
  World world{.color_sets = source.color_sets, .tile_kinds = source.tile_kinds, .library = source.library};
  std::set<std::string_view> types;
  for_each_entity(piece, [&](const Layer&, const Entity& entity) { types.insert(entity.type); });
  std::set<Id> tilesets(piece.tilesets.begin(), piece.tilesets.end());
  for (const auto& type : source.entity_types) {
    if (!types.contains(type->name)) continue;
    world.entity_types.push_back(type);
    tilesets.insert(type->sprite_sheet);
  }
  for (const auto& tileset : source.tilesets) {
    if (tilesets.contains(tileset->id)) world.tilesets.push_back(tileset);
  }
  world.maps.emplace_back(std::move(piece));
  return world;
}

/// Brings in the assets of a clip from another world. One with an id or name that is already here is taken to
/// be the same.
void adopt_assets(World& world, const World& from) {
  const auto adopt = [](auto& ours, const auto& theirs, auto exists) {
    for (const auto& asset : theirs) {
      if (!exists(*asset)) ours.push_back(asset);
    }
  };
  adopt(world.tilesets, from.tilesets,
        [&](const Tileset& tileset) { return find_tileset(world, tileset.id); });
  adopt(world.color_sets, from.color_sets,
        [&](const ColorSet& set) { return find_color_set(world, set.id); });
  adopt(world.tile_kinds, from.tile_kinds,
        [&](const TileKind& kind) { return find_tile_kind(world, kind.name); });
  adopt(world.entity_types, from.entity_types,
        [&](const EntityType& type) { return find_entity_type(world, type.name); });
  sort_parts(world);
}

/// The layer of `map` that a layer of a clip goes onto, added if there is none.
Result<Id> destination(World& world, const Scope& scope, const Layer& from, bool only_one, Id salt) {
  const Map& map = *find_by_id(world.maps, scope.map);
  const auto fit_of = [&](const Layer& layer) {
    if (!salt && layer.id == from.id) return 5;  // What only moves stays on its layer.
    if (only_one && layer.id == scope.layer) return 4;
    if (layer.id == from.id) return 3;
    if (layer.name == from.name) return 2;
    return only_one ? 1 : 0;
  };
  const Layer* found = nullptr;
  int best = 0;
  for (const auto& layer : map.layers) {
    if (layer->kind != from.kind || !is_editable(map, *layer)) continue;
    const int fit = fit_of(*layer);
    if (fit > best) found = layer.get();
    best = std::max(best, fit);
  }
  if (found) return found->id;
  const Id id = derived_id(salt, "layer", static_cast<int64_t>(from.id.value));
  const Status added = add_layer(world, scope.map, make_layer(map, id, from.name, from.kind), {});
  return added ? Result<Id>(id) : added.error();
}

/// The ids that the entities of a copy take on `target`. What was cut and comes back to its own map keeps its
/// id, so that references to it hold.
IdChanges ids_for_copies(const Map& piece, const Map& target, Id salt) {
  IdChanges all;
  for_each_entity(piece, [&](const Layer&, const Entity& entity) {
    all[entity.id] = derived_id(salt, "entity", static_cast<int64_t>(entity.id.value));
  });
  if (piece.id != target.id || all.empty()) return all;
  IdChanges taken;
  for_each_entity(target, [&](const Layer&, const Entity& entity) { taken.insert(all.extract(entity.id)); });
  return taken;
}

}  // namespace

Size clip_cell_size(const Map& map, Id layer) {
  const Layer* found = find_by_id(map.layers, layer);
  return found ? layer_cell_size(map, *found) : map.cell_size;
}

Clip copy_selection(const World& world, const Scope& scope, const Selection& selection) {
  const Map& map = *find_by_id(world.maps, scope.map);
  const Reach reach(map, scope, selection);
  Rect area = selection.cells.used_bounds();
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    if (!selection.entities.contains(entity.id)) return;
    area = unite(area, Rect::at(cell_at(entity_center(entity), reach.cell_size()), {1, 1}));
  });

  Map piece{.id = map.id,
            .bounds = Rect::at({}, area.size()),
            .cell_size = reach.cell_size(),
            .tilesets = map.tilesets};
  const Point to_origin = Point{} - area.origin();
  const Grid mask = selection.has_cells() ? selection.cells.reframed(piece.bounds, to_origin) : Grid();
  for (const auto& layer : map.layers) {
    if (reach.takes_cells(*layer)) {
      Layer copy{
          .id = layer->id, .name = layer->name, .cells = layer->cells.reframed(piece.bounds, to_origin)};
      keep_marked(copy.cells, mask);
      piece.layers.emplace_back(std::move(copy));
    }
    Layer things{.id = layer->id, .name = layer->name, .kind = LayerKind::entities};
    for (const auto& entity : layer->entities) {
      if (!reach.takes(*layer, *entity)) continue;
      things.entities.emplace_back(entity).edit().position =
          entity->position + corner_of(to_origin, piece.cell_size);
    }
    if (!things.entities.empty()) piece.layers.emplace_back(std::move(things));
  }

  return {world_around(std::move(piece), world), area.origin()};
}

void delete_selection(World& world, const Scope& scope, const Selection& selection) {
  const Shared<Map> before = world.maps[index_of(world.maps, scope.map)];
  const Reach reach(*before, scope, selection);
  std::vector<Id> entities;
  for (const auto& layer : before->layers) {
    if (reach.takes_cells(*layer)) {
      (void)apply_stroke(world, {},
                         {.map = scope.map, .layer = layer->id, .marks = selection.cells, .erase = true});
    }
    for (const auto& entity : layer->entities) {
      if (reach.takes(*layer, *entity)) entities.push_back(entity->id);
    }
  }
  remove_entities(*edit_by_id(world.maps, scope.map), entities);
}

Result<Selection> paste_clip(World& world, const Scope& scope, const Clip& clip, Point at, Id salt) {
  adopt_assets(world, clip.world);
  const Map& piece = clip.piece();
  const Map& target = *find_by_id(world.maps, scope.map);
  const IdChanges new_ids = salt ? ids_for_copies(piece, target, salt) : IdChanges();
  const Size cell_size = clip_cell_size(target, scope.layer);

  Selection selection;
  std::vector<Id> pasted;
  for (const auto& from : piece.layers) {
    const auto alike = [&](const auto& other) { return other->kind == from->kind; };
    const Result<Id> layer = destination(
        world, scope, *from, std::count_if(piece.layers.begin(), piece.layers.end(), alike) == 1, salt);
    if (!layer) return layer.error();
    Map& map = *edit_by_id(world.maps, scope.map);
    std::vector<Cell> used = from->cells.distinct();
    for (const auto& entity : from->entities) used.push_back(entity->tile);
    const Result<std::vector<int>> slots = claim_slots(map, piece.tilesets, used);
    if (!slots) return slots.error();
    if (from->kind == LayerKind::tiles) {
      Grid& cells = edit_by_id(map.layers, *layer)->cells;
      const Grid placed = from->cells.reframed(piece.bounds.moved(at), at);
      const Grid before = cells;
      overlay(cells, placed, [&](Cell cell) { return in_slots(cell, *slots); });
      for (Cell& cell : used) cell = in_slots(cell, *slots);
      // A copy goes down without the tiles that are past their limit.
      if (salt) (void)keep_tile_limits(world, map, *layer, before, used);
      if (!selection.has_cells()) selection.cells = Grid(cells.bounds());
      fill_marked(selection.cells, placed, marked);
    }
    for (const auto& original : from->entities) {
      Entity entity = *original;
      follow_copies(entity, new_ids, scope.map);
      entity.position = Vec2{entity.position.x * cell_size.width / piece.cell_size.width,
                             entity.position.y * cell_size.height / piece.cell_size.height} +
                        corner_of(at, cell_size);
      entity.tile = in_slots(entity.tile, *slots);
      if (!salt) {
        // What only moves comes down whole, even if a map should have just one of its type.
        pasted.push_back(entity.id);
        edit_by_id(map.layers, *layer)->entities.emplace_back(std::move(entity));
      } else if (piece.layers.size() == 1 || !only_one_of(world, map, entity.type)) {
        // Only a copy of nothing but entities pulls the hero along.
        pasted.push_back(add_entity(world, map, *layer, std::move(entity)));
      }
    }
  }
  selection.entities = std::move(pasted);
  return selection;
}

Clip turned(Clip clip, Twist turn) {
  Map& piece = clip.world.maps.front().edit();
  const Vec2 size = corner_of({piece.bounds.width, piece.bounds.height}, piece.cell_size);
  for (auto& shared_layer : piece.layers) {
    Layer& layer = shared_layer.edit();
    if (layer.kind == LayerKind::tiles) layer.cells = turned(layer.cells, turn, clip.world, piece.tilesets);
    for (auto& entity : layer.entities) entity = turned(*entity, size, turn);
  }
  if (swaps_axes(turn)) std::swap(piece.bounds.width, piece.bounds.height);
  return clip;
}

Result<std::string> clip_text(const Clip& clip) {
  // The other editor may not be able to reach this one's image files, so the pixels go along.
  World world = clip.world;
  const auto unlink = [](Art& art) { art = {art.image, art.size}; };
  for (auto& shared_tileset : world.tilesets) {
    Tileset& tileset = shared_tileset.edit();
    unlink(tileset.sheet);
    for (Tile& tile : tileset.tiles) unlink(tile.art);
  }
  const Result<std::string> pack = encode_library(world);
  return pack ? Result<std::string>(std::string(clip_prefix) + link_from_pack(*pack)) : pack.error();
}

bool is_clip_text(std::string_view text) { return text.starts_with(clip_prefix); }

Result<Clip> clip_from_text(std::string_view text, const World* library) {
  const Result<std::string> pack = pack_from_link(text);
  Result<World> world = pack ? decode_pack(*pack, library) : pack.error();
  if (!world) return world.error().in_file("the clipboard");
  if (world->maps.size() != 1) return failure("the clipboard does not hold a piece of a map");
  return Clip{std::move(*world), {}};
}

}  // namespace skerry
