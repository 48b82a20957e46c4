#pragma once

#include <map>
#include <set>

#include "shared/world/world.hpp"

namespace skerry {

using IdChanges = std::map<Id, Id>;

/// Applies `changes` to every id that the thing has or refers to.
void change_ids(World& world, const IdChanges& changes);
void change_ids(Map& map, const IdChanges& changes);
void change_ids(Entity& entity, const IdChanges& changes);

/// Calls `visit` for each reference to a map or an entity in `fields`, nested ones too.
void for_each_reference(const Fields& fields, const std::function<void(EntityRef)>& visit);

/// The same for an entity's fields and wires, and for a map's fields and entities.
void for_each_reference(const Entity& entity, const std::function<void(EntityRef)>& visit);
void for_each_reference(const Map& map, const std::function<void(EntityRef)>& visit);
/// The same for the world's tile kinds and the defaults of its entity types, which any map may use.
void for_each_asset_reference(const World& world, const std::function<void(EntityRef)>& visit);
/// `start`, and every map that a chain of references leads to from it.
std::set<Id> maps_reached_from(const World& world, Id start);

/// A copy with new ids, drawn from `salt`, for the map and all in it. References inside it follow.
Map copy_with_new_ids(const Map& map, Id salt);

/// Adds the maps and assets of `other` to `world`. Equal assets are shared. Where the two differ on what
/// an id or a name means, `other`'s part gets a new one, so that both look and play as they did.
void merge_worlds(World& world, World other);

}  // namespace skerry
