// Decides what a pack keeps of a world.

#include <algorithm>
#include <map>
#include <set>

#include "shared/looks/colors.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/world_coder.hpp"
#include "shared/world/behavior_fields.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/neighbors.hpp"
#include "shared/world/schema.hpp"
#include "shared/world/sprite_names.hpp"

namespace skerry {
namespace {

template <class T>
void drop_editor_data(T& value) {
  if constexpr (std::is_same_v<T, Art>) {
    value.file.clear();
    value.key.reset();
    value.palette.clear();
  } else if constexpr (schema::is_vector<T>) {
    for (auto& item : value) drop_editor_data(item);
  } else if constexpr (schema::is_shared<T>) {
    drop_editor_data(value.edit());
  } else if constexpr (schema::Described<T>) {
    if constexpr (std::is_same_v<T, Map>) {
      if (!is_endless(value)) value.recipe = {};
    }
    describe(schema::Of<T>{}, [&](auto, auto member, auto where) {
      if constexpr (std::is_same_v<decltype(where), schema::ProjectOnly>) {
        value.*member = schema::defaults<T>().*member;
      } else {
        drop_editor_data(value.*member);
      }
    });
  }
}

void keep_maps_from(World& world, Id start) {
  const std::set<Id> reached = maps_reached_from(world, start);
  std::erase_if(world.maps, [&](const auto& map) { return !reached.contains(map->id); });
  std::stable_partition(world.maps.begin(), world.maps.end(),
                        [&](const auto& map) { return map->id == start; });
}

/// Where maps lie matters only if some connect. If none does, all are put in one spot, where none can.
void drop_idle_places(World& world) {
  const auto connects = [&](const auto& map) { return !neighbors_of(world, *map).empty(); };
  if (std::any_of(world.maps.begin(), world.maps.end(), connects)) return;
  for (auto& map : world.maps) map.edit().place = {};
}

/// The tiles that can show, by tileset.
class UsedTiles {
 public:
  explicit UsedTiles(const World& world) : world_(world) {
    for (const auto& map : world.maps) {
      for (const Id tileset : map->tilesets) used_[tileset];
      const auto use_cell = [&](Cell cell) {
        if (!cell.empty()) use({map->tilesets[cell.slot()], cell.tile()});
      };
      for (const auto& layer : map->layers) {
        for (const Cell cell : layer->cells.distinct()) use_cell(cell);
      }
      for_each_entity(*map, [&](const Layer&, const Entity& entity) { use_cell(entity.tile); });
    }
    for (const auto& set : world.pattern_sets) {
      for (const Id tileset : set->tilesets) used_[tileset];
      for (const PatternRule& rule : set->rules) {
        for (const PatternResult& result : rule.results) {
          for (const PatternTile& placed : result.tiles)
            use({set->tilesets[placed.tile.slot()], placed.tile.tile()});
        }
      }
    }
    for (const auto& type : world.entity_types) use_sprite(type->sprite_sheet, type->sprite);
    for (const ItemType& item : world.items) use_sprite(item.sprite_sheet, item.sprite);
    use_sprite(world.hero.sprite_sheet, world.hero.sprite);
  }

  /// Null if nothing names the tileset.
  const std::set<int>* of(Id tileset) const {
    const auto found = used_.find(tileset);
    return found == used_.end() ? nullptr : &found->second;
  }

 private:
  void use_sprite(Id sheet_id, std::string_view sprite) {
    const Tileset* sheet = find_tileset(world_, sheet_id);
    if (!sheet) return;
    if (const std::optional<int> tile = sprite_tile(*sheet, sprite)) use({sheet_id, *tile});
    // Fields and poses pick sprites whose names go on from this one.
    for (const Tile& tile : sheet->tiles) {
      if (!tile.name.empty() && tile.name.starts_with(sprite)) use({sheet_id, tile.id});
    }
  }

  void use(TileRef first) {
    for (std::vector<TileRef> open{first}; !open.empty();) {
      const TileRef ref = open.back();
      open.pop_back();
      const Tileset* tileset = find_tileset(world_, ref.tileset);
      const Tile* tile =
          used_[ref.tileset].insert(ref.tile).second && tileset ? find_tile(*tileset, ref.tile) : nullptr;
      if (!tile) continue;
      if (tile->under >= 0) open.push_back({ref.tileset, tile->under});
      for (const int piece : tile->joins) open.push_back({ref.tileset, piece});
      for (const AnimationFrame& frame : tile->frames) open.push_back({ref.tileset, frame.tile});
      for (const Variant& variant : tile->variants) open.push_back({ref.tileset, variant.tile});
      const TileKind* kind = find_tile_kind(world_, tile->kind);
      if (kind && !tile_pixels(*tileset, tile->id).image) open.push_back(kind->stand_in);
    }
  }

