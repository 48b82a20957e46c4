#include "editor/formats/tiled/marks.hpp"

#include <set>

#include "editor/formats/tiled/map_reader.hpp"
#include "editor/formats/tiled/properties.hpp"
#include "editor/project/part_text.hpp"
#include "shared/world/ids.hpp"

namespace skerry::tiled {
namespace {

constexpr std::string_view prefix = "skerry:";

void add_text_mark(Fields& fields, std::string_view name, const std::string& text) {
  if (!text.empty()) add_mark(fields, name, text);
}

void add_flag_mark(Fields& fields, std::string_view name, bool flag) {
  if (flag) add_mark(fields, name, true);
}

bool take_flag_mark(Fields& fields, std::string_view name) { return take_mark(fields, name) == Value(true); }

Id take_id_mark(Fields& fields, std::string_view name) {
  return Id::parse(take_text_mark(fields, name)).value_or(Id{});
}

/// The parts of a world, other than art and sound, that change how a map plays.
World settings_of(const World& world) {
  return {.frame = world.frame,
          .tile_size = world.tile_size,
          .tile_kinds = world.tile_kinds,
          .entity_types = world.entity_types,
          .items = world.items,
          .hero = world.hero,
          .victory = world.victory};
}

/// A tileset gets a new id each time that it is read, so in the settings a sprite's sheet goes by its name.
IdChanges sheet_aliases(const Map& map, const World& world, bool reading) {
  IdChanges changes;
  for (const Id id : map.tilesets) {
    const Tileset* own = find_by_id(world.tilesets, id);
    if (!own || (world.library && find_tileset(*world.library, id))) continue;
    const Id alias = derived_id("sheet"_id, own->name);
    reading ? changes.emplace(alias, id) : changes.emplace(id, alias);
  }
  return changes;
}

void mark_settings(Map& map, const World& world) {
  World usual;
  importing::fit_frame(usual, map.cell_size.width);
  World settings = settings_of(world);
  change_ids(settings, sheet_aliases(map, world, false));
  if (settings != usual)
    add_mark(map.fields, "world", json_text(must(parse_json(project::part_text(settings, {})))));
}

template <class T>
void add_by_name(std::vector<Shared<T>>& ours, const std::vector<Shared<T>>& theirs) {
  std::set<std::string> names;
  for (const auto& item : ours) names.insert(item->name);
  for (const auto& item : theirs) {
    if (names.insert(item->name).second) ours.push_back(item);
  }
}

void unmark_settings(Map& map, World& world) {
  const bool first = world.maps.empty();
  if (first) importing::fit_frame(world, map.cell_size.width);
  std::string text = take_text_mark(map.fields, "world");
  if (text.empty()) return;
  const Result<Shared<World>> read = guarded("", [&] {
    return project::PartReader([](Art&, const std::string&) {}).read<World>("", std::move(text));
  });
  if (!read) fail("property \"skerry:world\"", read.error().message());
  World settings = **read;
  change_ids(settings, sheet_aliases(map, world, true));
  if (first) {
    world.frame = settings.frame;
    world.tile_size = settings.tile_size;
    world.hero = settings.hero;
    world.victory = settings.victory;
  }
  for (const ItemType& item : settings.items) {
    if (!has_name(world.items, item.name)) world.items.push_back(item);
  }
  add_by_name(world.tile_kinds, settings.tile_kinds);
  add_by_name(world.entity_types, settings.entity_types);
}

/// The map and entities that references between maps name. With their ids kept, maps that were exported
/// one by one still lead to each other when they are imported together.
std::set<Id> linked_ids(const Map& map, const World& world) {
  std::set<Id> ids;
  for (const auto& other : world.maps) {
    const auto visit = [&](EntityRef target) {
      const bool within_one_map = other->id == map.id && target.entity;
      if (target.map == map.id && !within_one_map) ids.insert({map.id, target.entity});
    };
    for_each_reference(other->fields, visit);
    for_each_entity(*other,
                    [&](const Layer&, const Entity& entity) { for_each_reference(entity.fields, visit); });
  }
  const Json kept = kept_in(map.foreign);
  for (const Json& id : member(kept, linked_key)) ids.insert(Id::parse(node_text(id)).value_or(Id{}));
  return ids;
}

void unmark_ids(Map& map, const World& world) {
  IdChanges changes;
  std::set<Id> taken;
  const auto restore = [&](Id id, Fields& fields) {
    // An object or a map that was duplicated in Tiled has its original's mark.
    const Id stated = take_id_mark(fields, "id");
    if (stated && !find_by_id(world.maps, stated) && taken.insert(stated).second) changes[id] = stated;
  };
  restore(map.id, map.fields);
  for (auto& layer : map.layers) {
    for (auto& entity : layer.edit().entities) restore(entity->id, entity.edit().fields);
  }
  if (changes.empty()) return;
  change_ids(map, changes);
  Json kept = kept_in(map.foreign);
  kept[linked_key] = Json::array();
  for (const Id id : taken) kept[linked_key].push_back(id.text());
  map.foreign = keep(kept);
}

/// Kept by an object that was given another type to play as. It holds the class that it has in Tiled.
constexpr std::string_view class_key = "skerry:class";

/// The game that the map was made for still finds the class that it knows.
void mark_type(Shared<Entity>& shared) {
  if (shared->foreign.json.find(class_key) == std::string::npos) return;
  Entity& entity = shared.edit();
  Json kept = kept_in(entity.foreign);
  std::string original(node_text(member(kept, class_key)));
  if (kept.erase(class_key) == 0) return;
  entity.foreign = keep(kept);
  if (entity.type != original)
    add_mark(entity.fields, "type", std::exchange(entity.type, std::move(original)));
}

/// Tiled drops the custom types that its project does not define, but the entity's type still knows them.
void restore_field_types(Entity& entity, const World& world) {
  const EntityType* type = entity.fields.empty() ? nullptr : find_entity_type(world, entity.type);
  if (!type) return;
  for (const FieldDefinition& definition : type->fields) {
    if (const auto* text = field_as<std::string>(entity.fields, definition.name))
      set_field(entity.fields, definition.name, text_as(*text, definition.initial));
  }
}

}  // namespace

void play_as(Entity& entity, std::string type) {
  Json kept = kept_in(entity.foreign);
  if (kept.contains("id") && kept.emplace(class_key, entity.type).second) entity.foreign = keep(kept);
  entity.type = std::move(type);
}

void add_mark(Fields& fields, std::string_view name, Value value) {
  set_field(fields, cat(prefix, name), std::move(value));
}

std::optional<Value> take_mark(Fields& fields, std::string_view name) {
  const auto found = std::find_if(fields.begin(), fields.end(), [&](const Field& field) {
    return field.name.starts_with(prefix) && std::string_view(field.name).substr(prefix.size()) == name;
  });
  if (found == fields.end()) return std::nullopt;
  Value value = std::move(found->value);
  fields.erase(found);
  return value;
}

std::string take_text_mark(Fields& fields, std::string_view name) {
  const std::optional<Value> value = take_mark(fields, name);
  const std::string* text = value ? std::get_if<std::string>(&*value) : nullptr;
  return text ? *text : "";
}

std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view word : split(text, ", ")) {
    const std::optional<int> number = parse_integer(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

void mark(Tile& tile) {
  add_text_mark(tile.fields, "kind", tile.kind);
  add_text_mark(tile.fields, "name", tile.name);
  add_flag_mark(tile.fields, "part", tile.part);
  add_flag_mark(tile.fields, "upright", tile.upright);
  if (tile.under >= 0) add_mark(tile.fields, "under", int64_t{tile.under});
}

void unmark(Tile& tile) {
  tile.kind = take_text_mark(tile.fields, "kind");
  tile.name = take_text_mark(tile.fields, "name");
  tile.part = take_flag_mark(tile.fields, "part");
  tile.upright = take_flag_mark(tile.fields, "upright");
  const Value under = take_mark(tile.fields, "under").value_or(false);
  if (const auto* id = std::get_if<int64_t>(&under))
    tile.under = static_cast<int>(std::clamp<int64_t>(*id, -1, Cell::max_tile));
}

void mark(Map& map, const World& world) {
  const std::set<Id> linked = linked_ids(map, world);
  if (linked.contains(map.id)) add_mark(map.fields, "id", map.id.text());
  if (map.rules != Map{}.rules) add_mark(map.fields, "rules", map.rules);
  add_text_mark(map.fields, "song", map.song.text());
  mark_settings(map, world);
  for (auto& shared : map.layers) {
    Layer& layer = shared.edit();
    add_text_mark(layer.fields, "kind", layer.tile_kind);
    add_flag_mark(layer.fields, "guide", layer.guide);
    layer.visible = layer.visible && !layer.guide;
    for (auto& entity : layer.entities) {
      if (linked.contains(entity->id)) add_mark(entity.edit().fields, "id", entity->id.text());
      mark_type(entity);
    }
  }
}

void unmark(Map& map, World& world) {
  if (std::string rules = take_text_mark(map.fields, "rules"); !rules.empty()) map.rules = std::move(rules);
  map.song = take_id_mark(map.fields, "song");
  unmark_settings(map, world);
  for (auto& shared : map.layers) {
    Layer& layer = shared.edit();
    layer.tile_kind = take_text_mark(layer.fields, "kind");
    layer.guide = take_flag_mark(layer.fields, "guide");
    layer.visible = layer.visible || layer.guide;
    for (auto& entity : layer.entities) {
      std::string type = take_text_mark(entity.edit().fields, "type");
      if (!type.empty()) play_as(entity.edit(), std::move(type));
      restore_field_types(entity.edit(), world);
    }
  }
  unmark_ids(map, world);
}

}  // namespace skerry::tiled
