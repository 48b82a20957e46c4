#include "shared/world/ids.hpp"

#include "shared/base/text.hpp"
#include "shared/world/map_index.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

template <class T>
void walk_ids(T& value, const IdChanges& changes) {
  if constexpr (std::is_same_v<T, Id>) {
    if (const auto change = changes.find(value); change != changes.end()) value = change->second;
  } else if constexpr (std::is_same_v<T, Value>) {
    if (auto* entity = std::get_if<EntityRef>(&value)) walk_ids(*entity, changes);
    if (auto* map = std::get_if<MapRef>(&value)) walk_ids(map->map, changes);
    if (auto* array = std::get_if<Array>(&value)) walk_ids(array->items, changes);
    if (auto* record = std::get_if<Record>(&value)) walk_ids(record->members, changes);
  } else if constexpr (schema::is_vector<T>) {
    for (auto& item : value) walk_ids(item, changes);
  } else if constexpr (schema::is_shared<T>) {
    walk_ids(value.edit(), changes);
  } else if constexpr (schema::Described<T>) {
    describe(schema::Of<T>{}, [&](auto, auto member, auto) { walk_ids(value.*member, changes); });
  }
}

template <class Visit>
void for_each_own_id(const Map& map, Visit visit) {
  visit(map.id);
  for (const auto& layer : map.layers) visit(layer->id);
  for_each_entity(map, [&](const Layer&, const Entity& entity) { visit(entity.id); });
}

/// Gives a new id to each asset that `other` holds or borrows and that means something else in `world`.
template <class T, class Find>
void separate_by_id(const World& world, World& other, std::vector<Shared<T>> World::* list, Find find) {
  IdChanges changes;
  const auto consider = [&](Id id) {
    const T* ours = find(world, id);
    const T* theirs = find(other, id);
    const T* built_in = world.library ? find(*world.library, id) : nullptr;
    if (!theirs || !ours || *ours == *theirs) return;
    if (theirs == built_in) (other.*list).emplace_back(*theirs);
    changes[id] = derived_id(id, "merged", static_cast<int64_t>(world.maps.size()));
  };
  for (const auto& asset : std::vector(other.*list)) consider(asset->id);
  for (const auto& asset : world.*list) {
    if (!changes.contains(asset->id)) consider(asset->id);
  }
  if (!changes.empty()) change_ids(other, changes);
}

/// The same for assets that go by name. Returns the old and new names.
template <class T, class Find>
std::map<std::string, std::string> separate_by_name(const World& world, World& other,
                                                    std::vector<Shared<T>> World::* list, Find find) {
  std::map<std::string, std::string> changes;
  for (auto& asset : other.*list) {
    const T* ours = find(world, asset->name);
    if (!ours || *ours == *asset) continue;
    const std::string name = unused_name(
        asset->name, [&](const std::string& tried) { return find(world, tried) || find(other, tried); });
    changes[asset->name] = name;
    asset.edit().name = name;
  }
  return changes;
}

void separate_names(const World& world, World& other) {
  const auto kinds = separate_by_name(world, other, &World::tile_kinds, find_tile_kind);
  // The rules know built-in entity types by name, so those keep theirs and the first world's look.
  std::erase_if(other.entity_types, [&](const auto& type) {
    return world.library && find_entity_type(*world.library, type->name) &&
           find_entity_type(world, type->name) != find_entity_type(*world.library, type->name);
  });
  const auto types =
      separate_by_name(world, other, &World::entity_types, [](const World& in, std::string_view name) {
        return in.library && find_entity_type(*in.library, name) ? nullptr : find_entity_type(in, name);
      });
  if (kinds.empty() && types.empty()) return;
  const auto rename = [](std::string& name, const auto& changes) {
    if (const auto change = changes.find(name); change != changes.end()) name = change->second;
  };
  for (auto& tileset : other.tilesets) {
    for (Tile& tile : tileset.edit().tiles) rename(tile.kind, kinds);
  }
  for (auto& map : other.maps) {
    for (auto& layer : map.edit().layers) {
      rename(layer.edit().tile_kind, kinds);
      for (auto& entity : layer.edit().entities) rename(entity.edit().type, types);
    }
  }
}

template <class T>
void add_missing(std::vector<Shared<T>>& ours, const std::vector<Shared<T>>& theirs) {
  for (const auto& item : theirs) {
    if (std::find(ours.begin(), ours.end(), item) == ours.end()) ours.push_back(item);
  }
}

}  // namespace