  const World& world_;
  std::map<Id, std::set<int>> used_;
};

void keep_tiles(Tileset& tileset, const std::set<int>& used) {
  std::erase_if(tileset.tiles, [&](const Tile& tile) { return !used.contains(tile.id); });
  if (!tileset.sheet.image) return;
  // The sheet keeps its size, so that tile ids stay; the rest of it turns blank, which packs to nothing.
  const Image& sheet = *tileset.sheet.image;
  Image kept{sheet.size, std::vector<uint8_t>(sheet.indices.size()), std::vector<Color>(sheet.colors.size())};
  for (const int id : used) {
    const auto [image, area] = tile_pixels(tileset, id);
    for (int y = area.y; image == &sheet && y < area.bottom(); ++y) {
      const size_t at = static_cast<size_t>(y) * sheet.size.width + area.x;
      if (sheet.indexed()) {
        std::copy_n(&sheet.indices[at], area.width, &kept.indices[at]);
      } else {
        std::copy_n(&sheet.colors[at], area.width, &kept.colors[at]);
      }
    }
  }
  tileset.sheet.image = std::move(kept);
}

/// Drops the sets and rules that no layer applies, and the groups that no layer mutes.
void drop_idle_rules(World& world) {
  std::set<Id> applied;
  std::vector<std::string> muted;
  for (const auto& map : world.maps) {
    for (const auto& layer : map->layers) {
      applied.insert(layer->derivation.set);
      muted.insert(muted.end(), layer->derivation.muted.begin(), layer->derivation.muted.end());
    }
  }
  std::erase_if(world.pattern_sets, [&](const auto& set) { return !applied.contains(set->id); });
  for (auto& set : world.pattern_sets) {
    std::erase_if(set.edit().rules, [](const PatternRule& rule) { return !rule.active; });
    for (PatternRule& rule : set.edit().rules) {
      if (std::find(muted.begin(), muted.end(), rule.group) == muted.end()) rule.group.clear();
    }
  }
}

void drop_unused_assets(World& world) {
  drop_idle_rules(world);
  const World& library = world.library ? *world.library : schema::defaults<World>();
  const World before = world;
  const UsedTiles used(before);
  // The rules draw and play built-in assets by name, so a changed copy of one stays whole.
  std::erase_if(world.tilesets, [&](const auto& tileset) {
    return !used.of(tileset->id) && !find_tileset(library, tileset->id);
  });
  for (auto& tileset : world.tilesets) {
    if (!find_tileset(library, tileset->id)) keep_tiles(tileset.edit(), *used.of(tileset->id));
  }
  std::set<Id> played;
  for (const auto& map : world.maps) {
    played.insert(map->song);
    for_each_reaction(*map, [&](const Reaction& reaction) { played.insert(reaction.asset); });
  }
  std::erase_if(world.songs, [&](const auto& song) {
    return !find_song(library, song->id) && !played.contains(song->id);
  });
}

/// Numbers ids in the order that a pack defines them. Those that the library or the rules know stay.
IdChanges renumber(World& world) {
  const World& library = world.library ? *world.library : schema::defaults<World>();
  IdChanges changes;
  // An entity names its color set in an enum, which renumbering would not follow.
  std::set<Id> worn;
  for (const auto& map : world.maps)
    for_each_entity(*map,
                    [&](const Layer&, const Entity& entity) { worn.insert(entity_colors(world, entity)); });
  const auto number = [&](Id id) {
    const bool known = find_color_set(library, id) || find_tileset(library, id) || find_song(library, id) ||
                       find_effect(world, id) || worn.contains(id);
    if (!known) changes.emplace(id, packed_id(changes.size()));
  };
  for (const auto& set : world.color_sets) number(set->id);
  for (const auto& set : world.pattern_sets) number(set->id);
  for (const auto& tileset : world.tilesets) number(tileset->id);
  for (const auto& song : world.songs) number(song->id);
  for (const auto& map : world.maps) {
    changes.emplace(map->id, packed_id(changes.size()));
    for (const auto& layer : map->layers) {
      changes.emplace(layer->id, packed_id(changes.size()));
      for (const auto& entity : layer->entities) changes.emplace(entity->id, packed_id(changes.size()));
    }
  }
  change_ids(world, changes);
  sort_parts(world);
  return changes;
}

}  // namespace

World without_editor_data(World world) {
  drop_editor_data(world);
  return world;
}

World shipped_world(const World& world, Id start, IdChanges* original) {
  World shipped = world;
  if (start) keep_maps_from(shipped, start);
  drop_dealt_parts(shipped);
  if (!shipped.maps.empty()) drop_unused_assets(shipped);
  drop_idle_places(shipped);
  drop_editor_data(shipped);
  for (const auto& [from, to] : renumber(shipped)) {
    if (original) original->emplace(to, from);
  }
  return shipped;
}

}  // namespace skerry
