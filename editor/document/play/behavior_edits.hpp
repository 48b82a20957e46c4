#pragma once

#include "shared/world/world.hpp"

/// Changes to what the designer's things do: behaviors, tile kinds and items.
namespace skerry {

/// Also gives the type the behavior's fields, and makes the type if an import only named it. A new pickup
/// gets an item of its own name and picture.
void set_type_behavior(World& world, const std::string& type, Behavior behavior, bool on);
/// `tile` is one of the kind, as the picture of a new pickup's item.
void set_kind_behavior(World& world, const std::string& kind, TileRef tile, Behavior behavior, bool on);

/// Makes a kind like the tile's present one, and gives it to the tile.
void give_own_kind(World& world, TileRef tile);

/// Returns the new item's name.
std::string add_item(World& world, const std::string& wanted, ItemKind kind = ItemKind::item);
/// Every field, wire and victory that names it follows.
Status rename_item(World& world, size_t index, const std::string& name);
/// The world's own, and then the built-in ones that those do not hide.
std::vector<std::string> item_names(const World& world);

/// The settings of those behaviors that `defined` lacks are added, and fields that name an item list them
/// all.
std::vector<FieldDefinition> with_behavior_fields(const World& world, std::vector<FieldDefinition> defined,
                                                  const std::vector<Behavior>& behaviors);
/// All the fields that mean something on an entity as it is wired and linked.
std::vector<FieldDefinition> fields_for(const World& world, const Map& map, const Entity& entity);

}  // namespace skerry
