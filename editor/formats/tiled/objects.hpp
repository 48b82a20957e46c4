#pragma once

#include "editor/formats/tiled/cells.hpp"
#include "editor/formats/tiled/properties.hpp"
#include "shared/world/entity.hpp"

namespace skerry::tiled {

/// What objects need to know of their map.
struct ObjectContext {
  Gids gids;
  ObjectIds ids;
  std::vector<Shared<Tileset>> tilesets;  ///< By slot.
  std::vector<Vec2> anchors;  ///< The point of a tile's box, from 0 to 1, that its position names.

  void add_tileset(Shared<Tileset> tileset, int first_gid);
};

/// Its id is the caller's to set. The object must already have what its template gives it.
Entity read_object(Element& object, const ObjectContext& context);
/// Gives an entity at the position that Tiled states its tile, and moves it to its own. `rest` gets what the
/// way back needs.
Status place_object(Entity& entity, uint32_t gid, Json& rest, const ObjectContext& context);
/// The ready text of an entity that `is_plain_object` and has kept nothing but its id.
Json write_plain_object(const Entity& entity, int id, Syntax syntax, const ObjectContext& context);
/// `kept` is what its import kept.
Json write_object(const Entity& entity, Json kept, const ObjectContext& context);

/// An instance of a template, with all that it does not set itself.
Json filled_from(const Json& base, Json instance);
/// The instance that says only what differs. Absent if an instance cannot, as when a property was removed.
std::optional<Json> instance_of(const Json& base, const Json& object);

}  // namespace skerry::tiled
