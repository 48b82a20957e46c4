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

std::vector<FieldDefinition> fields_of_start(const World& world) {
  const EntityType* type = find_entity_type(world, "hero");
  if (!type) return {};
  std::vector<FieldDefinition> fields = type->fields;
  for (const ItemType& item : world.items) {
    if (!has_name(fields, item.name)) fields.push_back({item.name, int64_t{item.start}});
  }
  if (world.maps.empty()) return fields;
  const Entity hero = Hunt(world, {world.maps.front()->id}).hero();
  for (FieldDefinition& field : fields) {
    const Value* own = find_field(hero.fields, field.name);
    if (own && own->index() == field.initial.index()) field.initial = *own;
  }
  return fields;
}

}  // namespace skerry::treasure
