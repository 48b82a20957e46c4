#include "editor/document/play/behavior_edits.hpp"

#include "runtime/rules/treasure/hunt.hpp"
#include "shared/base/text.hpp"
#include "shared/world/behavior_fields.hpp"
#include "shared/world/sprite_names.hpp"

namespace skerry {
namespace {

bool names_an_item(std::string_view field) {
  return field == "item" || field == "needs" || field == "reward";
}

bool is_item(const World& world, std::string_view name) {
  return treasure::own_item(world, treasure::find_item(world, name)) != nullptr;
}

void set_member(std::vector<Behavior>& behaviors, Behavior behavior, bool on) {
  std::erase(behaviors, behavior);
  if (on) behaviors.insert(std::upper_bound(behaviors.begin(), behaviors.end(), behavior), behavior);
}

/// The item that a new pickup gives.
Choice item_for(World& world, const std::string& name, Id sheet, const std::string& sprite) {
  if (!is_item(world, name)) world.items.push_back({.name = name, .sprite_sheet = sheet, .sprite = sprite});
  return {name};
}

/// Calls `change` with a copy of each item of the list, and keeps those that it alters.
template <class T, class Change>
void change_each(std::vector<Shared<T>>& list, Change change) {
  for (Shared<T>& item : list) {
    T copy = *item;
    change(copy);
    if (!(copy == *item)) item = std::move(copy);
  }
}

}  // namespace

void set_type_behavior(World& world, const std::string& name, Behavior behavior, bool on) {
  if (!find_entity_type(world, name)) world.entity_types.emplace_back(EntityType{.name = name});
  EntityType& type = *edit_entity_type(world, name);
  set_member(type.behaviors, behavior, on);
  for (FieldDefinition field : on ? behavior_fields(behavior) : std::vector<FieldDefinition>()) {
    if (has_name(type.fields, field.name)) continue;
    if (field.name == "item") field.initial = item_for(world, name, type.sprite_sheet, type.sprite);
    type.fields.push_back(std::move(field));
  }
}

void set_kind_behavior(World& world, const std::string& name, TileRef tile, Behavior behavior, bool on) {
  TileKind* kind = edit_tile_kind(world, name);
  if (!kind) return;
  if (behavior == Behavior::solid) return void(kind->solid = on);
  set_member(kind->behaviors, behavior, on);
  const Tileset* sheet = find_tileset(world, tile.tileset);
  if (on && behavior == Behavior::pickup && !find_field(kind->fields, "item"))
    set_field(kind->fields, "item",
              item_for(world, name, tile.tileset, sheet ? sprite_name_of(*sheet, tile.tile) : ""));
}

void give_own_kind(World& world, TileRef ref) {
  Tileset* tileset = edit_tileset(world, ref.tileset);
  if (!tileset) return;
  Tile& tile = edit_tile(*tileset, ref.tile);
  const TileKind* old = find_tile_kind(world, tile.kind);
  TileKind kind = old ? *old : TileKind{.color = rgb(0xD58BFF)};
  tile.kind = kind.name = unused_name(tile.name.empty() ? "kind" : tile.name,
                                      [&](const std::string& name) { return find_tile_kind(world, name); });
  world.tile_kinds.emplace_back(std::move(kind));
}

std::string add_item(World& world, const std::string& wanted, ItemKind kind) {
  std::string name = unused_name(wanted, [&](const std::string& tried) { return is_item(world, tried); });
  world.items.push_back({name, kind});
  return name;
}

Status rename_item(World& world, size_t index, const std::string& name) {
  const std::string old = lower_case(world.items[index].name);
  if (trimmed(name).empty()) return failure("an item needs a name");
  if (lower_case(name) != old && is_item(world, name))
    return failure(cat("there is already an item \"", name, "\""));
  world.items[index].name = name;
  const auto follow = [&](std::string& text) { text = lower_case(text) == old ? name : text; };
  const auto follow_value = [&](std::string_view field, Value& value) {
    if (auto* choice = std::get_if<Choice>(&value); choice && names_an_item(field)) follow(choice->name);
    if (auto* text = std::get_if<std::string>(&value); text && names_an_item(field)) follow(*text);
  };
  follow(world.victory.item);
  change_each(world.entity_types, [&](EntityType& type) {
    for (FieldDefinition& field : type.fields) follow_value(field.name, field.initial);
  });
  change_each(world.tile_kinds, [&](TileKind& kind) {
    for (Field& field : kind.fields) follow_value(field.name, field.value);
  });
  const auto follow_entity = [&](Entity& entity) {
    for (Field& field : entity.fields) follow_value(field.name, field.value);
    for (Wire& wire : entity.wires) {
      follow(wire.item);
      follow(wire.needs);
      for (Reaction& reaction : wire.then) {
        if (reaction.response == Response::give) follow(reaction.text);
      }
    }
  };
  change_each(world.maps, [&](Map& map) {
    change_each(map.layers, [&](Layer& layer) { change_each(layer.entities, follow_entity); });
  });
  return Done{};
}

std::vector<std::string> item_names(const World& world) {
  std::vector<std::string> names;
  names.reserve(world.items.size() + treasure::first_own_item);
  for (const ItemType& item : world.items) names.push_back(item.name);
  for (const treasure::ItemFacts& item : treasure::items) {
    if (!is_item(world, item.name)) names.emplace_back(item.name);
  }
  if (!is_item(world, "bone")) names.emplace_back("bone");
  return names;
}

std::vector<FieldDefinition> with_behavior_fields(const World& world, std::vector<FieldDefinition> defined,
                                                  const std::vector<Behavior>& behaviors) {
  for (const Behavior behavior : behaviors) {
    for (const FieldDefinition& setting : behavior_fields(behavior)) {
      if (!has_name(defined, setting.name)) defined.push_back(setting);
      FieldDefinition& field = defined[*treasure::find_named(defined, setting.name)];
      if (!names_an_item(field.name)) continue;
      field.options = item_names(world);
      if (behavior == Behavior::pickup) std::erase(field.options, "bone");
      if (behavior != Behavior::pickup) field.options.emplace_back();
    }
  }
  return defined;
}

std::vector<FieldDefinition> fields_for(const World& world, const Map& map, const Entity& entity) {
  const EntityType* type = find_entity_type(world, entity.type);
  std::vector<FieldDefinition> fields;
  if (type) fields = with_behavior_fields(world, type->fields, type->behaviors);
  const auto offer = [&](const FieldDefinition& field) {
    if (!has_name(fields, field.name)) fields.push_back(field);
  };
  const Map* inner = find_by_id(world.maps, treasure::link_of(world, map, entity).map);
  if (inner && inner->rules != map.rules) {
    offer({"reward", Choice{"bone"}, false, item_names(world)});
    offer({"count", int64_t{1}});
  }
  for (const auto& other : world.maps) {
    for_each_reaction(*other, [&](const Reaction& reaction) {
      if (reaction.response == Response::toggle && reaction.target.entity == entity.id)
        offer({"starts_open", false});
    });
  }
  return fields;
}

}  // namespace skerry
