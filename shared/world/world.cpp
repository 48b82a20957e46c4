#include "shared/world/world.hpp"

#include <algorithm>

#include "shared/base/sort.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

template <class T>
using Assets = std::vector<Shared<T>> World::*;

template <class T>
auto key_of(const T& asset) {
  if constexpr (requires { asset.id; }) {
    return asset.id;
  } else {
    return std::string_view(asset.name);
  }
}

template <class T, class Key>
const T* find_asset(const World& world, Assets<T> list, Key key) {
  for (const auto& asset : world.*list) {
    if (key_of(*asset) == key) return asset.get();
  }
  return world.library ? find_asset(*world.library, list, key) : nullptr;
}

template <class T>
std::vector<const T*> all_assets(const World& world, Assets<T> list) {
  std::vector<const T*> all;
  if (world.library) {
    for (const auto& asset : world.library->*list) all.push_back(find_asset(world, list, key_of(*asset)));
  }
  for (const auto& asset : world.*list) {
    if (!world.library || !find_asset(*world.library, list, key_of(*asset))) all.push_back(asset.get());
  }
  return all;
}

template <class T, class Key>
T* edit_asset(World& world, Assets<T> list, Key key) {
  for (auto& asset : world.*list) {
    if (key_of(*asset) == key) return &asset.edit();
  }
  const T* built_in = find_asset(world, list, key);
  if (!built_in) return nullptr;
  T* copy = &(world.*list).emplace_back(*built_in).edit();
  sort_parts(world);
  return copy;
}

template <class T>
void sort_by_id(std::vector<Shared<T>>& items) {
  sort_list(items, [](const auto& a, const auto& b) { return a->id < b->id; });
}

}  // namespace

template class Shared<ColorSet>;
template class Shared<Entity>;
template class Shared<EntityType>;
template class Shared<Image>;
template class Shared<Layer>;
template class Shared<Map>;
template class Shared<PatternSet>;
template class Shared<Song>;
template class Shared<Stamp>;
template class Shared<TileKind>;
template class Shared<Tileset>;

const Tileset* find_tileset(const World& world, Id id) { return find_asset(world, &World::tilesets, id); }
const ColorSet* find_color_set(const World& world, Id id) {
  return find_asset(world, &World::color_sets, id);
}
const Song* find_song(const World& world, Id id) { return find_asset(world, &World::songs, id); }
const Song* find_effect(const World& world, Id id) { return find_asset(world, &World::effects, id); }
const TileKind* find_tile_kind(const World& world, std::string_view name) {
  return find_asset(world, &World::tile_kinds, name);
}
const EntityType* find_entity_type(const World& world, std::string_view name) {
  return find_asset(world, &World::entity_types, name);
}

std::vector<const Tileset*> all_tilesets(const World& world) { return all_assets(world, &World::tilesets); }
std::vector<const ColorSet*> all_color_sets(const World& world) {
  return all_assets(world, &World::color_sets);
}
std::vector<const Song*> all_songs(const World& world) { return all_assets(world, &World::songs); }
std::vector<const TileKind*> all_tile_kinds(const World& world) {
  return all_assets(world, &World::tile_kinds);
}
std::vector<const EntityType*> all_entity_types(const World& world) {
  return all_assets(world, &World::entity_types);
}

Tileset* edit_tileset(World& world, Id id) { return edit_asset(world, &World::tilesets, id); }
ColorSet* edit_color_set(World& world, Id id) { return edit_asset(world, &World::color_sets, id); }
TileKind* edit_tile_kind(World& world, std::string_view name) {
  return edit_asset(world, &World::tile_kinds, name);
}
EntityType* edit_entity_type(World& world, std::string_view name) {
  return edit_asset(world, &World::entity_types, name);
}

const Value* entity_field(const World& world, const Entity& entity, std::string_view name) {
  if (const Value* own = find_field(entity.fields, name)) return own;
  const EntityType* type = find_entity_type(world, entity.type);
  if (!type) return nullptr;
  for (const FieldDefinition& field : type->fields) {
    if (field.name == name && !field.array) return &field.initial;
  }
  return nullptr;
}

Point cell_of(const Map& map, Vec2 layer_offset, const Entity& entity) {
  return cell_at(entity_center(entity) + layer_offset, map.cell_size);
}

Result<Id> choose_map(const World& world, std::string_view name_or_number) {
  std::vector<Id> named;
  for (const auto& map : world.maps) {
    if (map->name == name_or_number) named.push_back(map->id);
  }
  if (named.size() == 1) return named.front();
  const auto number = parse_integer<size_t>(name_or_number);
  if (number && *number >= 1 && *number <= world.maps.size()) return world.maps[*number - 1]->id;
  if (!named.empty())
    return failure(cat(named.size(), " maps are named \"", name_or_number, "\"; give a number"));
  return failure(cat("there is no map \"", name_or_number, "\"; the world has ",
                     counted(static_cast<int64_t>(world.maps.size()), "map")));
}

void append_map(World& world, Map map) {
  constexpr int gap = 128;
  Rect taken;
  for (const auto& other : world.maps)
    taken = unite(taken, Rect::at(other->place, pixel_bounds(*other).size()));
  map.order = world.maps.empty() ? 0 : world.maps.back()->order + 1;
  map.place = taken.empty() ? Point{} : Point{std::min(taken.right() + gap, limits::coordinate), taken.y};
  world.maps.emplace_back(std::move(map));
}

void sort_parts(World& world) {
  sort_by_id(world.tilesets);
  sort_by_id(world.songs);
  sort_by_id(world.effects);
  sort_list(world.maps, [](const auto& a, const auto& b) {
    return std::pair(a->order, a->id) < std::pair(b->order, b->id);
  });
}

bool same_assets(const World& a, const World& b) {
  return a.library == b.library && a.hero == b.hero && same_items(a.tilesets, b.tilesets) &&
         same_items(a.color_sets, b.color_sets) && same_items(a.tile_kinds, b.tile_kinds) &&
         same_items(a.entity_types, b.entity_types) && same_items(a.pattern_sets, b.pattern_sets);
}

}  // namespace skerry
