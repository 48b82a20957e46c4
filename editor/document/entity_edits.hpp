#pragma once

#include <functional>
#include <set>
#include <string>

#include "editor/document/id_set.hpp"
#include "shared/world/ids.hpp"

namespace skerry {

/// The map's entity of a type that it can have only one of, if there is one.
Id only_one_of(const World& world, const Map& map, std::string_view type);
/// Adds an entity. If a map has only one of its type, that one moves there instead. Returns the id.
Id add_entity(const World& world, Map& map, Id layer, Entity entity);
void remove_entities(Map& map, const IdSet& ids);
void edit_entities(Map& map, const IdSet& ids, const std::function<void(Entity&)>& edit);
/// By map pixels, as far as a position may go.
void move_entities(Map& map, const IdSet& ids, Vec2 by);
/// For a copy that lands on `map`: it takes its new id, and its references and wires to other copies follow
/// them.
void follow_copies(Entity& entity, const IdChanges& new_ids, Id map);

double distance_to_segment(Vec2 at, Vec2 from, Vec2 to);
/// The topmost editable entity at a map pixel. Outlines count within `slack` pixels.
const Entity* entity_at(const Map& map, Vec2 at, double slack);
/// The editable entities whose middle lies in a box of map pixels.
std::vector<Id> entities_in(const Map& map, Vec2 corner, Vec2 opposite);
/// The layer that holds the entity, or null.
const Layer* layer_of(const Map& map, Id entity);

/// Its name, or else its type, and where it is: "bone at 12, 7".
std::string describe_entity(const Map& map, const Entity& entity);

/// Describes each field that points at something in `before` that `after` no longer has.
std::vector<std::string> broken_references(const World& before, const World& after);

}  // namespace skerry
