#include "shared/generators/generator.hpp"

#include "shared/generators/draft.hpp"
#include "shared/generators/presets.hpp"

namespace skerry {

std::span<const Generator> gen::bare_generators() {
  static const std::array all{archipelago_generator(), landmass_generator(), cave_generator(),
                              survival_generator()};
  return all;
}

std::span<const Generator> generators() {
  static const std::vector<Generator> all = [] {
    std::vector<Generator> list(gen::bare_generators().begin(), gen::bare_generators().end());
    for (Generator& generator : list) generator.presets = gen::presets_of(generator.name);
    return list;
  }();
  return all;
}

const Generator* find_generator(std::string_view name) {
  for (const Generator& generator : generators()) {
    if (generator.name == name) return &generator;
  }
  return nullptr;
}

const Generator* find_generator(std::string_view name, std::string_view rules) {
  for (const Generator& generator : generators()) {
    if (generator.rules == rules && (generator.name == name || generator.landscape == name))
      return &generator;
  }
  return nullptr;
}

int setting_of(const Recipe& recipe, const Parameter& parameter) {
  int value = parameter.initial;
  for (const Setting& setting : recipe.settings) {
    if (setting.name == parameter.name) value = setting.value;
  }
  return value;
}

void change_setting(Recipe& recipe, std::string_view name, int value) {
  bool found = false;
  for (Setting& setting : recipe.settings) {
    if (setting.name != name) continue;
    setting.value = value;
    found = true;
  }
  if (!found) recipe.settings.push_back({std::string(name), value});
}

Result<std::vector<Map>> generate_maps(const Recipe& recipe, Id id, int stages) {
  Result<Draft> draft = Draft::begin(recipe, id, stages);
  if (!draft) return draft.error();
  if (const Status status = draft->generator().run(*draft); !status) return status.error();
  return std::move(*draft).finish();
}

Result<World> generate_world(const Recipe& recipe, const World* library) {
  Result<std::vector<Map>> maps = generate_maps(recipe, derived_id({}, recipe.generator, recipe.seed));
  if (!maps) return maps.error();
  World world{.title = maps->front().name, .library = library};
  for (Map& map : *maps) append_map(world, std::move(map));
  return world;
}

}  // namespace skerry
