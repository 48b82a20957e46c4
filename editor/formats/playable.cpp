#include "editor/formats/playable.hpp"

#include <algorithm>
#include <set>

#include "editor/formats/tiled/marks.hpp"
#include "editor/formats/tiled/tiled.hpp"
#include "editor/io/failure.hpp"
#include "runtime/game/play.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"

namespace skerry {
namespace {

using Names = std::set<std::string>;

[[noreturn]] void refuse(std::string_view what, std::string_view name, const Names& known) {
  constexpr int most_listed = 30;
  std::string list;
  int count = 0;
  for (const std::string& each : known) {
    if (++count <= most_listed) list += cat(count == 1 ? "; there are: " : ", ", each);
  }
  fail("", cat("there is no ", what, " \"", name, "\"", list, count > most_listed ? ", ..." : ""));
}

template <class T>
void require_known(std::string_view what, const std::string& name, const std::vector<const T*>& items) {
  Names known;
  for (const T* item : items) known.insert(item->name);
  if (!known.contains(name)) refuse(what, name, known);
}

void require_kind(const World& world, const std::string& kind) {
  if (!kind.empty()) require_known("tile kind", kind, all_tile_kinds(world));
}

void mean_tile(World& world, int gid, const std::string& kind) {
  require_kind(world, kind);
  bool found = false;
  for (const auto& map : world.maps) {
    const std::optional<TileRef> tile = tile_of_gid(world, *map, gid);
    Tileset* tileset = tile ? edit_tileset(world, tile->tileset) : nullptr;
    if (tileset) edit_tile(*tileset, tile->tile).kind = kind;
    found = found || tileset;
  }
  if (!found) fail("", cat("no tileset has a tile with gid ", gid));
}

void mean_layer(World& world, const std::string& name, const std::string& kind) {
  require_kind(world, kind);
  Names seen;
  for (Shared<Map>& map : world.maps) {
    for (Shared<Layer>& layer : map.edit().layers) {
      if (layer->kind != LayerKind::tiles) continue;
      seen.insert(layer->name);
      if (layer->name == name) layer.edit().tile_kind = kind;
    }
  }
  if (!seen.contains(name)) refuse("tile layer", name, seen);
}

/// All in one pass, so that two types can trade places.
void mean_objects(World& world, const std::vector<std::pair<std::string, std::string>>& objects) {
  Names seen;
  for (Shared<Map>& map : world.maps) {
    for (Shared<Layer>& layer : map.edit().layers) {
      for (Shared<Entity>& entity : layer.edit().entities) {
        const std::string& called = *seen.insert(entity->type.empty() ? entity->name : entity->type).first;
        const auto match = std::find_if(objects.begin(), objects.end(),
                                        [&](const auto& pair) { return pair.first == called; });
        if (match != objects.end()) tiled::play_as(entity.edit(), match->second);
      }
    }
  }
  for (const auto& [called, type] : objects) {
    require_known("entity type", type, all_entity_types(world));
    if (!seen.contains(called)) refuse("object of type", called, seen);
  }
}

}  // namespace

bool needs_meaning(const World& world, const Map& map) {
  bool has_kinds = std::any_of(map.layers.begin(), map.layers.end(),
                               [](const auto& layer) { return !layer->tile_kind.empty(); });
  bool is_foreign = !map.foreign.json.empty();
  for (const Id id : map.tilesets) {
    const Tileset* tileset = find_tileset(world, id);
    if (!tileset) continue;
    is_foreign = is_foreign || !tileset->sheet.file.empty();
    has_kinds = has_kinds || std::any_of(tileset->tiles.begin(), tileset->tiles.end(),
                                         [](const Tile& tile) { return !tile.kind.empty(); });
  }
  bool has_hero = false;
  for_each_entity(map,
                  [&](const Layer&, const Entity& entity) { has_hero = has_hero || entity.type == "hero"; });
  return map.rules == Map{}.rules && is_foreign && !(has_kinds && has_hero);
}

Status give_meaning(World& world, const Meaning& meaning) {
  return guarded("", [&] {
    World changed = world;
    if (!meaning.rules.empty()) must(find_rule_set(meaning.rules));
    for (const auto& [gid, kind] : meaning.tiles) mean_tile(changed, gid, kind);
    for (const auto& [name, kind] : meaning.layers) mean_layer(changed, name, kind);
    if (!meaning.objects.empty()) mean_objects(changed, meaning.objects);
    for (Shared<Map>& map : changed.maps) {
      if (!meaning.rules.empty()) map.edit().rules = meaning.rules;
      if (!map->song) map.edit().song = island::play_song;
    }
    world = std::move(changed);
    return Done{};
  });
}

}  // namespace skerry