void change_ids(World& world, const IdChanges& changes) { walk_ids(world, changes); }
void change_ids(Map& map, const IdChanges& changes) { walk_ids(map, changes); }
void change_ids(Entity& entity, const IdChanges& changes) { walk_ids(entity, changes); }

void for_each_reference(const Fields& fields, const std::function<void(EntityRef)>& visit) {
  for (const Field& field : fields) {
    if (const auto* entity = std::get_if<EntityRef>(&field.value)) visit(*entity);
    if (const auto* map = std::get_if<MapRef>(&field.value)) visit({map->map, {}});
    if (const auto* array = std::get_if<Array>(&field.value)) for_each_reference(array->items, visit);
    if (const auto* record = std::get_if<Record>(&field.value)) for_each_reference(record->members, visit);
  }
}

void for_each_reference(const Entity& entity, const std::function<void(EntityRef)>& visit) {
  for_each_reference(entity.fields, visit);
  for (const Wire& wire : entity.wires) {
    for (const Reaction& reaction : wire.then) {
      if (reaction.target != EntityRef{}) visit(reaction.target);
    }
  }
}

void for_each_reference(const Map& map, const std::function<void(EntityRef)>& visit) {
  for_each_reference(map.fields, visit);
  for_each_entity(map, [&](const Layer&, const Entity& entity) { for_each_reference(entity, visit); });
}

void for_each_asset_reference(const World& world, const std::function<void(EntityRef)>& visit) {
  for (const auto& kind : world.tile_kinds) for_each_reference(kind->fields, visit);
  for (const auto& type : world.entity_types) {
    for (const FieldDefinition& field : type->fields)
      for_each_reference(Fields{Field{"", field.initial}}, visit);
  }
}

std::set<Id> maps_reached_from(const World& world, Id start) {
  std::set<Id> reached{start};
  std::vector<Id> open{start};
  const auto reach = [&](EntityRef target) {
    if (reached.insert(target.map).second) open.push_back(target.map);
  };
  for_each_asset_reference(world, reach);
  const MapIndex maps(world);
  while (!open.empty()) {
    const int index = maps.find(open.back());
    open.pop_back();
    if (index < 0) continue;
    const Map& map = *world.maps[index];
    for_each_reference(map, reach);
    for (const auto& neighbor : maps.neighbors(map)) reach({neighbor->id, {}});
  }
  return reached;
}

Map copy_with_new_ids(const Map& map, Id salt) {
  IdChanges changes;
  for_each_own_id(map,
                  [&](Id id) { changes[id] = derived_id(id, "copy", static_cast<int64_t>(salt.value)); });
  // A map that only gathers layers has no id, and references to nothing must stay so.
  changes.erase(Id{});
  Map copy = map;
  change_ids(copy, changes);
  return copy;
}

void merge_worlds(World& world, World other) {
  separate_by_id(world, other, &World::color_sets, find_color_set);
  separate_names(world, other);
  separate_by_id(world, other, &World::tilesets, find_tileset);
  separate_by_id(world, other, &World::pattern_sets,
                 [](const World& in, Id id) { return find_by_id(in.pattern_sets, id); });
  separate_by_id(world, other, &World::songs, find_song);
  // The rules play effects by id, so a world has room for one of each: the first world's.
  std::erase_if(other.effects, [&](const auto& effect) { return find_by_id(world.effects, effect->id); });

  std::set<Id> taken;
  for (const auto& map : world.maps) for_each_own_id(*map, [&](Id id) { taken.insert(id); });
  IdChanges changes;
  for (const auto& map : other.maps) {
    for_each_own_id(*map, [&](Id id) {
      if (taken.contains(id)) changes[id] = derived_id(id, "merged", static_cast<int64_t>(world.maps.size()));
    });
  }
  if (!changes.empty()) change_ids(other, changes);

  add_missing(world.color_sets, other.color_sets);
  add_missing(world.tile_kinds, other.tile_kinds);
  add_missing(world.entity_types, other.entity_types);
  for (const ItemType& item : other.items) {
    if (!has_name(world.items, item.name)) world.items.push_back(item);
  }
  add_missing(world.pattern_sets, other.pattern_sets);
  add_missing(world.stamps, other.stamps);
  add_missing(world.tilesets, other.tilesets);
  add_missing(world.songs, other.songs);
  add_missing(world.effects, other.effects);
  for (const auto& map : other.maps) append_map(world, *map);
  sort_parts(world);
}

}  // namespace skerry
