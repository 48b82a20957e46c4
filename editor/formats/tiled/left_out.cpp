#include "editor/formats/tiled/left_out.hpp"

#include <set>

#include "editor/formats/tiled/tilesets.hpp"
#include "editor/formats/tiled/xml_shape.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace tiled {
namespace {

using Members = std::initializer_list<std::string_view>;

class Fitter {
 public:
  std::set<std::string> left_out;

  void fit(World& world, Id wanted, const std::string& name) {
    // The user's settings remember these for a Tiled map.
    world.run_command = world.run_export = "";
    if (std::exchange(world.title, name) != name) left_out.insert("the world's title");
    if (world.maps.empty()) return;
    Shared<Map> map = world.maps[std::max(index_of(world.maps, wanted), 0)];
    if (world.maps.size() > 1) left_out.insert(cat("maps other than \"", map->name, "\""));
    if (map->name != name) left_out.insert(cat("the map's name, \"", map->name, "\""));
    fit_map(map, world);
    world.maps = {map};
    fit_tilesets(world, *map);
    Shared<World> rest(std::move(world));
    keep_only(rest, "",
              {"title", "frame", "tile_size", "tile_kinds", "entity_types", "items", "hero", "victory",
               "tilesets", "maps"});
    world = *rest;
  }

 private:
  /// Calls `lose(member)` for each other member that is not at its default.
  template <class T, class Lose>
  void find_others(const T& part, std::string_view whose, Members carried, Lose lose) {
    schema::describe(schema::Of<T>{}, [&](std::string_view name, auto member, auto) {
      if (among(carried, name) || part.*member == schema::defaults<T>().*member) return;
      std::string words = cat(whose, name);
      std::replace(words.begin(), words.end(), '_', ' ');
      left_out.insert(std::move(words));
      lose(member);
    });
  }

  template <class T>
  void keep_only(Shared<T>& part, std::string_view whose, Members carried) {
    const Shared<T> before = part;
    find_others(*before, whose, carried,
                [&](auto member) { part.edit().*member = schema::defaults<T>().*member; });
  }

  void fit_map(Shared<Map>& map, const World& world) {
    keep_only(map, "the map's ",
              {"id", "name", "order", "place", "rules", "bounds", "cell_size", "background", "song",
               "tilesets", "fields", "foreign", "layers"});
    for (size_t i = 0; i < map->layers.size(); ++i) {
      Shared<Layer> layer = map->layers[i];
      fit_layer(layer);
      if (!layer->guide && shows_derived_tiles(world, *map, *layer))
        left_out.insert("how tiles join and vary (they are saved as they look now)");
      if (!layer.same(map->layers[i])) map.edit().layers[i] = layer;
    }
  }

  void fit_layer(Shared<Layer>& layer) {
    keep_only(layer, "layers' ",
              {"id",       "name",    "kind",     "parent",   "visible",   "guide",     "locked",
               "opacity",  "tint",    "offset",   "parallax", "cell_size", "tile_kind", "cells",
               "entities", "picture", "repeat_x", "repeat_y", "fields",    "foreign"});
    for (size_t i = 0; i < layer->entities.size(); ++i) {
      Shared<Entity> entity = layer->entities[i];
      keep_only(entity, "entities' ",
                {"id", "type", "name", "shape", "position", "size", "rotation", "points", "tile", "visible",
                 "fields", "foreign"});
      if (!entity.same(layer->entities[i])) layer.edit().entities[i] = entity;
    }
  }

  static bool shows_derived_tiles(const World& world, const Map& map, const Layer& layer) {
    const std::vector<Cell> cells = layer.cells.distinct();
    return std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
      const Tileset* tileset = cell.empty() ? nullptr : find_tileset(world, map.tilesets[cell.slot()]);
      const Tile* tile = tileset ? find_tile(*tileset, cell.tile()) : nullptr;
      return tile && (!tile->joins.empty() || !tile->variants.empty());
    });
  }

  void fit_tilesets(World& world, const Map& map) {
    std::erase_if(world.tilesets, [&](const Shared<Tileset>& tileset) {
      const bool held = std::count(map.tilesets.begin(), map.tilesets.end(), tileset->id) > 0 &&
                        is_written_whole(world, *tileset);
      if (!held) left_out.insert(cat("the tileset \"", tileset->name, "\""));
      return !held;
    });
    for (Shared<Tileset>& tileset : world.tilesets) {
      keep_only(tileset, "tilesets' ",
                {"id", "name", "tile_size", "sheet", "columns", "tile_count", "margin", "spacing", "offset",
                 "tiles", "fields", "foreign"});
      const Shared<Tileset> before = tileset;
      for (size_t i = 0; i < before->tiles.size(); ++i) {
        find_others(before->tiles[i], "tiles' ",
                    {"id", "name", "kind", "part", "upright", "under", "frames", "art", "region", "fields",
                     "foreign"},
                    [&](auto member) { tileset.edit().tiles[i].*member = schema::defaults<Tile>().*member; });
      }
    }
  }
};

}  // namespace
}  // namespace tiled

Fitted fit_to_tiled(World world, Id map, const std::string& name) {
  tiled::Fitter fitter;
  fitter.fit(world, map, name);
  return {std::move(world), {fitter.left_out.begin(), fitter.left_out.end()}};
}

}  // namespace skerry
