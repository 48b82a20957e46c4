#include "editor/rules/treasure/treasure_tools.hpp"

#include "runtime/rules/treasure/hunt.hpp"
#include "shared/generators/generator.hpp"

namespace skerry::treasure {

Result<World> starter(const World* library) {
  return generate_world({"archipelago", 1, {{"width", 96}, {"height", 72}, {"islands", 4}, {"bones", 5}}},
                        library);
}

std::vector<FieldDefinition> fields_of_map() {
  return {{"side_view", false}, {"dark", false}, {"title_screen", false}, {"new_world_every_game", false}};
}

const Entity* find_hero(const Map& map) {
  for (const auto& layer : map.layers) {
    for (const auto& entity : layer->entities) {
      if (entity->type == "hero") return entity.get();
    }
  }
  return nullptr;
}

std::vector<FieldDefinition> fields_of_start(const World& world) {
  const EntityType* type = find_entity_type(world, "hero");
  if (!type) return {};
  std::vector<FieldDefinition> fields = type->fields;
  for (const ItemType& item : world.items) {
    if (!has_name(fields, item.name)) fields.push_back({item.name, int64_t{item.start}});
  }
  if (world.maps.empty()) return fields;
  // A form asks on each frame, so the whole hunt is linked only if its hero is on a later map.
  const Map& first = *world.maps.front();
  const Entity* on_first = first.rules == rules_name ? find_hero(first) : nullptr;
  const Entity hero = on_first ? *on_first : Hunt(world, {first.id}).hero();
  for (FieldDefinition& field : fields) {
    const Value* own = find_field(hero.fields, field.name);
    if (own && own->index() == field.initial.index()) field.initial = *own;
  }
  return fields;
}

}  // namespace skerry::treasure
