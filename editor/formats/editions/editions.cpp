#include "editor/formats/editions/editions.hpp"

#include <algorithm>

#include "editor/io/failure.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/looks.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

void keep_maps(World& world, const std::vector<Id>& ids) {
  std::vector<Shared<Map>> maps;
  for (const Id id : ids) {
    maps.push_back(world.maps[index_of(world.maps, id)]);
    maps.back().edit().order = static_cast<int>(maps.size()) - 1;
  }
  world.maps = std::move(maps);
}

/// The pictures of `art` with the meaning of `original`, tile by tile, so that the game plays the same.
Tileset redrawn(const Tileset& original, const Tileset& art) {
  Tileset result = art;
  result.fields = original.fields;
  for (Tile& tile : result.tiles) {
    tile.kind.clear();
    tile.fields.clear();
  }
  for (const Tile& meant : original.tiles) {
    Tile& tile = edit_tile(result, meant.id);
    tile.name = meant.name;
    tile.kind = meant.kind;
    tile.fields = meant.fields;
    tile.under = meant.under;
    tile.upright = tile.upright || meant.upright;
    if (tile.joins.empty()) tile.joins = meant.joins;
    if (tile.frames.empty()) tile.frames = meant.frames;
    if (tile.variants.empty()) tile.variants = meant.variants;
    if (tile.color_sets.empty()) tile.color_sets = meant.color_sets;
    if (tile.offset == Point{}) {
      const auto scaled = [&](int by) { return by * art.tile_size.width / original.tile_size.width; };
      tile.offset = {scaled(meant.offset.x), scaled(meant.offset.y)};
    }
  }
  if (art.tile_size != original.tile_size) set_field(result.fields, fits_grid_field, true);
  return result;
}

/// Puts `to` under the id of `from`, since the rules draw and play some assets by id. A built-in `to` is
/// named instead, through `renamed`, and so costs nothing. False if the two are not both of this kind.
template <class T>
bool swap_asset(const World& before, World& world, std::vector<Shared<T>> World::* list,
                const T* (*find)(const World&, Id), const Swap& swap, IdChanges& renamed) {
  const T* from = find(before, swap.from);
  const T* to = find(before, swap.to);
  if (!from || !to) return false;
  std::erase_if(world.*list, [&](const auto& asset) { return asset->id == swap.from; });
  const auto built_in = [&](Id id) { return before.library ? find(*before.library, id) : nullptr; };
  if (to == built_in(swap.to) && !built_in(swap.from)) {
    renamed[swap.from] = swap.to;
    return true;
  }
  T asset = *to;
  if constexpr (std::is_same_v<T, Tileset>) asset = redrawn(*from, *to);
  if constexpr (std::is_same_v<T, ColorSet>) asset.base = from->base;
  asset.id = swap.from;
  (world.*list).emplace_back(std::move(asset));
  return true;
}

void swap_assets(const World& before, World& world, const Edition& edition) {
  IdChanges renamed;
  for (const Swap& swap : edition.swaps) {
    if (swap.from == swap.to || swap_asset(before, world, &World::tilesets, find_tileset, swap, renamed) ||
        swap_asset(before, world, &World::songs, find_song, swap, renamed) ||
        swap_asset(before, world, &World::effects, find_effect, swap, renamed) ||
        swap_asset(before, world, &World::color_sets, find_color_set, swap, renamed))
      continue;
    fail(cat("edition \"", edition.name, "\""),
         cat("it swaps \"", swap.from.text(), "\" for \"", swap.to.text(),
             "\", but the world has no such pair of tilesets, songs, effects or color sets"));
  }
  if (!renamed.empty()) change_ids(world, renamed);
}

template <class T>
std::string shown_name(const T& part) {
  return part.name.empty() ? part.id.text() : part.name;
}

}  // namespace

std::vector<Id> edition_maps(const World& world, const Edition& edition) {
  std::vector<Id> ids;
  std::set<Id> picked;
  std::set<Id> reached;
  for (const Id id : edition.maps) {
    if (!find_by_id(world.maps, id) || !picked.insert(id).second) continue;
    ids.push_back(id);
    if (!reached.contains(id)) reached.merge(maps_reached_from(world, id));
  }
  for (const auto& map : world.maps) {
    if (edition.maps.empty() || (reached.contains(map->id) && !picked.contains(map->id)))
      ids.push_back(map->id);
  }
  return ids;
}

Result<World> edition_world(const World& world, std::string_view name) {
  if (name.empty()) return world;
  const auto edition = std::find_if(world.editions.begin(), world.editions.end(),
                                    [&](const Edition& each) { return each.name == name; });
  if (edition == world.editions.end()) {
    return failure(cat("there is no edition \"", name, "\"; ",
                       world.editions.empty() ? "make one in the Budget panel"
                                              : "the world has " + list_names(world.editions)));
  }
  return guarded("", [&] {
    World result = world;
    keep_maps(result, edition_maps(world, *edition));
    if (result.maps.empty() && !world.maps.empty())
      fail(cat("edition \"", name, "\""), "all the maps that it picks have been deleted");
    swap_assets(world, result, *edition);
    if (!edition->frame.empty()) result.frame = edition->frame;
    if (edition->tile_size != 0) result.tile_size = edition->tile_size;
    result.budget = edition->budget;
    result.editions.clear();
    sort_parts(result);
    if (const Status valid = validate(result); !valid)
      fail(cat("edition \"", name, "\""), valid.error().message());
    return result;
  });
}

std::vector<Swappable> swappables(const World& world) {
  std::vector<Swappable> all;
  const auto add = [&](std::string_view kind, const auto& assets) {
    for (const auto& asset : assets) all.push_back({asset->id, kind, shown_name(*asset)});
  };
  add("tileset", all_tilesets(world));
  add("song", all_songs(world));
  add("color set", all_color_sets(world));
  add("effect", world.effects);
  if (world.library) {
    for (const auto& effect : world.library->effects) {
      if (!find_by_id(world.effects, effect->id)) all.push_back({effect->id, "effect", shown_name(*effect)});
    }
  }
  return all;
}

std::string part_name(const World& world, const PackPart& part) {
  if (const Map* map = part.kind == PackPart::map ? find_by_id(world.maps, part.id) : nullptr)
    return "map " + shown_name(*map);
  if (const Tileset* tileset = part.kind == PackPart::tileset ? find_tileset(world, part.id) : nullptr)
    return "tileset " + shown_name(*tileset);
  if (const Song* song = part.kind == PackPart::song ? find_song(world, part.id) : nullptr)
    return "song " + shown_name(*song);
  if (const Song* effect = part.kind == PackPart::song ? find_effect(world, part.id) : nullptr)
    return "effect " + shown_name(*effect);
  return "header, types and checksum";
}

std::optional<std::string> over_budget_note(const World& world, size_t pack_bytes) {
  const int64_t over = static_cast<int64_t>(pack_bytes) - world.budget;
  if (world.budget <= 0 || over <= 0) return std::nullopt;
  return cat("the pack is ", pack_bytes, " bytes, which is ", over, " over the budget of ", world.budget);
}

Result<std::string> pack_for_export(const World& world, Id start, Output& output) {
  Result<std::string> pack = encode_pack(world, start);
  if (const auto note = pack ? over_budget_note(world, pack->size()) : std::nullopt) output.note(*note);
  return pack;
}

}  // namespace skerry
