#include "shared/pack/endless.hpp"

#include <algorithm>
#include <set>

#include "shared/generators/draft.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

/// Image layers, such as a title picture, are no generator's work and stay.
bool is_dealt(const Shared<Layer>& layer) { return layer->kind != LayerKind::image || layer->parent; }

bool has_dealt_parts(const Map& map) { return std::any_of(map.layers.begin(), map.layers.end(), is_dealt); }

bool awaits_dealing(const Map& map) { return is_endless(map) && !has_dealt_parts(map); }

/// The least that the recipes will make, which is known before any has run.
int64_t claimed_cells(const World& world) {
  int64_t cells = 0;
  for (const auto& map : world.maps) {
    const Result<Draft> draft = awaits_dealing(*map) ? Draft::begin(map->recipe, map->id, 0) : failure("");
    if (draft) cells += draft->size().area();
  }
  return cells;
}

}  // namespace

bool is_endless(const Map& map) {
  const bool* marked = field_as<bool>(map.fields, new_world_field);
  return marked && *marked && !map.recipe.generator.empty();
}

void drop_dealt_parts(World& world) {
  if (std::none_of(world.maps.begin(), world.maps.end(), [](const auto& map) { return is_endless(*map); }))
    return;
  std::set<Id> inner;
  for (const auto& map : world.maps) {
    if (is_endless(*map)) inner.merge(maps_reached_from(world, map->id));
  }
  for (auto& map : world.maps) {
    if (is_endless(*map)) std::erase_if(map.edit().layers, is_dealt);
  }
  // A cave stays if the game can still get to it some other way.
  for (const Id id : maps_reached_from(world, world.maps.front()->id)) inner.erase(id);
  std::erase_if(world.maps, [&](const auto& map) { return inner.contains(map->id) && !is_endless(*map); });
}

Result<World> deal_world(const World& world, std::optional<uint64_t> seed) {
  World dealt = world;
  if (seed) drop_dealt_parts(dealt);
  if (const Status fits = validate_cell_count(claimed_cells(dealt)); !fits) return fits.error();
  int64_t cells = 0;
  Random seeds(seed.value_or(0));
  for (size_t index = 0, count = dealt.maps.size(); index < count; ++index) {
    if (!awaits_dealing(*dealt.maps[index])) continue;
    Map& map = dealt.maps[index].edit();
    Recipe recipe = map.recipe;
    Result<std::vector<Map>> made = failure("");
    // Tight settings can fail on an unlucky seed. The last try is the seed that the designer saw work.
    for (int tries = seed ? 8 : 1; tries > 0 && !made; --tries) {
      recipe.seed = tries > 1 ? seeds.below(1 << 30) : map.recipe.seed;
      made = generate_maps(recipe, map.id);
    }
    if (!made) return made.error();
    // A few bytes of recipes must not make more than a world may hold.
    for (const Map& each : *made) cells += cell_count(each);
    if (const Status fits = validate_cell_count(cells); !fits) return fits.error();
    if (dealt.maps.size() + made->size() - 1 > limits::maps) return failure("its recipes make too many maps");
    const Map& outer = made->front();
    map.bounds = outer.bounds;
    map.cell_size = outer.cell_size;
    map.tilesets = outer.tilesets;
    map.layers.insert(map.layers.begin(), outer.layers.begin(), outer.layers.end());
    for (size_t cave = 1; cave < made->size(); ++cave) append_map(dealt, std::move((*made)[cave]));
  }
  return dealt;
}

}  // namespace skerry
